// The page's half of src/platform/web.rs. It uses these globals of miniquad's gl.js: `canvas`,
// `importObject`, `wasm_memory`, `wasm_exports` and the key codes.
"use strict";

const LARGEST_TEXT_MB = 16;
const LARGEST_PICTURE_MB = 32;
const LARGEST_RECORDING_MB = 256;
const LARGEST_PICTURE_SIDE = 8192;
/** Milliseconds between frames while only a clock or a message is running. */
const TICK = 100;

const IS_EMBEDDED = ["", "1", "true"].includes(new URLSearchParams(location.search).get("embed"));

/** `kineograph site` ends each script's address with the site's version. */
const VERSION = new URL(document.currentScript.src).search;

const dialog = document.querySelector("dialog");
const keyboardField = document.querySelector("#keyboard");
const fileField = document.querySelector("#file");
const decode = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/** Draws frames, and only when one is asked for. */
const page = {
  frame: 0,
  timer: 0,
  lastInput: 0,
  onlyTicking: false,
  wantsTyping: false,
  /** An embedded player leaves the keys to its host until it is clicked. */
  isEngaged: !IS_EMBEDDED,
  isGestureTaken: false,
  /** The pointer's last release, and the last one that changed what is under it. */
  lastRelease: null,
  lastSwitch: null,
  isInView: true,

  isRunning: () => document.body.dataset.state === "running",
  isListening: () => page.isRunning() && !dialog.open,

  schedule() {
    if (page.isInView) page.frame ||= requestAnimationFrame(page.draw);
  },

  /** Whether there is a page around the player, which a gesture may be meant for. */
  isGuest: () => IS_EMBEDDED && !document.fullscreenElement,

  /** Whether the program has a use for a gesture, and has acted on it. See src/app/embedded.rs. */
  offer(...gesture) {
    page.isGestureTaken = false;
    arrive("gesture", gesture.join(" "));
    page.drawNow();
    return page.isGestureTaken;
  },

  wake() {
    page.lastInput = performance.now();
    page.schedule();
  },

  /** Some browsers allow the clipboard and downloads only while the user's event is handled. */
  drawNow() {
    page.lastInput = performance.now();
    page.draw();
  },

  scheduleNext() {
    const resting = page.onlyTicking && performance.now() - page.lastInput > 3 * TICK;
    if (resting) page.timer ||= setTimeout(page.schedule, TICK);
    else page.schedule();
  },

  draw() {
    cancelAnimationFrame(page.frame);
    clearTimeout(page.timer);
    page.frame = page.timer = 0;
    if (!page.isRunning()) return;
    try {
      if (page.fitCanvas()) wasm_exports.resize(canvas.width, canvas.height);
      wasm_exports.frame();
    } catch (error) {
      crash(error);
    }
  },

  /** Gives the canvas one pixel for each of the screen's, and returns whether that changed it. */
  fitCanvas() {
    // A phone's keyboard covers the bottom of the page, which is where the line being typed is.
    const typing = document.activeElement === keyboardField;
    canvas.style.height = typing ? `${visualViewport.height * visualViewport.scale}px` : "";
    const box = canvas.getBoundingClientRect();
    const pixels = (side) => Math.max(1, Math.round(side * devicePixelRatio));
    const [width, height] = [pixels(box.width), pixels(box.height)];
    if (width === canvas.width && height === canvas.height) return false;
    Object.assign(canvas, { width, height });
    return true;
  },

  offerKeyboard() {
    if (dialog.open) return;
    // A field that has the focus already does not bring a dismissed keyboard back.
    if (!page.wantsTyping || visualViewport.height > innerHeight - 1) keyboardField.blur();
    if (page.wantsTyping) keyboardField.focus({ preventScroll: true });
  },
};

/** Replaces the canvas with `message`. The first failure is the cause of any others. */
function fail(message) {
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = "failed";
  document.querySelector("#failure pre").textContent = message;
}

function crash(error) {
  console.error(error);
  fail(error.message);
}

/** What the user handed over, until the program takes it. */
const arrivals = [];

function arrive(kind, text) {
  arrivals.push(`${kind} ${text}`);
  page.wake();
}

function receiveText(text) {
  if (text.length > LARGEST_TEXT_MB << 20) arrive("refusal", `that text is over ${LARGEST_TEXT_MB} MB`);
  else if (text.trim() === "") arrive("refusal", "there is no text in that");
  else arrive("text", text);
}

/** Has the browser decode a kind of picture that the program does not read here. */
async function convertToPng(file) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("this kind of picture is unsupported, or the file is damaged"));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  if (Math.max(width, height) > LARGEST_PICTURE_SIDE) {
    throw new Error(`it is ${width}x${height}, and each side must be from 1 to ${LARGEST_PICTURE_SIDE}`);
  }
  const sheet = new OffscreenCanvas(width, height);
  sheet.getContext("2d").drawImage(image, 0, 0);
  return sheet.convertToBlob();
}

/** Unlike `file.text()`, this goes by a byte-order mark. */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** A picture, a recording or a lesson goes by its name, so that a mistake in it can name the file. */
async function receiveByName(file, content) {
  const bytes = new Uint8Array(await content.arrayBuffer());
  // An embedded player has no address of its own to come back to.
  const isSafe = IS_EMBEDDED || (await shelf.put(bytes));
  const name = opened.add(file.name.trim(), bytes);
  arrive("file", name);
  if (!isSafe) arrive("refusal", `the browser has no room to keep ${name}, so save your work before a reload`);
}

/** The `content` of a file as the program reads it, and its `text` unless it is of another kind. */
async function examine(file) {
  const head = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const start = (head[0] << 8) | head[1];
  const [isPng, isJpeg] = [start === 0x8950, start === 0xffd8];
  const isPicture = file.type.startsWith("image/") || /\.(gif|bmp|webp)$/i.test(file.name) || isPng || isJpeg;
  const isData = /\.(kineo|ttf|otf|ttc)$/i.test(file.name);
  const most = isPicture ? LARGEST_PICTURE_MB : isData ? LARGEST_RECORDING_MB : LARGEST_TEXT_MB;
  if (file.size > most << 20) throw new RangeError(`${file.name} is over ${most} MB`);
  if (isPicture) return { content: isPng ? file : await convertToPng(file) };
  if (isData) return { content: file };
  const text = await textOf(file);
  // Bytes that are no text go as they are, so that an error can name their line.
  return { content: text.includes("\uFFFD") ? file : new Blob([text]), text };
}

async function receiveFile(file) {
  try {
    const { content, text } = await examine(file);
    // A puzzle can be such a file too, but not on the front page.
    const isMeant = /kineograph|- \[x\]/.test(text) || (sceneOf(journal.query()) === "" && /^#/m.test(text));
    const isLesson = /\.(md|markdown|txt)$/i.test(file.name) && isMeant;
    if (text === undefined || isLesson) await receiveByName(file, content);
    else receiveText(text);
  } catch (error) {
    arrive("refusal", error instanceof RangeError ? error.message : `cannot read ${file.name}: ${error.message}`);
  }
}

/** Takes a paste or a drop. Cells copied from a spreadsheet come as both text and a picture. */
function receive(event, transfer) {
  if (!page.isListening()) return;
  event.preventDefault();
  const [text, files] = [transfer.getData("text/plain"), transfer.files];
  if (files.length === 0 || (event.type === "paste" && text !== "")) receiveText(text);
  else if (files.length === 1) receiveFile(files[0]);
  else arrive("refusal", "drop one file at a time");
}

/** Stands in for a clipboard that the browser refuses: a text box that the user can reach. */
function showTextBox(label, text, done) {
  const box = dialog.querySelector("textarea");
  dialog.querySelector("label").textContent = label;
  Object.assign(box, { value: text, readOnly: !done });
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue && box.value && done?.(box.value);
  if (!dialog.open) dialog.showModal();
  box.select();
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    arrive("refusal", "the browser refused the clipboard");
    showTextBox("Copy this:", text);
  }
}

async function paste() {
  try {
    receiveText(await navigator.clipboard.readText());
  } catch {
    showTextBox("The browser refused the clipboard. Paste here instead:", "", receiveText);
  }
}

async function setFullScreen(isWanted) {
  try {
    if (isWanted) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    // A phone's browser may have no full screen. The controls are hidden all the same.
  }
}

function download(name, bytes) {
  const types = { gif: "image/gif", png: "image/png", svg: "image/svg+xml", pdf: "application/pdf", zip: "application/zip" };
  const type = types[name.split(".").pop().toLowerCase()];
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The texts of the program's own Rust files, by their paths. */
let sources = {};

const follow = (write) => (bytes) => {
  const query = decode(bytes);
  opened.keepNamedIn(query);
  // A frame's history is its host's too, so an embedded player keeps out of it.
  if (!IS_EMBEDDED) write(query);
};

/** Each takes the request's bytes and its argument. Null, or an exception, is a refusal. */
const verbs = {
  time() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate(), now.getHours(), now.getMinutes()].join(" ");
  },
  seed: () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e9),
  address,
  query: journal.query,
  isOwnQuery: () => (history.state ? "yes" : null),
  pushQuery: follow(journal.push),
  popQuery: follow(journal.pop),
  replaceQuery: follow(journal.replace),
  reloadAt: follow(journal.reloadAt),
  ignoreSecondTap: () => void (page.lastSwitch = page.lastRelease),
  takeGesture: () => void (page.isGestureTaken = true),
  fullScreen: (_, on) => void setFullScreen(on === "true"),
  pointer: (_, on) => void (canvas.style.cursor = on === "true" ? "" : "none"),
  reload: () => void location.reload(),
  pixelRatio: () => String(devicePixelRatio),
  chooseFile: () => void fileField.click(),
  title: (title) => void (document.title = decode(title)),
  tell: (text) => void (document.querySelector("#message").textContent = decode(text)),
  caption: (text) => void (document.querySelector("#caption").textContent = decode(text)),
  prefers: (wish) => (matchMedia(`(prefers-${decode(wish)})`).matches ? "yes" : null),
  source: (path) => sources[decode(path)] ?? null,
  fail: (message) => fail(decode(message)),
  ticking: (_, on) => void (page.onlyTicking = on === "true"),
  typing(_, on) {
    page.wantsTyping = on === "true";
    if (!page.wantsTyping && document.activeElement === keyboardField) keyboardField.blur();
  },
  copy: (text) => void copy(decode(text)),
  requestPaste: () => void paste(),
  nextArrival: () => arrivals.shift() ?? null,
  file: (name) => opened.byName.get(decode(name))?.bytes ?? null,
  hasFile: (name) => (opened.byName.get(decode(name))?.bytes ? "yes" : null),
  download: (bytes, name) => download(name, bytes),
  visit: (link) => void (/^(https?|mailto):/i.test(decode(link)) && open(decode(link), "_blank", "noopener")),
  waiting: (_, on) => void document.body.classList.toggle("waiting", on === "true"),
  ...siteVerbs,
  ...storageVerbs,
};

const memory = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length >>> 0);
let answer = null;

Object.assign(importObject.env, {
  kg_now: () => performance.now() / 1000,
  kg_ask(verbStart, verbLength, start, length) {
    const [, name, argument] = decode(memory(verbStart, verbLength)).match(/^(\S*) ?(.*)$/s);
    try {
      answer = verbs[name](memory(start, length), argument);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      answer = null;
    }
    if (answer === null) return -1;
    if (!(answer instanceof Uint8Array)) answer = new TextEncoder().encode(answer);
    return answer.length;
  },
  kg_answer: (start, length) => memory(start, length).set(answer),

  // See src/platform/confine/web.rs. The program has noted why its function ended, if it knows.
  kg_confine() {
    try {
      wasm_exports.kg_confined();
    } catch {}
  },
  kg_escape() {
    throw new Error("the function has reached a limit");
  },
  // Only Chromium's browsers can tell.
  kg_is_input_waiting: () => navigator.scheduling?.isInputPending() ?? false,

  // These replace gl.js's own.
  dpi_scale: () => devicePixelRatio,
  setup_canvas_size: page.fitCanvas,
  sapp_schedule_update: page.scheduleNext,
  run_animation_loop() {},
});

function listen() {
  listenToKeys(wasm_exports, page, keyboardField);
  listenToPointer(wasm_exports, page);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("resize", page.wake);
  addEventListener("blur", () => {
    page.isEngaged = !IS_EMBEDDED;
    arrive("putDown", "");
  });
  document.documentElement.classList.toggle("embedded", IS_EMBEDDED);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || arrive("windowed", ""));
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", page.wake);
  new IntersectionObserver((entries) => {
    page.isInView = entries.at(-1).isIntersecting;
    if (!page.isInView) arrive("putDown", "");
    page.wake();
  }).observe(canvas);
  visualViewport.addEventListener("resize", page.wake);
  keyboardField.addEventListener("blur", page.wake);
  journal.listen((scene) => arrive("visit", scene));
  fileField.addEventListener("change", () => {
    if (fileField.files.length > 0) receiveFile(fileField.files[0]);
    // Choosing the same file again must count as a change.
    fileField.value = "";
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    // Phones take the graphics from tabs in the background. This asks to have them back.
    event.preventDefault();
    fail("The browser took the graphics away. Reload the page.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

async function start() {
  document.body.dataset.state = "loading";
  if (location.protocol === "file:") return fail("This page has to come from a web server, not from a file.");
  // gl.js gets this context again. Shapes smooth their own edges, and blending spoils the alpha.
  const graphics = canvas.getContext("webgl", { antialias: false, alpha: false });
  if (!graphics) return fail("This page needs WebGL, which the browser lacks or has turned off.");
  const names = ["kineograph.wasm", "sources.json", "site.json"];
  const [response, listed, contents] = await Promise.all(names.map((name) => fetch(name + VERSION)));
  if (listed.ok) sources = await listed.json();
  if (contents.ok) site.contents = await contents.json();
  if (!response.ok) return fail(`Cannot load kineograph.wasm: status ${response.status}.`);
  // Not instantiateStreaming, which needs a host that knows the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), importObject);
  await opened.restore(history.state);
  wasm_exports = instance.exports;
  wasm_memory = instance.exports.memory;
  wasm_exports.main();
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = "running";
  listen();
  page.draw();
}

start().catch(crash);
