// Keeps the second click of a double click from pressing what the first one brought up. Browsers
// count clicks by time and place, whatever lies under the pointer by then.

let lastPressed = null;

function isColumn(control) {
  return Boolean(control?.closest(".columns"));
}

/** A listener for every click, in the capture phase. */
export function ignoreStrayClick(event) {
  const control = event.target.closest("a, button");
  const isStray = event.detail === 2 && control && control !== lastPressed;
  // Quick moves in two columns are left to connect4.ui.board.widget, which times them.
  if (isStray && !(isColumn(control) && isColumn(lastPressed))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  lastPressed = control;
}
