// What every page needs before it is first drawn, and so before Python: the theme and the palette
// that were chosen, and whether the keyboard is in use.
{
  const page = document.documentElement;

  window.storedSettings = () => {
    try {
      return JSON.parse(localStorage["connect4:preferences"] ?? localStorage["connect4:settings"]) ?? {};
    } catch {
      return {};
    }
  };

  window.setLook = ({ theme, palette = "classic" }) => {
    const media = theme === "dark" ? "all" : theme === "light" ? "not all" : "(prefers-color-scheme: dark)";
    for (const part of document.querySelectorAll("[data-dark]")) if (part.media !== media) part.media = media;
    if (page.dataset.palette === palette) return;
    page.dataset.palette = palette;
    dispatchEvent(new Event("connect4:palette"));
  };

  setLook(storedSettings());
  addEventListener("pageshow", ({ persisted }) => persisted && setLook(storedSettings()));
  addEventListener("keydown", (key) => key.metaKey || key.ctrlKey || key.altKey || page.classList.add("keyboard"), true);
  addEventListener("pointerdown", () => page.classList.remove("keyboard"), true);
}
