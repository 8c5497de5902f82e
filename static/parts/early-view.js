// Draws what the address asks for, until Python is there: the start screen, a new game with at
// most one disc, or "Loading…". Its words come from the real views, through the build.
import { HAS_BOARD, NEW_GAMES } from "../generated.js";

// The public links, ?pos=, ?play= and ?g. A chat app may have escaped what follows.
const PUBLIC_LINK = /[?&](pos|play|g)(=|%3D|%23|&|$)/;
// The addresses of the screens that need no AI. connect4.ui.shell.main has the same list.
const BETWEEN_PEOPLE = /^(\?(g|play)\b|(\?transfer)?#(friend|invite|transfer)\b)/;
const LOADING = "Loading…";

export const earlyBoard = document.getElementById("early-board");
export const columnButtons = [...document.querySelectorAll("#board button")];

/**
 * Returns what the address asks for:
 * - `screen`, the name that the address gives, if any;
 * - `game`, the look of a new game, for an address such as "#game&new=hard&you=red";
 * - `disc`, the column (1 to 7) of the disc that has been dropped, or null;
 * - `takesDisc`, whether one can be dropped now.
 */
export function readAddress() {
  const details = new URLSearchParams(location.hash.slice(1));
  // Every public link opens a screen with the board, and they all look alike while loading.
  const screen = PUBLIC_LINK.test(location.search) ? "analysis" : [...details.keys()][0];
  const choice = `${details.get("new")} ${details.get("you")}`;
  const game = screen === "game" ? NEW_GAMES.openings[choice] : undefined;
  if (!game?.takesDisc) return { screen, game, disc: null, takesDisc: false };

  // Play the disc only in the tab where it was dropped, so that a shared address makes no move.
  // Only that tab has a state in its entry of the history.
  const isDropped = Boolean(history.state) && /^[1-7]$/.test(details.get("disc"));
  const disc = isDropped ? Number(details.get("disc")) : null;
  return { screen, game, disc, takesDisc: !isDropped };
}

/** Brings the whole page into line with the address. */
export function show(isNewcomer) {
  const asked = readAddress();
  showScreen(asked);
  showBoard(asked);
  showStatus(asked);
  if (asked.game) showPlayers(asked, isNewcomer);
}

/** Names a newcomer's first opponent on the chooser's "Your match" button. */
export function showFirstOpponent() {
  const button = document.getElementById("your-match");
  button.querySelector("small").textContent = NEW_GAMES.yourMatch.words;
  showBadge(button, NEW_GAMES.yourMatch.seat);
}

function nameOfScreen({ screen, game }) {
  if (game) return "game";
  return Object.hasOwn(HAS_BOARD, screen) && screen !== "home" ? "waiting" : "home";
}

function showScreen(asked) {
  const name = nameOfScreen(asked);
  // start.js reads this: these two screens can begin with a small part of the package.
  const isFirstGame = name === "home" || asked.screen === "game";
  document.documentElement.toggleAttribute("data-first-game", isFirstGame);
  const isBetweenPeople = BETWEEN_PEOPLE.test(location.search + location.hash);
  document.documentElement.toggleAttribute("data-between-people", isBetweenPeople);
  document.body.dataset.screen = name;
  document.body.classList.toggle("without-board", !HAS_BOARD[asked.screen]);
  for (const part of document.querySelectorAll("[data-screens]")) {
    part.hidden = !part.dataset.screens.split(" ").includes(name);
  }
  document.getElementById("title").textContent = asked.game?.title ?? LOADING;
}

function showBoard({ disc, takesDisc }) {
  earlyBoard.dataset.disc = disc ?? "";
  for (const [index, button] of columnButtons.entries()) {
    const [whenEmpty, withDisc] = NEW_GAMES.columns[index];
    button.setAttribute("aria-label", disc === index + 1 ? withDisc : whenEmpty);
    button.className = takesDisc ? "live" : "";
    button.ariaDisabled = takesDisc ? null : "true";
  }
}

/** Returns the status line's two texts, and the colour that is to move. */
function statusOf({ game, disc }) {
  if (!game) return { texts: ["", LOADING], colour: "" };
  if (!disc) return { texts: game.status, colour: "red" };
  return { texts: [NEW_GAMES.leads[disc - 1], game.waiting], colour: "yellow" };
}

function showStatus(asked) {
  const { texts, colour } = statusOf(asked);
  const status = document.getElementById("status");
  setTexts(status.children, texts);
  status.className = `status ${colour}`;
  status.classList.toggle("busy", !asked.takesDisc);
}

function showPlayers({ game, disc }, isNewcomer) {
  if (isNewcomer) document.querySelector(".players .tally b").textContent = game.tally;
  const toMove = disc ? "yellow" : "red";
  for (const [index, card] of document.querySelectorAll(".player").entries()) {
    const { badge, colour, texts } = game.players[index];
    // The first card is the person's. Unless they are new, only Python knows their rating, so a
    // space keeps its line open.
    const [name, spoken, rating, remark] = texts;
    const hidesRating = index === 0 && !isNewcomer && rating;
    const shown = [name, spoken, hidesRating ? " " : rating, remark];
    setTexts(card.querySelectorAll("b, .spoken, small, p"), shown);
    showBadge(card, badge);
    card.querySelector(".disc").className = `disc ${colour}`;
    card.setAttribute("aria-current", colour === toMove);
  }
}

function showBadge(holder, id) {
  holder.querySelector("use").setAttribute("href", `#badge-${id}`);
}

function setTexts(elements, texts) {
  for (const [index, element] of [...elements].entries()) element.textContent = texts[index];
}
