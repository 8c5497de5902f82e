// Downloads the site's files, and names the cause when one fails. The large ones travel as .xz,
// which no browser unpacks by itself, and are kept unpacked in the service worker's caches.
import { FILES, RUNTIME } from "./generated.js";

export { FILES };

/** A download has stalled after this many milliseconds without a byte. */
export const STALL = 20_000;

const site = new URL("..", import.meta.url);
const plainFetch = fetch; // python.js puts another in its place

/** A failed download. Its message names one of the causes in connect4.worker.downloads. */
export class DownloadError extends Error {
  constructor(cause, status = 0) {
    super(cause);
    this.status = status;
  }
}

/** Returns a file's contents as a response. Only WebAssembly needs its type to be stated. */
export function asResponse(name, bytes) {
  const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(bytes, { headers });
}

/**
 * Looks for a large file on this device. Returns its `url`, the service worker's `cache` for its
 * folder, and the `kept` response if that cache has it. There is no cache over plain HTTP, in
 * some private windows, or where site data is blocked.
 */
export async function find(name) {
  const { folder } = FILES[name];
  const url = new URL(`${folder}/${name}`, site);
  try {
    const cache = await caches.open(`connect4:${site.pathname}:${folder}`);
    return { url, cache, kept: await cache.match(url) };
  } catch {
    return { url };
  }
}

/**
 * Returns the contents of a large file, from this device or else from the host.
 * `report` is told how many bytes have come. A stall is a failure, unless `isPatient`.
 */
export async function load(name, report = () => {}, isPatient = false) {
  const { url, cache, kept } = await find(name);
  if (kept) {
    report(FILES[name].size);
    return new Uint8Array(await kept.arrayBuffer());
  }
  const packed = `${url}.xz`;
  let bytes = await downloadPacked(packed, { report, isPatient });
  // The damaged copy may be the HTTP cache's, so the second try goes past it.
  bytes ??= await downloadPacked(packed, { report, isPatient, cache: "reload" });
  if (!bytes) throw new DownloadError("damaged");
  if (cache) await keep(cache, url, asResponse(name, bytes));
  return bytes;
}

/** Returns the contents of a small file that is not packed, as a Blob. It waits out a stall. */
export async function loadSmall(url) {
  const chunks = [];
  await download(url, { onChunk: (chunk) => chunks.push(chunk), isPatient: true });
  return new Blob(chunks);
}

/** Imports a module, by its path from the top of the site. */
export async function importScript(path) {
  const url = new URL(path, site);
  try {
    return await import(url);
  } catch {
    // A failed import gives no cause. A download finds it, and also replaces any bad copy in the
    // HTTP cache for the next try.
    await download(url, { cache: "reload" });
    throw new DownloadError("damaged");
  }
}

/** Puts an unpacked file in a cache, in place of the packed one. */
async function keep(cache, url, response) {
  try {
    await cache.put(url, response);
    await cache.delete(`${url}.xz`);
  } catch {
    // The device is full. The game goes on, and the file is fetched again next time.
  }
}

/** Returns the contents of an .xz file, unpacked while it arrives, or null if it is damaged. */
async function downloadPacked(url, { report, ...options }) {
  let feed;
  let size = 0;
  const stream = new ReadableStream({
    start(controller) {
      feed = controller;
    },
  });
  function onChunk(chunk) {
    feed.enqueue(chunk);
    size += chunk.length;
    report(size);
  }
  const [bytes] = await Promise.all([
    unpack(stream),
    download(url, { ...options, onChunk }).finally(() => feed.close()),
  ]);
  return bytes;
}

/** Returns the unpacked bytes of a stream, or null if its checksum shows that it is damaged. */
async function unpack(stream) {
  const { XzReadableStream } = await importScript(`${RUNTIME}/xz.js`);
  const unpacked = new Response(new XzReadableStream(stream));
  try {
    return new Uint8Array(await unpacked.arrayBuffer());
  } catch {
    return null;
  }
}

/** Fetches a file, and gives each piece to `onChunk`. `cache` is the option of `fetch`. */
async function download(url, { cache = "default", onChunk = () => {}, isPatient = false }) {
  const stop = new AbortController();
  let timer;
  function restartStallTimer() {
    clearTimeout(timer);
    if (!isPatient) timer = setTimeout(() => stop.abort(), STALL);
  }

  try {
    restartStallTimer();
    const response = await plainFetch(url, { cache, signal: stop.signal });
    if (!response.ok) throw new DownloadError("refused", response.status);
    const reader = response.body.getReader();
    while (true) {
      const { done, value } = await reader.read();
      if (done) return;
      onChunk(value);
      restartStallTimer();
    }
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError("offline");
  } finally {
    clearTimeout(timer);
  }
}
