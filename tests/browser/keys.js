import assert from "node:assert/strict";
import { test } from "node:test";
import { compare } from "./pictures.js";
import { visit } from "./site.js";

/** Presses the key at `code` on a layout where it means `key`. Returns whether the page took it. */
const strike = ({ page }, key, code, held = {}) =>
  page.evaluate(
    (init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
    { key, code, ...held },
  );

test("keys work without a click", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku&step=10&paused");
    const before = await visitor.screenshot();
    await visitor.press("?");
    assert.ok((await compare(before, await visitor.screenshot("keys"))).different > 0.02);
    await visitor.press("Escape", "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.equal((await visitor.link()).get("step"), "11");
    await visitor.press("`", ..."see", "Tab", ..."259", "Backspace", "Enter", "`");
    assert.equal((await visitor.link()).get("step"), "25");
    await visitor.press("Space");
    assert.ok(!(await visitor.link()).has("paused"));
  }));

test("keys go by what they type on French, German and Russian layouts", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku_play&puzzle=easy");
    const first = async () => (await visitor.grid())[0];
    await visitor.press("ArrowRight");
    await strike(visitor, "2", "Digit2", { shiftKey: true });
    assert.equal(await first(), "2");
    await strike(visitor, "z", "KeyY", { ctrlKey: true });
    assert.equal(await first(), ".");
    for (const underEscape of ["²", "Dead", "ё"]) {
      await strike(visitor, underEscape, "Backquote");
      await visitor.page.keyboard.type("set r1c1 5\n");
      await strike(visitor, "`", "Digit7", { ctrlKey: true, altKey: true });
      assert.equal(await first(), "5");
      await strike(visitor, "я", "KeyZ", { ctrlKey: true });
      assert.equal(await first(), ".");
    }
  }));

test("the browser keeps its own shortcuts", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku&step=10&paused");
    const shortcuts = [
      ["F5", "F5"],
      ["F12", "F12"],
      ["r", "KeyR", { ctrlKey: true }],
      ["l", "KeyL", { metaKey: true }],
      ["+", "Equal", { ctrlKey: true }],
      ["C", "KeyC", { ctrlKey: true, shiftKey: true }],
      ["ArrowLeft", "ArrowLeft", { altKey: true }],
      ["Tab", "Tab", { ctrlKey: true }],
      ["Tab", "Tab", { shiftKey: true }],
    ];
    for (const shortcut of shortcuts) assert.equal(await strike(visitor, ...shortcut), false, shortcut[0]);
    assert.equal(await strike(visitor, "ArrowRight", "ArrowRight"), true);
    assert.equal((await visitor.link()).get("step"), "11");
  }));
