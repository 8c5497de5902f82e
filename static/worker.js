// Starts Python in a web worker, and hands each request to connect4.worker.main.
//
// A request is text. The other messages come from parts/workers.js: the first has the package and
// what the page knows of the device, and a later one may bring the whole package.
import { DownloadError, FILES, importScript, load } from "./files.js";
import { WORKSHOP } from "./generated.js";
import { loadRuntime, setPackage } from "./python.js";

const SOLVER_DELAY = 1000; // milliseconds

/** Starts Python, and returns it with the service that answers requests. */
async function start({ archive, isWhole, hasServiceWorker, touchPoints }) {
  // Pyodide avoids a feature that crashes iPads. It knows an iPad by this, which workers lack.
  navigator.maxTouchPoints = touchPoints;
  const { loadPyodide } = await loadRuntime(load, hasServiceWorker);
  const python = await loadPyodide();
  const isBot = self.name === "bot";
  setPackage(python, isBot ? { code: archive.code } : archive); // the library speaks English
  if (isBot) {
    const { limit } = await importScript(`${WORKSHOP}/limits.js`);
    const { instance } = await WebAssembly.instantiate(await load("rollouts.wasm"));
    python.pyimport("connect4.features.workshop.rollouts").install(instance.exports.play_out);
    limit(python, await load("library.zip"));
  }
  const service = python.pyimport("connect4.worker.main").start(load, FILES["book.bin"].size);
  // The solver waits for the whole package, so that its download does not delay a first move.
  // Unpacking its book would too, so that waits a moment unless a task needs it.
  if (isWhole) setTimeout(() => service.prepare_solver(), SOLVER_DELAY);
  return { python, service };
}

function deliver({ python, service }, message) {
  if (typeof message === "string") {
    service.receive(message);
  } else {
    setPackage(python, message.archive);
    service.prepare_solver();
  }
}

/** Tells the page of a failure: null for a download, and an error event for anything else. */
function fail(error) {
  if (error instanceof DownloadError) postMessage(null);
  else reportError(error);
}

/** Starts Python on the first message. Later ones wait for it, and are dropped if it fails. */
function onFirstMessage({ data: setup }) {
  const starting = start(setup).catch(fail);
  self.onmessage = async ({ data: message }) => {
    const started = await starting;
    try {
      if (started) deliver(started, message);
    } catch (error) {
      fail(error);
    }
  };
}

self.onmessage = onFirstMessage;
