// Waits on the browser's own event loop, whose globals a program sees replaced.

const wait = setTimeout.bind(globalThis);
const channel = new MessageChannel();

/** How long to wait for a rejection to be reported, in milliseconds, in case it never is. */
const REPORT_LIMIT = 50;

const markers = new WeakMap<Promise<unknown>, () => void>();

export const sleep = (time: number): Promise<void> => new Promise((resolve) => wait(resolve, time));

/** Resolves once every pending promise job has run. */
export const promiseJobs = (): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

/** Unhandled rejections are reported late but in order, so one of our own marks the last. It takes milliseconds. */
export const rejectionReports = (): Promise<void> =>
  new Promise((resolve) => {
    markers.set(Promise.reject(), resolve);
    wait(resolve, REPORT_LIMIT);
  });

export function watchRejections(onRejection: (reason: unknown) => void): void {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    (markers.get(event.promise) ?? onRejection)(event.reason);
  });
}
