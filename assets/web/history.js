// The address bar and the browser's history.
"use strict";

/** Browsers limit how often the address may change: Safari to 100 times in 30 seconds. */
const CHANGES_AT_ONCE = 20;
const MILLISECONDS_A_CHANGE = 400;
/** Servers refuse a longer address. The history entry then holds the query alone. */
const LONGEST_QUERY = 7000;

const address = () => location.href.replace(/[?#].*/s, "");

/** The program's query may have further lines, for Undo. Only the history entry holds those. */
const firstLine = (query) => query.split("\n")[0];

/** What a query shows: a scene's name, or `lesson NAME`. A lesson's link may go on to its scene. */
function sceneOf(query) {
  const parameters = new URLSearchParams(firstLine(query));
  const isLesson = query.startsWith("lesson=") || (parameters.has("lesson") && !parameters.has("scene"));
  return isLesson ? `lesson ${parameters.get("lesson")}` : (parameters.get("scene") ?? "");
}

const journal = {
  waiting: null,
  timer: 0,
  /** When the changes so far will have been paid for. */
  paidAt: 0,
  /** Whether the program has asked the browser to go back, and that has not happened yet. */
  isGoingBack: false,
  /** The page is about to be loaded again, so its address must stay as it is. */
  isLeaving: false,

  query: () => history.state?.query ?? location.search.slice(1),

  /** `beneath` is the scene of the entry before this one, if this page made that. */
  write(method, query, beneath) {
    if (journal.isLeaving) return;
    const line = firstLine(query);
    const shown = line.length > LONGEST_QUERY ? line.match(/^(lesson=[^&]*&)?[^&]*/)[0] : line;
    history[method]({ query, beneath, files: opened.keys() }, "", address() + (shown ? `?${shown}` : ""));
  },

  flush() {
    clearTimeout(journal.timer);
    journal.timer = 0;
    if (journal.waiting === null || journal.isGoingBack) return;
    journal.write("replaceState", journal.waiting, history.state?.beneath);
    journal.waiting = null;
  },

  /** A change is written at once, so that a reload finds it. Only a long run of them has to wait. */
  replace(query) {
    if (journal.waiting === null && query === history.state?.query) return;
    journal.waiting = query;
    if (journal.timer) return;
    journal.paidAt = Math.max(journal.paidAt, performance.now()) + MILLISECONDS_A_CHANGE;
    const delay = journal.paidAt - performance.now() - CHANGES_AT_ONCE * MILLISECONDS_A_CHANGE;
    if (delay > 0) journal.timer = setTimeout(journal.flush, delay);
    else journal.flush();
  },

  push(query) {
    // Going back takes a moment, and would undo a push. The entry is replaced when it arrives.
    if (journal.isGoingBack) return void (journal.waiting = query);
    journal.flush();
    journal.write("pushState", query, sceneOf(journal.query()));
  },

  /** Leaves this scene for the one beneath it, without adding to the history. */
  pop(query) {
    if (journal.isGoingBack) return void (journal.waiting = query);
    journal.flush();
    if (history.state?.beneath !== sceneOf(query)) return journal.write("replaceState", query);
    journal.isGoingBack = true;
    journal.waiting = query;
    history.back();
  },

  reloadAt(query) {
    journal.write("replaceState", query, history.state?.beneath);
    journal.isLeaving = true;
    location.reload();
  },

  /** Calls `visit` with the scene that the user has gone back or forward to. */
  listen(visit) {
    addEventListener("pagehide", journal.flush);
    addEventListener("beforeunload", journal.flush);
    addEventListener("popstate", () => {
      const [wasOurs, query] = [journal.isGoingBack, journal.waiting];
      Object.assign(journal, { isGoingBack: false, waiting: null });
      if (!wasOurs) visit(sceneOf(journal.query()));
      else if (sceneOf(query) === sceneOf(journal.query())) journal.replace(query);
      else journal.push(query);
    });
  },
};
