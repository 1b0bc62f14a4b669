// Under a tight guess limit, the quicker way to play may be the one that loses more games.
import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { json, readCsv, scratch, succeed } from "../support/cli.ts";

const { path } = scratch();
const out = path("report");
const LIMIT = ["--max-guesses", "2"];
let stdout;

beforeAll(async () => {
  ({ stdout } = await succeed([...LIMIT, "--exact", "none", "--out", out]));
});

it("has no pocket rule that loses more games than its opener alone", async () => {
  const rule = readCsv(out, "plans").find(({ plan }) => plan === "pocket-rule");
  const alone = await json("solve", rule.words, ...LIMIT);
  // With one turn left, any word that fits wins one game in each bucket.
  expect(Number(rule.random_win_chance)).toBeCloseTo(alone.buckets / alone.candidates, 8);
});

it("doesn't advise splitting, which loses more games than hoping", () => {
  const wins = (id) =>
    readCsv(out, "strategies").find(({ strategy }) => strategy === id).win_chance;
  expect(Number(wins("splitter"))).toBeLessThan(Number(wins("hopeful")));
  expect(stdout).toContain("Stick to words that could be the answer");
  expect(readFileSync(`${out}/index.html`, "utf8")).toContain("Stick to words that could be");
  expect(readCsv(out, "advice").find(({ advice }) => advice.startsWith("Split"))).toMatchObject({
    verdict: "fails",
    evidence: expect.stringContaining("within the guess limit it wins only"),
  });
});
