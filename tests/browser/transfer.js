// Pasting, dropping and downloading.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { compare } from "./pictures.js";
import { EASY, INKALA, PHONE, eventually, inProject, visit } from "./site.js";

const PASTE = [702, 376];
const PHONE_OPEN = [50, 651];
const PHONE_SAVE = [140, 651];

const folder = mkdtempSync(join(tmpdir(), "kineograph-"));
after(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const rows = (grid) => grid.replace(/.{9}/g, "$&\r\n");

/** Opens the game, which names its puzzle in the address bar, and lets the page fall asleep. */
async function openPausedGame(visitor) {
  await visitor.open("?scene=sudoku_play&puzzle=recursive&do=pause");
  await visitor.page.waitForTimeout(1000);
}

const puzzleBecomes = (visitor, grid) =>
  eventually(() => assert.equal(new URL(visitor.page.url()).searchParams.get("puzzle"), grid));

test("Ctrl+V brings a puzzle", () =>
  visit({}, async (visitor) => {
    await openPausedGame(visitor);
    await visitor.setClipboard(rows(EASY));
    await visitor.press("Control+v");
    await puzzleBecomes(visitor, EASY);
  }));

test("the Paste button reads the clipboard, or opens a box where that is refused", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    const shows = (grid) => eventually(async () => assert.equal((await visitor.link()).get("puzzle"), grid));
    await visitor.open("?scene=sudoku&do=edit+new");
    await visitor.setClipboard(rows(EASY));
    await visitor.click(...PASTE);
    await shows(EASY);

    await page.context().clearPermissions();
    await page.context().grantPermissions([]);
    await visitor.open("?scene=sudoku&do=edit+new");
    await visitor.click(...PASTE);
    await page.fill("dialog textarea", rows(EASY));
    await visitor.screenshot("paste-refused");
    await page.getByText("Done").click();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await shows(EASY);
  }));

test("a dropped text file is read, unless it is too large", () =>
  visit({}, async (visitor) => {
    await openPausedGame(visitor);
    await visitor.drop(file("easy.sdk", rows(EASY)));
    await puzzleBecomes(visitor, EASY);
    await visitor.drop(file("from Notepad.txt", Buffer.from(`\ufeff${rows(INKALA)}`, "utf16le")));
    await puzzleBecomes(visitor, INKALA);
    await visitor.drop(file("large.txt", `${EASY}\n`.repeat(210_000)));
    await visitor.page.waitForTimeout(500);
    await visitor.screenshot("drop-refused");
    assert.equal(await visitor.grid(), INKALA);
  }));

test("a dropped picture waits, survives a reload, and its link says that it will not open", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=flood_fill&preset=blank");
    await visitor.drop(inProject("examples/flood_fill/ring.png"));
    await eventually(async () => assert.equal((await visitor.link()).get("image"), "ring.png"));
    assert.match(await visitor.message(), /will not open for others.*ring\.png/);
    assert.equal((await visitor.report()).painted, 0);
    await visitor.press("End");
    await visitor.reload();
    // The pixels that the post's program fills.
    await eventually(async () => assert.equal((await visitor.report()).painted, 16413));
  }));

test("a GIF, a BMP and a WebP are decoded by the browser", () =>
  visit({}, async (visitor) => {
    for (const name of ["square.gif", "square.bmp", "square.webp"]) {
      await visitor.open("?scene=flood_fill&preset=blank");
      await visitor.drop(inProject(`tests/data/saved-pictures/${name}`));
      await eventually(async () => assert.equal((await visitor.link()).get("image"), name));
      await visitor.press("End");
      // All but the red square.
      await eventually(async () => assert.equal((await visitor.report()).painted, 32 * 16 - 64));
    }
  }));

async function choose(visitor, press, path) {
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), press()]);
  await chooser.setFiles(path);
}

test("on a phone a picture is opened, filled and saved, by taps alone", () =>
  visit(PHONE, async (visitor) => {
    const original = inProject("examples/flood_fill/ring.png");
    await visitor.open("?scene=flood_fill&preset=blank&paused");
    await choose(visitor, () => visitor.tap(...PHONE_OPEN), original);
    await eventually(() => assert.match(visitor.page.url(), /image=ring\.png/));
    await visitor.screenshot("phone-picture");
    const save = () => visitor.downloaded(() => visitor.tap(...PHONE_SAVE));
    assert.equal((await compare((await save()).bytes, readFileSync(original))).different, 0);

    await visitor.tap(150, 200);
    const { name, bytes } = await save();
    assert.equal(name, "ring-filled-1.png");
    const filled = readFileSync(inProject("tests/data/reference/flood_fill/final.png"));
    const { sizes, different } = await compare(bytes, filled);
    assert.deepEqual([sizes, different], [["200x200", "200x200"], 0]);
    assert.ok((await compare(bytes, readFileSync(original))).different > 0.4);
  }));

test("a puzzle's file is opened with the chooser", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku&paused");
    await choose(visitor, () => visitor.press("o"), file("mine.txt", rows(INKALA)));
    await puzzleBecomes(visitor, INKALA);
  }));

test("the keys download a PNG, and a GIF that the browser can play", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku&paused&seconds=1&size=480x300");
    assert.equal((await visitor.downloaded(() => visitor.press("s"))).name, "sudoku-1.png");
    const { name, bytes } = await visitor.downloaded(() => visitor.press("g"));
    assert.equal(name, "sudoku-1.gif");
    const gif = await visitor.page.evaluate(async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      const frames = decoder.tracks.selectedTrack.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const size = [image.displayWidth, image.displayHeight];
      image.close();
      return { frames, size };
    }, [...bytes]);
    assert.deepEqual(gif.size, [480, 300]);
    assert.ok(gif.frames > 10, `${gif.frames} frames`);
  }));
