// An IndexedDB that is always empty, for PyScript to use while it starts.
//
// PyScript looks there for packages that it has cached, of which this site has none. Where a
// browser's settings block site data the real one fails, and PyScript then never starts Python.

/** Returns a request that succeeds as soon as its caller has set `onsuccess`. */
function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = {
  getAllKeys: () => succeed([]),
  clear: () => succeed(),
};
const database = {
  transaction: () => ({ objectStore: () => store }),
  close() {},
};

/** Puts the empty database in the place of the real one. Returns a function that undoes it. */
export function useEmptyDatabase() {
  // This works on the property's descriptor, because even reading `indexedDB` may throw.
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return function restore() {
    if (real) Object.defineProperty(window, "indexedDB", real);
    else delete window.indexedDB;
  };
}
