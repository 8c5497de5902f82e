// Starts the web workers. The AI's has no name, and a bot's is called "bot".

// The build joins this module to start.js, so the path is from there.
export const WORKER_SCRIPT = new URL("worker.js", import.meta.url).href;

export class Workers {
  #setup; // the first message to each worker: see worker.js
  #ai = null; // the AI's newest worker
  #isUnclaimed = false; // whether that one was started ahead, and Python has yet to ask for it
  #greeting = null; // what it said meanwhile

  constructor({ archive, isWhole, hasServiceWorker }) {
    this.#setup = { archive, isWhole, hasServiceWorker, touchPoints: navigator.maxTouchPoints };
  }

  /** Starts the AI's worker at once, so that its Python loads beside the page's. */
  startAhead() {
    const worker = this.#create("");
    this.#isUnclaimed = true;
    worker.onmessage = ({ data }) => this.#heardAhead(data);
    worker.onerror = () => this.#heardAhead(null);
  }

  /** Returns a worker for Python: the one that was started ahead if it fits, or else a new one. */
  start(name) {
    if (name || !this.#isUnclaimed) return this.#create(name);
    this.#isUnclaimed = false;
    // Python must hear the greeting too, once it has set its own listener.
    if (this.#greeting) queueMicrotask(() => this.#ai.onmessage?.({ data: this.#greeting }));
    return this.#ai;
  }

  /** Gives the whole package to the AI's worker, and to every later one. */
  setWholePackage(archive) {
    this.#setup = { ...this.#setup, archive, isWhole: true };
    this.#ai?.postMessage({ archive });
  }

  #create(name) {
    const worker = new Worker(WORKER_SCRIPT, { type: "module", name });
    worker.postMessage(this.#setup);
    if (!name) this.#ai = worker;
    return worker;
  }

  /** Notes a message from the unclaimed worker. Null means that it failed, and is of no use. */
  #heardAhead(message) {
    if (message) this.#greeting = message;
    else this.#isUnclaimed = false;
  }
}
