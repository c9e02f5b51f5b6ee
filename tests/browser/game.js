import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EASY, INKALA, eventually, inProject, visit } from "./site.js";

const FIRST_CELL = [60, 112];
const ALL_BUT_ONE = ".21764358437815296685392417214586973796123584358947162163258749542679831879431625";

test("a reload resumes the game, also after load and new", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku_play&puzzle=easy&new");
    await visitor.click(...FIRST_CELL);
    await visitor.press("2");
    await visitor.reload();
    assert.equal(await visitor.grid(), `2${EASY.slice(1)}`);

    await visitor.command("load inkala2012");
    await visitor.command("set r1c2 1");
    await visitor.reload();
    assert.equal(await visitor.grid(), `81${INKALA.slice(2)}`);

    await visitor.command("new easy");
    const fresh = await visitor.grid();
    assert.notEqual(fresh.slice(2), INKALA.slice(2));
    await visitor.reload();
    assert.equal(await visitor.grid(), fresh);

    await visitor.open("?scene=sudoku_play");
    assert.equal(await visitor.grid(), fresh);
    await visitor.command("resume 1");
    assert.equal(await visitor.grid(), `2${EASY.slice(1)}`);
  }));

test("Shift with a digit makes a pencil mark", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku_play&puzzle=easy&new");
    await visitor.click(...FIRST_CELL);
    await visitor.press("Shift+Digit2");
    assert.equal((await visitor.report()).notes[0], "2");
  }));

/** A second tab of the same browser. */
async function anotherTab(visitor, query) {
  const tab = new visitor.constructor(await visitor.page.context().newPage());
  await tab.open(query);
  return tab;
}

/** Types `lines` in the console, and enters them at fixed times from `start`, as another tab does. */
async function commandsInStep(visitor, lines, start) {
  await visitor.page.keyboard.type("`");
  for (const [index, line] of lines.entries()) {
    await visitor.page.keyboard.type(line);
    await visitor.page.evaluate((time) => {
      while (Date.now() < time);
      for (const type of ["keydown", "keyup"]) {
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter", bubbles: true }));
      }
      page.draw();
    }, start + 700 * index);
  }
  await visitor.page.keyboard.type("`");
}

test("two tabs that write in the same instant lose no move, even if both then close", () =>
  visit({}, async (visitor) => {
    const tabs = [];
    for (let count = 0; count < 2; count += 1) tabs.push(await anotherTab(visitor, "?scene=sudoku_play&puzzle=easy"));
    const start = Date.now() + 1000;
    const marks = (cell) => [1, 2, 3, 4].map((digit) => `note ${cell} ${digit}`);
    await Promise.all([commandsInStep(tabs[0], marks("r1c1"), start), commandsInStep(tabs[1], marks("r1c3"), start)]);
    for (const tab of tabs) await tab.page.close();
    await visitor.open("?scene=sudoku_play");
    const { notes } = await visitor.report();
    assert.deepEqual([notes[0], notes[2]], ["1234", "1234"]);
  }));

test("a game that another tab has finished is still finished after a reload", () =>
  visit({}, async (visitor) => {
    const query = `?scene=sudoku_play&puzzle=${ALL_BUT_ONE}`;
    await visitor.open(query);
    const other = await anotherTab(visitor, query);
    await other.command("set r1c1 9");
    await other.command("new easy");
    await other.page.close();
    await eventually(async () => assert.equal((await visitor.report()).status, "solved"));
    await visitor.reload();
    assert.equal((await visitor.report()).status, "solved");
  }));

test("a move made while the storage is full is saved once there is room", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku_play&puzzle=easy");
    await visitor.page.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await visitor.command("set r1c1 2");
    assert.match(await visitor.message(), /cannot save the game/);
    await visitor.command("pause");
    await visitor.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
    await visitor.reload();
    assert.equal(await visitor.grid(), `2${EASY.slice(1)}`);
  }));

test("games that a release left in the storage open whole", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=console");
    const files = { "game.json": "game-format-2.json", "unfinished-2.json": "released/saves/unfinished-1.json" };
    for (const [name, file] of Object.entries(files)) {
      const entry = [`kineograph/${name}`, readFileSync(inProject(`tests/data/${file}`), "utf8")];
      await visitor.page.evaluate((entry) => localStorage.setItem(...entry), entry);
    }
    await visitor.open("?scene=sudoku_play");
    assert.deepEqual((await visitor.report()).colors, ["r2c2 green", "r1c4:7 blue"]);
    await visitor.command("resume 2");
    assert.match(await visitor.grid(), /^49\.\.76/);
  }));

test("a reload remembers what is being practised", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku_play&do=practise+x-wing+2");
    await visitor.reload();
    await eventually(async () => assert.match(await visitor.page.textContent("#caption"), /Practice: X-wing/));
  }));

const TURN_OFF_STORAGE = {
  refused: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  // As chromium --disable-local-storage has it.
  null: () => Object.defineProperty(window, "localStorage", { value: null }),
};

for (const [how, turnOff] of Object.entries(TURN_OFF_STORAGE)) {
  test(`play goes on, with a warning, when the storage is ${how}`, () =>
    visit({}, async (visitor) => {
      await visitor.page.addInitScript(turnOff);
      await visitor.open("?scene=sudoku_play&puzzle=easy");
      assert.match(await visitor.message(), /cannot save the game/);
      await visitor.screenshot("storage-off");
      await visitor.command("set r1c1 2");
      assert.equal(await visitor.grid(), `2${EASY.slice(1)}`);
    }));
}
