// Runs the page until Python is there: the chooser, a board that takes one disc, and "Loading…"
// for every link. It knows no rules. It only writes what was done into the address, from which
// Python goes on.
import { NEW_GAMES } from "./generated.js";
import { ignoreStrayClick } from "./parts/double-click.js";
import {
  columnButtons,
  earlyBoard,
  readAddress,
  show,
  showFirstOpponent,
} from "./parts/early-view.js";
import { guessSaves, storedSettings } from "./parts/stored.js";

// The states of the history's entries. connect4.ui.routes.navigation reads and writes the same.
const FOLLOWED = "followed"; // the entry was reached by a press in this tab
const DIALOG = "dialog"; // the entry stands for an open dialog, so that Back closes it

const CENTRE = 3;
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const chooser = document.getElementById("chooser");
const aiStarts = document.getElementById("ai-starts");
const { canSave, saved, isNewcomer } = guessSaves();
const untilPython = new AbortController();

function isInGame() {
  return document.body.dataset.screen === "game";
}

/** Shows another address. If the chooser is open, the address takes the place of its entry. */
function go(address) {
  if (history.state === DIALOG) history.replaceState(FOLLOWED, "", address);
  else history.pushState(FOLLOWED, "", address);
  chooser.close();
  show(isNewcomer);
  const focused = isInGame() ? columnButtons[CENTRE] : document.getElementById("title");
  focused.focus({ preventScroll: true });
}

function openChooser() {
  chooser.showModal();
  history.pushState(DIALOG, "");
}

function startGame(seat) {
  const you = aiStarts.checked && seat !== "person" ? "yellow" : "red";
  go(`./#game&new=${seat}&you=${you}`);
}

function startFirstMatch() {
  go(`./#game&new=${NEW_GAMES.yourMatch.seat}&you=red&your-match=yes`);
}

/** Drops the first disc in a column, counted from 0, if the board still takes one. */
function drop(column) {
  if (!readAddress().takesDisc) return;
  history.replaceState(FOLLOWED, "", `${location.hash}&disc=${column + 1}`);
  show(isNewcomer);
}

/** Acts on a press, and returns whether it could. start.js holds any other press for Python. */
function press(control) {
  const { action, seat } = control.dataset;
  if (action === "new_game") openChooser();
  else if (seat) startGame(seat);
  else if (control.id === "your-match" && isNewcomer) startFirstMatch();
  else if (control.id === "play-a-friend") go("./#invite");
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
  if (!isInGame() || event.ctrlKey || event.metaKey || event.altKey) return;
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
  chooser.close();
  show(isNewcomer);
}

/** Leaves the page to Python. The early board stays until its disc has landed. */
async function handOver() {
  untilPython.abort();
  for (const button of columnButtons) button.ariaDisabled = null;
  const falling = earlyBoard.getAnimations({ subtree: true });
  await Promise.allSettled(falling.map((animation) => animation.finished));
  earlyBoard.remove();
}

document.documentElement.dataset.saved = saved;
document.documentElement.classList.toggle("cannot-save", !canSave);
if (storedSettings().person === "yellow") aiStarts.checked = true;
if (isNewcomer) showFirstOpponent();
show(isNewcomer);

const { signal } = untilPython;
document.addEventListener("click", onClick, { signal });
document.addEventListener("keydown", onKey, { signal });
chooser.addEventListener("close", onChooserClosed, { signal });
addEventListener("popstate", onBackOrForward, { signal });
addEventListener("connect4:ready", handOver, { signal });
addEventListener("click", ignoreStrayClick, { capture: true }); // this one stays on with Python
