// Fetches and starts Python, in the page and in its workers. It shows progress meanwhile, and
// holds an early press for Python.
import { DownloadError, FILES, STALL, load, loadSmall, script } from "./files.js";
import { files, loadRuntime, setPackage } from "./python.js";

const page = document.documentElement;
const loading = new AbortController();
const hasServiceWorker = Boolean(navigator.serviceWorker?.controller);
const arrived = new Map(); // bytes so far, of each file that the bar stands for
let python, archive, isWhole, rest, worker, unusedWorker, greeting, timer, isStalled, held;

// A failure that is only guessed from silence is taken back when the silence ends.
function expect(failure) {
  clearTimeout(timer);
  if (isStalled) window.showFailure?.("");
  isStalled = false;
  if (failure) timer = setTimeout(() => ((isStalled = true), window.showFailure?.(failure)), STALL);
}

function fail(error) {
  expect();
  arrived.clear();
  if (!(error instanceof DownloadError)) throw error;
  window.showFailure?.(`Python could not be loaded: ${error.message}.`);
}

function fetchWithProgress(name) {
  function report(bytes) {
    if (!arrived.has(name)) return; // another file has failed
    arrived.set(name, bytes);
    let [value, max] = [0, 0];
    for (const [each, count] of arrived) [value, max] = [value + count, max + FILES[each].size];
    for (const bar of document.querySelectorAll(".loader progress")) Object.assign(bar, { max, value });
    expect("Python could not be loaded: the download has stalled. Check your connection.");
  }
  arrived.set(name, 0);
  report(0);
  return load(name, report, true);
}

window.workerScript = new URL("worker.js", import.meta.url).href;

function newWorker(name) {
  const made = new Worker(window.workerScript, { type: "module", name });
  made.postMessage({ archive, isWhole, hasServiceWorker, touchPoints: navigator.maxTouchPoints });
  if (!name) worker = made;
  return made;
}

// Called by connect4.ui.browser.worker_transport. The AI's first worker is under way by then, and may
// have said that it has started, which Python must hear too.
window.startWorker = (name) => {
  if (name || !unusedWorker) return newWorker(name);
  unusedWorker = null;
  if (greeting) queueMicrotask(() => worker.onmessage?.({ data: greeting }));
  return worker;
};

// Called by connect4.ui.shell.main: the whole package takes the place of the first game's part.
window.hasWholePackage = () => isWhole;
window.loadPackage = () => (rest ??= isWhole ? Promise.resolve() : (async () => {
  window.showFailure?.("");
  arrived.clear();
  archive = await fetchWithProgress("app.zip");
  isWhole = true;
  expect();
  setPackage(python, archive);
  worker?.postMessage({ archive });
})().catch((error) => ((rest = null), fail(error), Promise.reject(error))));

async function start() {
  isWhole = !page.hasAttribute("data-first-game") || hasServiceWorker;
  const own = fetchWithProgress(isWhole ? "app.zip" : "first-game.zip");
  // PyScript starts as soon as it is run, so for now it is only fetched.
  for (const path of {{ pyscript | tojson }}) {
    const href = new URL(`../${path}`, import.meta.url);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const config = document.querySelector("script[type=py]").getAttribute("config");
  const configured = loadSmall(config).then((text) => files.set("pyscript.toml", text));
  [archive] = await Promise.all([own, configured, loadRuntime(fetchWithProgress, hasServiceWorker)]);
  unusedWorker = newWorker("");
  worker.onerror = worker.onmessage = ({ data }) => (data ? (greeting = data) : (unusedWorker = null));
  const { hooks } = await script("{{ runtime }}/core.js");
  hooks.main.onReady.add(({ interpreter }) => setPackage((python = interpreter), archive));
  expect("Python has not started. This device may be short of memory.");
}

addEventListener("click", ({ target, defaultPrevented }) => {
  const button = target.closest("[data-action], [data-moves], #your-match, header button");
  if (!button || defaultPrevented || button.matches("[aria-disabled=true]")) return;
  held?.removeAttribute("aria-busy");
  held = button;
  held.setAttribute("aria-busy", "true");
}, { signal: loading.signal });

addEventListener("connect4:ready", () => {
  loading.abort();
  expect();
  window.showFailure?.("");
  page.dataset.python = "ready";
  held?.removeAttribute("aria-busy");
  if (held?.getClientRects().length) held.click();
});

// The runtime waits for the first paint, so as not to share the line with the start screen.
if (!page.hasAttribute("data-unsupported")) {
  page.dataset.python ??= "loading";
  const begin = () => start().catch(fail);
  if (document.hidden || hasServiceWorker) begin();
  else requestAnimationFrame(() => setTimeout(begin));
}
