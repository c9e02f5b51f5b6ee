// Whatever is opened next, a reload finds the files that the address names.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, inProject, visit } from "./site.js";

const folder = mkdtempSync(join(tmpdir(), "kineograph-"));
after(() => rmSync(folder, { recursive: true }));
const parameter = ({ page }, name) => new URL(page.url()).searchParams.get(name);
const [RING, SQUARE] = ["examples/flood_fill/ring.png", "tests/data/saved-pictures/square.bmp"];

/** Drops a copy of `original` that is called `name`, and waits until the address has `shownName`. */
async function dropPicture(visitor, original, name, shownName = name) {
  copyFileSync(inProject(original), join(folder, name));
  await visitor.drop(join(folder, name));
  await eventually(() => assert.equal(parameter(visitor, "image"), shownName));
}

async function reloadsAsItIs(visitor) {
  const before = await visitor.report();
  await visitor.reload();
  await eventually(async () => assert.deepEqual(await visitor.report(), before));
  return before;
}

test("a second picture, of any name and in any tab, leaves the work on the first alone", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=flood_fill&preset=blank&paused");
    await dropPicture(visitor, RING, "mine.png");
    await visitor.command("fill 190,190");
    await visitor.command("goto 9000");
    for (const [name, shownName] of [["other.png", "other.png"], ["mine.png", "mine (2).png"]]) {
      await dropPicture(visitor, SQUARE, name, shownName);
      await visitor.command("undo");
      assert.equal((await reloadsAsItIs(visitor)).painted, 9000);
    }

    await dropPicture(visitor, SQUARE, "other.png");
    await visitor.reload();
    await Promise.all([visitor.page.waitForEvent("load"), visitor.page.keyboard.press("Control+z")]);
    await visitor.loaded();
    await eventually(async () => assert.equal((await visitor.report()).painted, 9000));

    const other = await visitor.newTab();
    await other.open("?scene=flood_fill&preset=blank&paused");
    await dropPicture(other, SQUARE, "mine.png");
    await other.page.close();
    writeFileSync(join(folder, "mine.png"), "\x89PNG, but cut short", "latin1");
    await visitor.drop(join(folder, "mine.png"));
    await eventually(async () => assert.match(await visitor.message(), /cannot read/));
    assert.equal((await reloadsAsItIs(visitor)).painted, 9000);
  }));

test("a second lesson that is refused leaves the first one open, with its picture", () =>
  visit({}, async (visitor) => {
    const drop = async (name, command) => {
      writeFileSync(join(folder, name), `# Mine\n## One\nWords.\n\`\`\`kineograph\n${command}\n\`\`\`\n`);
      await visitor.drop(join(folder, name));
    };
    await visitor.open("?scene=flood_fill&preset=blank&paused");
    await dropPicture(visitor, RING, "mine.png");
    await drop("mine.md", "flood_fill --image mine.png --at 1,1 --step 9");
    await eventually(() => assert.equal(parameter(visitor, "lesson"), "mine.md"));
    for (const name of ["other.md", "mine.md"]) {
      await drop(name, "taichi --export x.png");
      await eventually(async () => assert.match(await visitor.message(), /line 5: /));
      assert.equal((await reloadsAsItIs(visitor)).step, 9);
    }
  }));

test("a picture that an earlier release stored is still there", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=flood_fill&paused");
    await visitor.page.evaluate(async () => {
      const sheet = new OffscreenCanvas(7, 3);
      sheet.getContext("2d").fillRect(0, 0, 7, 3);
      const bytes = new Uint8Array(await (await sheet.convertToBlob()).arrayBuffer());
      await shelf.change((store) => store.put({ name: "old.png", bytes }, "latest"));
      history.replaceState({ query: "scene=flood_fill&image=old.png&at=1,1&step=end&paused" }, "");
    });
    await visitor.reload();
    await eventually(async () => assert.equal((await visitor.report()).painted, 21));
  }));
