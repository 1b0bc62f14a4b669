// How often screenshots are read rightly, and how long that takes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { max, median, range, rollup } from "d3-array";
import { builtInList, dailyLists } from "../../src/node/built-in.ts";
import { CHROMIUM, launchChromium } from "../chromium.ts";
import { cameraOn } from "../screenshots/draw.ts";
import { type Scene, scenesOf } from "../screenshots/scenes.ts";
import { guesswork, row, SCRATCH } from "./measure.ts";

const SEED = 2026;

const SETS: readonly (readonly [name: string, size: number, change: (scene: Scene) => Scene])[] = [
  ["usual screens", 1000, (scene) => scene],
  ["tiles of 20 pixels", 200, (scene) => ({ ...scene, density: 1, shrink: 20 / scene.sizes.tile })],
  [
    "a message that hides a letter",
    200,
    (scene) => ({ ...scene, toast: { text: "Splendid", covers: 0.85 } }),
  ],
];

/** Settles in the first frame that has a reading or a refusal. */
const SHOWN = `new Promise(function look(done) {
  requestAnimationFrame(() => (document.querySelector(".shots section") ? done() : look(done)));
})`;

const summary = (times: readonly number[]): string =>
  `median ${median(times)!.toFixed(0)} ms, at most ${max(times)!.toFixed(0)} ms`;

export async function benchScreenshots(): Promise<void> {
  if (!CHROMIUM) return row("screenshots", "skipped: Chromium was not found");
  const built: typeof import("../../src/index.ts") = await import(
    pathToFileURL("dist/index.js").href
  );
  const lexicon = new built.Lexicon(dailyLists());
  const read = async (
    bytes: Buffer,
  ): Promise<{ clues?: unknown; doubts: string[]; time: number }> => {
    const start = performance.now();
    const reading = await built.readScreenshot(lexicon, bytes).catch((error) => {
      if (!(error instanceof built.InputError)) throw error;
      return { doubts: [error.message] };
    });
    return { ...reading, time: performance.now() - start };
  };

  const browser = await launchChromium();
  const folder = resolve("../shared/screenshots");
  if (existsSync(folder)) {
    const paths = readdirSync(folder).flatMap((name) =>
      name.endsWith(".md") ? [] : join(folder, name),
    );
    const times: number[] = [];
    for (const path of paths) times.push((await read(readFileSync(path))).time);
    row(`${paths.length} real pictures, the first from cold`, summary(times));

    guesswork(["report", "--exact", "none", "--out", "screenshots"]);
    const page = await browser.newPage();
    for (const [i, path] of paths.entries()) {
      await page.goto(pathToFileURL(join(SCRATCH, "screenshots", "today.html")).href);
      await page.getByLabel("Read screenshots").waitFor({ state: "attached" });
      const start = performance.now();
      await page.getByLabel("Read screenshots").setInputFiles(path);
      await page.evaluate(SHOWN);
      times[i] = performance.now() - start;
    }
    row("the same, each in a newly loaded today.html", summary(times));
  } else row("real pictures", "skipped: ../shared is absent");

  const shoot = cameraOn(browser);
  for (const [name, size, change] of SETS) {
    const next = scenesOf(builtInList("all"), SEED);
    const results: { outcome: string; time: number }[] = [];
    for (const scene of range(size).map(() => change(next()))) {
      const { clues, doubts, time } = await read(await shoot(scene));
      const isExact = JSON.stringify(clues) === JSON.stringify(scene.clues);
      const outcome = !clues
        ? "refused"
        : `${isExact ? "exact" : "wrong"} with ${doubts.length > 0 ? "a" : "no"} doubt`;
      results.push({ outcome, time });
    }
    const counts = rollup(
      results,
      ({ length }) => length,
      ({ outcome }) => outcome,
    );
    const outcomes = Array.from(counts, ([outcome, times]) => `${times} ${outcome}`).join(", ");
    row(`${size} drawn: ${name}`, `${outcomes}; ${summary(results.map(({ time }) => time))}`);
  }
  await browser.close();
}
