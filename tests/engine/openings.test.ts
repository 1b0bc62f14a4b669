import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { openings } from "../../src/app/openings.ts";
import { solve } from "../../src/app/solve.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { playAtRandom } from "../../src/engine/search/openings/value.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { whyIllegal } from "../../src/game/mode.ts";
import { leavesOf } from "../../src/game/opening.ts";
import { partition, positionAfter } from "../../src/game/position.ts";
import { pathsOf } from "../../src/strategy/tree.ts";
import { hasShared } from "../shared.ts";
import { everyday, lexicons, original, small, weighted } from "../support/lists.ts";
import {
  afterOpening,
  bruteForce,
  bruteWins,
  plainBuckets,
  plainEntropy,
  plainRandomPlay,
  plainWeight,
  replay,
} from "../support/plain.ts";
import { localPool, workClock } from "../support/pool.ts";

const open = (lexicon) => Context.open(lexicon, ownThread(2 ** 22));
const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 12, numRuns });
const both = (options) => fc.oneof(lexicons(options), weighted(lexicons(options)));
/** Cells of one, two and four bytes. */
const lists = both({ lengths: [3, 4, 5, 5, 6, 11], answers: 9, guesses: 6 });
const picks = fc.array(fc.nat(), { minLength: 2, maxLength: 4 });
const pick = (words, numbers) => numbers.map((number) => words[number % words.length]);

const choose = (words, size) =>
  size === 0
    ? [[]]
    : words.flatMap((word, i) =>
        choose(words.slice(i + 1), size - 1).map((rest) => [word, ...rest]),
      );
const orders = (words) =>
  words.length === 0
    ? [[]]
    : words.flatMap((word, i) => orders(words.toSpliced(i, 1)).map((rest) => [word, ...rest]));

describe("a fixed opening", () => {
  it("has the figures of the plain rules, in any mode, after a clue and under any limit", async () => {
    const seen = new Set();
    const modes = fc.constantFrom("normal", "normal", "hard", "strict");
    await check(
      400,
      lists,
      picks,
      modes,
      fc.integer({ min: 1, max: 7 }),
      fc.nat(),
      async (...drawn) => {
        const [lexicon, numbers, mode, maxGuesses, draw] = drawn;
        const opening = pick(lexicon.guesses, numbers);
        const [[guess], [answer]] = [lexicon.guesses, lexicon.answers].map((all) =>
          pick(all, [draw]),
        );
        const hasClue = draw % 3 === 0 && guess !== answer && maxGuesses > 1;
        const clues = hasClue ? [{ guess, pattern: lexicon.pattern(guess, answer) }] : [];
        const position = positionAfter(lexicon, clues, mode, maxGuesses);
        const solving = solve(open(lexicon), { clues, mode, maxGuesses, opening, wantsTree: true });
        const isIllegal = opening.some((word, turn) =>
          leavesOf(lexicon, position, opening.slice(0, turn)).some((at) =>
            whyIllegal(lexicon, word, at.clues, mode),
          ),
        );
        if (isIllegal) return void (await expect(solving).rejects.toThrow(`${mode} mode`));

        const { status, ranking, score, random, tree, bestTry, trap } = await solving;
        seen.add(`${status} ${mode === "normal"}`);
        const buckets = plainBuckets(lexicon, opening, position.candidates);
        expect(score).toEqual({
          entropyBits: expect.closeTo(plainEntropy(lexicon, buckets), 7),
          buckets: buckets.length,
          largestBucket: Math.max(...buckets.map(({ length }) => length)),
        });
        const plain = plainRandomPlay(lexicon, position, (played) => opening[played.length]);
        expect(random).toEqual({
          mean: expect.closeTo(plain.mean, 9),
          winChance: expect.closeTo(plain.winChance, 9),
          error: 0,
        });

        const { least } = bruteForce(lexicon);
        const totalIn = (turns, candidates = position.candidates) =>
          afterOpening(lexicon, { ...position, turns, candidates }, opening, least);
        const [{ total, worst }] = ranking;
        expect(total ?? Infinity).toBe(totalIn(position.turns));
        if (total !== null) {
          expect(replay(lexicon, position, pathsOf(tree))).toEqual({ total, worst });
          expect(totalIn(worst - 1)).toBeGreaterThan(total);
          for (const path of pathsOf(tree))
            expect(path.slice(0, opening.length)).toEqual(opening.slice(0, path.length));
          return;
        }
        const { most } = bruteWins(lexicon);
        const won = position.candidates.filter((word) =>
          opening.slice(0, position.turns).includes(word),
        );
        const weight = leavesOf(lexicon, position, opening)
          .filter(({ turns }) => turns > 0)
          .reduce((sum, leaf) => sum + most(leaf), plainWeight(lexicon, won));
        expect(bestTry).toEqual({
          guess: opening[0],
          winChance: weight / plainWeight(lexicon, position.candidates),
          status: "proved",
        });
        expect(totalIn(position.turns, trap)).toBe(Infinity);
      },
    );
    expect([...seen].sort()).toEqual([
      "impossible false",
      "impossible true",
      "proved false",
      "proved true",
    ]);
  });

  it("has the plain figures of random play on look-alikes, whose sets recur with every limit", async () => {
    const lookAlikes = fc
      .tuple(
        fc.shuffledSubarray([..."abcdefg"], { minLength: 3 }),
        fc.subarray(["axy", "bxy", "czz", "zxa"], { maxLength: 2 }),
        fc.option(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 9, maxLength: 9 })),
      )
      .map(([firsts, others, draws]) => {
        const answers = [...firsts.map((letter) => `${letter}xz`), ...others];
        const weights = draws && new Map(answers.map((word, i) => [word, draws[i]]));
        return new Lexicon({ answers, guesses: ["qqq", "abq"], weights });
      });
    const fixed = fc.subarray(["qqq", "abq"]);
    await check(80, lookAlikes, fixed, fc.integer({ min: 1, max: 9 }), async (...drawn) => {
      const [lexicon, opening, maxGuesses] = drawn;
      const position = positionAfter(lexicon, [], "normal", maxGuesses);
      const plain = plainRandomPlay(lexicon, position, (played) => opening[played.length]);
      expect(await playAtRandom(localPool(lexicon), [{ position, opening }], 1)).toEqual({
        mean: expect.closeTo(plain.mean, 9),
        winChance: expect.closeTo(plain.winChance, 9),
        error: 0,
      });
    });
  });

  it.each([3, 4, 6, 9])(
    "that tells nothing of seven look-alikes leaves them to be tried one by one, with a limit of %i",
    async (maxGuesses) => {
      const answers = [..."bchlmpw"].map((letter) => `${letter}atch`);
      const lexicon = new Lexicon({ answers, guesses: ["sound", "fiery"] });
      const { random } = await solve(open(lexicon), { opening: "sound fiery", maxGuesses });
      expect(random).toEqual({
        mean: expect.closeTo(6, 9),
        winChance: expect.closeTo((maxGuesses - 2) / 7, 9),
        error: 0,
      });
    },
  );

  it("samples random play where the exact figure is too much work, within the error that it states", async () => {
    const lexicon = new Lexicon({ answers: everyday().answers.slice(0, 370) });
    const pool = localPool(lexicon);
    const start = positionAfter(lexicon, [], "normal", 5);
    const firsts = lexicon.answers.map((word) => [word]);
    const each = await pool.run("outlooks", start, firsts, 1);
    const exact = (field) => each.reduce((sum, one) => sum + one[field], 0) / each.length;
    expect(exact("variance")).toBeLessThan(0.1);
    const samples = [];
    for (const seed of [1, 2, 3, 1])
      samples.push(...(await pool.run("outlooks", start, [[]], seed)));
    expect(new Set(samples.map(({ total }) => total)).size).toBe(3);
    for (const { total, lost, variance } of samples) {
      expect(Math.sqrt(variance) / lexicon.answers.length).toBeLessThan(0.005);
      expect(Math.abs(total - exact("total"))).toBeLessThan(3 * Math.sqrt(variance));
      expect(lost / exact("lost")).toBeCloseTo(1, 0.7);
    }
  });
});

describe("a ranking of openings", () => {
  async function expectBruteForce(lexicon, { given, size, top, maxGuesses, by }) {
    const start = positionAfter(lexicon, [], "normal", maxGuesses);
    const { least } = bruteForce(lexicon, { bounded: true });
    const costOf = (words) =>
      by === "entropy"
        ? -plainEntropy(lexicon, plainBuckets(lexicon, words, lexicon.answers))
        : afterOpening(lexicon, start, words, least);
    const others = lexicon.guesses.filter((word) => !given.includes(word));
    const costs = choose(others, size - given.length)
      .map((words) => (by === "entropy" ? [words] : orders(words)))
      .map((all) => Math.min(...all.map((words) => costOf([...given, ...words]))))
      .filter(Number.isFinite)
      .sort((a, b) => a - b)
      .slice(0, top);

    const request = { opening: given, size, top, maxGuesses, by, among: "all" };
    const { status, ranking } = await openings(open(lexicon), request);
    expect(status).toBe(costs.length > 0 ? "proved" : "impossible");
    expect(ranking.map((row) => (by === "entropy" ? -row.entropyBits : row.total))).toEqual(
      costs.map((cost) => expect.closeTo(cost, 7)),
    );
    for (const [i, { words }] of ranking.entries()) {
      expect(words.slice(0, given.length)).toEqual(given);
      expect(new Set(words).size).toBe(size);
      expect(costOf(words)).toBeCloseTo(costs[i], 7);
    }
    expect(new Set(ranking.map(({ words }) => String(words.toSorted()))).size).toBe(costs.length);
  }

  it.each(["entropy", "guesses"])("by %s is that of brute force", async (by) => {
    const goals = fc.record({
      size: fc.constantFrom(2, 2, 3, 4),
      first: fc.option(fc.nat(), { freq: 2 }),
      top: fc.constantFrom(1, 3, 10, 1000),
      maxGuesses: fc.integer({ min: 2, max: 7 }),
    });
    const few = both({ lengths: [3, 4, 5, 7], answers: 10, guesses: 4, least: 3 });
    await check(80, few, goals, async (lexicon, { first, ...goal }) => {
      fc.pre(lexicon.guesses.length >= goal.size && lexicon.guesses.length * goal.size <= 42);
      const given = first === null ? [] : pick(lexicon.guesses, [first]);
      await expectBruteForce(lexicon, { ...goal, given, by });
    });
  });

  it.each([
    ["entropy", false, 3],
    ["entropy", true, 3],
    ["guesses", false, 20],
    ["guesses", true, 20],
  ])(
    "by %s is that of brute force where the bounds bite (weights: %s)",
    async (by, hasWeights, step) => {
      const { answers: all, guesses } = small();
      const answers = by === "entropy" ? all : all.filter((_, i) => i % 3 === 0);
      const weights = hasWeights
        ? new Map(answers.map((word, i) => [word, 1 + (i % 7) ** 6]))
        : null;
      const lexicon = new Lexicon({
        answers,
        guesses: guesses.filter((_, i) => i % step === 0),
        weights,
      });
      await expectBruteForce(lexicon, { given: [], size: 2, top: 5, maxGuesses: 6, by });
    },
  );

  it("keeps the best so far when it is stopped", async () => {
    let best;
    const context = Context.open(small(), ownThread(2 ** 22), {
      onProgress: (update) => update.best && ((best = update.best), context.stop()),
    });
    const { status, ranking } = await openings(context, { among: "all" });
    expect([status, ranking.length]).toEqual(["best-found", 10]);
    expect(ranking[0].total).toBeLessThanOrEqual(best.total);
  });

  it("keeps to familiar words unless it is asked for all", async () => {
    const lexicon = small();
    const wordsAmong = async (among) =>
      (await openings(open(lexicon), { among, by: "entropy" })).ranking.flatMap(
        ({ words }) => words,
      );
    expect((await wordsAmong()).every((word) => lexicon.isAnswer(word))).toBe(true);
    expect((await wordsAmong("all")).every((word) => lexicon.isAnswer(word))).toBe(false);
  });

  it("is proved at once on a tiny list with a whole dictionary, where millions tie", async () => {
    const lexicon = new Lexicon({
      answers: ["batch", "catch", "crane"],
      guesses: everyday().guesses,
    });
    const clock = workClock();
    for (const by of ["entropy", "guesses"]) {
      const context = Context.open(lexicon, clock.threads(), { timeLimit: 2 });
      const { status, ranking } = await openings(context, { size: 4, among: "all", by });
      expect([status, ranking.length]).toEqual(["proved", 10]);
    }
  });

  it.each([
    ["entropy", 2],
    ["guesses", 2],
    ["guesses", 3],
  ])(
    "by %s, of %i words, claims no more than it has shown wherever time runs out",
    async (by, size) => {
      const [clock, lexicon] = [workClock(), small()];
      const rank = (timeLimit) =>
        openings(Context.open(lexicon, clock.threads(), { timeLimit }), { by, size, top: 3 });
      const exact = await rank(0);
      const statuses = new Set();
      for (let timeLimit = 0.001; !statuses.has("proved"); timeLimit *= 3) {
        const start = clock.now();
        const { status, ranking } = await rank(timeLimit);
        // The first step of the climb, and each row's random play, are done whatever the time.
        expect(clock.now() - start).toBeLessThan(1000 * timeLimit + 20);
        statuses.add(status);
        expect(ranking.filter((row) => row.total !== null)).toHaveLength(3);
        if (status === "proved") expect(ranking).toEqual(exact.ranking);
        for (const { words, total, status } of ranking.filter((row) => row.total !== null)) {
          const least = (await solve(open(lexicon), { opening: words })).ranking[0].total;
          expect(status === "proved" ? total === least : total >= least).toBe(true);
        }
      }
      expect(statuses).toContain("best-found");
    },
  );
});

it("two-step entropy is that of trying every second guess", async () => {
  const expectPlain = async (lexicon, guess) => {
    const parts = [...partition(lexicon, guess, lexicon.answers).values()].flatMap((bucket) =>
      lexicon.guesses
        .map((second) => plainBuckets(lexicon, [second], bucket))
        .reduce((a, b) => (plainEntropy(lexicon, b) > plainEntropy(lexicon, a) ? b : a)),
    );
    const start = positionAfter(lexicon, [], "normal", Infinity);
    const bits = await localPool(lexicon).run("twoStep", start, guess);
    expect(bits).toBeCloseTo(plainEntropy(lexicon, parts), 7);
  };
  await check(100, both({ answers: 30, guesses: 10 }), fc.nat(), (lexicon, number) =>
    expectPlain(lexicon, pick(lexicon.guesses, [number])[0]),
  );
  await expectPlain(small(), "fuzzy");
});

describe.skipIf(!hasShared)("on the original lists", { tags: "slow" }, () => {
  it.each([
    [
      "parse clint",
      8325,
      { entropyBits: expect.closeTo(9.538061, 6), buckets: 1079, largestBucket: 34 },
    ],
    ["crane spilt", 8336, {}],
    [
      "soare clint",
      8351,
      { entropyBits: expect.closeTo(9.632906, 6), buckets: 1104, largestBucket: 25 },
    ],
    [
      "adieu story",
      8902,
      { entropyBits: expect.closeTo(8.759657, 6), buckets: 719, largestBucket: 42 },
    ],
    [
      "blind shame crypt",
      9683,
      { entropyBits: expect.closeTo(10.755714, 6), buckets: 1899, largestBucket: 10 },
    ],
  ])("%s totals %i", async (opening, total, score) => {
    const solved = await solve(open(original()), { opening, maxGuesses: 20 });
    expect(solved).toMatchObject({ status: "proved", ranking: [{ total }], score });
  });

  it("PARSE, CLINT totals 44,747 with weights", async () => {
    const { answers, guesses } = original();
    const weights = new Map(answers.map((word, i) => [word, 1 + (i % 10)]));
    const context = open(new Lexicon({ answers, guesses, weights }));
    const { ranking } = await solve(context, { opening: "parse clint", maxGuesses: 20 });
    expect(ranking[0].total).toBe(44_747);
  });

  it("SOARE, CLINT is proved the best pair by entropy", async () => {
    const ranked = await openings(open(original()), { by: "entropy", among: "all", top: 1 });
    expect(ranked).toMatchObject({ status: "proved", ranking: [{ words: ["soare", "clint"] }] });
  });

  it("two-step entropy is as published", async () => {
    const pool = localPool(original());
    const start = positionAfter(pool.lexicon, [], "normal", 6);
    for (const [guess, bits] of Object.entries({ slane: 10.036, slate: 10.0336, soare: 9.9941 }))
      expect(await pool.run("twoStep", start, guess)).toBeCloseTo(bits, 4);
  });
});
