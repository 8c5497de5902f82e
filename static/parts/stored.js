// Reads the little that the page needs from the saves before Python is there. It never writes.
// connect4.storage owns the formats, and Python corrects whatever is guessed here.

const PREFIX = "connect4:";
const GAME_KEY = /^(playing|played|game):/;

/** Returns the object under one of our keys, or {} if it is missing, damaged or blocked. */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? {};
  } catch {
    return {};
  }
}

export function storedSettings() {
  return read("preferences");
}

/** Returns our keys without their prefix, or null if the browser blocks storage. */
function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return null;
  }
}

/** Returns the id of the game under a key. A past game's key may end in a hash of its moves. */
function idOfPastGame(key) {
  return key.replace(GAME_KEY, "").replace(/-[0-9a-f]{8}r?$/, "");
}

/** Returns "none", "unfinished" or "finished": the game that the start screen will offer. */
function stageOfLatestGame(gameKeys) {
  if (gameKeys.length === 0) return "none";
  const { id } = read("latest");
  if (gameKeys.includes(`playing:${id}`)) return "unfinished";
  if (gameKeys.some((key) => idOfPastGame(key) === id)) return "finished";
  return gameKeys.some((key) => key.startsWith("playing:")) ? "unfinished" : "finished";
}

/**
 * Returns a first guess at what Python will find. A newcomer has no games and no series, so their
 * rating, their opponent and their running scores are known without Python.
 */
export function guessSaves() {
  const keys = storedKeys();
  if (keys === null) return { canSave: false, saved: "none", isNewcomer: true };
  const saved = stageOfLatestGame(keys.filter((key) => GAME_KEY.test(key)));
  const hasSeries = keys.some((key) => key.startsWith("series:"));
  return { canSave: true, saved, isNewcomer: saved === "none" && !hasSeries };
}
