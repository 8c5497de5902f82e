// Says why Python is not there, and offers Retry. It is copied into the page and written in old
// JavaScript, so that it runs when every other file is missing, and in a browser that is too old.
(function () {
  var page = document.documentElement;
  var release = page.getAttribute("data-release");
  var failure = "";

  function canRun() {
    try {
      Function("class A { static {} }"); // the newest syntax that Pyodide uses
      return WebAssembly.Tag && CSS.supports("selector(:has(a))") && Path2D.prototype.roundRect;
    } catch (error) {
      return false;
    }
  }

  function draw() {
    Array.prototype.forEach.call(document.querySelectorAll(".loader .failure"), function (box) {
      box.firstElementChild.textContent = failure;
      box.lastElementChild.hidden = page.hasAttribute("data-unsupported");
      box.hidden = !failure;
    });
  }

  // An empty text takes the message back.
  window.showFailure = function (text) {
    if (text === failure) return;
    failure = text;
    if (page.getAttribute("data-python") !== "ready") page.setAttribute("data-python", text ? "failed" : "loading");
    draw();
  };
  addEventListener("DOMContentLoaded", draw);

  if (!canRun()) {
    page.setAttribute("data-unsupported", "");
    return showFailure("This browser cannot run the game. It needs WebAssembly, in {{ oldest_browsers }} or later.");
  }

  function failed(event) {
    var file = event.target.src || event.target.href;
    if (failure || page.getAttribute("data-python") === "ready") return;
    if (!file) showFailure("Python could not start, because of an error.");
    else if (file.indexOf(release) >= 0) showFailure("Python could not be loaded: a file did not arrive.");
  }
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", failed);

  // A reload alone would read a bad script from the HTTP cache again.
  addEventListener("click", function (event) {
    if (!event.target.matches(".loader button")) return;
    event.target.setAttribute("aria-busy", "true");
    var fresh = performance.getEntriesByType("resource").map(function (file) {
      return /\.(js|css|toml)$/.test(file.name) && fetch(file.name, { cache: "reload" }).then(function (got) { return got.blob(); });
    });
    var patience = new Promise(function (stop) { setTimeout(stop, 10000); });
    Promise.race([Promise.allSettled(fresh), patience]).then(function () { location.reload(); });
  });
})();
