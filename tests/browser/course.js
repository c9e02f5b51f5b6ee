// The whole job: a teacher writes a course and publishes it in a sub-folder, and a student takes it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ADDRESS, FILES, HOSTED, PHONE, eventually, filesAt, inProject, visit } from "./site.js";

const desk = mkdtempSync(`${tmpdir()}/teacher-`);
const caption = ({ page }) => page.textContent("#caption");

/** With the toolchain that built our own site, so that cargo finds nothing to compile. */
function publish() {
  const script = 'source "$0" && use_other_targets && "$1" site --lessons searching --out public';
  const paths = [".ci/toolchain.sh", "target/debug/kineograph"].map(inProject);
  const told = execFileSync("bash", ["-c", script, ...paths], { cwd: desk, encoding: "utf8", stdio: "pipe" });
  HOSTED.course = filesAt(`${desk}/public`);
  return told;
}

test("a teacher publishes a folder, and only what its lessons name is in the site", () => {
  cpSync(inProject("docs/courses/searching"), `${desk}/searching`, { recursive: true });
  cpSync(inProject("tests/data/pictures/colour.jpg"), `${desk}/searching/art/my photo.jpg`);
  writeFileSync(`${desk}/searching/marks.txt`, "PRIVATE");
  const page = "\n## Żółć, Привет\n\n![A photo](art/my%20photo.jpg) <!-- PRIVATE -->\n\nNote: PRIVATE\n";
  appendFileSync(`${desk}/searching/guessing.md`, page);

  const told = publish();
  const published = [...HOSTED.course.keys()].filter((name) => name.startsWith("lessons/")).sort();
  const expected = ["art/my photo.jpg", "guessing.md", "halving-page-2.kineo", "halving.md", "puzzle.txt"];
  assert.deepEqual(published, expected.map((name) => `lessons/${name}`));
  for (const name of published) assert.ok(told.includes(name), told);
  for (const [name, bytes] of HOSTED.course) {
    for (const secret of ["PRIVATE", "let them vote", desk]) assert.ok(!bytes.includes(secret), `${name}: ${secret}`);
  }
});

test("a student opens the course on a phone, and answers its questions by touch", () =>
  visit(PHONE, async (visitor) => {
    const asked = visitor.requests();
    await visitor.open("../course/");
    await eventually(async () => assert.equal(await visitor.page.title(), "Searching"));
    await visitor.screenshot("course-front");
    assert.deepEqual(asked.filter((name) => name.includes("/")), []);
    const firstLoad = asked.reduce((sum, name) => sum + gzipSync(HOSTED.course.get(name)).length, 0);
    assert.ok(firstLoad < 1_500_000, `${firstLoad} bytes`);

    await visitor.tap(200, 170);
    await eventually(() => assert.match(visitor.page.url(), /\/course\/\?lesson=halving&page=1$/));
    await visitor.screenshot("course-question");
    const [WRONG_CHOICE, NEXT, RIGHT_VALUE] = [[100, 260], [337, 63], [232, 420]];
    const tap = async (place) => {
      // A quicker tap would count as the second half of a double tap.
      await visitor.page.waitForTimeout(500);
      await visitor.tap(...place);
    };
    await tap(WRONG_CHOICE);
    assert.equal((await visitor.report()).question.state, "wrong");
    assert.match(await caption(visitor), /That is what looking at each in turn takes/);

    // The second page was recorded when the site was built, and its run gives the answer.
    await tap(NEXT);
    await eventually(async () => assert.equal((await visitor.report()).locals?.low, "0"));
    await tap(RIGHT_VALUE);
    await eventually(async () => assert.equal((await visitor.report()).locals.low, "4"));
    await visitor.screenshot("course-answer");
    await visitor.reload();
    const states = (await visitor.report()).answers.map((answer) => answer.state);
    assert.deepEqual(states, ["wrong", "right"]);
  }));

test("a link keeps the moment of a page, whose files are fetched when it needs them", () =>
  visit({}, async (visitor) => {
    const asked = visitor.requests();
    await visitor.open("../course/?lesson=guessing");
    assert.deepEqual(asked.filter((name) => name.startsWith("lessons/")), ["lessons/guessing.md", "lessons/puzzle.txt"]);
    await visitor.command("goto 90");
    const before = await visitor.report();
    const written = readFileSync(`${desk}/searching/puzzle.txt`, "utf8");
    assert.deepEqual([before.step, before.givens], [90, written.replaceAll("\n", "")]);
    await visitor.open(await visitor.copied(() => visitor.command("link")));
    assert.deepEqual(await visitor.report(), before);

    await visitor.press("PageDown");
    await eventually(() => assert.match(visitor.page.url(), /page=2$/));
    assert.ok(asked.includes("lessons/art/my photo.jpg"));
    assert.match(await caption(visitor), /Żółć, Привет/);
    assert.doesNotMatch(await visitor.message(), /cannot/);
    await visitor.screenshot("course-picture");
  }));

test("a recording that is put in a site opens by a link, and no name leads out of the site", () =>
  visit({}, async (visitor) => {
    HOSTED.course.set("by hand/sort.kineo", readFileSync(inProject("assets/samples/merge_sort.kineo")));
    await visitor.open("../course/?scene=replay&file=by+hand/sort.kineo&step=9&paused");
    assert.equal((await visitor.report()).step, 9);

    const asked = visitor.requests();
    const outside = ["../folder/a.kineo", "a/../../a.kineo", "..\\a.kineo", `${ADDRESS}a.kineo`, `${ADDRESS.slice(5)}a.kineo`];
    for (const name of outside) {
      await visitor.open(`../course/?scene=replay&file=${encodeURIComponent(name)}`, "failed");
      assert.match(await visitor.failure(), /those of its own site/);
    }
    assert.deepEqual(asked.filter((name) => name.endsWith(".kineo")), []);

    await visitor.open("");
    await visitor.drop(inProject("assets/samples/heap.kineo"));
    await eventually(() => assert.match(visitor.page.url(), /scene=replay&file=heap\.kineo/));
  }));

test("after an edit the site follows, and after a mistake it stays as it was", () =>
  visit({}, async (visitor) => {
    const lesson = `${desk}/searching/guessing.md`;
    writeFileSync(lesson, "# Guessing\n\n## Anew\n\n```kineograph\ntaichi --step 9\n```\n");
    publish();
    assert.ok(!HOSTED.course.has("lessons/puzzle.txt"));
    assert.ok(HOSTED.course.get("kineograph.wasm").equals(FILES.get("kineograph.wasm")));
    await visitor.open("../course/?lesson=guessing");
    assert.equal((await visitor.report()).angle, 9);

    appendFileSync(lesson, "\n## Wrong\n\n```kineograph\ntaichy\n```\n");
    assert.throws(publish, /guessing\.md, line 12: unknown scene/);
    assert.deepEqual(filesAt(`${desk}/public`), HOSTED.course);
  }));

test("a crate's own scenes have a course of their own", () =>
  visit({}, async (visitor) => {
    HOSTED.halving = filesAt(inProject("target/sites/halving"));
    await visitor.open("../halving/");
    assert.deepEqual((await visitor.report()).lessons, ["1-distance", "2-knockout"]);
    await visitor.press("1");
    await eventually(async () => assert.equal(await visitor.page.title(), "Half of the way · The power of halving"));
    assert.match((await visitor.report()).code.join("\n"), /self\.left \/= 2\.0/);
  }));
