/** @module-tag slow */
import { expect, it } from "vitest";
import { builtInList, builtInWeights, Lexicon, rankOpeners } from "../src/index.ts";
import { execute, readCsv, scratch, succeed } from "./support/cli.ts";
import { SMALL_FLAGS } from "./support/lists.ts";

const { path, write } = scratch();
const NOTEBOOK = ["--notebook", "examples/notebook.ts", "--out", path("out")];

it("the script compares two lists", async () => {
  const { status, stdout } = await execute(process.execPath, [
    "examples/compare-lists.js",
    "everyday",
    SMALL_FLAGS[1],
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^everyday, 560 answers\n {2}trace: rank 1, 5\.976 bits, [\d.]+ guesses \(proved\)[^]*answers\.txt, 81 answers\n {2}trace: /,
  );
});

it("the script takes the daily list, with its weights", async () => {
  const { status, stdout } = await execute(process.execPath, [
    "examples/compare-lists.js",
    "daily",
    write("slate.txt", ["slate"]),
  ]);
  const lists = { answers: builtInList("daily"), weights: builtInWeights("daily") };
  const [{ guess, entropyBits }] = await rankOpeners(new Lexicon(lists));
  expect(status).toBe(0);
  expect(stdout).toContain(
    `daily, 5011 answers\n  ${guess}: rank 1, ${entropyBits.toFixed(3)} bits`,
  );
});

it.each([
  ["the default list", () => []],
  ["three words", () => ["--answers", write("three.txt", ["bat", "cat", "dog"])]],
])("the notebook adds its strategy and its section to the report on %s", async (_, lists) => {
  const { stdout, stderr } = await succeed([...NOTEBOOK, ...lists(), "--exact", "none"]);
  expect(stdout).toContain("Your strategy “common-letters”");
  expect(stdout + stderr).not.toMatch(/NaN|undefined|Chart 1/);
  const rows = readCsv(path("out"), "first-clue");
  const [{ games }] = readCsv(path("out"), "strategies");
  expect(rows.reduce((sum, row) => sum + Number(row.answers), 0)).toBe(Number(games));
});
