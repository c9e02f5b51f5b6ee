import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, visit } from "./site.js";

const parameter = (visitor, name) => new URL(visitor.page.url()).searchParams.get(name);

test("a finger drags a slider, the address follows, and one undo takes the drag back", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?scene=balls&step=30&paused");
    const before = await visitor.report();
    await visitor.swipe([210, 487], [230, 488], [245, 489], [300, 490]);
    await eventually(() => assert.equal(parameter(visitor, "gravity"), "2"));
    await visitor.screenshot("phone-slider");
    const after = await visitor.report();
    assert.equal(after.step, 30);
    assert.notDeepEqual(after.balls, before.balls);
    await visitor.command("undo");
    assert.deepEqual(await visitor.report(), before);
  }));

test("a tap on a field brings the phone's keyboard, and a reload keeps what was typed", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?scene=balls&paused");
    await visitor.tap(290, 487);
    assert.equal(await visitor.page.evaluate(() => document.activeElement.id), "keyboard");
    await visitor.send("Input.insertText", { text: "4x" });
    await visitor.press("Enter");
    await eventually(async () => assert.match(await visitor.page.textContent("#caption"), /seed '4x'/));
    await visitor.screenshot("phone-field");
    await visitor.press("Backspace", "2", "Enter");
    await eventually(() => assert.equal(parameter(visitor, "seed"), "42"));
    await eventually(async () =>
      assert.notEqual(await visitor.page.evaluate(() => document.activeElement.id), "keyboard"));
    const typed = await visitor.report();
    await visitor.reload();
    assert.deepEqual(await visitor.report(), typed);
  }));

test("a run that is too slow for a frame arrives all the same", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=n_queens&paused");
    await visitor.command("option queens 16");
    await eventually(() => assert.equal(parameter(visitor, "queens"), "16"));
  }));

test("a slow run gives way to the next change", () =>
  visit({}, async (visitor) => {
    await visitor.open("../unruly/?scene=unruly&fault=calls&paused");
    await visitor.command("option fault reading");
    // By now the page is busy with a run that never ends. Asking the page would wait for that.
    await new Promise((resume) => setTimeout(resume, 1500));
    await visitor.command("option fault panic");
    await eventually(() => assert.equal(parameter(visitor, "fault"), "panic"));
    await visitor.command("undo");
    await eventually(() => assert.equal(parameter(visitor, "fault"), "calls"));
  }));
