/** @module-tag slow */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  bucketsOf,
  builtInList,
  builtInWeights,
  Lexicon,
  simulate,
  solve,
} from "../../src/index.ts";
import { json, readCsv, readPaths, run, scratch, succeed } from "../support/cli.ts";
import { small, SMALL_FLAGS } from "../support/lists.ts";
import { plainScore } from "../support/plain.ts";

const { path, write } = scratch();
const sum = (rows, figure) => rows.reduce((total, row) => total + figure(row), 0);

const { answers, guesses } = small();
const weights = new Map(answers.map((word, i) => [word, 1 + ((i * i * 7) % 40)]));
const lexicon = new Lexicon({ answers, guesses, weights });
const WEIGHT = sum(answers, (word) => weights.get(word));
const WEIGHTED = [
  ...SMALL_FLAGS.with(1, write("counts.csv", ["word,count", ...weights])),
  ...["--weights", "auto"],
];

describe("a weighted report", () => {
  it("goes by chance in every table, and records its weights", async () => {
    const out = path("report");
    await succeed([...WEIGHTED, "--exact", "5", "--out", out]);

    for (const row of readCsv(out, "openers").slice(0, 20)) {
      const plain = plainScore(lexicon, row.guess, answers);
      expect(Number(row.entropy_bits)).toBeCloseTo(plain.entropy, 8);
      expect(Number(row.expected_remaining)).toBeCloseTo(plain.expectedRemaining, 8);
      expect(Number(row.largest_bucket)).toBe(plain.largest);
    }
    for (const { words, probability } of readCsv(out, "buckets")) {
      const own = words.split(" ").map((word) => weights.get(word));
      expect(Number(probability)).toBeCloseTo(sum(own, Number) / WEIGHT, 8);
      expect(own).toEqual(own.toSorted((a, b) => b - a));
    }
    const games = readCsv(out, "games");
    const strategies = readCsv(out, "strategies").filter((row) => row.total_guesses !== "");
    expect(strategies.some((row) => Number(row.win_chance) < 1)).toBe(true);
    for (const { strategy, mode, ...row } of strategies) {
      const own = games.filter((game) => game.strategy === strategy && game.mode === mode);
      const total = sum(own, (game) => game.weight * game.guesses);
      const won = sum(own, (game) => game.weight * (game.solved === "true"));
      expect([Number(row.total_guesses), Number(row.games)]).toEqual([total, answers.length]);
      expect(Number(row.mean_guesses)).toBeCloseTo(total / WEIGHT, 8);
      expect(Number(row.win_chance)).toBeCloseTo(won / WEIGHT, 8);
    }
    const [e] = readCsv(out, "letters").filter(({ letter }) => letter === "e");
    const withE = sum(answers, (word) => word.includes("e") * weights.get(word));
    expect(Number(e.share)).toBeCloseTo(withE / WEIGHT, 8);
    expect(JSON.parse(readFileSync(`${out}/manifest.json`, "utf8"))).toMatchObject({
      format: 1,
      options: { weights: "auto", exclude: null, repeats: 0 },
      lists: { weights: { size: answers.length, sum: WEIGHT, sha256: expect.any(String) } },
    });
  });
});

it("solves, writes and checks a tree by weight", async () => {
  const solved = await json("solve", ...WEIGHTED, "--tree", path("tree.txt"));
  const total = sum(readPaths(path("tree.txt")), (own) => own.length * weights.get(own.at(-1)));
  expect(solved).toMatchObject({ total, weight: WEIGHT, status: "proved", opening: [] });
  expect(solved.likeliest).toHaveLength(20);
  expect(solved.likeliest[0].probability).toBeCloseTo(Math.max(...weights.values()) / WEIGHT, 8);
  expect(await json("check", path("tree.txt"), ...WEIGHTED)).toMatchObject({
    total,
    optimal_total: total,
  });
  expect((await solve(lexicon)).total).toBe(total);
});

it("has a review's par + cost − luck add up, for a listed answer and for a new one", async () => {
  const games = write("games.txt", ["audio crane match watch", "moist zonal"]);
  const reviewed = await json("review", "--games", games, ...WEIGHTED);
  expect(reviewed.games[0].par).toBe(
    (await json("solve", ...WEIGHTED, "--max-guesses", "30")).mean,
  );
  for (const { par, turns, length } of reviewed.games) {
    expect(par + sum(turns, ({ cost, luck }) => cost - luck)).toBeCloseTo(length, 6);
  }
});

it("has a heuristic take the heavier of tied candidates", async () => {
  const own = { batch: 1, catch: 5, hatch: 3 };
  const family = new Lexicon({ answers: Object.keys(own), guesses: ["moist"], weights: own });
  for (const strategy of ["hopeful", "splitter", "minimax", "most-buckets"]) {
    const { paths } = await simulate(family, strategy, { opener: "moist" });
    expect(paths.get("batch"), strategy).toEqual(["moist", "catch", "hatch", "batch"]);
  }
});

it("gives the library the daily list that the command has", async () => {
  const daily = new Lexicon({
    answers: builtInList("daily"),
    guesses: builtInList("all"),
    weights: builtInWeights("daily"),
  });
  const { total, familiar, alsoFit } = await solve(daily, { clues: ["salet=BYBBY"] });
  expect(await json("solve", "salet=BYBBY", "--answers", "daily")).toMatchObject({
    total,
    familiar: { guess: familiar.guess },
    also_fit: alsoFit,
  });
  expect(sum(bucketsOf(daily, "salet"), (row) => row.probability)).toBeCloseTo(1, 9);
  const flat = await json("solve", "salet=BYBBY", "--answers", "daily", "--weights", "none");
  expect(flat.weight).toBe(flat.candidates);
});

it("says when it scales weights, excludes by them, or leaves them unused", async () => {
  const file = write("shares.txt", ["crane 0.5", "slate 0.25", "audio 0"]);
  const { stderr, stdout } = await succeed([
    "solve",
    "--answers",
    file,
    "--weights",
    "auto",
    "--json",
  ]);
  expect(stderr).toMatch(/A weight of 0 excludes 1 word\.\n.*will be scaled/);
  expect(JSON.parse(stdout)).toMatchObject({ candidates: 2, weight: 3, guess: "crane", total: 4 });
  expect((await succeed(["solve", "--answers", file])).stderr).toContain("add --weights auto");
});

describe("past answers", () => {
  const PAST = ["--exclude", write("past.txt", ["PLANT", "thank", "zonal"])];

  it("leave the candidates, and are named where they fit", async () => {
    const { stdout, stderr } = await succeed(["solve", "crane=BBGGB", ...PAST]);
    expect(stdout).toContain("BLANK, GIANT, PIANO and STAND\n");
    expect(stdout).toContain("THANK and PLANT fit too, but are excluded.");
    expect(stderr).toContain("past.txt: Excluded 2 past answers. ZONAL is not on the list");
  });

  it("share the chance of a repeat", async () => {
    const { likeliest } = await json("solve", "crane=BBGGB", ...PAST, "--repeats", "0.001");
    expect(likeliest.slice(-2).map(({ word }) => word)).toEqual(["plant", "thank"]);
    expect(likeliest[5].probability / likeliest[0].probability).toBeCloseTo(0.0005 / (0.999 / 558));
  });

  it("keep their usual chance, with a notice, where that of a repeat would favour them", async () => {
    const args = ["solve", "crane=BBGGB", "--answers", "daily", "--json"];
    const { stdout, stderr } = await succeed([...args, ...PAST, "--repeats", "0.1"]);
    expect(stdout).toBe((await succeed(args)).stdout);
    expect(stderr).toMatch(/The chance of a repeat was lowered from 10% to 0\.1%/);
  });

  it.each([
    ["one on the list", "crane plant"],
    ["one off it", "crane zonal"],
    ["a lost game that names none", "Wordle 9 X/2\n⬛⬛🟩🟩⬛ CRANE\n⬛🟩🟩🟩🟩 SLANT"],
  ])("are no unknown words to a review: %s", async (_, game) => {
    const games = ["--games", write("past-games.txt", game), "--max-guesses", "2"];
    const { stdout, stderr } = await succeed(["review", ...games, ...PAST, "--json"]);
    const [{ added, turns }] = JSON.parse(stdout).games;
    expect([added, turns[0].before]).toEqual([[], 559]);
    expect(stderr).not.toMatch(/added for/);
  });
});

it.each([
  [["--weights", "auto"], /"everyday" has no weights\. Leave out --weights/],
  [["--answers", "daily", "--weights", "count"], /"daily" has no column "count"/],
  [["--repeats", "0.1"], /needs some past answers\. Name them with --exclude/],
  [["--exclude", "everyday", "--repeats", "1"], /from 0 to below 1/],
  [["--exclude", "common"], /Every answer is excluded/],
  [["--answers", write("bad.txt", ["crane 3", "slate -1"]), "--weights", "auto"], /line 2/],
])("refuses %j", async (flags, message) => {
  expect(await run(["solve", ...flags])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
