// Chooses the language before anything is drawn: the one in Settings, or else the browser's.
// The page itself is in English. For another language this loads the script with its words, which
// calls `translatePage`. It is copied into the page and written in ES5, as guard.js is.
(function () {
  var page = document.documentElement;
  var script = document.currentScript;
  var offered = script.getAttribute("data-languages").split(" ");
  var readingPage = script.getAttribute("data-reading-page");

  function storedChoice() {
    try {
      return localStorage.getItem("connect4:language");
    } catch (error) {
      return null; // site data is blocked
    }
  }

  /** Returns the language that a choice comes to. With no choice, the browser's list decides. */
  function languageFor(choice) {
    var codes = [choice || ""].concat(navigator.languages).map(function (locale) {
      return String(locale).split("-")[0].toLowerCase();
    });
    var known = codes.filter(function (code) {
      return offered.indexOf(code) >= 0;
    });
    return known[0] || "en";
  }

  var language = languageFor(storedChoice());

  /** Puts the translated markup in place of the English. The shared pictures stay. */
  function replaceBody(markup) {
    var parts = document.querySelectorAll("body > :not(svg):not(mpy-config)");
    for (var index = 0; index < parts.length; index++) document.body.removeChild(parts[index]);
    document.body.insertAdjacentHTML("beforeend", markup);
    page.style.visibility = "";
  }

  window.languageFor = languageFor;
  window.translatePage = function (translation) {
    page.style.visibility = "hidden";
    if (readingPage) {
      location.replace(language + "/" + readingPage + location.search + location.hash);
      return;
    }
    page.lang = language;
    window.translatedTables = translation.tables;
    // This event comes when the page has been read, and before any module runs.
    document.addEventListener("readystatechange", function () {
      if (document.readyState === "interactive") replaceBody(translation.body);
    });
  };

  addEventListener("pageshow", function (event) {
    if (event.persisted && languageFor(storedChoice()) !== language) location.reload();
  });

  // Only a written script holds the page back until it has run. If it cannot be had, as offline in
  // a language that was never used here, the page goes on in English.
  if (language !== "en") {
    var address = script.getAttribute("data-release") + "/" + language + "/body.js";
    document.write('<script src="' + address + '"></' + "script>");
  }
})();
