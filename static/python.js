// What the page and the worker both do to start Python.
import { asResponse, find, script } from "./files.js";

// Files are unpacked one at a time, so the one that arrives last comes last.
const RUNTIME = ["pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm"];

export const files = new Map();

// Keeps Pyodide from switching stacks, which can crash Chromium: see docs/architecture.md.
delete self.WebAssembly?.Suspending;

// Pyodide would fetch its files itself, and tell of neither progress nor failure. So they are
// fetched first, by `load`, and its requests for them are answered here. What the service
// worker can serve is left to it: a browser keeps the compiled code only of a real request.
export async function loadRuntime(load, hasServiceWorker) {
  const [pyodide] = await Promise.all([
    script("{{ runtime }}/pyodide.js"),
    script("{{ runtime }}/pyodide.asm.js"),
    ...RUNTIME.map(async (name) => {
      if (!hasServiceWorker || !(await find(name)).kept) files.set(name, await load(name));
    }),
  ]);
  const plainFetch = fetch;
  self.fetch = async (url, options) => {
    const name = String(url).split("/").pop();
    if (!files.has(name)) return plainFetch(url, options);
    const response = asResponse(name, files.get(name));
    files.delete(name);
    return response;
  };
  return pyodide;
}

// Python imports straight from the zip. The whole package may later take the place of its first part.
export function setPackage(python, archive) {
  python.FS.writeFile("app.zip", archive);
  python.runPython(`
    import sys, zipimport
    zipimport.zipimporter("app.zip").invalidate_caches()
    if "app.zip" not in sys.path:
        sys.path.insert(0, "app.zip")
  `);
}
