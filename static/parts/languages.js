// The files and the locale of a language. language.js has chosen the page's own.
import { load, loadSmall } from "../files.js";

/** Returns the name of the zip with a language's words: all of them, or only a first game's. */
export function wordsFile(language, isWhole) {
  return isWhole ? `${language}.zip` : `first-game-${language}.zip`;
}

/** Returns the page's language, with the region that the browser has for it, as in "de-CH". */
export function locale() {
  const { lang } = document.documentElement;
  const withRegion = new RegExp(`^${lang}-([A-Z]{2}|\\d{3})\\b`);
  return navigator.languages.map((each) => each.match(withRegion)?.[0]).find(Boolean) ?? lang;
}

/** Downloads what the page needs to start in another language, or fails. */
export async function loadLanguage(language) {
  if (language === "en") return;
  // The build joins this module to start.js, so the path is from there.
  await loadSmall(new URL(`${language}/body.js`, import.meta.url));
  await load(wordsFile(language, true));
}
