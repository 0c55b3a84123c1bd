// The address holds the page's whole state.

/** Browsers limit how often history may be rewritten. In milliseconds. */
const WRITE_INTERVAL = 350;

/** A write takes as long as a frame, so it waits for the frame that shows the change. */
const WRITE_DELAY = 50;

export const query = new URLSearchParams(location.search);

const listeners: (() => void)[] = [];
let timer = 0;
let writtenAt = -WRITE_INTERVAL;

/** Changes parameters in place, so that Back leaves the page rather than undoing steps. */
export function remember(changes: Record<string, string | null | undefined>): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value == null) query.delete(name);
    else query.set(name, value);
  }
  timer ||= setTimeout(write, Math.max(WRITE_DELAY, writtenAt + WRITE_INTERVAL - performance.now()));
}

export function onAddressChange(listener: () => void): void {
  listeners.push(listener);
  listener();
}

function write(): void {
  if (!timer) return;
  clearTimeout(timer);
  [timer, writtenAt] = [0, performance.now()];
  for (const listener of listeners) listener();
  try {
    history.replaceState(null, "", `?${query}${location.hash}`);
  } catch {
    // A sandboxed frame may not touch its address, and has no address bar to keep right.
  }
}

// A link must be up to date by the time it is followed.
for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => target instanceof HTMLAnchorElement && write());
}
