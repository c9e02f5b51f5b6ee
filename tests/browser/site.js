// The site on loopback, a browser, and what a visitor can do and see there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export function filesAt(path) {
  const names = readdirSync(path, { recursive: true }).filter((name) => statSync(`${path}/${name}`).isFile());
  return new Map(names.map((name) => [name, readFileSync(`${path}/${name}`)]));
}
const filesIn = (folder) => filesAt(inProject(folder));
export const FILES = filesIn("target/web");
export const SITES = { folder: FILES, guide: filesIn("target/sites/guide"), unruly: filesIn("target/sites/unruly") };
/** Sites that a test has put on the host. */
export const HOSTED = {};
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const COPY_LINK = [560, 24];
const SCREENSHOTS = inProject("target/browser-screenshots");

// As plain as a host can be: the site is not at the root, and .wasm has no type.
const server = createServer((request, response) => {
  const [, , site, ...file] = decodeURIComponent(request.url.split("?")[0]).split("/");
  const name = file.join("/") || "index.html";
  const type = { html: "text/html", js: "text/javascript" }[name.split(".").pop()];
  // With no version in its address, a browser could keep the file after a rebuild.
  const bytes = (type === "text/html" || request.url.includes("?v=")) && (SITES[site] ?? HOSTED[site])?.get(name);
  response.writeHead(bytes ? 200 : 404, { "content-type": type ?? "application/octet-stream" });
  response.end(bytes || "");
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const HOST = `http://127.0.0.1:${server.address().port}`;
export const ADDRESS = `${HOST}/some/folder/`;

// Someone else's page, which a test fills. Another port makes it another origin.
const blog = createServer((_, response) => {
  const head = '<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">';
  response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${head}<body style="margin: 0">`);
});
await new Promise((listening) => blog.listen(0, "127.0.0.1", listening));
export const BLOG = `http://127.0.0.1:${blog.address().port}/`;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
mkdirSync(SCREENSHOTS, { recursive: true });

export async function shutDown() {
  await browser.close();
  server.close();
  blog.close();
}

/** Repeats `check` until it passes, for what takes the page a few frames. */
export async function eventually(check) {
  for (const deadline = Date.now() + 15_000; ; ) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }
}

/** Runs `use` in a fresh profile, and fails if the page logs anything or asks another host. */
export async function visit(options, use) {
  const context = await browser.newContext({
    viewport: { width: 800, height: 600 },
    colorScheme: "dark",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  try {
    const page = await context.newPage();
    const log = [];
    page.on("pageerror", (error) => log.push(error.message));
    // The driver remarks on the test's own screenshots.
    page.on("console", (line) => /GPU stall due to ReadPixels/.test(line.text()) || log.push(line.text()));
    page.on("dialog", (alert) => (log.push(alert.message()), alert.dismiss()));
    const isOurs = (url) => url === BLOG || url.replace(/^blob:/, "").startsWith(HOST);
    page.on("request", (request) => isOurs(request.url()) || log.push(request.url()));
    // Playwright starts to catch file choosers some time after the first listener is added, and the
    // browser cancels one that opens before that. So a listener is there before the page loads.
    page.on("filechooser", () => {});
    await use(new Visitor(page));
    assert.deepEqual(log, []);
  } finally {
    await context.close();
  }
}

class Visitor {
  constructor(page) {
    this.page = page;
  }

  async open(query, state = "running") {
    await this.page.goto(new URL(query, ADDRESS).href);
    await this.loaded(state);
  }

  async newTab() {
    return new Visitor(await this.page.context().newPage());
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded(state = "running") {
    const isThere = () => document.body.dataset.state !== "loading" && !document.body.classList.contains("waiting");
    await this.page.waitForFunction(isThere);
    assert.equal(await this.page.getAttribute("body", "data-state"), state, await this.failure());
  }

  /** The names of the files that the page asks its site for, from now on. */
  requests() {
    const names = [];
    this.page.on("request", (request) => {
      const { protocol, pathname } = new URL(request.url());
      if (protocol === "http:") names.push(decodeURIComponent(pathname).split("/").slice(3).join("/") || "index.html");
    });
    return names;
  }

  failure() {
    return this.page.textContent("#failure pre");
  }

  /** Waits until the page has drawn what came before. */
  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Waits until a paused page has done what it spreads over frames, such as rating a puzzle. */
  rested() {
    const asksForAFrame = async () => {
      const [request, asked] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (draw) => (asked.push(draw), request(draw));
      await new Promise((done) => request(() => request(done)));
      window.requestAnimationFrame = request;
      return asked.length > 0;
    };
    return eventually(async () => assert.ok(!(await this.page.evaluate(asksForAFrame)), "the page still draws"));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.frames();
  }

  /** Sends the browser an event that Playwright has no word for. */
  async send(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send(method, parameters);
  }

  async swipe(...places) {
    for (const [index, [x, y]] of places.entries()) {
      await this.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
      await this.frames();
    }
    await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  /** Types `line` in the drop-down console, and shuts that again. */
  async command(line) {
    await this.page.keyboard.type(`\`${line}\n\``);
    await this.frames();
  }

  async setClipboard(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** What `act` puts on the clipboard. */
  async copied(act) {
    await this.setClipboard("nothing");
    await act();
    return eventually(async () => {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      assert.notEqual(text, "nothing");
      return text;
    });
  }

  /** The parameters of the link that `act` copies: the scene's state, as a user can get at it. */
  async link(act = () => this.click(...COPY_LINK)) {
    const link = await this.copied(act);
    assert.ok(link.startsWith(`${this.page.url().split("?")[0]}?scene=`), link);
    return new URL(link).searchParams;
  }

  /** The latest message, as a screen reader gets it. */
  message() {
    return this.page.textContent("#message");
  }

  async report() {
    await this.command("report");
    return JSON.parse(await this.message());
  }

  async grid() {
    return (await this.copied(() => this.press("Control+c"))).trim();
  }

  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async drop(path) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** With a name, the picture is also kept for a person to look at. */
  screenshot(name, clip) {
    return this.page.screenshot({ clip, path: name && `${SCREENSHOTS}/${name}.png` });
  }
}

/** The gallery's scenes in its order, as the program lists them. */
export const SCENES = execFileSync(inProject("target/debug/kineograph"), ["list"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => line.split(" ")[0]);
export const EASY = ".4.61..9..7..5....1.3948...961.....2..58261..8.....365...3792.4....8..5..8..65.3.";
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
