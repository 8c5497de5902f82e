// The steps of starting Python that the page and the workers share.
import { asResponse, find, importScript } from "./files.js";
import { RUNTIME } from "./generated.js";

// Pyodide's large files, smallest first. They are unpacked one at a time in this order, so a slow
// one must not stand before one that has arrived.
const RUNTIME_FILES = ["pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm"];

const plainFetch = fetch;
const fetchedAhead = new Map(); // contents by file name, until they are asked for

// Keeps Pyodide from switching stacks, which can crash Chromium: see docs/architecture.md.
delete self.WebAssembly?.Suspending;

/**
 * Answers the next `fetch` of a file with these contents. Pyodide and PyScript fetch their files
 * late, and tell of neither progress nor failure, so we download them first.
 */
export function provide(name, contents) {
  fetchedAhead.set(name, contents);
  self.fetch = fetchProvided;
}

async function fetchProvided(url, options) {
  const name = String(url).split("/").pop();
  if (!fetchedAhead.has(name)) return plainFetch(url, options);
  const response = asResponse(name, fetchedAhead.get(name));
  fetchedAhead.delete(name);
  return response;
}

/** Downloads Pyodide, its large files by means of `load`, and returns its module. */
export async function loadRuntime(load, hasServiceWorker) {
  async function prepare(name) {
    // What the service worker has is left to it, because a browser keeps compiled WebAssembly
    // only for a real request.
    const isServed = hasServiceWorker && (await find(name)).kept;
    if (!isServed) provide(name, await load(name));
  }

  const [pyodide] = await Promise.all([
    importScript(`${RUNTIME}/pyodide.js`),
    importScript(`${RUNTIME}/pyodide.asm.js`),
    ...RUNTIME_FILES.map(prepare),
  ]);
  return pyodide;
}

/** Has Python import from this zip. A second call with the same name replaces it. */
function addZip(python, name, archive) {
  python.FS.writeFile(name, archive);
  python.runPython(`
    import sys, zipimport
    zipimport.zipimporter("${name}").invalidate_caches()
    if "${name}" not in sys.path:
        sys.path.insert(0, "${name}")
  `);
}

/**
 * Gives Python the package's `code`, and the `words` of its language unless that is English.
 * A second call swaps a first game's part of each for the whole.
 */
export function setPackage(python, { code, words, locale = "en" }) {
  addZip(python, "app.zip", code);
  if (words) addZip(python, "words.zip", words);
  python.pyimport("connect4.language.in_browser").use(locale, Boolean(words));
  // That import listed the working folder, where PyScript is about to put its own package. Python
  // would notice only if the clock had moved on by then.
  python.runPython("import os, sys; sys.path_importer_cache.pop(os.getcwd(), None)");
}
