import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { compare } from "./pictures.js";
import { FILES, PHONE, SCENES, eventually, inProject, visit } from "./site.js";

test("the first load of the gallery is under 1.5 MB gzipped", () =>
  visit({}, async (visitor) => {
    const asked = visitor.requests();
    await visitor.open("");
    await visitor.frames();
    const bytes = asked.reduce((sum, name) => sum + gzipSync(FILES.get(name)).length, 0);
    assert.ok(asked.includes("kineograph.wasm") && bytes < 1_500_000, `${bytes} bytes in ${asked}`);
  }));

/** The download is drawn without WebGL, so it is a second opinion on what the screen should show. */
async function checkPicture(visitor, name, size, save) {
  const screen = await visitor.screenshot(name);
  const download = await visitor.downloaded(save);
  const { sizes, different, drawn } = await compare(screen, download.bytes);
  assert.deepEqual(sizes, [size, size]);
  assert.ok(drawn > 0.005, `${name}: only ${drawn} of the page is drawn on`);
  assert.ok(different < Math.min(drawn / 5, 0.01), `${name}: ${different} of the page differs from its PNG`);
}

for (const [screen, options, size] of [["desktop", {}, "800x600"], ["phone", PHONE, "1170x2532"]]) {
  test(`every scene fills a ${screen} screen, and matches its PNG`, () =>
    visit(options, async (visitor) => {
      for (const scene of SCENES) {
        const hasSteps = !["sudoku_play", "console"].includes(scene);
        await visitor.open(`?scene=${scene}${hasSteps ? "&step=40&paused" : ""}`);
        await (hasSteps ? visitor.rested() : visitor.frames());
        const save = () => (scene === "console" ? visitor.page.keyboard.type("save png\n") : visitor.press("s"));
        await checkPicture(visitor, `${screen}-${scene}`, size, save);
      }
    }));
}

test("the gallery opens each scene, Escape returns, and Forward opens it again", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    const scene = () => new URL(page.url()).searchParams.get("scene");
    await visitor.open("");
    await visitor.screenshot("desktop-gallery");
    await visitor.click(100, 170);
    const samples = readdirSync(inProject("assets/samples")).filter((name) => name.endsWith(".kineo"));
    for (const name of SCENES.flatMap((name) => (name === "replay" ? samples.map(() => name) : name))) {
      await eventually(() => assert.equal(scene(), name));
      await visitor.press("Escape");
      await eventually(() => assert.equal(scene(), null));
      if (name !== SCENES.at(-1)) await visitor.press("ArrowRight", "Enter");
    }
    await visitor.screenshot("desktop-gallery-scrolled");
    await page.evaluate(() => history.forward());
    await eventually(() => assert.equal(scene(), SCENES.at(-1)));
  }));

test("a scene plays by itself, and a paused one draws nothing", () =>
  visit({}, async (visitor) => {
    const countFrames = () =>
      visitor.page.evaluate(async () => {
        const [request, frames] = [requestAnimationFrame, []];
        window.requestAnimationFrame = (draw) => (frames.push(draw), request(draw));
        await new Promise((resume) => setTimeout(resume, 500));
        window.requestAnimationFrame = request;
        return frames.length;
      });
    await visitor.open("?scene=bouncing_ball");
    await eventually(async () => assert.ok((await countFrames()) > 1));
    await visitor.press("Space");
    await eventually(async () => assert.equal(await countFrames(), 0));
    assert.ok(Number((await visitor.link()).get("step")) > 0);
  }));

test("the picture follows the window's size", () =>
  visit({ deviceScaleFactor: 1.5 }, async (visitor) => {
    await visitor.open("?scene=sudoku&step=40&paused");
    await visitor.page.setViewportSize({ width: 1000, height: 500 });
    await visitor.frames();
    await checkPicture(visitor, "resized", "1500x750", () => visitor.press("s"));
  }));

test("a drag on the scrub bar goes on outside the page, and ends there", () =>
  visit({}, async (visitor) => {
    const { mouse } = visitor.page;
    await visitor.open("?scene=sudoku&step=end&paused");
    const end = (await visitor.link()).get("step");
    await mouse.move(300, 572);
    await mouse.down();
    await mouse.move(900, 700);
    await mouse.up();
    await mouse.move(300, 572);
    assert.equal((await visitor.link()).get("step"), end);
  }));

test("the browser's zoom is followed without a reload", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku&step=40&paused");
    const zoomed = { width: 500, height: 375, deviceScaleFactor: 1.6, mobile: false };
    const picture = async () => (await visitor.downloaded(() => visitor.press("s"))).bytes;
    const before = await picture();
    await visitor.send("Emulation.setDeviceMetricsOverride", zoomed);
    await visitor.frames();
    const followed = await picture();
    await visitor.reload();
    assert.ok(!followed.equals(before) && followed.equals(await picture()));
  }));
