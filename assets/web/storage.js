// What the program stores for the user. See src/platform/storage/web.rs.
"use strict";

const STORAGE_PREFIX = "kineograph/";

/** A browser whose storage is turned off gives null for it, or throws. */
function storage() {
  if (!localStorage) throw new DOMException("The storage is turned off");
  return localStorage;
}

const storageVerbs = {
  storedNames() {
    const ours = Object.keys(storage()).filter((key) => key.startsWith(STORAGE_PREFIX));
    return ours.map((key) => key.slice(STORAGE_PREFIX.length)).join("\n");
  },
  load: (_, name) => storage().getItem(STORAGE_PREFIX + name),
  store(text, name) {
    try {
      storage().setItem(STORAGE_PREFIX + name, decode(text));
    } catch (error) {
      // The program tries again at each frame, but a tab that is out of sight gets no frames.
      addEventListener("pagehide", page.draw);
      throw error;
    }
  },
  forget: (_, name) => storage().removeItem(STORAGE_PREFIX + name),
};
