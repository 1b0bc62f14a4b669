import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { costOf, overviewOf, luckOf } from "../../src/study/review/overview.ts";
import { Game } from "../../src/game/game.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { sumSentence } from "../../src/report/review/game-sentences.ts";
import { overviewSentence } from "../../src/report/review/sentences.ts";
import { hasShared } from "../shared.ts";
import { everyday, lexicons, original } from "../support/lists.ts";
import { bruteForce } from "../support/plain.ts";
import { record, review } from "../support/reviews.ts";

const slips = ({ turns }) => turns.map((turn) => turn.slips.map(({ kind }) => kind).join(" "));

function playRandomly(lexicon, mode, picks) {
  const game = new Game(lexicon, lexicon.answers[picks[0] % lexicon.answers.length], {
    mode,
    maxGuesses: 9,
  });
  for (const pick of picks.slice(1)) game.guess(lexicon.guesses[pick % lexicon.guesses.length]);
  game.guess(game.answer);
  return game.clues;
}

describe("for any won game", () => {
  const games = [
    lexicons({ answers: 10 }),
    fc.constantFrom(...MODES),
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
  ];
  const reviewed = async (lexicon, mode, clues, late) =>
    (await review(lexicon, [record(clues.map(({ guess }) => guess).join(" "))], { mode, late }))
      .games[0];

  it("length is par + cost − luck and no cost is negative, even when time has run out", async () => {
    const check = async (lexicon, mode, picks, late) => {
      const { par, turns } = await reviewed(
        lexicon,
        mode,
        playRandomly(lexicon, mode, picks),
        late,
      );
      expect(par + costOf(turns) - luckOf(turns)).toBeCloseTo(turns.length, 9);
      expect(turns.filter(({ cost }) => !(cost >= 0))).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(...games, fc.boolean(), check), { seed: 8, numRuns: 120 });
  });

  it("the rounded par, cost and luck add up to the length too", async () => {
    const check = async (lexicon, mode, picks) => {
      const game = await reviewed(lexicon, mode, playRandomly(lexicon, mode, picks));
      const text = sumSentence(game);
      const [, par, cost, sign, luck] = /par (\S+) \+ cost (\S+) ([−+]) \D+([\d.]+)\./.exec(text);
      expect(+par + +cost + (sign === "+" ? +luck : -luck)).toBeCloseTo(game.turns.length, 9);
    };
    await fc.assert(fc.asyncProperty(...games, check), { seed: 3, numRuns: 100 });
  });

  it("each cost, and each certain win given up, is as brute force has it", async () => {
    const check = async (lexicon, mode, picks) => {
      const clues = playRandomly(lexicon, mode, picks);
      const { turns } = await reviewed(lexicon, mode, clues, false);
      const brute = bruteForce(lexicon);
      clues.forEach(({ guess }, i) => {
        const [free, bound] = [Infinity, 6].map((limit) =>
          positionAfter(lexicon, clues.slice(0, i), mode, limit),
        );
        expect(turns[i].cost).toBeCloseTo(
          (brute.total(free, guess) - brute.least(free)) / free.candidates.length,
          9,
        );
        expect(turns[i].slips.some(({ kind }) => kind === "certain-win-lost")).toBe(
          brute.least(bound) < Infinity && brute.total(bound, guess) === Infinity,
        );
      });
    };
    await fc.assert(fc.asyncProperty(...games, check), { seed: 9, numRuns: 80 });
  });
});

it.skipIf(!hasShared)("matches the worked game on the original list", async () => {
  const [{ par, turns }] = (await review(original(), [record("crane moist hable patch watch")]))
    .games;
  expect(par).toBeCloseTo(3.4212, 4);
  expect(turns.map(({ cost }) => Number(cost.toFixed(4)))).toEqual([0.0043, 0, 0, 0, 0]);
  expect(turns.map(({ luck }) => Number(luck.toFixed(4)))).toEqual([
    0.0181, -0.7593, -0.3333, -0.5, 0,
  ]);
  expect(turns[0]).toMatchObject({ before: 2315, after: 27, best: "salet", status: "best-found" });
  expect(turns[1].status).toBe("proved");
});

it("gives the example of docs/concepts/reviews.md", async () => {
  const lexicon = new Lexicon({
    answers: ["batch", "match", "patch"],
    guesses: ["bumpy", "catch"],
  });
  const [{ par, turns }] = (await review(lexicon, [record("catch batch match patch")])).games;
  expect([par, ...turns.map(({ cost, luck }) => `${cost} ${luck}`)]).toEqual([
    2,
    "1 0",
    "0 -0.5",
    "0 -0.5",
    "0 0",
  ]);
});

describe("slips", () => {
  const family = new Lexicon({
    answers: ["batch", "hatch", "latch", "match", "patch", "watch"],
    guesses: ["crane", "blimp", "carry", "plumb", "bilge"],
  });

  it("names a reused grey, an unmoved yellow, and hope where a splitter was better", async () => {
    const [game] = (await review(family, [record("crane carry batch watch")], { maxGuesses: 9 }))
      .games;
    expect(slips(game).slice(0, 3)).toEqual(["", "grey-reused yellow-unmoved", "hope-over-split"]);
  });

  it("doesn't scold a reused grey that cost nothing", async () => {
    const lexicon = new Lexicon({
      answers: ["bumpy", "dumpy", "jumpy"],
      guesses: ["crane", "jibed"],
    });
    const [free] = (await review(lexicon, [record("crane jibed dumpy")])).games;
    expect([free.turns[1].cost, slips(free)[1]]).toEqual([0, ""]);
  });

  it("names the guess that gave up a certain win, and one that would have kept it", async () => {
    const lexicon = new Lexicon({ answers: ["bumpy", "dumpy", "jumpy"], guesses: ["jibed"] });
    const [game] = (await review(lexicon, [record("bumpy dumpy", "jumpy")], { maxGuesses: 2 }))
      .games;
    expect(game).toMatchObject({ solved: false, unfinished: false });
    expect(game.turns.map((turn) => turn.slips)).toEqual([
      [{ kind: "certain-win-lost", better: "jibed", familiar: null }],
      [],
    ]);
  });
});

describe("a history", () => {
  const small = { answers: ["batch", "hatch", "latch", "match", "patch"], guesses: ["crane"] };

  it("adds a game's own words for that game alone", async () => {
    const games = [record("blimp watch"), record("crane match"), record("plumb crane", "batch")];
    const together = (await review(new Lexicon(small), games)).games;
    expect(together.map(({ added }) => added)).toEqual([["blimp", "watch"], [], ["plumb"]]);
    const lists = [
      { answers: [...small.answers, "watch"], guesses: ["crane", "blimp"] },
      small,
      { ...small, guesses: ["crane", "plumb"] },
    ];
    for (const [i, game] of games.entries()) {
      const [alone] = (await review(new Lexicon(lists[i]), [game])).games;
      expect({ ...together[i], added: [] }).toEqual(alone);
    }
  });

  it("leaves out a game that breaks its hard mode, and fails if none is left", async () => {
    const cheat = record("crane spilt plant", null, { hard: true, line: 7 });
    const { games, leftOut } = await review(new Lexicon(small), [cheat, record("match")]);
    expect([games.length, leftOut]).toEqual([
      1,
      [
        {
          line: 7,
          reason: {
            problem: "SPILT breaks hard mode: letter 3 must be A. Check the words and the mode.",
          },
        },
      ],
    ]);
    await expect(review(new Lexicon(small), [cheat])).rejects.toThrow("Line 7");
  });

  it("rounds a mean of 4.125 one way, whatever par, cost and luck it is made of", async () => {
    const lexicon = new Lexicon({ answers: everyday().answers.filter((_, i) => i % 5 === 0) });
    const [a, b, c, d, ...rest] = lexicon.answers;
    for (let start = 0; start < 72; start += 8) {
      const games = rest
        .slice(start, start + 8)
        .map((answer, i) => record([a, b, c, ...(i === 0 ? [d] : []), answer].join(" ")));
      const history = await review(lexicon, games);
      expect(overviewSentence(history, overviewOf(history.games))).toContain("average 4.13");
    }
  });

  it("adds up openers and turns, and passes over bare grids", async () => {
    const grid = {
      line: 9,
      guesses: null,
      patterns: ["BBBBB", "GGGGG"],
      answer: null,
      length: 2,
      won: true,
      hard: false,
    };
    const history = await review(
      everyday(),
      [record("trace plant"), record("fuzzy fuzzy three"), grid],
      { benchmark: true },
    );
    expect(history.games[2]).toMatchObject({ solved: true, par: null, turns: [] });
    expect(history.perfect).toMatchObject({ opener: "trace", proved: true });
    const overview = overviewOf(history.games);
    expect(overview.meanPar + overview.meanCost - overview.meanLuck).toBeCloseTo(2.5, 9);
    expect(overview.openers.map(({ opener, meanCost }) => [opener, meanCost > 0])).toEqual([
      ["fuzzy", true],
      ["trace", false],
    ]);
    expect(overview.costliest[0]).toMatchObject({ game: 2, turn: 2, cost: 1 });
  });
});

it("drafts a long family in strict mode out of time, and marks the turns", async () => {
  const lexicon = new Lexicon({
    answers: [..."abcdefghjkmnopqrtuvwxyz"].map((letter) => `${letter}ills`),
  });
  const [{ turns }] = (
    await review(lexicon, [record("bills cills")], { mode: "strict", late: true })
  ).games;
  expect(turns.map(({ status, cost }) => [status, cost])).toEqual([
    ["best-found", 0],
    ["best-found", 0],
  ]);
});
