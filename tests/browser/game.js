import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, INKALA, visit } from "./site.js";

const FIRST_CELL = [60, 112];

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

test("play goes on when the storage is turned off", () =>
  visit({}, async (visitor) => {
    await visitor.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      }),
    );
    await visitor.open("?scene=sudoku_play&puzzle=easy");
    await visitor.screenshot("storage-off");
    await visitor.command("set r1c1 2");
    assert.equal(await visitor.grid(), `2${EASY.slice(1)}`);
  }));
