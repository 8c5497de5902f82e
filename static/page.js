// Sets what every page needs before it is first drawn, and so before Python is there: the theme
// and the palette that were chosen, and whether the keyboard is in use.
import { storedSettings } from "./parts/stored.js";

const page = document.documentElement;

// The media query under which the dark styles apply, for each theme that overrules the system.
const DARK_MEDIA = { dark: "all", light: "not all" };

/** Applies a theme and a palette. connect4.ui.dialogs.settings calls it when they change. */
function setLook({ theme, palette = "classic" }) {
  const media = DARK_MEDIA[theme] ?? "(prefers-color-scheme: dark)";
  for (const part of document.querySelectorAll("[data-dark]")) {
    if (part.media !== media) part.media = media;
  }
  if (page.dataset.palette !== palette) {
    page.dataset.palette = palette;
    dispatchEvent(new Event("connect4:palette"));
  }
}

/** Applies the settings again after Back, as another page may have changed them. */
function refreshLook({ persisted }) {
  if (persisted) setLook(storedSettings());
}

/** Marks the page as used by keyboard, which shows the focus. A shortcut does not count. */
function noteKey(event) {
  if (!event.metaKey && !event.ctrlKey && !event.altKey) page.classList.add("keyboard");
}

function notePointer() {
  page.classList.remove("keyboard");
}

/** Has a reading page's Back lead to wherever in the site the reader was, if the browser knows. */
function goBack(event) {
  if (event.target.closest("a#back") && window.navigation?.canGoBack) {
    event.preventDefault();
    history.back();
  }
}

window.setLook = setLook;
setLook(storedSettings());
addEventListener("click", goBack);
addEventListener("pageshow", refreshLook);
addEventListener("keydown", noteKey, { capture: true });
addEventListener("pointerdown", notePointer, { capture: true });
