// Downloads and starts Python, in the page and in the AI's worker.
import { importScript, loadSmall } from "./files.js";
import { PYSCRIPT_FILES, RUNTIME } from "./generated.js";
import { useEmptyDatabase } from "./parts/empty-database.js";
import { holdPresses, repeatHeldPress } from "./parts/held-press.js";
import { loadLanguage, locale, wordsFile } from "./parts/languages.js";
import {
  failIfSilent,
  loadWithProgress,
  reportFailure,
  resetProgress,
  stopWaiting,
} from "./parts/progress.js";
import { WORKER_SCRIPT, Workers } from "./parts/workers.js";
import { loadRuntime, provide, setPackage } from "./python.js";

const page = document.documentElement;
const hasServiceWorker = isServedByServiceWorker();

/** The package that Python imports from. On a first visit it is only a game's part at first. */
class Package {
  #python;
  #workers;
  #loading = null;

  constructor(python, workers, isWhole) {
    this.#python = python;
    this.#workers = workers;
    this.isWhole = isWhole;
  }

  /** Resolves once page and worker have the whole package. After a failure it can be tried again. */
  async complete() {
    if (this.isWhole) return;
    this.#loading ??= this.#loadWhole();
    await this.#loading;
  }

  async #loadWhole() {
    resetProgress();
    try {
      const archive = await loadArchive(true);
      stopWaiting();
      setPackage(this.#python, archive);
      this.#workers.setWholePackage(archive);
      this.isWhole = true;
    } catch (error) {
      this.#loading = null;
      reportFailure(error);
      throw error;
    }
  }
}

/** Downloads the package and its language's words: all of each, or only a first game's part. */
async function loadArchive(isWhole) {
  const [code, words] = await Promise.all([
    loadWithProgress(isWhole ? "app.zip" : "first-game.zip"),
    page.lang === "en" ? null : loadWithProgress(wordsFile(page.lang, isWhole)),
  ]);
  return { code, words, locale: locale() };
}

function isServedByServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // where site data is blocked, even naming it may throw
  }
}

let failedImports = 0;

/** Imports channel.js. Browsers remember a failed import, so each new try has another address. */
async function loadChannel() {
  try {
    return await import(`${new URL("channel.js", import.meta.url)}#${failedImports}`);
  } catch (error) {
    failedImports += 1;
    throw error;
  }
}

/** Gives connect4.ui.shell and connect4.ui.browser the functions they call. */
function offerToPython(ownPackage, workers) {
  window.hasWholePackage = () => ownPackage.isWhole;
  window.loadPackage = () => ownPackage.complete();
  window.startWorker = (name) => workers.start(name);
  window.loadChannel = loadChannel;
  window.loadLanguage = loadLanguage;
  window.workerScript = WORKER_SCRIPT;
}

/** Fetches PyScript and pyscript.toml without running it, as it would start at once. */
async function preloadPyScript() {
  for (const path of PYSCRIPT_FILES) {
    const link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = new URL(`../${path}`, import.meta.url);
    document.head.append(link);
  }
  const configuration = document.querySelector("script[type=py]").getAttribute("config");
  provide("pyscript.toml", await loadSmall(configuration));
}

/** Starts PyScript, which gives Pyodide to `onReady` and then runs the page's Python script. */
async function runPyScript(onReady) {
  const restoreDatabase = useEmptyDatabase();
  const { hooks } = await importScript(`${RUNTIME}/core.js`);
  hooks.main.onReady.add(({ interpreter }) => {
    restoreDatabase();
    onReady(interpreter);
  });
  failIfSilent("silent");
}

async function start() {
  const isWhole = hasServiceWorker || !page.hasAttribute("data-first-game");
  const [archive] = await Promise.all([
    loadArchive(isWhole),
    preloadPyScript(),
    loadRuntime(loadWithProgress, hasServiceWorker),
  ]);
  const workers = new Workers({ archive, isWhole, hasServiceWorker });
  if (!page.hasAttribute("data-between-people")) workers.startAhead();
  await runPyScript((python) => {
    setPackage(python, archive);
    offerToPython(new Package(python, workers, isWhole), workers);
  });
}

/** Ends the loading state, when Python says that it has taken the page over. */
function onPythonReady() {
  stopWaiting();
  window.showFailure("");
  page.dataset.python = "ready";
  repeatHeldPress();
}

/** Calls back after the first paint. A hidden tab paints nothing, and so does not wait. */
function afterFirstPaint(callback) {
  if (document.hidden) callback();
  else requestAnimationFrame(() => setTimeout(callback));
}

holdPresses();
addEventListener("connect4:ready", onPythonReady);

if (!page.hasAttribute("data-unsupported")) {
  page.dataset.python ??= "loading";
  // Starting would share the line and the processor with the first screen, so that is drawn first.
  afterFirstPaint(() => start().catch(reportFailure));
}
