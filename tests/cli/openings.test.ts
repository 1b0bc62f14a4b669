/** @module-tag slow */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { outcomesOf, positionAfter } from "../../src/game/position.ts";
import { rankOpenings } from "../../src/index.ts";
import { json, readCsv, readPaths, run, scratch, succeed } from "../support/cli.ts";
import { SMALL_FLAGS, small } from "../support/lists.ts";
import { bruteForce, plainRandomPlay, plainWeight, replay } from "../support/plain.ts";

const { path, write } = scratch();

describe("solve, with several words", () => {
  it("values them, sets them beside perfect play, and writes a tree that starts with them", async () => {
    const args = ["solve", "audio", "TRACE", ...SMALL_FLAGS];
    const [solved, best] = await Promise.all([
      json(...args, "--tree", path("tree.txt")),
      json("solve", ...SMALL_FLAGS),
    ]);
    expect(solved).toMatchObject({
      guess: "audio",
      opening: ["audio", "trace"],
      status: "proved",
      perfect: { guess: best.guess, total: best.total, status: "proved" },
      cost: expect.closeTo(solved.mean - best.mean, 8),
    });
    const paths = readPaths(path("tree.txt"));
    const { total, worst } = solved;
    expect(replay(small(), positionAfter(small(), [], "normal", 6), paths)).toEqual({
      total,
      worst,
    });
    expect(new Set(paths.map((each) => each[1]).filter(Boolean))).toEqual(new Set(["trace"]));
    expect((await succeed(args)).stdout).toMatch(
      /no strategy that starts with AUDIO \+ TRACE does better[^]+beside perfect play[^]+any word that fits/,
    );
  });
});

describe("openings", () => {
  it("gives the same ranking on any number of threads, and its rows agree with solve", async () => {
    const args = ["openings", "--among", "all", "--top", "20", ...SMALL_FLAGS];
    const [one, three] = await Promise.all(["1", "3"].map((n) => json(...args, "--threads", n)));
    expect(one).toEqual(three);
    expect([one.status, one.ranking.length]).toEqual(["proved", 20]);
    const { words, entropy_bits, buckets, largest_bucket, total, mean, worst } = one.ranking.at(-1);
    const solved = await json("solve", ...words, ...SMALL_FLAGS);
    expect(solved).toMatchObject({ entropy_bits, buckets, largest_bucket, total, mean, worst });
  });

  it("gives the ranking that the library does", async () => {
    const { ranking } = await json(
      "openings",
      "trace",
      "--size",
      "3",
      "--by",
      "entropy",
      ...SMALL_FLAGS,
    );
    const own = await rankOpenings(small(), { opening: ["trace"], size: 3, by: "entropy" });
    const figures = (rows) => rows.map(({ words, total }) => [words, total]);
    expect([own.status, ranking.length]).toEqual(["proved", 10]);
    expect(figures(own.ranking)).toEqual(figures(ranking));
  });

  it("finds partners for a word that the dictionary lacks", async () => {
    const { stdout, stderr } = await succeed(["openings", "tares", "--top", "2", ...SMALL_FLAGS]);
    expect(stderr).toContain("TARES is not in the dictionary");
    expect(stdout.match(/^TARES \+ /gm)).toHaveLength(2);
    expect(stdout).toContain("Proved");
  });
});

it.each([
  [
    ["solve", "trace", "crony", "--mode", "hard"],
    /CRONY can't be a fixed word in hard mode, as it is illegal in \d+% of games. After TRACE=/,
  ],
  [["solve", "trace", "crane=BBGGB"], /"trace" has no colours, but a clue follows it/],
  [["solve", ..."trace audio fuzzy crane plant".split(" ")], /has 5 words. Give four at most/],
  [
    ["openings", "trace", "audio", "fuzzy", "--size", "2"],
    /can't start with the 3 words .* raise --size/,
  ],
  [["openings", "--size", "5"], /from 2 to 4/],
  [
    ["openings", "--answers", write("one.txt", "crane"), "--guesses", "answers"],
    /only 1 word to choose from/,
  ],
  [["report", "--opening", "trace,zzzzz"], /"zzzzz" is not in the dictionary/],
])("refuses %s", async (args, message) => {
  const { status, stderr } = await run([args[0], ...SMALL_FLAGS, ...args.slice(1)], {
    cwd: path(),
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

describe.each([
  ["equal answers", () => 1, "pocket-rule crib-sheet"],
  ["weights", (i) => 1 + (i % 5) ** 2, "crib-sheet"],
])("the report's plans, with %s", (name, weightAt, sheets) => {
  const maxGuesses = 5;
  const { answers, guesses } = small();
  const weights = new Map(answers.map((word, i) => [word, weightAt(i)]));
  const lexicon = new Lexicon({ answers, guesses, weights });
  const start = positionAfter(lexicon, [], "normal", maxGuesses);
  const out = path(name);
  const csv = (table) => readCsv(out, table);
  let stdout;
  beforeAll(async () => {
    const list = write(
      `${name}.txt`,
      Array.from(weights, (pair) => pair.join(" ")),
    );
    const own = ["--opening", "audio,fuzzy", "--opening", "crane"];
    const flags = ["--answers", list, "--weights", "auto", "--max-guesses", String(maxGuesses)];
    ({ stdout } = await succeed([...SMALL_FLAGS, ...flags, ...own, "--exact", "5", "--out", out]));
  });

  /** What a plan plays after some clues, as a reader of the CSV files would follow it. */
  function fixedBy({ plan, words }) {
    const opening = words.split(" ").filter(Boolean);
    const isRow = {
      "pocket-rule": ({ coloured }, pattern) =>
        Number(coloured) === pattern.replaceAll("B", "").length,
      "crib-sheet": (row, pattern) => row.pattern === pattern,
    }[plan];
    const rows = csv(plan === "crib-sheet" ? "familiar-crib" : "pocket-rule");
    return (clues) =>
      isRow && clues.length === 1
        ? rows.find((row) => isRow(row, clues[0].pattern))?.guess
        : opening[clues.length];
  }

  it("each have the figures of their own games under the plain rules", () => {
    const plans = csv("plans");
    expect(plans.map(({ plan }) => plan).join(" ")).toBe(
      `nothing opener pair triple ${sheets} perfect`,
    );
    const { least } = bruteForce(lexicon, { bounded: true });
    const weight = plainWeight(lexicon, answers);
    for (const row of plans.slice(0, -1)) {
      const fixed = fixedBy(row);
      const { mean, winChance } = plainRandomPlay(lexicon, start, fixed);
      expect(row.random_error, row.plan).toBe("0");
      expect(Number(row.random_mean), row.plan).toBeCloseTo(mean, 8);
      expect(Number(row.random_win_chance), row.plan).toBeCloseTo(winChance, 8);
      expect(Number(row.saved)).toBeCloseTo(plans[0].random_mean - mean, 8);
      if (row.plan === "nothing") continue;
      const totalFrom = (position) => {
        const word = fixed(position.clues);
        if (!word) return least(position);
        return outcomesOf(lexicon, position, word).reduce(
          (sum, next) => sum + totalFrom(next),
          plainWeight(lexicon, position.candidates),
        );
      };
      expect(Number(row.optimal_mean || Infinity), row.plan).toBeCloseTo(
        totalFrom(start) / weight,
        8,
      );
    }
    const { total } = replay(lexicon, start, readPaths(join(out, "trees", "best-normal.txt")));
    expect(Number(plans.at(-1).random_mean)).toBeCloseTo(total / weight, 8);
  });

  it("use only familiar words, and the one that is recommended is on the card", () => {
    const rule = [...csv("pocket-rule"), ...csv("familiar-crib")].map(({ guess }) => guess);
    const words = [
      ...csv("plans")
        .slice(0, -1)
        .map((row) => row.words),
      ...rule,
    ].join(" ");
    expect(words.split(" ").filter((word) => word && !lexicon.isAnswer(word))).toEqual([]);
    const wordsIn = (text) => text.match(/\b[A-Z]{5}\b/g);
    const printed = stdout.replace(/\s+/g, " ");
    const cards = readFileSync(join(out, "index.html"), "utf8").match(/class="pocket".*?<\/ol>/gs);
    const advised = [/If you play hard mode.*?That/, /If you learn [^,]*words.*?That/];
    expect(cards.map(wordsIn)).toEqual(advised.map((advice) => wordsIn(printed.match(advice)[0])));
  });

  it("come with the reader's own openings, and with one that never loses", () => {
    const rows = csv("openings");
    expect(rows.map(({ words }) => words)).toEqual(
      expect.arrayContaining(["audio fuzzy", "crane"]),
    );
    const safe = rows.find((row) => row.is_safest === "true").words.split(" ");
    const { winChance } = plainRandomPlay(lexicon, start, (clues) => safe[clues.length]);
    expect(winChance).toBeCloseTo(1, 12);
  });
});

describe("a history", () => {
  const review = (lines) => json("review", "--games", write("games.txt", lines), ...SMALL_FLAGS);
  const some = small().answers.filter((word, i) => i % 20 === 7);

  it("with a habitual opening gets its cost, and a better partner", async () => {
    const { habit, games } = await review([
      ...some.map((word) => `audio fuzzy ${word}`),
      "trace plant",
    ]);
    const [pair, alone, { ranking }] = await Promise.all(
      [
        ["solve", "audio", "fuzzy"],
        ["solve", "audio"],
        ["openings", "audio"],
      ].map((args) => json(...args, "--max-guesses", "20", ...SMALL_FLAGS)),
    );
    expect(habit).toEqual({
      words: ["audio", "fuzzy"],
      games: some.length,
      mean: pair.mean,
      cost: expect.closeTo(pair.mean - games[0].par, 8),
      fixed_cost: expect.closeTo(pair.mean - alone.mean, 8),
      better: { words: ranking[0].words, saved: expect.closeTo(pair.mean - ranking[0].mean, 8) },
      status: "proved",
    });
  });

  it("has none where a second word answers one pattern, or is seldom played", async () => {
    const alike = ["batch", "hatch", "latch", "match"].map((word) => `crane plumb ${word}`);
    expect((await review(alike)).habit).toBeNull();
    const varied = [
      ...some.slice(0, 3).map((word) => `audio fuzzy ${word}`),
      ...some.map((word) => `audio ${word}`),
    ];
    expect((await review(varied)).habit).toBeNull();
  });
});
