// Paints what the address asks for, until Python is there: the start screen, a game with at most
// one more disc, or "Loading…". All that it paints comes from Python's own views: see
// connect4.startup.

import { ENGLISH_TABLES } from "../generated.js";
import { earlyPresses } from "./early-presses.js";
import { paint } from "./paint.js";
import { lastVisit, stored, storedSettings, storedText } from "./stored.js";

const { FRAMES, GAME_FRAME, LOADING, NEW_GAME, NEW_GAMES, NEWCOMER, UNKNOWN_SCORES } =
  window.translatedTables ?? ENGLISH_TABLES;

// The public links, by the screen that each opens. A chat app may have escaped what follows.
const PUBLIC_LINK = /[?&](pos|play|g|transfer)(=|%3D|%23|&|$)/;
const LINKED_SCREENS = { pos: "analysis", play: "friend", g: "friend", transfer: "transfer" };
// Someone with none of these keys has not played here.
const SIGNS_OF_PLAY = ["latest", "current", "series:your-match", "series:two-players"];

function askedScreen() {
  const [name] = new URLSearchParams(location.hash.slice(1)).keys();
  if (Object.hasOwn(FRAMES, name)) return name;
  return LINKED_SCREENS[location.search.match(PUBLIC_LINK)?.[1]] ?? "home";
}

function idIn(address) {
  return new URLSearchParams(address.slice(1)).get("game");
}

function isNewcomer() {
  return !SIGNS_OF_PLAY.some(storedText);
}

/** Returns the look of the game at an address such as "#game=ID", if it is known. */
export function lookOf(address) {
  const { games, scores } = lastVisit();
  const details = new URLSearchParams(address.slice(1));
  const id = idIn(address);
  const continued = games?.[`./#game=${id}`];
  if (continued || storedText(`playing:${id}`)) return continued;

  const template = `./${address}`.replace(`=${id}&`, "=NEW&");
  const own = games?.[template] ?? NEW_GAMES[template];
  if (!own) return undefined;
  const opponent = [details.get("red"), details.get("yellow")].find((seat) => seat !== "person");
  const earlier = opponent && (scores?.[opponent] ?? (isNewcomer() ? {} : UNKNOWN_SCORES));
  return { ...NEW_GAME, ...own, game: { ...NEW_GAME.game, ...own.game }, earlier };
}

/** Returns the column, from 0, of the disc that has been dropped in a game, if one has. */
export function discIn(address) {
  const presses = Object.entries(earlyPresses().games ?? {});
  return presses.findLast(([other]) => idIn(other) === idIn(address))?.[1].column;
}

function paintGame(address, look) {
  const drop = look.drops[discIn(address)];
  paint({ ...look.game, ...(drop && look.waiting), ...drop });
  paint(look.earlier);
  if (drop) document.getElementById("continue").dataset.address = `./${address}`;
}

function paintHome() {
  const { home, day, laterDay } = lastVisit();
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are as 2027-03-01
  if (home) {
    paint({ ...home, ...(day !== today && laterDay) });
  } else if (isNewcomer()) {
    paint(NEWCOMER);
  } else {
    const saved = storedText(`playing:${stored("latest").id}`) ? "unfinished" : "finished";
    paint({ html: { "data-saved": saved }, "#home-screen": { "data-returning": true } });
    paint({ "[data-action], #chooser button": { "data-address": false } });
  }
}

/** Brings the whole page into line with the address, the storage and what has been pressed. */
export function show() {
  const { sound = storedSettings().sound, games = {} } = earlyPresses();
  paint({ "#sound-switch": { "aria-checked": String(sound === true) } });
  paintHome();
  // A disc that was dropped shows on the start screen's card too.
  const played = Object.keys(games).findLast((address) => discIn(address) !== undefined);
  if (played && lookOf(played)) paintGame(played, lookOf(played));

  const screen = askedScreen();
  const look = screen === "game" && lookOf(location.hash);
  paint(look ? { ":root": FRAMES.game[":root"], ...GAME_FRAME } : FRAMES[screen]);
  if (look) paintGame(location.hash, look);
  else paint(LOADING);
}
