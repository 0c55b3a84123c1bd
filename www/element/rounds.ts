// A Predict round is stored as it goes, so that it survives a reload.

import type { Player } from "../generated/element.js";
import type { RoundView, View } from "../generated/types.js";

/** Followed by the round's key. The value is a JSON array of moves; the 1 is its format. */
const PREFIX = "z-descent:moves:1:";

export function keepRound({ key, moves }: RoundView): void {
  withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(moves)));
}

export function resumeRound(player: Player, { key }: RoundView): View {
  withStorage((storage) => {
    for (const move of JSON.parse(storage.getItem(PREFIX + key) ?? "[]")) player.replay(`${move}`);
  });
  return player.view();
}

function withStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {
    // A sandboxed frame has no storage. The round then lasts until the page is left.
  }
}
