// Says why Python is not there, and offers Retry. It is copied into the page and written in ES5,
// so that it runs when every other file is missing, and in a browser that is too old.
(function () {
  var RETRY_PATIENCE = 10000; // milliseconds that Retry waits for fresh files before it reloads

  var page = document.documentElement;
  var release = page.getAttribute("data-release");
  var failure = ""; // its name: the loader's markup has the sentence for each
  var status = ""; // what the server answered

  /** Returns whether this browser has the newest features that the site uses. */
  function canRun() {
    try {
      Function("class A { static {} }"); // the newest syntax in Pyodide
      return WebAssembly.Tag && CSS.supports("selector(:has(a))") && Path2D.prototype.roundRect;
    } catch (error) {
      return false;
    }
  }

  function isPythonReady() {
    return page.getAttribute("data-python") === "ready";
  }

  /** Writes the failure into each loader of the page. An unsupported browser gets no Retry. */
  function draw() {
    var boxes = document.querySelectorAll(".loader .failure");
    for (var index = 0; index < boxes.length; index++) {
      var box = boxes[index];
      var sentence = failure && box.getAttribute("data-" + failure);
      box.querySelector("p").textContent = sentence.replace("{status}", status);
      box.querySelector("button").hidden = page.hasAttribute("data-unsupported");
      box.hidden = !failure;
    }
  }

  /** Shows a failure. An empty name takes it back. */
  function showFailure(name, answer) {
    if (name === failure) return;
    failure = name;
    status = answer;
    if (!isPythonReady()) page.setAttribute("data-python", name ? "failed" : "loading");
    draw();
  }

  /** Reports the first error before Python is ready: in a script, or in loading one of ours. */
  function onError(event) {
    if (failure || isPythonReady()) return;
    var file = event.target.src || event.target.href;
    if (!file) {
      showFailure("crashed");
    } else if (file.indexOf(release) >= 0) {
      showFailure("missing");
    }
  }

  /** Returns the promise of a new copy of a loaded file in the HTTP cache. */
  function refetch(file) {
    return fetch(file.name, { cache: "reload" }).then(function (response) {
      return response.blob();
    });
  }

  function isCode(file) {
    return /\.(js|css|toml)$/.test(file.name);
  }

  /** Fetches the code afresh and reloads. A reload alone would read a bad copy from the cache. */
  function retry() {
    var fresh = performance.getEntriesByType("resource").filter(isCode).map(refetch);
    var timeout = new Promise(function (resolve) {
      setTimeout(resolve, RETRY_PATIENCE);
    });
    Promise.race([Promise.allSettled(fresh), timeout]).then(function () {
      location.reload();
    });
  }

  function onClick(event) {
    if (!event.target.matches(".loader button")) return;
    event.target.setAttribute("aria-busy", "true");
    retry();
  }

  window.showFailure = showFailure;
  addEventListener("DOMContentLoaded", draw);

  if (canRun()) {
    addEventListener("error", onError, true);
    addEventListener("unhandledrejection", onError);
    addEventListener("click", onClick);
  } else {
    page.setAttribute("data-unsupported", "");
    showFailure("too-old");
  }
})();
