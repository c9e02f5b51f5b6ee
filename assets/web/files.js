// The pictures and lessons that the user has opened. An address names them, so a reload has to find
// the very same bytes under each name, whatever was opened since, in this tab or in another.
"use strict";

/** A file that no tab has opened or reloaded for this long is dropped from the browser's storage. */
const DAYS_KEPT = 30;

/** The same for the same bytes: their number, and two hashes. `crypto.subtle` would need HTTPS. */
function keyOf(bytes) {
  let [first, second] = [0x811c9dc5, 1];
  for (let at = 0; at < bytes.length; at += 1) {
    first = Math.imul(first ^ bytes[at], 0x01000193);
    second = Math.imul(second + bytes[at], 0x9e3779b1) ^ (second >>> 15);
  }
  return `${bytes.length} ${first >>> 0} ${second >>> 0}`;
}

/** The browser's storage, which all tabs share. It knows a file by its key, and not by its name. */
const shelf = {
  /** The result of the request that `use` makes, once all is written. Nothing if that failed. */
  async change(use) {
    try {
      const opening = indexedDB.open("kineograph");
      opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
      await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
      const transaction = opening.result.transaction("pictures", "readwrite");
      const request = use(transaction.objectStore("pictures"));
      await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
      return request.result;
    } catch {
      return undefined;
    }
  },

  /** Returns whether the bytes are kept. They go in as a blob, which is not read until it is wanted. */
  async put(bytes) {
    await shelf.dropUnused();
    const record = { bytes: new Blob([bytes]), usedAt: Date.now() };
    return (await shelf.change((store) => store.put(record, keyOf(bytes)))) !== undefined;
  },

  /** The stored record, which now counts as used. */
  get: (key) =>
    shelf.change((store) => {
      const request = store.get(key);
      request.onsuccess = () => request.result && store.put({ ...request.result, usedAt: Date.now() }, key);
      return request;
    }),

  dropUnused: () =>
    shelf.change((store) => {
      const request = store.openCursor();
      request.onsuccess = () => {
        const cursor = request.result;
        if (Date.now() - cursor?.value.usedAt > DAYS_KEPT * 24 * 3600 * 1000) cursor.delete();
        cursor?.continue();
      };
      return request;
    }),
};

/** Whether the file called `name` is a value in `query`, or ends a command there. */
function isNamedIn(query, name) {
  const values = [...new URLSearchParams(firstLine(query)).values()];
  return values.some((value) => value === name || value.endsWith(` ${name}`));
}

/** This tab's files. Once an address has held a name, that name never means other bytes. */
const opened = {
  /** Each has its `key`, its `bytes` if they are at hand, and whether its name `isKept`. */
  byName: new Map(),

  /** Returns the name that the file goes by: its own, or else one such as `cat (2).png`. */
  add(wanted, bytes) {
    const key = keyOf(bytes);
    for (let number = 1; ; number += 1) {
      const name = number === 1 ? wanted : wanted.replace(/(\.[^.]*)?$/, ` (${number})$1`);
      const holder = opened.byName.get(name);
      if (holder?.isKept && holder.key !== key) continue;
      opened.byName.set(name, { key, bytes, isKept: holder?.isKept });
      return name;
    }
  },

  /** A file that is refused gets into no address, so a corrected one can have its name. */
  keepNamedIn(query) {
    for (const [name, file] of opened.byName) file.isKept ||= isNamedIn(query, name);
  },

  /** What a history entry holds of them. */
  keys: () => [...opened.byName].filter(([, file]) => file.isKept).map(([name, file]) => [name, file.key]),

  /** A link has no `entry`: only an address that the page wrote itself can name a stored file. */
  async restore(entry) {
    if (!entry) return;
    // An earlier release stored one file, with its name, and its entries have no list.
    const latest = entry.files ? null : await shelf.get("latest");
    for (const [name, key] of latest ? [[latest.name, "latest"]] : (entry.files ?? [])) {
      // A lesson's pages may name any of them.
      const isWanted = isNamedIn(entry.query, name) || entry.query.startsWith("lesson=");
      const record = isWanted ? await shelf.get(key) : null;
      const bytes = record && new Uint8Array(await new Blob([record.bytes]).arrayBuffer());
      opened.byName.set(name, { key, bytes, isKept: true });
    }
  },
};
