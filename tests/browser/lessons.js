// Lessons, the code, and what a screen reader or a wish for stillness gets.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { eventually, visit } from "./site.js";

const caption = ({ page }) => page.textContent("#caption");

test("a lesson is linked by page, turns by a clicker, and is left by Back", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    await visitor.open("");
    await visitor.setClipboard("lesson human-sudoku");
    await visitor.press("`", "Control+v");
    await visitor.press("Enter");
    await visitor.press("PageDown", "PageDown");
    await eventually(() => assert.match(page.url(), /\?lesson=human-sudoku&page=3$/));
    await page.evaluate(() => history.back());
    await eventually(async () => assert.equal(await page.title(), "kineograph"));

    await visitor.open("?lesson=human-sudoku&page=3");
    assert.equal(await page.title(), "How people solve · kineograph");
    await eventually(async () => assert.match(await caption(visitor), /^One place left\. .*B: r2c1/));
    await visitor.screenshot("lesson");
    await visitor.open("?lesson=human-sudoku&page=30", "failed");
    assert.match(await visitor.failure(), /has no page 30/);
  }));

test("in a lesson, a link and a reload keep the step and the edits", () =>
  visit({}, async (visitor) => {
    for (const commands of [["goto 77"], ["goto 40", "throw 5,6 7,8", "goto 90"]]) {
      await visitor.open("?lesson=game-loop&page=2");
      for (const command of commands) await visitor.command(command);
      const [before, title] = [await visitor.report(), await visitor.page.title()];
      const link = await visitor.copied(() => visitor.command("link"));
      for (const comeBack of [() => visitor.reload(), () => visitor.open(`${link}&utm_source=class`)]) {
        await comeBack();
        assert.deepEqual([await visitor.report(), await visitor.page.title()], [before, title]);
      }
    }
    await visitor.press("PageDown");
    assert.equal((await visitor.report()).page, 3);
  }));

test("a teacher's file opens by a drop and survives a reload, and a mistake names its line", () =>
  visit({}, async (visitor) => {
    const path = `${mkdtempSync(`${tmpdir()}/lesson-`)}/mine.md`;
    const lesson = (command) => `# Mine\n## Θ(n)\nWords.\n\`\`\`kineograph\n${command}\n\`\`\`\n`;
    await visitor.open("?scene=sudoku&paused");
    writeFileSync(path, lesson("taichi --export x.png"));
    await visitor.drop(path);
    await eventually(async () => assert.match(await visitor.message(), /^mine\.md, line 5: /));
    writeFileSync(path, `\uFEFF${lesson("taichi --step 9")}`, "utf16le");
    await visitor.drop(path);
    await eventually(() => assert.match(visitor.page.url(), /lesson=mine\.md/));
    await visitor.reload();
    assert.equal((await visitor.report()).angle, 9);
  }));

test("a user's own function shows its code on its site", () =>
  visit({}, async (visitor) => {
    await visitor.open("../guide/?values=5,3,8&step=1&paused&code");
    const { code, line } = await visitor.report();
    assert.match(code[line - 1], /bars\.less\(highest, at\)/);
  }));

test("a visitor who asks for reduced motion starts paused", () =>
  visit({ reducedMotion: "reduce" }, async (visitor) => {
    for (const query of ["?scene=taichi", "?scene=bouncing_ball&do=throw+5,5+3,3", "?lesson=game-loop"]) {
      await visitor.open(query);
      await visitor.page.waitForTimeout(300);
      assert.equal((await visitor.report()).step, 0, query);
    }
    await visitor.press(" ");
    await eventually(async () => assert.ok((await visitor.report()).step > 0));
  }));
