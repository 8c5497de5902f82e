// The service worker. It keeps one whole release, and answers from it: see docs/architecture.md.
// GROUPS has a cache's name for each folder, with the paths of its files and their hashes.
import { GROUPS, RELEASE } from "./generated.js";

const { scope } = registration;
const PREFIX = `connect4:${new URL(scope).pathname}:`; // other sites may share this origin
const RELEASE_CACHES = Object.keys(GROUPS).map((group) => PREFIX + group);

/** Returns the names of this site's caches, of every release. */
async function siteCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX));
}

/** Runs `work` while no other release's service worker changes the caches. */
function withLock(work) {
  return navigator.locks.request(PREFIX, work);
}

/**
 * Fetches a file, and throws unless it belongs to this release. A page has no hash, because some
 * hosts add a line to HTML, so it need only name the release.
 */
async function fetchChecked(path, integrity, cache) {
  const response = await fetch(path, { integrity, cache });
  if (integrity) return response;
  if (response.ok && (await response.clone().text()).includes(RELEASE)) return response;
  throw new Error(`${path} is not of ${RELEASE}`);
}

/** Returns whether a cache has a file. files.js swaps a packed one for its contents. */
async function has(cache, path) {
  return Boolean((await cache.match(path)) ?? (await cache.match(path.replace(/\.xz$/, ""))));
}

/** Puts a file in its group's cache, unless it is there. */
async function keepFile(cache, group, path, integrity) {
  if (await has(cache, path)) return;
  // The HTTP cache has what the page has just fetched. In an update, its copy of a file outside
  // the content-named folders may be the older release's.
  const mayBeOld = registration.active && !path.startsWith(group);
  let response;
  try {
    response = await fetchChecked(path, integrity, mayBeOld ? "no-cache" : "force-cache");
  } catch {
    response = await fetchChecked(path, integrity, "reload");
  }
  // The copy forgets any redirect, as from "faq.html" to "faq", which a navigation would refuse.
  await cache.put(path, new Response(response.body, response));
}

/** Fetches whatever this release lacks. It throws if any file fails, and keeps what arrived. */
async function keepRelease() {
  const existing = await siteCaches();
  for (const [group, files] of Object.entries(GROUPS)) {
    // A language is kept once a page has used it, which gave it a cache in this release or before.
    const [, language] = group.split("/");
    if (language && !existing.some((name) => name.endsWith(`/${language}`))) continue;
    const cache = await caches.open(PREFIX + group);
    const entries = Object.entries(files);
    await Promise.all(entries.map(([path, hash]) => keepFile(cache, group, path, hash)));
  }
}

/** Deletes other releases' caches, unless another tab or a coming release may need them. */
async function deleteOldCaches() {
  const everyTab = await clients.matchAll({ includeUncontrolled: true });
  const tabs = everyTab.filter((tab) => tab.url.startsWith(scope));
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  for (const name of await siteCaches()) {
    if (!RELEASE_CACHES.includes(name)) await caches.delete(name);
  }
}

/** Returns a file from this release's caches, or else an older one's, or else from the host. */
async function answer(request) {
  const url = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const cacheName of new Set([...RELEASE_CACHES, ...(await siteCaches())])) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

/** Fetches what the browser has evicted, and tells a page through `port` whether all is here. */
async function repair(port) {
  try {
    await keepRelease();
  } catch {
    port?.postMessage(false);
    return;
  }
  port?.postMessage(true);
  await deleteOldCaches();
}

function onFetch(event) {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
}

/** A page sends "take over" when Update is pressed, or its release's name to ask if that is kept. */
function onMessage(event) {
  const [port] = event.ports;
  if (event.data === "take over") skipWaiting();
  else if (event.data === RELEASE) event.waitUntil(withLock(() => repair(port)));
  else port?.postMessage(false);
}

// If the installation fails, the release before goes on.
addEventListener("install", (event) => event.waitUntil(withLock(keepRelease)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", onFetch);
addEventListener("message", onMessage);
