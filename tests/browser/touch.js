import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, PHONE, SCENES, eventually, visit } from "./site.js";

const PANEL = { x: 0, y: 480, width: 390, height: 240 };
const link = (visitor) => visitor.link(() => visitor.command("link"));

test("taps open the game from the gallery and enter a digit", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?scene=sudoku_play&puzzle=easy");
    await visitor.tap(30, 24);
    await visitor.screenshot("phone-gallery");
    // The list is scrolled by a finger, until the game's card is under it.
    const CARD = 108;
    await visitor.swipe([200, 700], [200, 700 - 5 * CARD]);
    for (let card = 0; (await visitor.report()).scene !== "sudoku_play"; card += 1) {
      assert.ok(card < SCENES.length, "no card opens the game");
      if (card > 0) await visitor.tap(30, 24);
      await visitor.swipe([200, 600], [200, 600 - CARD]);
      await visitor.tap(200, 700);
      // A quicker tap would count as the second half of a double tap.
      await visitor.page.waitForTimeout(500);
    }
    await visitor.tap(56, 124);
    await visitor.tap(75, 575);
    await visitor.screenshot("phone-digit");
    assert.equal(await visitor.grid(), `2${EASY.slice(1)}`);
  }));

test("a finger steps, scrubs and scrolls the panel", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?scene=flood_fill&paused");
    await visitor.tap(174, 816);
    assert.equal((await link(visitor)).get("step"), "1");
    await visitor.swipe([30, 780], [70, 782], [120, 770]);
    const scrubbed = await link(visitor);
    const step = Number(scrubbed.get("step"));
    assert.ok(step > 4000 && step < 12000, `step ${step} of 16413`);

    const before = await visitor.screenshot(undefined, PANEL);
    await visitor.swipe([60, 660], [60, 600], [60, 480]);
    await visitor.screenshot("phone-scrolled");
    assert.ok(!before.equals(await visitor.screenshot(undefined, PANEL)));
    assert.equal(String(await link(visitor)), String(scrubbed), "a scroll pressed a button");
  }));

test("a phone's keyboard types in the console", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?scene=console");
    await visitor.tap(200, 400);
    // As Android does it: a word is composed, and then corrected as a whole.
    await visitor.send("Input.imeSetComposition", { text: "opwn", selectionStart: 4, selectionEnd: 4 });
    await visitor.send("Input.insertText", { text: "open" });
    await visitor.send("Input.insertText", { text: " taichi" });
    await visitor.press("Enter");
    await eventually(() => assert.match(visitor.page.url(), /scene=taichi$/));
  }));

test("a double tap on Save does not reach the button beneath, however late its second half is seen", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?scene=flood_fill&paused&do=exports+size+200&do=exports");
    await visitor.frames();
    const tap = async (x, y, timestamp) => {
      await visitor.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await visitor.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await visitor.frames();
    };
    const start = Date.now() / 1000;
    await visitor.downloaded(() => tap(135, 641, start));
    const saved = await visitor.message();
    await visitor.page.waitForTimeout(600);
    await tap(141, 648, start + 0.2);
    assert.equal(await visitor.message(), saved);
    // The same tap, made later, does save the picture.
    await visitor.downloaded(() => tap(141, 648, Date.now() / 1000));
    assert.notEqual(await visitor.message(), saved);
  }));
