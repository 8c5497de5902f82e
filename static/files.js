// The large files. They travel as .xz, which no browser unpacks by itself, and are kept unpacked.
export const FILES = {{ packed | tojson(1) }};
export const STALL = 20_000; // milliseconds without a byte

const site = new URL("..", import.meta.url);
const plainFetch = fetch; // python.js puts another in its place

// Its message is the cause, fit to show.
export class DownloadError extends Error {}

// Only WebAssembly insists on its type.
export const asResponse = (name, bytes) =>
  new Response(bytes, { headers: name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {} });

// `store` is the service worker's cache for the folder. Plain HTTP and some private windows have none.
export async function find(name) {
  const { folder } = FILES[name];
  const url = new URL(`${folder}/${name}`, site);
  const store = await self.caches?.open(`connect4:${site.pathname}:${folder}`).catch(() => {});
  return { url, store, kept: await store?.match(url).catch(() => {}) };
}

// `report` is told how many bytes have come. Unless it is `patient`, a stall ends the download.
export async function load(name, report = () => {}, patient = false) {
  const { url, store, kept } = await find(name);
  if (kept) return report(FILES[name].size), new Uint8Array(await kept.arrayBuffer());

  async function get(cache) {
    let feed, size = 0;
    const unpacked = unpack(new ReadableStream({ start: (controller) => void (feed = controller) }));
    const take = (chunk) => (feed.enqueue(chunk), report((size += chunk.length)));
    const downloaded = download(`${url}.xz`, cache, take, patient).finally(() => feed.close());
    return (await Promise.all([unpacked, downloaded]))[0];
  }
  const bytes = (await get("default")) ?? (await get("reload")); // the HTTP cache may hold a bad copy
  if (!bytes) throw new DownloadError("a file arrived damaged");
  await store?.put(url, asResponse(name, bytes)).then(() => store.delete(`${url}.xz`), () => {});
  return bytes;
}

export async function loadSmall(url) {
  const chunks = [];
  await download(url, "default", (chunk) => chunks.push(chunk), true);
  return new Blob(chunks);
}

export async function script(path) {
  const url = new URL(path, site);
  try {
    return await import(url);
  } catch {
    // This finds the cause, and clears the HTTP cache of a bad copy for the next try.
    await download(url, "reload", () => {});
    throw new DownloadError("a file arrived damaged");
  }
}

async function download(url, cache, take, patient) {
  const stop = new AbortController();
  let timer;
  function expectMore() {
    clearTimeout(timer);
    if (!patient) timer = setTimeout(() => stop.abort(), STALL);
  }
  try {
    expectMore();
    const response = await plainFetch(url, { cache, signal: stop.signal });
    if (!response.ok) throw new DownloadError(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; expectMore()) take(chunk.value);
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError("check your connection");
  } finally {
    clearTimeout(timer);
  }
}

// Works while the file is still coming. Null if it is damaged, as its checksum tells.
async function unpack(stream) {
  const { XzReadableStream } = await script("{{ runtime }}/xz.js");
  const unpacked = new XzReadableStream(stream);
  return new Response(unpacked).arrayBuffer().then((buffer) => new Uint8Array(buffer), () => null);
}
