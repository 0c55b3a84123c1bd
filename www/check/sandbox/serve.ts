// A worker's side of the sandbox: no origin, no storage, no network.

/** What a worker sends: a reply, or some output meanwhile, so that the page has it even if it must end the worker. */
export type Message<Reply> = { reply: Reply } | { printed: string } | { failure: string };

export type Handler<Request, Reply> = (request: Request, onPrint: (text: string) => void) => Promise<Reply>;

/** Enough to tell whether the answer was printed before a program hung. */
const PRINTS_TO_FORWARD = 3;

/** Starts on the first message, and then answers each request. */
export function serve<Setup, Request, Reply>(start: (setup: Setup) => Promise<Handler<Request, Reply>>): void {
  self.onmessage = async ({ data: setup, ports: [port] }: MessageEvent<Setup>) => {
    if (!port) return;
    const send: (message: Message<Reply | null>) => void = port.postMessage.bind(port);
    const fail = (error: unknown): void => send({ failure: `${error}` });
    const handle = await start(setup).catch(fail);
    if (!handle) return;
    port.onmessage = ({ data: request }: MessageEvent<Request>) => {
      let prints = 0;
      const onPrint = (printed: string): unknown => prints++ < PRINTS_TO_FORWARD && send({ printed });
      handle(request, onPrint).then((reply) => send({ reply }), fail);
    };
    send({ reply: null });
  };
}
