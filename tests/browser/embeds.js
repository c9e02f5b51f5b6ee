// A player inside a page of another origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOG, PHONE, eventually, visit } from "./site.js";

/** The player's top edge is this far down the blog. */
const TOP = 150;
/** These are measured from its corner. */
const [PLAY, PHONE_PLAY, PHONE_BAR] = [60, [48, 432], [220, 432]];

/** Puts what `query` shows into the blog, by the code that the Export panel gives. */
async function embed(visitor, query) {
  const { page } = visitor;
  await visitor.open(query);
  const snippet = await visitor.copied(async () => {
    await visitor.press("x");
    await visitor.press("Escape");
    await visitor.command("embed");
  });
  await page.goto(BLOG);
  const html = `<div style="height: ${TOP}px"></div>${snippet}<p style="height: 4000px"><a href="#">On</a>`;
  await page.evaluate((html) => (document.body.innerHTML = html), html);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.waitForFunction(() => document.body?.dataset.state === "running");
  const scrolled = () => page.evaluate(() => scrollY);
  return {
    frame,
    scrolled,
    /** Checks that `act` scrolls the blog, and goes back to its top. */
    async scrolls(act) {
      await act();
      await eventually(async () => assert.ok((await scrolled()) > 0, "the page has not scrolled"));
      await eventually(async () => {
        await page.evaluate(() => scrollTo(0, 0));
        await page.waitForTimeout(250);
        assert.equal(await scrolled(), 0);
      });
    },
    /** By the keyboard, which leaves the pointer's hold on the player as it is. */
    async link() {
      const link = await visitor.copied(async () => {
        await frame.locator("canvas").focus();
        await visitor.press("Enter");
        await visitor.command("link");
      });
      return new URL(link).searchParams;
    },
  };
}

test("an embed plays, copies its link, and sleeps out of view", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    const { frame, link, scrolled } = await embed(visitor, "?scene=taichi");
    const length = await page.evaluate(() => history.length);
    const countFrames = () =>
      frame.evaluate(async () => {
        const [request, frames] = [requestAnimationFrame, []];
        window.requestAnimationFrame = (draw) => (frames.push(draw), request(draw));
        await new Promise((resume) => setTimeout(resume, 400));
        window.requestAnimationFrame = request;
        return frames.length;
      });
    await visitor.screenshot("embedded");
    await page.keyboard.press("End");
    await eventually(async () => assert.ok((await scrolled()) > 3000));
    await eventually(async () => assert.equal(await countFrames(), 0));
    await page.evaluate(() => scrollTo(0, 0));
    await eventually(async () => assert.ok((await countFrames()) > 1));

    await visitor.click(200, TOP + 200);
    await visitor.press("Space");
    assert.ok((await link()).has("paused"));
    assert.deepEqual([await scrolled(), await page.evaluate(() => history.length)], [0, length]);
    await visitor.press("Tab");
    await eventually(async () => assert.equal(await page.evaluate(() => document.activeElement.tagName), "A"));
  }));

test("the wheel scrolls the page, unless it zooms a picture that was clicked", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    const { link, scrolls, scrolled } = await embed(visitor, "?scene=flood_fill&paused");
    const turn = async (pixels) => {
      await page.mouse.move(200, TOP + 200);
      await page.mouse.wheel(0, pixels);
      await page.waitForTimeout(300);
    };
    await scrolls(() => turn(60));
    await visitor.click(PLAY, TOP + 428);
    assert.notEqual((await link()).get("step"), "0");
    await scrolls(() => turn(60));

    await visitor.click(200, TOP + 200);
    await scrolls(() => turn(60));
    await page.evaluate(() => scrollTo(0, 20));
    await turn(-60);
    await turn(60);
    assert.equal(await scrolled(), 20);
  }));

test("a finger scrolls past an embed, and throws the ball only when it means to", () =>
  visit(PHONE, async (visitor) => {
    const { link, scrolls, scrolled } = await embed(visitor, "?scene=bouncing_ball&step=5&paused");
    await visitor.screenshot("phone-embedded");
    const up = (x, y) => visitor.swipe([x, y], [x + 2, y - 20], [x + 6, y - 60], [x + 6, y - 100]);
    const before = String(await link());
    await scrolls(() => up(150, TOP + 180));
    await scrolls(() => up(PHONE_BAR[0], TOP + PHONE_BAR[1]));
    assert.equal(String(await link()), before);

    await visitor.tap(PHONE_PLAY[0], TOP + PHONE_PLAY[1]);
    await scrolls(() => up(150, TOP + 180));
    const played = await link();
    assert.deepEqual([played.has("paused"), played.has("do")], [false, false]);

    await visitor.swipe([130, TOP + 100], [150, TOP + 102], [220, TOP + 120]);
    await up(150, TOP + 180);
    assert.equal((await link()).getAll("do").filter((line) => line.startsWith("throw")).length, 2);
    assert.equal(await scrolled(), 0);
  }));
