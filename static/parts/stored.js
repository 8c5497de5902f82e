// Reads the little that the page needs from the saves before Python is there.
// connect4.storage owns the formats.

export const PREFIX = "connect4:";

/** Returns the text under one of our keys: null if there is none, and undefined if it is blocked. */
export function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return undefined;
  }
}

/** Returns the object under one of our keys, or {} if it is missing, damaged or blocked. */
export function stored(key) {
  try {
    return JSON.parse(storedText(key)) ?? {};
  } catch {
    return {};
  }
}

export function storedSettings() {
  return stored("preferences");
}

/** Returns what connect4.startup.next_visit kept, or {} if that no longer holds. */
export function lastVisit() {
  const shown = stored("shown");
  const { dataset, lang } = document.documentElement;
  const isOurs = shown.release === dataset.release && shown.language === lang;
  const holds = ([key, text]) => storedText(key) === text;
  return isOurs && Object.entries(shown.basis ?? {}).every(holds) ? shown : {};
}
