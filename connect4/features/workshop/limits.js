// Limits a bot's time, memory, stack and reach, in the ways that only JavaScript can. limits.py
// is its other end. It guards against slips, and is no sandbox.
import { BOT_MEGABYTES } from "./generated.js";

const MEGABYTE = 2 ** 20;
const WASM_PAGE = 2 ** 16; // bytes
const MOST_MEMORY = BOT_MEGABYTES * MEGABYTE;
// Bytes of Python's own C stack. A call through C, as under `@cache`, takes up to three times as
// much of the browser's stack, of which a worker in Chromium has 500 kB.
const C_STACK = 144 * 1024;

const NO_SIGNAL = 0;
const SIGALRM = 14; // out of time
const ALARM_REPEAT = 250; // milliseconds until a bot that caught the alarm gets another

// The globals by which a bot could reach storage, the network or the page.
const OUT_OF_REACH = [
  "BroadcastChannel",
  "caches",
  "EventSource",
  "fetch",
  "indexedDB",
  "navigator",
  "postMessage",
  "WebSocket",
  "WebTransport",
  "Worker",
  "XMLHttpRequest",
];

/** The interrupt buffer. Python reads cell 0 now and then, and takes its number as a signal. */
class Signals {
  deadline = Infinity;

  get 0() {
    if (performance.now() > this.deadline) {
      this.deadline += ALARM_REPEAT;
      return SIGALRM;
    }
    return NO_SIGNAL;
  }

  set 0(_cleared) {
    // Python clears the cell after each reading, which the getter has done already.
  }
}

/** Refuses memory past the limit while the alarm is set, which is while a bot's code runs. */
function limitMemory(signals) {
  const plainGrow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function grow(pages) {
    const size = this.buffer.byteLength + pages * WASM_PAGE;
    if (size > MOST_MEMORY && signals.deadline < Infinity) throw new RangeError();
    return plainGrow.call(this, pages);
  };
}

/** Has Python raise RecursionError before the browser's stack overflows, which would crash it. */
function limitStack({ _module: c }) {
  const lowest = c.stackSave() - C_STACK;
  c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), lowest, C_STACK);
}

/** Deletes the globals that are out of reach. Some of them belong to the scope's prototypes. */
function removeGlobals() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of OUT_OF_REACH) delete scope[name];
  }
}

/** Keeps what Python writes past `print` out of the browser's console. */
function discardOutput(python) {
  const nowhere = { write: (bytes) => bytes.length };
  python.setStdout(nowhere);
  python.setStderr(nowhere);
}

/** Prepares a worker's Python for bots. `library` is a zip of the further modules they may use. */
export function limit(python, library) {
  python.FS.writeFile("library.zip", library);
  python.pyimport("sys").path.append("library.zip");
  discardOutput(python);

  const signals = new Signals();
  limitMemory(signals);
  limitStack(python);
  python.setInterruptBuffer(signals);

  // The first alarm is set just before any of a bot's code runs. All downloads are over by then,
  // so that is when the globals can go.
  let hasBegun = false;
  function setAlarm(seconds = Infinity) {
    signals.deadline = performance.now() + seconds * 1000;
    if (!hasBegun) removeGlobals();
    hasBegun = true;
  }
  python.pyimport("connect4.features.workshop.limits").install(setAlarm);
}
