import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDRESS, COPY_LINK, EASY, eventually, visit } from "./site.js";

const STAGE = { x: 16, y: 70, width: 460, height: 400 };

/** Follows the link that the button gives, checks that it shows the same, and returns it. */
async function roundTrip(visitor) {
  const link = await visitor.link();
  const picture = async () => (await visitor.downloaded(() => visitor.press("s"))).bytes;
  const before = await picture();
  await visitor.open(`?${link}`);
  assert.equal(String(await visitor.link()), String(link));
  await eventually(async () => assert.ok(before.equals(await picture()), "the pictures differ"));
  return link;
}

test("a link carries the options and the step", () =>
  visit({}, async (visitor) => {
    await visitor.open(`?scene=sudoku&puzzle=${EASY}&method=logic&step=20&paused&utm_source=chat`);
    await visitor.press("ArrowRight");
    const link = await roundTrip(visitor);
    assert.deepEqual([link.get("step"), link.get("method"), link.get("puzzle")], ["21", "logic", EASY]);
  }));

test("a link carries an edit", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=flood_fill&step=500&paused");
    const before = await visitor.screenshot(undefined, STAGE);
    await visitor.click(400, 450);
    await visitor.command("goto 3000");
    assert.ok(!before.equals(await visitor.screenshot(undefined, STAGE)));
    const link = await roundTrip(visitor);
    assert.match(link.getAll("do").join(";"), /^fill \d+,\d+ #FFFF00;seek 3000$/);
  }));

test("a refused clipboard leaves the link in a box, selected", () =>
  visit({ permissions: [] }, async (visitor) => {
    await visitor.open("?scene=taichi&step=7&paused");
    await visitor.click(...COPY_LINK);
    await visitor.page.waitForSelector("dialog[open]");
    await visitor.screenshot("copy-refused");
    const selected = await visitor.page.evaluate(() => String(getSelection()));
    assert.equal(selected, `${ADDRESS}?scene=taichi&step=7&paused`);
    await visitor.press("Escape");
    assert.equal(await visitor.page.isVisible("dialog"), false);
    assert.match(visitor.page.url(), /taichi/);
  }));

test("a bad parameter is shown as text, with a way to the gallery", () =>
  visit({}, async (visitor) => {
    const cases = [
      ["scene=sudoko", /sudoko.*sudoku/],
      ["scene=sudoku&step=soon", /soon/],
      ["scene=sudoku&paused=maybe", /maybe/],
      ["scene=sudoku&puzzle=123456789", /81 cells/],
      ["scene=sudoku&do=fly", /fly/],
      [`scene=sudoku_play${"&do=practise+mutant-fish".repeat(40)}`, /a link has 5 seconds/],
      ["scene=flood_fill&image=cat.png", /cat\.png.*dropped/],
      [`scene=${encodeURIComponent("<b>bold</b>")}`, /<b>bold<\/b>/],
    ];
    for (const [query, expected] of cases) {
      await visitor.open(`?${query}`, "failed");
      assert.match(await visitor.failure(), expected);
      assert.equal(await visitor.page.locator("#failure pre *").count(), 0);
    }
    await visitor.screenshot("bad-parameter");
    await Promise.all([visitor.page.waitForEvent("load"), visitor.page.getByText("Go to the start").click()]);
    await visitor.loaded();
  }));

test("an unknown parameter gets a notice, and the scene opens", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=taichi&ref=hn&stp=3&export=a.png&step=7&paused");
    assert.match(await visitor.message(), /'ref'.*'stp'; did you mean 'step'.*'export'/);
    await visitor.screenshot("unknown-parameter");
    assert.equal((await visitor.report()).angle, 7);
  }));
