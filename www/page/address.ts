// The address holds the page's whole state.

/** Browsers limit how often history may be rewritten. In milliseconds. */
const WRITE_INTERVAL = 350;

export const query = new URLSearchParams(location.search);

const listeners: (() => void)[] = [];
let cooling = 0;
let isWaiting = false;

/** Changes parameters in place, so that Back leaves the page rather than undoing steps. */
export function remember(changes: Record<string, string | null | undefined>): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value == null) query.delete(name);
    else query.set(name, value);
  }
  isWaiting = true;
  if (!cooling) write();
}

export function onAddressChange(listener: () => void): void {
  listeners.push(listener);
  listener();
}

function write(): void {
  clearTimeout(cooling);
  cooling = 0;
  if (!isWaiting) return;
  isWaiting = false;
  cooling = setTimeout(write, WRITE_INTERVAL);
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
