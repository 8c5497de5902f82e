// Limits a bot's time, memory and reach, in the ways that only JavaScript can. limits.py turns
// its signals into exceptions. It guards against slips, and is no sandbox.
import { BOT_MEGABYTES } from "./generated.js";

const MEGABYTE = 2 ** 20;
const WASM_PAGE = 2 ** 16; // bytes
const MOST_MEMORY = BOT_MEGABYTES * MEGABYTE;
const SPARE_MEMORY = 64 * MEGABYTE; // room for Python to say where the bot was

const NO_SIGNAL = 0;
const SIGUSR1 = 10; // out of memory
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
  isMemoryFull = false;

  get 0() {
    if (this.isMemoryFull) {
      this.isMemoryFull = false;
      return SIGUSR1;
    }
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

/** Signals when the memory grows past its limit, and refuses to let it grow much further. */
function limitMemory(signals) {
  const plainGrow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function grow(pages) {
    const size = this.buffer.byteLength + pages * WASM_PAGE;
    if (size > MOST_MEMORY + SPARE_MEMORY) throw new RangeError();
    signals.isMemoryFull = size > MOST_MEMORY;
    return plainGrow.call(this, pages);
  };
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
