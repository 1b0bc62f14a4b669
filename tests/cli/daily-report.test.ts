/** @module-tag slow */
// The time limit bites here, so these tests hold whatever the search has reached.
import { readFileSync } from "node:fs";
import { sum } from "d3-array";
import { beforeAll, expect, it } from "vitest";
import { builtInWeights } from "../../src/node/built-in.ts";
import { json, readCsv, readPaths, scratch, succeed } from "../support/cli.ts";

const DAILY = ["--answers", "daily"];
const weights = builtInWeights("daily");
const out = scratch().path("report");
let result;

beforeAll(async () => {
  result = await succeed(["report", ...DAILY, "--time-limit", "10", "--out", out]);
});

it("leads with an opener whose tree has the weighted total that the table gives", async () => {
  const [best] = readCsv(out, "optimal-openers").filter(({ mode }) => mode === "normal");
  expect(result.stdout).toContain(best.guess.toUpperCase());
  const file = `${out}/trees/best-normal.txt`;
  const total = sum(readPaths(file), (path) => weights.get(path.at(-1)) * path.length);
  expect(total).toBe(Number(best.total_guesses));
  const checked = await json("check", file, ...DAILY, "--time-limit", "0.1");
  expect(checked).toMatchObject({ valid: true, opener: best.guess, total });
});

it("plays every rule of thumb against every answer, and none beats the best play found", () => {
  const rows = readCsv(out, "strategies").filter(({ mode }) => mode === "normal");
  const optimal = rows.find(({ strategy }) => strategy === "optimal");
  expect(rows.map(({ games }) => Number(games))).toEqual(Array(7).fill(weights.size));
  for (const { total_guesses } of rows.filter(({ failures }) => failures === "0")) {
    expect(Number(total_guesses)).toBeGreaterThanOrEqual(Number(optimal.total_guesses));
  }
});

it("says that the limit was reached, and calls the opener the best found", () => {
  expect(result.stderr).toContain("Exact search reached the time limit of 10 s.");
  expect(result.stdout).toContain(", the quickest found.");
  const page = readFileSync(`${out}/index.html`, "utf8");
  const prose = page.slice(page.indexOf("<main"), page.indexOf("</main>"));
  expect(prose).toContain("Your pocket card");
  expect(prose).not.toMatch(/NaN|undefined|Infinity/);
});
