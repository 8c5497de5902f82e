// The game before Python is there: the chooser, a board that takes one disc, and a sign for every
// link. It knows no rules. All that was done is in the address, from which Python goes on.
const SCREENS = {{ addresses | tojson }}; // whether each has the board
const { openings, leads, columns, yourMatch } = {{ package_value("connect4.features.game.opening:table")() | tojson }};

const page = document.documentElement;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const fill = (selector, texts, root) => all(selector, root).forEach((part, n) => (part.textContent = texts[n]));
const [chooser, aiStarts, board] = ["chooser", "ai-starts", "early-board"].map((id) => document.getElementById(id));
const buttons = all("#board button");
const early = new AbortController();
const on = (target, kind, listener) => target.addEventListener(kind, listener, { signal: early.signal });
let isNewcomer = true;
let takesDisc, pressed;

// A first guess at what Python will show.
try {
  const [latest, old] = ["latest", "current"].map((key) => localStorage.getItem(`connect4:${key}`));
  const playing = localStorage.getItem(`connect4:playing:${latest?.match(/"id":"(.*?)"/)?.[1]}`);
  page.dataset.saved = playing || old ? "unfinished" : latest ? "finished" : "none";
  isNewcomer = page.dataset.saved === "none" && !Object.keys(localStorage).some((key) => /^connect4:(play|game|series)/.test(key));
} catch {
  page.classList.add("cannot-save");
}
aiStarts.checked ||= window.storedSettings?.().person === "yellow";
if (isNewcomer) {
  fill("#your-match small", [yourMatch.words]);
  all("#your-match use")[0].setAttribute("href", `#badge-${yourMatch.seat}`);
}

function show() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const address = /[?&](pos|play|g)(=|%3D|&|$)/.test(location.search) ? "analysis" : [...asked.keys()][0];
  const opening = address === "game" && openings[`${asked.get("new")} ${asked.get("you")}`];
  const name = opening ? "game" : address in SCREENS && address !== "home" ? "waiting" : "home";
  page.toggleAttribute("data-first-game", name === "home" || address === "game");
  document.body.dataset.screen = name;
  document.body.classList.toggle("without-board", !SCREENS[address]);
  for (const part of all("[data-screens]")) part.hidden = !part.dataset.screens.split(" ").includes(name);
  fill("#title", [opening ? opening.title : "Loading…"]);

  const disc = opening && opening.takesDisc && history.state && Number(asked.get("disc")?.match(/^[1-7]$/));
  takesDisc = opening && opening.takesDisc && !disc;
  board.dataset.disc = disc || "";
  buttons.forEach((button, n) => {
    button.setAttribute("aria-label", columns[n][disc === n + 1 ? 1 : 0]);
    button.className = takesDisc ? "live" : "";
    button.ariaDisabled = takesDisc ? null : "true";
  });
  const lines = !opening ? ["", "Loading…"] : disc ? [leads[disc - 1], opening.waiting] : opening.status;
  fill("#status > *", lines);
  all("#status")[0].className = `status ${!opening ? "" : disc ? "yellow" : "red"} ${takesDisc ? "" : "busy"}`;
  if (opening && isNewcomer) fill(".players .tally b", [opening.tally]);
  if (opening) all(".player").forEach((card, n) => {
    const { badge, colour, texts } = opening.players[n];
    fill("b, .spoken, small, p", isNewcomer || n ? texts : [...texts.slice(0, 2), texts[2] && " ", texts[3]], card);
    all("use", card)[0].setAttribute("href", `#badge-${badge}`);
    all(".disc", card)[0].className = `disc ${colour}`;
    card.setAttribute("aria-current", colour === (disc ? "yellow" : "red"));
  });
}

// The notes on the history's entries are those of connect4.ui.routes.navigation.
function go(address) {
  history[history.state === "dialog" ? "replaceState" : "pushState"]("followed", "", address);
  chooser.close();
  show();
  (document.body.dataset.screen === "game" ? buttons[3] : all("#title")[0]).focus({ preventScroll: true });
}

function drop(column) {
  if (!takesDisc) return;
  history.replaceState("followed", "", `${location.hash}&disc=${column + 1}`);
  show();
}

on(document, "click", (event) => {
  const control = event.target.closest("a, button");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const { action, seat } = control.dataset;
  if (control.matches("[aria-disabled=true]")) return;
  else if (action === "new_game") chooser.showModal(), history.pushState("dialog", "");
  else if (seat) go(`./#game&new=${seat}&you=${aiStarts.checked && seat !== "person" ? "yellow" : "red"}`);
  else if (control.id === "your-match" && isNewcomer) go(`./#game&new=${yourMatch.seat}&you=red&your-match=yes`);
  else if (control.matches("a[href^='./']")) go(control.href);
  else if (buttons.includes(control)) drop(buttons.indexOf(control));
  else return;
  event.preventDefault();
});
on(document, "keydown", (event) => {
  if (document.body.dataset.screen !== "game" || event.ctrlKey || event.metaKey || event.altKey) return;
  const digit = (event.key.match(/^([1-7])$/) ?? event.code.match(/^Digit([1-7])$/))?.[1];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (digit) event.preventDefault(), buttons[digit - 1].focus(), drop(digit - 1);
  if (step) buttons[buttons.indexOf(document.activeElement) + step]?.focus();
});
on(chooser, "close", () => history.state === "dialog" && !chooser.open && history.back());
on(window, "popstate", () => (chooser.close(), show()));
on(window, "connect4:ready", () => {
  early.abort();
  for (const button of buttons) button.ariaDisabled = null;
  const falling = board.getAnimations({ subtree: true }).map(({ finished }) => finished);
  Promise.allSettled(falling).then(() => board.remove());
});

// The second click of a double click must not press what the first one brought up. Browsers count
// clicks by time and place, whatever lies under the pointer by then. This goes on after Python has
// come, and leaves the columns to connect4.ui.board.widget, which goes by the time since a move.
addEventListener("click", (event) => {
  const control = event.target.closest("a, button");
  const areColumns = [control, pressed].every((each) => each?.closest(".columns"));
  if (event.detail === 2 && control && control !== pressed && !areColumns) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  pressed = control;
}, true);

show();
