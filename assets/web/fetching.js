// The site's own files, which are fetched when the program first asks for one.
"use strict";

/** After a failure of the network, a file is asked for again once this many milliseconds are over. */
const BEFORE_RETRY = 2000;

const site = {
  /** What `kineograph site` says that it has put here. */
  contents: { files: [] },
  /** By name: `{}` while a file is on its way, and then its `bytes` or its `failure`. */
  fetched: new Map(),

  /** `name` with no slash before it, unless it could lead out of the site's folder. */
  pathOf(name) {
    const path = name.replace(/^\//, "");
    return path.split("/").some((part) => /^\.{0,2}$|[\\:]/.test(part)) ? null : path;
  },

  /**
   * A puzzle is given in the same way as a file's name, and is no reason to ask the host. So a file
   * that was put here by hand has to be a lesson or a recording, or be named by such a lesson.
   */
  mayHave(name) {
    const path = site.pathOf(name);
    if (path === null) return false;
    const ending = name.startsWith("/") ? /[^./]\.[a-z]{2,}\d?$/i : /\.(md|markdown|kineo)$/i;
    return site.contents.files.includes(path) || ending.test(path);
  },

  /** The file as far as it has got. Asking for it is what sends for it. */
  file(name) {
    if (!site.mayHave(name)) return { failure: "" };
    const path = site.pathOf(name);
    if (!site.fetched.has(path) || performance.now() > site.fetched.get(path).retryAt) {
      site.fetched.set(path, {});
      site.fetch(path).then((file) => {
        site.fetched.set(path, file);
        page.wake();
      });
    }
    return site.fetched.get(path);
  },

  isAwaiting: () => [...site.fetched.values()].some((file) => !file.bytes && !file.failure),

  async fetch(path) {
    const url = `./${path.split("/").map((part) => encodeURIComponent(part)).join("/")}${VERSION}`;
    const missing = { failure: "this site has no such file" };
    try {
      // The mode also holds for a redirect. A file that was put here by hand has no version.
      const cache = site.contents.files.includes(path) ? "default" : "no-cache";
      const response = await fetch(url, { mode: "same-origin", cache });
      // Some hosts answer with their front page for whatever they do not have.
      if (response.status === 404 || response.headers.get("content-type")?.startsWith("text/html")) return missing;
      if (!response.ok) throw new Error(`status ${response.status}`);
      const name = path.split("/").pop();
      const type = name.endsWith(".svg") ? "image/svg+xml" : "";
      const { content } = await examine(new File([await response.blob()], name, { type }));
      return { bytes: new Uint8Array(await content.arrayBuffer()) };
    } catch (error) {
      return { failure: `it could not be fetched: ${error.message}`, retryAt: performance.now() + BEFORE_RETRY };
    }
  },
};

const siteVerbs = {
  siteFile: (name) => site.file(decode(name)).bytes ?? null,
  /** Nothing while it is on its way, and an empty text if the site was not even asked. */
  siteFailure: (name) => site.file(decode(name)).failure ?? null,
  siteLists: (name) => (site.contents.files.includes(site.pathOf(decode(name))) ? "yes" : null),
  isAwaiting: () => (site.isAwaiting() ? "yes" : null),
  course: () => (site.contents.course ? JSON.stringify(site.contents.course) : null),
};
