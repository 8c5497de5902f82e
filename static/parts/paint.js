// Applies a paint: what the page shows, as data. connect4.ui.paint says what is in one.

function set(element, name, value) {
  if (name === "text") {
    // The same text is left alone, as a screen reader would say it again.
    if (element.textContent !== value) element.textContent = value;
  } else if (typeof value === "boolean") {
    element.toggleAttribute(name, value);
  } else if (element.getAttribute(name) !== value) {
    element.setAttribute(name, value);
  }
}

export function paint(changes, root) {
  for (const [selector, values] of Object.entries(changes ?? {})) {
    const elements = (root ?? document).querySelectorAll(selector);
    if (elements.length === 0) throw new Error(`no element matches ${selector}`);
    for (const element of elements) {
      for (const [name, value] of Object.entries(values)) set(element, name, value);
    }
  }
}
