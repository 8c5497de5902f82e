// Runs the page until Python is there: the start screen, the chooser, a board that takes one disc,
// and "Loading…" for every link. It knows no rules. It paints what Python prepared, and notes what
// was pressed, from which Python goes on.

import { ignoreStrayClick } from "./parts/double-click.js";
import { earlyPresses, forgetEarlyPresses, note, noteInGame } from "./parts/early-presses.js";
import { discIn, lookOf, show } from "./parts/early-view.js";
import { paint } from "./parts/paint.js";
import { storedSettings, storedText } from "./parts/stored.js";

// The states of the history's entries. connect4.ui.routes.navigation reads and writes the same.
const FOLLOWED = "followed"; // the entry was reached by a press in this tab
const DIALOG = "dialog"; // the entry stands for an open dialog, so that Back closes it

const CENTRE = 3;
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const chooser = document.getElementById("chooser");
const aiStarts = document.getElementById("ai-starts");
const practice = document.getElementById("practice");
const earlyBoard = document.getElementById("early-board");
const columnButtons = [...document.querySelectorAll("#board button")];
const untilPython = new AbortController();

function isInGame() {
  return document.body.dataset.screen === "game";
}

/** Drops a press that waits for Python, such as Undo, as it was meant for what was shown before. */
function dropHeldPress() {
  document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
}

/** Shows another address. If the chooser is open, the address takes the place of its entry. */
function go(address) {
  if (history.state === DIALOG) history.replaceState(FOLLOWED, "", address);
  else history.pushState(FOLLOWED, "", address);
  chooser.close();
  dropHeldPress();
  show();
  const focused = isInGame() ? columnButtons[CENTRE] : document.getElementById("title");
  focused.focus({ preventScroll: true });
}

function openChooser() {
  chooser.showModal();
  history.pushState(DIALOG, "");
}

function goBack() {
  if (history.state) {
    history.back();
  } else {
    history.replaceState(null, "", "./");
    show();
  }
}

/** Returns the address of the game that a button opens, with "NEW" for a new one's id, if known. */
function addressOf({ dataset: { seat, address } }) {
  if (chooser.open && practice.checked) return undefined;
  if (!seat || seat === "person") return address;
  const [red, yellow] = aiStarts.checked ? [seat, "person"] : ["person", seat];
  return `./#game=NEW&red=${red}&yellow=${yellow}`;
}

function openGame(address, series = "") {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  const own = address.replace("=NEW&", `=${random.toString(16).slice(-12)}&`);
  if (own !== address) noteInGame(own.replace("./", ""), { series });
  go(own);
}

/** Drops a disc in a column, counted from 0, if the board still takes one. */
function drop(column) {
  const look = lookOf(location.hash);
  if (!look?.drops[column] || discIn(location.hash) !== undefined) return;
  noteInGame(location.hash, { column, time: Date.now(), saved: look.saved });
  dropHeldPress();
  show();
}

function switchSound(control) {
  note({ sound: control.getAttribute("aria-checked") !== "true" });
  show();
}

/** Acts on a press, and returns whether it could. start.js holds any other press for Python. */
function press(control) {
  const address = addressOf(control);
  if (address) openGame(address, control.dataset.series);
  else if (control.dataset.action === "new_game") openChooser();
  else if (control.id === "play-a-friend") go("./#invite");
  else if (control.id === "sound-switch") switchSound(control);
  else if (control.id === "back") goBack();
  else if (control.matches("a[href^='./']")) go(control.href);
  else if (columnButtons.includes(control)) drop(columnButtons.indexOf(control));
  else return false;
  return true;
}

function onClick(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const control = event.target.closest("a, button");
  if (!control || control.matches("[aria-disabled=true]")) return;
  if (press(control)) event.preventDefault();
}

/** Returns the column of a digit key, from 0, or null. On AZERTY only the key's code has it. */
function columnOfKey({ key, code }) {
  const match = key.match(/^([1-7])$/) ?? code.match(/^Digit([1-7])$/);
  return match ? Number(match[1]) - 1 : null;
}

function onKey(event) {
  if (!isInGame() || chooser.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const column = columnOfKey(event);
  const step = ARROW_STEPS[event.key];
  if (column !== null) {
    event.preventDefault();
    columnButtons[column].focus();
    drop(column);
  } else if (step) {
    columnButtons[columnButtons.indexOf(document.activeElement) + step]?.focus();
  }
}

/** Removes the chooser's entry from the history, once Cancel or Escape has closed it. */
function onChooserClosed() {
  if (history.state === DIALOG && !chooser.open) history.back();
}

function onBackOrForward() {
  dropHeldPress();
  chooser.close();
  show();
}

/** Leaves the page to Python. The early board stays until its disc has landed. */
async function handOver() {
  untilPython.abort();
  for (const button of columnButtons) button.ariaDisabled = null;
  const falling = earlyBoard.getAnimations({ subtree: true });
  await Promise.allSettled(falling.map((animation) => animation.finished));
  earlyBoard.remove();
}

window.paint = paint;
window.earlyPresses = () => JSON.stringify(earlyPresses());
window.forgetEarlyPresses = forgetEarlyPresses;

document.documentElement.classList.toggle("cannot-save", storedText("latest") === undefined);
if (storedSettings().person === "yellow") aiStarts.checked = true;

const { signal } = untilPython;
document.addEventListener("click", onClick, { signal });
document.addEventListener("keydown", onKey, { signal });
chooser.addEventListener("close", onChooserClosed, { signal });
addEventListener("popstate", onBackOrForward, { signal });
addEventListener("storage", show, { signal });
addEventListener("connect4:ready", handOver, { signal });
addEventListener("click", ignoreStrayClick, { capture: true }); // this one stays on with Python

show(); // last, so that Python can take over even if what was stored cannot be painted
