// Other crates' scenes, as `kineograph site` builds them. `.ci/guide` makes these sites.

import assert from "node:assert/strict";
import { homedir } from "node:os";
import { test } from "node:test";
import { compare } from "./pictures.js";
import { SITES, inProject, visit } from "./site.js";

test("the guide's crate plays, steps and links in the browser", () =>
  visit({}, async (visitor) => {
    await visitor.open("../guide/?values=5,3,8&step=2&paused");
    assert.equal(await visitor.page.title(), "Selection sort · kineograph");
    const before = await visitor.screenshot("guide");
    await visitor.press("End");
    assert.ok((await compare(before, await visitor.screenshot())).different > 0.001);
    const link = await visitor.link();
    assert.deepEqual([link.get("scene"), link.get("values"), link.get("step")], ["sort", "5,3,8", "7"]);
  }));

test("a site holds the files whose code it shows, and no path of the machine that built it", () =>
  visit({}, async (visitor) => {
    const published = (site) => Object.keys(JSON.parse(site.get("sources.json")));
    assert.deepEqual(Object.values(SITES).map(published), [[], ["src/main.rs"], ["examples/unruly/faults.rs"]]);
    for (const [name, bytes] of Object.values(SITES).flatMap((site) => [...site])) {
      for (const path of [`${homedir()}/`, inProject(""), ".cargo/", ".rustup/"]) {
        assert.ok(!bytes.includes(path), `${name} holds ${path}`);
      }
    }
    for (const [fault, lit] of [["calls", /bars\.swap\(0, 1\)/], ["panic", /bars\.swap\(0, 3\)/]]) {
      await visitor.open(`../unruly/?scene=unruly&fault=${fault}&step=1&paused&code`);
      const { code, line } = await visitor.report();
      assert.match(code[line - 1], lit);
    }
  }));

const FAULTS = [
  ["steps", /limit of 2,000,000 steps/, (step) => step === 2_000_000],
  ["reading", /limit of 10 seconds/, (step) => step === 1],
  ["calls", /recursion went deeper/, (step) => step > 1000],
  ["recursion", /recursion went deeper/, (step) => step > 1000],
  ["panic", /panicked at examples.unruly.faults\.rs:17: there is no bar 3/, (step) => step === 1],
];

for (const [fault, message, isLastStep] of FAULTS) {
  test(`a function with the fault '${fault}' keeps its steps, and says what happened`, () =>
    visit({}, async (visitor) => {
      await visitor.open(`../unruly/?scene=unruly&fault=${fault}&step=end&paused`);
      await visitor.screenshot(`unruly-${fault}`);
      const report = await visitor.report();
      assert.match(report.problem, message);
      assert.ok(isLastStep(report.step), `step ${report.step}`);
      await visitor.press("Home", "ArrowRight");
      assert.deepEqual((await visitor.report()).values, [1, 3, 2]);
    }));
}
