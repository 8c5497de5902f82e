// Holds the last press that needs Python, such as Hint, and repeats it once Python is there.

const NEEDS_PYTHON = "[data-action], [data-moves], [data-seat], #your-match, header button";

let held = null;

function hold({ target, defaultPrevented }) {
  const button = target.closest(NEEDS_PYTHON);
  // early.js prevents the default of each press that it has dealt with.
  if (!button || defaultPrevented || button.matches("[aria-disabled=true]")) return;
  held?.removeAttribute("aria-busy");
  held = button;
  held.setAttribute("aria-busy", "true");
}

export function holdPresses() {
  addEventListener("click", hold);
}

/** Stops holding presses, and repeats the held one unless early.js has dropped it since. */
export function repeatHeldPress() {
  removeEventListener("click", hold);
  if (!held?.hasAttribute("aria-busy")) return;
  held.removeAttribute("aria-busy");
  if (held.getClientRects().length > 0) held.click();
}
