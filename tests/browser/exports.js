// The Export panel, and the visitor's theme.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compare } from "./pictures.js";
import { eventually, visit } from "./site.js";

const EXPORT = [637, 24];

test("the panel saves a clean figure, and every format that needs no ffmpeg", () =>
  visit({}, async (visitor) => {
    await visitor.open("?scene=sudoku&puzzle=xy-chain&step=12&paused");
    await visitor.click(...EXPORT);
    await visitor.screenshot("export-panel");
    const figure = await visitor.downloaded(() => visitor.press("Enter"));
    assert.deepEqual((await compare(figure.bytes, figure.bytes)).sizes, ["960x600", "960x600"]);

    await visitor.open("?scene=taichi&step=3&paused&do=exports+range+to-here&do=exports+size+200");
    for (const [format, name, start] of [
      ["svg", "taichi-1.svg", "<svg"],
      ["pdf", "taichi-1.pdf", "%PDF"],
      ["gif", "taichi-1.gif", "GIF8"],
      ["frames", "frames.zip", "PK\x03\x04"],
    ]) {
      await visitor.command(`exports format ${format}`);
      const file = await visitor.downloaded(() => visitor.command("exports save"));
      assert.deepEqual([file.name, file.bytes.toString("latin1", 0, 4)], [name, start]);
    }
    await visitor.command("save mp4");
    assert.match(await visitor.message(), /needs ffmpeg/);
  }));

test("the page follows the visitor's theme, until a link or a key chooses one", () =>
  visit({ colorScheme: "light" }, async (visitor) => {
    const picture = async (query) => (await visitor.open(`?scene=taichi&paused${query}`), visitor.screenshot());
    const [dark, light, preferred] = [await picture("&theme=dark"), await picture("&theme=light"), await picture("")];
    assert.ok(preferred.equals(light) && !preferred.equals(dark));
    await visitor.page.emulateMedia({ colorScheme: "dark" });
    await eventually(async () => assert.ok((await visitor.screenshot()).equals(dark)));
    await visitor.press("t");
    assert.equal((await visitor.link()).get("theme"), "light");
  }));
