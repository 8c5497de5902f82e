// Start-up: all that must happen before Python is there. It shows progress, holds an early press
// for Python, and says so when the runtime does not load.
const page = document.documentElement;
const loader = document.getElementById("loader");
const bar = loader.querySelector("progress");
const TIMEOUT = 20_000; // a broken .wasm file gives no event at all
const loading = new AbortController();
const { signal } = loading;
let timer, held;

const fail = () => (page.dataset.python = "failed");
function progress(bytes) {
  bar.value += bytes;
  clearTimeout(timer);
  if (!signal.aborted) timer = setTimeout(fail, TIMEOUT);
}

// Pyodide's .wasm is too large for some HTTP caches, such as a private window's. So it goes
// straight into the service worker's cache, before either worker can start and download it again.
async function keep(response) {
  if (navigator.serviceWorker?.controller !== null) return;
  const name = `connect4:${new URL("..", import.meta.url).pathname}:{{ runtime }}`;
  await caches.open(name).then((cache) => cache.put(response.url, response.clone())).catch(() => {});
}

// Pyodide reports neither progress nor failure, so its downloads are watched from outside.
const plainFetch = window.fetch;
window.fetch = async (...request) => {
  const response = await plainFetch(...request).catch(() => Response.error());
  if (!response.ok) return new Promise(fail);
  (async () => {
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) progress(chunk.value.length);
  })().catch(fail);
  if (response.headers.get("Content-Type") === "application/wasm") await keep(response);
  return response;
};
addEventListener("error", fail, { signal });
addEventListener("unhandledrejection", fail, { signal });
loader.querySelector("button").addEventListener("click", () => location.reload());

// A first guess at what Python will show.
try {
  const [latest, old] = ["latest", "current"].map((key) => localStorage.getItem(`connect4:${key}`));
  const playing = localStorage.getItem(`connect4:playing:${latest?.match(/"id":"(.*?)"/)?.[1]}`);
  page.dataset.saved = playing || old ? "unfinished" : latest ? "finished" : "none";
} catch {
  page.classList.add("cannot-save");
}
if (storedSettings().person === "yellow") document.getElementById("ai-starts")?.click();

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action], [data-seat], [data-moves], #your-match, header button");
  if (!button) return;
  if (button.dataset.action === "new_game") return document.getElementById("chooser").showModal();
  held?.removeAttribute("aria-busy");
  held = button;
  held.setAttribute("aria-busy", "true");
}, { signal });

addEventListener("connect4:ready", () => {
  loading.abort();
  clearTimeout(timer);
  window.fetch = plainFetch;
  page.dataset.python = "ready";
  held?.removeAttribute("aria-busy");
  if (held?.getClientRects().length) held.click();
});

// Keeps Pyodide from switching stacks, which can crash Chromium: see docs/architecture.md.
delete globalThis.WebAssembly?.Suspending;

// The runtime waits for the first paint, so as not to share the line with the start screen.
page.dataset.python = "loading";
const load = () => (progress(0), import("../{{ runtime }}/pyscript/core.js"));
if (document.hidden) load();
else requestAnimationFrame(() => setTimeout(load));
