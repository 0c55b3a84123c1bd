// The address holds the page's whole state.

export type Changes = Record<string, string | null | undefined>;

/** In milliseconds. */
const QUIET = 350;

export const query = new URLSearchParams(location.search);

const listeners: (() => void)[] = [];
let timer = 0;

/** Changes parameters in place, so that Back leaves the page rather than undoing steps. */
export function remember(changes: Changes): void {
  rememberLater(changes);
  write();
}

/** For a figure in use. A write costs more than a frame, and browsers limit how many they take, so it waits for quiet. */
export function rememberLater(changes: Changes): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value == null) query.delete(name);
    else query.set(name, value);
  }
  clearTimeout(timer);
  timer = setTimeout(write, QUIET);
}

export function onAddressChange(listener: () => void): void {
  listeners.push(listener);
  listener();
}

function write(): void {
  if (!timer) return;
  clearTimeout(timer);
  timer = 0;
  for (const listener of listeners) listener();
  try {
    history.replaceState(history.state, "", `?${query}${location.hash}`);
  } catch {
    // A sandboxed frame may not touch its address, and has no address bar to keep right.
  }
}

// A link must be up to date by the time it is followed.
for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => target instanceof HTMLAnchorElement && write());
}
