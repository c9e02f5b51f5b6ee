// The pointer and the keyboard. gl.js has handlers of its own, which are not used: they go by a
// key's place and not its meaning, swallow the browser's shortcuts, and lose a drag that leaves
// the canvas.
"use strict";

const NAMED_KEYS = new Set([
  "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown",
  "Enter", "Escape", "Tab", "Backspace", "Delete",
]);
/** These scroll the page around an embedded player, or lead on through it, if it has no use for them. */
const SHARED_KEYS = new Set(["PageUp", "PageDown", "Tab"]);
/** A finger that has gone further, in pixels, is not tapping. */
const SHORTEST_SWIPE = 10;
/** The halves of a double tap are within this many milliseconds and pixels, as in src/app. */
const [DOUBLE_TAP_TIME, DOUBLE_TAP_SLOP] = [400, 32];
/** After a pause of this many milliseconds, a turn of the wheel is a new one. */
const WHEEL_REST = 200;
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/** What a key press means here: `{symbol}`, `{code, modifiers}`, both, or nothing if it is the browser's. */
function meaningOfKey(event) {
  const { key = "", code = "", altKey, ctrlKey, metaKey, shiftKey } = event;
  const isSymbol = [...key].length === 1;
  const altTypes = event.getModifierState("AltGraph") || (altKey && (ctrlKey || IS_APPLE));
  if (altTypes && isSymbol && !metaKey) return { symbol: key };
  if (altKey) return null;
  if (ctrlKey || metaKey) {
    // A layout without Latin letters has its shortcuts where they are on a US keyboard.
    const letter = /^[ -~]$/.test(key) ? `Key${key.toUpperCase()}` : code;
    const ours = letter === "KeyZ" || (!shiftKey && (letter === "KeyC" || (letter === "KeyY" && ctrlKey)));
    const modifiers = SAPP_MODIFIER_CTRL | (shiftKey ? SAPP_MODIFIER_SHIFT : 0);
    return ours ? { code: letter, modifiers } : null;
  }
  // Many layouts have no plain backtick, so the key in its place stands in for it.
  if (code === "Backquote" && !/^[ -~]$/.test(key)) return { symbol: "`" };
  const modifiers = shiftKey ? SAPP_MODIFIER_SHIFT : 0;
  if (isSymbol && shiftKey && /^Digit\d$/.test(code)) return { symbol: key, code, modifiers };
  if (isSymbol) return { symbol: key };
  // Shift+Tab is the keyboard's way out of the canvas.
  if (NAMED_KEYS.has(key) && !(shiftKey && key === "Tab")) return { code: key, modifiers };
  return null;
}

/** `page` is the one in kineograph.js. */
function listenToKeys(wasm, page, field) {
  const press = (code, modifiers = 0) => {
    wasm.key_down(into_sapp_keycode(code), modifiers, false);
    wasm.key_up(into_sapp_keycode(code), modifiers);
  };
  const type = (text) => [...text].forEach((symbol) => wasm.key_press(symbol.codePointAt(0)));

  // A phone's keyboard names no keys. It edits a field, so the changes to that are replayed.
  let typed = [];
  const forget = () => {
    typed = [];
    field.value = "";
  };
  field.addEventListener("blur", forget);
  field.addEventListener("input", () => {
    if (!page.isListening()) return;
    const now = [...field.value];
    let same = 0;
    while (same < typed.length && typed[same] === now[same]) same += 1;
    typed.slice(same).forEach(() => press("Backspace"));
    type(now.slice(same).join(""));
    typed = now;
    page.wake();
  });

  addEventListener("keydown", (event) => {
    const meaning = page.isListening() && !event.isComposing && meaningOfKey(event);
    if (!meaning) return;
    // Tab leads through an embedded player, and Enter is the keyboard's click on it.
    if (!page.isEngaged) return void (page.isEngaged = event.key === "Enter");
    if (page.isGuest() && SHARED_KEYS.has(meaning.code)) {
      if (page.offer(meaning.code)) event.preventDefault();
      return;
    }
    event.preventDefault();
    forget();
    if (meaning.code) press(meaning.code, meaning.modifiers);
    if (meaning.symbol) type(meaning.symbol);
    if (meaning.modifiers && !event.repeat) page.drawNow();
    else page.wake();
  });
}

function listenToPointer(wasm, page) {
  const place = (event) => {
    const box = canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * canvas.width) / box.width,
      ((event.clientY - box.top) * canvas.height) / box.height,
    ];
  };
  const distance = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
  const isDoubleTap = (first, second) =>
    first && second.timeStamp - first.timeStamp < DOUBLE_TAP_TIME && distance(first, second) <= DOUBLE_TAP_SLOP;
  // A second finger is ignored.
  const on = (name, handle) =>
    canvas.addEventListener(name, (event) => {
      if (!page.isListening() || event.isPrimary === false) return;
      handle(event);
      page.wake();
    }, { passive: false });

  // A finger on an embedded player may be scrolling the page around it. So the program hears of it
  // only once it is a tap or a swipe, and may then leave it to that page.
  let finger = null;
  const isOurs = () => !finger || finger.isTaken;
  const isUndecided = () => finger && finger.isTaken === undefined;
  // One turn of the wheel stays with whoever took its first notch.
  let turn = null;

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    turn = null;
    finger = page.isGuest() && event.pointerType !== "mouse" ? { start: event } : null;
    if (isDoubleTap(page.lastSwitch, event)) finger = { isTaken: false };
    canvas.setPointerCapture(event.pointerId);
    if (isOurs()) wasm.mouse_down(...place(event), 0);
  });
  on("pointermove", (event) => {
    if (isOurs()) return wasm.mouse_move(...place(event));
    if (isUndecided() && distance(finger.start, event) > SHORTEST_SWIPE) {
      finger.isTaken = page.offer("swipe", ...place(finger.start), ...place(event));
    }
  });
  on("touchmove", (event) => finger?.isTaken && event.cancelable && event.preventDefault());
  on("pointerup", (event) => {
    const [tap, wasOurs] = [isUndecided() && finger.start, isOurs()];
    finger = null;
    if (!tap && !wasOurs) return;
    if (tap) wasm.mouse_down(...place(tap), 0);
    wasm.mouse_up(...place(tap || event), 0);
    Object.assign(page, { isEngaged: true, lastRelease: event });
    if (IS_EMBEDDED && document.activeElement === document.body) canvas.focus({ preventScroll: true });
    page.drawNow();
    if (event.pointerType !== "mouse") page.offerKeyboard();
  });
  // The browser cancels a touch that turns into a scroll, which is no release.
  for (const name of ["pointercancel", "pointerleave"]) {
    on(name, () => {
      finger = null;
      wasm.touch(SAPP_EVENTTYPE_TOUCHES_CANCELED, 0, 0, 0);
    });
  }
  // The click that follows a tap would take the focus from the keyboard's field.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  on("wheel", (event) => {
    if (event.ctrlKey || event.metaKey || event.deltaY === 0) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 50);
    const away = -Math.sign(pixels);
    const isNew = page.isGuest() && (turn?.away !== away || event.timeStamp - turn.time > WHEEL_REST);
    const isTaken = isNew ? page.offer("wheel", ...place(event), away) : !page.isGuest() || turn.isTaken;
    turn = { away, isTaken, time: event.timeStamp };
    if (!isTaken) return;
    event.preventDefault();
    if (!isNew) wasm.mouse_wheel(0, away * Math.ceil(Math.abs(pixels)));
  });
}
