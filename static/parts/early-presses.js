// Notes what is pressed before Python is there, for connect4.startup.early_presses to carry out.
// The notes are stored, so they outlive a reload, another screen and a closed tab.

import { PREFIX, stored } from "./stored.js";

const KEY = "early";

let unstored = null; // the notes, while the storage is blocked or full

/** Returns `sound`, if that was switched, and `games`: what was done in each, by its address. */
export function earlyPresses() {
  return unstored ?? stored(KEY);
}

export function note(more) {
  unstored = { ...earlyPresses(), ...more };
  try {
    localStorage.setItem(PREFIX + KEY, JSON.stringify(unstored));
    unstored = null;
  } catch {
    // They stay in memory.
  }
}

export function noteInGame(address, more) {
  const { games } = earlyPresses();
  note({ games: { ...games, [address]: { ...games?.[address], ...more } } });
}

export function forgetEarlyPresses() {
  if (Object.keys(stored(KEY)).length > 0) localStorage.removeItem(PREFIX + KEY);
  unstored = null;
}
