// Loads Python in the worker, and hands each message to connect4.worker.main.
import { loadPyodide } from "../{{ runtime }}/pyodide/pyodide.mjs";

const locate = (path) => new URL(path, import.meta.url).href;

// On a first visit the service worker is not yet in charge, but start.js has kept the largest file.
const plainFetch = fetch;
self.fetch = async (url, options) =>
  (await self.caches?.match(url).catch(() => {})) ?? plainFetch(url, options);

// Keeps Pyodide from switching stacks, which can crash Chromium: see docs/architecture.md.
delete WebAssembly.Suspending;

async function start() {
  const archive = fetch(locate("app.zip")).then((response) => response.arrayBuffer());
  const python = await loadPyodide();
  python.FS.writeFile("app.zip", new Uint8Array(await archive));
  python.pyimport("sys").path.insert(0, "app.zip");
  if (self.name === "bot") await (await import("../{{ workshop }}/limits.js")).limit(python);
  return python
    .pyimport("connect4.worker.main")
    .start(locate("solver.wasm"), locate("../{{ book }}/book.bin"), {{ sizes["book.bin"] }});
}

const receive = start();
receive.catch(reportError); // the page hears of it, and starts another worker
onmessage = ({ data }) => receive.then((pass) => pass(data)).catch(reportError);
