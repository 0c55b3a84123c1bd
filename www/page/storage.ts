// What the page keeps between visits, or for one tab. Where storage is blocked or full, it keeps nothing.

const PREFIX = "z-descent:";

type Place = "localStorage" | "sessionStorage";

export function recall(key: string, place: Place = "localStorage"): string | null {
  try {
    return window[place].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether the value was kept. */
export function keep(key: string, value: string, place: Place = "localStorage"): boolean {
  try {
    window[place].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
