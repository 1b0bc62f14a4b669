import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { positionAfter } from "../../src/game/position.ts";
import { hasShared } from "../shared.ts";
import { json, readPaths, run, scratch, succeed } from "../support/cli.ts";
import { everyday, LATER_FLAGS, ORIGINAL_FLAGS } from "../support/lists.ts";
import { replay } from "../support/plain.ts";

const { path, write } = scratch();
const tree = path("tree.txt");

function lexiconOf(flags) {
  const [answers, guesses] = [flags[1], flags[3]].map((file) =>
    readFileSync(file, "utf8").trim().split(/\s+/),
  );
  return new Lexicon({ answers, guesses });
}

describe.skipIf(!hasShared)("published totals", { tags: "slow" }, () => {
  const lists = { 2315: ORIGINAL_FLAGS, 3158: LATER_FLAGS };
  it.each([
    [2315, "normal", 6, "salet", 7920],
    [2315, "normal", 6, "reast", 7923],
    [2315, "normal", 6, "crate", 7926],
    [2315, "normal", 6, "trace", 7926],
    [2315, "normal", 6, "crane", 7930],
    [2315, "normal", 6, "soare", 7997],
    [2315, "normal", 6, "raise", 8014],
    [2315, "hard", 6, "salet", 8122],
    [2315, "hard", 6, "least", 8127],
    [2315, "hard", 6, "crane", 8155],
    [2315, "strict", 6, "salet", 8125],
    [2315, "normal", 5, "salet", 7920],
    [2315, "hard", 5, "palet", 8206],
    [2315, "hard", 5, "salet", null],
    [2315, "normal", 4, "salet", null],
    [3158, "normal", 6, "tarse", 11219],
    [3158, "normal", 6, "salet", 11235],
    [3158, "hard", 6, "tarse", 11627],
    [3158, "hard", 6, "crane", null],
  ])("%i answers, %s mode, %i guesses: %s totals %s", async (size, mode, limit, word, total) => {
    const result = await json(
      "solve",
      word,
      ...lists[size],
      "--mode",
      mode,
      "--max-guesses",
      `${limit}`,
      "--tree",
      tree,
    );
    expect(result).toMatchObject({
      mode,
      candidates: size,
      guess: word,
      total,
      status: total ? "proved" : "impossible",
    });
    if (total === null) return;
    const lexicon = lexiconOf(lists[size]);
    expect(replay(lexicon, positionAfter(lexicon, [], mode, limit), readPaths(tree))).toEqual({
      total,
      worst: result.worst,
    });
  });

  it("_ATCH totals 13 in normal mode, and can't always be won in hard mode", async () => {
    const args = ["solve", "crane=YBYBB", "yacht=BGYYY", ...ORIGINAL_FLAGS];
    expect(await json(...args)).toMatchObject({ candidates: 6, total: 13 });
    expect(await json(...args, "--mode", "hard")).toMatchObject({
      status: "impossible",
      guess: null,
      total: null,
      mean: null,
      worst: null,
    });
  });
});

it("gives the same result and tree on any number of threads", async () => {
  const outputs = [];
  for (const threads of ["1", "3"]) {
    const { stdout } = await succeed([
      "solve",
      "fuzzy=BBBBB",
      "--mode",
      "hard",
      "--threads",
      threads,
      "--tree",
      tree,
    ]);
    outputs.push(stdout + readFileSync(tree, "utf8"));
  }
  expect(outputs[1]).toBe(outputs[0]);
});

it("reads a clue as letters, digits or squares, and ranks five guesses", async () => {
  const results = await Promise.all(
    ["crane=BBGGB", "CRANE=00220", "Crane=⬛⬜🟩🟩⬛"].map((clue) => json("solve", clue)),
  );
  expect(results[0]).toMatchObject({
    candidates: 6,
    total: 12,
    mean: 2,
    worst: 2,
    status: "proved",
  });
  expect(results[0].ranking).toHaveLength(5);
  expect(results.slice(1)).toEqual([results[0], results[0]]);
});

it("prints the candidates, and whether each guess could be the answer", async () => {
  const { stdout } = await succeed(["solve", "crane=BBGGB", "plant"]);
  expect(stdout).toContain("BLANK, GIANT, PIANO, PLANT, STAND and THANK");
  expect(stdout).toMatch(/PLANT +2\.0000 +3 +12 +yes +proved/);
});

it("counts clues against the guess limit", async () => {
  expect((await json("solve", "crane=BBGGB", "plant", "--max-guesses", "3")).status).toBe(
    "impossible",
  );
  expect((await json("solve", "crane=BBGGB", "spilt", "--max-guesses", "3")).total).toBe(12);
  expect((await json("solve", "crane=BBGGB", "spilt=BYBYG", "--max-guesses", "1")).status).toBe(
    "impossible",
  );
});

describe("where no win is certain", () => {
  const args = ["solve", "adieu=BBYBB", "sight=BGGGG", "--mode", "hard"];
  const said = async (...more) => (await succeed([...args, ...more])).stdout.replace(/\s+/g, " ");

  it("names the best try and the trap", async () => {
    const { status, guess, best_try, trap } = await json(...args);
    expect([status, guess]).toEqual(["impossible", null]);
    expect(best_try).toEqual({
      guess: "fight",
      win_chance: expect.closeTo(4 / 6, 6),
      status: "proved",
    });
    expect(trap).toEqual(["fight", "light", "might", "night", "right"]);
    expect(await said()).toMatch(
      /The best try is FIGHT, which wins 67% of the time.* No win is certain.* The trap is FIGHT, LIGHT, MIGHT, NIGHT and RIGHT/,
    );
  });

  it("says that the game is over once no turn is left", async () => {
    expect(await said("--max-guesses", "2")).toContain("The game is over");
  });
});

it("solves equations, and words with folded accents", async () => {
  const sums = write("sums.txt", ["1+2=3", "2+1=3", "3-1=2", "2*2=4"]);
  expect(await json("solve", "1+2=3=YGYGG", "--answers", sums)).toMatchObject({
    guess: "2+1=3",
    total: 1,
  });
  const finnish = write("finnish.txt", ["pöytä", "koira", "kissa"]);
  expect(
    await json("solve", "poyta=BGBBG", "--answers", finnish, "--fold", "accents"),
  ).toMatchObject({ guess: "koira" });
});

describe("a search that is cut short", { tags: "slow" }, () => {
  const args = ["solve", "--answers", "common", "--threads", "1", "--json", "--tree", tree];
  const expectRealStrategy = ({ stdout }) => {
    const result = JSON.parse(stdout);
    expect(result.status).toBe("best-found");
    expect(readPaths(tree).flat()).toHaveLength(result.total);
  };

  const onStart = (child) =>
    child.stderr.on("data", (text) => text.includes("best so far") && child.kill("SIGINT"));

  it("by Ctrl-C gives the best so far, with status 130", async () => {
    rmSync(tree, { force: true });
    const result = await run(args, { onStart });
    expect(result.status).toBe(130);
    expectRealStrategy(result);
  });

  it("by Ctrl-C keeps a tree that was there", async () => {
    writeFileSync(tree, "salet,crane\n");
    const { status, stdout, stderr } = await run(args, { onStart });
    expect([status, JSON.parse(stdout).status]).toEqual([130, "best-found"]);
    expect(stderr).toMatch(/Kept ".*" as it was/);
    expect(readPaths(tree)).toEqual([["salet", "crane"]]);
  });

  it("by --time-limit gives the best so far, with status 0", async () => {
    expectRealStrategy(await succeed([...args, "--time-limit", "4"]));
  });
});

it("proves the best opener on the everyday list", async () => {
  const { guess, total, worst, status } = await json("solve", "--tree", tree);
  expect([guess, total, status]).toEqual(["trace", 1638, "proved"]);
  const lexicon = everyday();
  expect(replay(lexicon, positionAfter(lexicon, [], "normal", 6), readPaths(tree))).toEqual({
    total,
    worst,
  });
});

it.each([
  [["crane", "BBGGB"], ["crane=BBGGB"]],
  [
    ["ADIEU", "+", "STORY"],
    ["adieu", "story"],
  ],
  [["ADIEU + STORY"], ["adieu", "story"]],
])("reads %j as %j", async (typed, plain) => {
  const lists = ["--answers", "everyday", "--guesses", "answers", "--json"];
  const [found, expected] = await Promise.all(
    [typed, plain].map((args) => succeed(["solve", ...args, ...lists])),
  );
  expect(found.stdout).toBe(expected.stdout);
});
