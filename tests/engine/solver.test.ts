import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/study/play-out.ts";
import { HEURISTICS } from "../../src/strategy/heuristics.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { Kernel } from "../../src/engine/host/kernel.ts";
import { createWorkspace } from "../../src/engine/host/workspace.ts";
import { Deadline } from "../../src/engine/pool/deadline.ts";
import { bestGuesses } from "../../src/engine/search/best-guesses.ts";
import { valueGuess, valueGuesses, withTree } from "../../src/engine/search/solver.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { pathsOf } from "../../src/strategy/tree.ts";
import { everyday, lexicons, weighted } from "../support/lists.ts";
import { bruteForce, legalGuesses, plainScore, plainWeight, replay } from "../support/plain.ts";
import { localPool } from "../support/pool.ts";

async function expectReplays(pool, position, result) {
  const planned = await withTree(pool, position, result);
  const played = replay(pool.lexicon, position, pathsOf(planned.tree));
  expect(played).toEqual({ total: planned.total, worst: planned.worst });
  return planned;
}

/** One pool answers for several limits, so that a bound misused at another depth would show. */
async function expectBruteForce(lexicon, mode, limits, top, clues = []) {
  const pool = localPool(lexicon, undefined, 2 ** 18);
  const brute = bruteForce(lexicon);
  for (const limit of limits) {
    const position = positionAfter(lexicon, clues, mode, limit);
    const { candidates } = position;
    const legal = legalGuesses(lexicon, position);
    const expected = legal
      .filter(
        (guess) => candidates.includes(guess) || plainScore(lexicon, guess, candidates).buckets > 1,
      )
      .filter((guess) => brute.total(position, guess) < Infinity)
      .map((guess) => ({
        guess,
        status: "proved",
        total: brute.total(position, guess),
        mean: brute.total(position, guess) / plainWeight(lexicon, candidates),
        worst: brute.worst(position, guess),
      }))
      .sort(
        (a, b) =>
          a.total - b.total ||
          a.worst - b.worst ||
          candidates.includes(b.guess) - candidates.includes(a.guess),
      );

    const { status, ranking, familiar } = await bestGuesses(pool, position, { top });
    const known = lexicon.familiar ?? lexicon.answers;
    const rank = (word) => (lexicon.familiar?.includes(word) ? known.indexOf(word) : known.length);
    const [bestKnown = null] = expected
      .filter(({ guess }) => known.includes(guess) || candidates.includes(guess))
      .sort(
        (a, b) =>
          a.total - b.total ||
          a.worst - b.worst ||
          rank(a.guess) - rank(b.guess) ||
          candidates.includes(b.guess) - candidates.includes(a.guess) ||
          lexicon.weightOf(b.guess) - lexicon.weightOf(a.guess),
      );
    expect(familiar).toEqual(bestKnown);
    expect((await pool.run("bestFamiliar", position))?.guess).toBe(bestKnown?.guess);
    expect(ranking).toEqual(expected.slice(0, top));
    expect(status).toBe(expected.length > 0 ? "proved" : "impossible");
    if (ranking.length > 0) await expectReplays(pool, position, ranking[0]);

    const totals = legal.map((guess) => brute.total(position, guess));
    expect(
      (await valueGuesses(pool, position, legal)).map(({ total }) => total ?? Infinity),
    ).toEqual(totals);
    expect((await valueGuess(pool, position, legal[0])).total ?? Infinity).toBe(totals[0]);
  }
}

const limits = fc.shuffledSubarray([2, 3, 4, 5, 6, Infinity], { minLength: 3 });

describe.each(MODES)("the search equals brute force in %s mode", (mode) => {
  it("on small lists with look-alikes, with limits of 2 to 6 and none", async () => {
    const lists = lexicons({ lengths: [3, 4, 5, 6, 11], answers: 9 });
    await fc.assert(
      fc.asyncProperty(lists, limits, fc.integer({ min: 1, max: 5 }), (lexicon, each, top) =>
        expectBruteForce(lexicon, mode, each, top),
      ),
      { seed: 4, numRuns: 60 },
    );
  });

  it("with weights", async () => {
    const lists = weighted(lexicons({ lengths: [3, 4, 5, 6, 11], answers: 9 }));
    await fc.assert(
      fc.asyncProperty(lists, limits, fc.integer({ min: 1, max: 5 }), (lexicon, each, top) =>
        expectBruteForce(lexicon, mode, each, top),
      ),
      { seed: 6, numRuns: 60 },
    );
  });

  it("and scaling all weights changes no choice", async () => {
    const choices = async (lexicon) => {
      const [pool, position] = [localPool(lexicon), positionAfter(lexicon, [], mode, 5)];
      const { ranking, familiar } = await bestGuesses(pool, position, { top: 4 });
      const tree = ranking[0] && (await withTree(pool, position, ranking[0])).tree;
      const players = HEURISTICS.filter((each) => !each.usesChance).map(({ id }) => ({ id }));
      const { trees } = await playOut(pool, position, lexicon.guesses[0], players);
      return [ranking.map(({ guess }) => guess), familiar?.guess, tree, trees];
    };
    const check = async (lexicon, factor) => {
      fc.pre(plainWeight(lexicon, lexicon.answers) < 1e6);
      const weights = new Map([...lexicon.weights].map(([word, own]) => [word, own * factor]));
      expect(await choices(new Lexicon({ ...lexicon, weights }))).toEqual(await choices(lexicon));
    };
    const factors = fc.constantFrom(3, 7, 0.1, 1 / 3, 1e-12, 1e9);
    await fc.assert(fc.asyncProperty(weighted(lexicons({ answers: 20 })), factors, check), {
      seed: 7,
      numRuns: 40,
    });
  });

  it("after a clue", async () => {
    const check = (lexicon, each, pick) => {
      const guess = lexicon.guesses[pick % lexicon.guesses.length];
      fc.pre(guess !== lexicon.answers[0]);
      return expectBruteForce(lexicon, mode, each, 3, [
        { guess, pattern: lexicon.pattern(guess, lexicon.answers[0]) },
      ]);
    };
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(lexicons({ answers: 12 }), weighted(lexicons({ answers: 12 }))),
        limits,
        fc.nat(),
        check,
      ),
      {
        seed: 5,
        numRuns: 80,
      },
    );
  });
});

it.each(MODES.flatMap((mode) => [1, 10, 1000].map((most) => [mode, most])))(
  "the search equals a plain one in %s mode, where it sifts and narrows, with weights up to %d",
  async (mode, most) => {
    const answers = builtInList("everyday").filter((word) => /^s|er$/.test(word));
    const guesses = builtInList("all").filter((_, i) => i % 50 === 0);
    const lexicon = new Lexicon({
      answers,
      guesses: [...guesses, "pzazz"],
      weights: new Map(answers.map((word, i) => [word, 1 + ((i * i * 37) % most)])),
    });
    expect(answers.length).toBeGreaterThan(32);
    const pool = localPool(lexicon);
    const plain = bruteForce(lexicon, { bounded: true });
    const position = positionAfter(lexicon, [], mode, 6);
    expect((await valueGuess(pool, position, "pzazz")).total).toBe(plain.total(position, "pzazz"));
    expect((await bestGuesses(pool, position)).ranking[0].total).toBe(plain.least(position));
  },
);

it("the bounds that normal mode leaves in the memo mislead no other mode", () => {
  const lists = lexicons({ lengths: [3, 4], answers: 14, least: 6, guesses: 6 });
  const check = (lexicon, limits) => {
    const kernel = new Kernel(lexicon, createWorkspace(lexicon, 1, 2 ** 18));
    const brute = bruteForce(lexicon);
    for (const [i, mode] of MODES.entries()) {
      const position = positionAfter(lexicon, [], mode, limits[i]);
      kernel.open(position);
      const guesses = lexicon.answers.slice(0, 6);
      expect(guesses.map((guess) => kernel.least(guess)?.total ?? Infinity)).toEqual(
        guesses.map((guess) => brute.total(position, guess)),
      );
    }
  };
  const limits = fc.array(fc.integer({ min: 3, max: 6 }), { minLength: 3, maxLength: 3 });
  fc.assert(fc.property(fc.oneof(lists, weighted(lists)), limits, check), {
    seed: 13,
    numRuns: 60,
  });
});

describe("hope or split", () => {
  const solved = async (answers, guesses) => {
    const lexicon = new Lexicon({ answers, guesses });
    const { ranking } = await bestGuesses(
      localPool(lexicon),
      positionAfter(lexicon, [], "normal", 5),
      { top: 9 },
    );
    return ranking.map(({ guess, total, worst }) => `${guess} ${total} ${worst}`);
  };

  it("ranks SPILT above PLANT by its worst case", async () => {
    const ranking = await solved(["blank", "giant", "piano", "plant", "stand", "thank"], ["spilt"]);
    expect(ranking[0]).toBe("spilt 12 2");
    expect(ranking).toContain("plant 12 3");
  });

  it("ranks JIBED above JUMPY by its worst case", async () => {
    expect(await solved(["bumpy", "dumpy", "jumpy"], ["jibed"])).toEqual([
      "jibed 6 2",
      "bumpy 6 3",
      "dumpy 6 3",
      "jumpy 6 3",
    ]);
  });
});

describe("with weights", () => {
  const best = async (lexicon, limit) =>
    (await bestGuesses(localPool(lexicon), positionAfter(lexicon, [], "normal", limit))).ranking[0];

  it("a heavy candidate beats a guess that tells all apart, unless only two turns are left", async () => {
    const weights = { bumpy: 1, dumpy: 1, jumpy: 10 };
    const lexicon = new Lexicon({ answers: Object.keys(weights), guesses: ["jibed"], weights });
    expect(await best(lexicon, 3)).toMatchObject({ guess: "jumpy", total: 15, worst: 3 });
    expect(await best(lexicon, 2)).toMatchObject({ guess: "jibed", total: 24, worst: 2 });
  });

  const family = (size) => {
    const answers = Array.from({ length: size }, (_, i) => `${String.fromCodePoint(0x4e00 + i)}ab`);
    const weights = new Map(answers.map((word) => [word, Math.floor(1e7 / size)]));
    const lexicon = new Lexicon({ answers, weights });
    return new Kernel(lexicon, createWorkspace(lexicon)).open(
      positionAfter(lexicon, [], "normal", Infinity),
    );
  };

  it("a long game with great weights is not taken for a lost one", () => {
    expect(family(100).draft(1).total).toBe(5050 * 1e5);
    expect(() => family(250).draft(1)).toThrow(/total is too large/);
  });
});

describe("on the everyday list", () => {
  const lexicon = everyday();
  const opening = (mode, limit = 6) => positionAfter(lexicon, [], mode, limit);

  it.each(["normal", "hard"])(
    "a full memo changes neither total nor tree in %s mode",
    async (mode) => {
      const [roomy, cramped] = await Promise.all(
        [undefined, 1].map(async (bytes) => {
          const pool = localPool(lexicon, undefined, bytes);
          return expectReplays(pool, opening(mode), await valueGuess(pool, opening(mode), "fuzzy"));
        }),
      );
      expect(cramped).toEqual(roomy);
    },
  );

  it("gives a real strategy, marked best-found, when time runs out in the proof", async () => {
    let late = false;
    const pool = localPool(lexicon, () => late);
    const { status, ranking } = await bestGuesses(pool, opening("hard"), {
      watch: () => (late = true),
    });
    expect([status, ranking[0].status]).toEqual(["best-found", "best-found"]);
    expect((await expectReplays(pool, opening("hard"), ranking[0])).total).toBeGreaterThanOrEqual(
      1651,
    );
  });

  it("finds a strategy even with no time at all, unless that would take a search", async () => {
    const pool = localPool(lexicon, () => true);
    const { status, ranking } = await bestGuesses(pool, opening("normal"));
    expect(status).toBe("best-found");
    await expectReplays(pool, opening("normal"), ranking[0]);
    expect((await valueGuess(pool, opening("normal"), "crane")).status).toBe("best-found");
    expect((await valueGuess(pool, opening("normal", 3), "crane")).status).toBe("unknown");
  });

  it("is unharmed by searches that were cut short", async () => {
    let polls = 0;
    const pool = localPool(lexicon, () => --polls < 0);
    for (const allowed of [3, 10, 30, 60, 200]) {
      polls = allowed;
      await valueGuess(pool.until(new Deadline()), opening("hard"), "fuzzy");
    }
    polls = Infinity;
    expect(await valueGuess(pool, opening("hard"), "fuzzy")).toEqual(
      await valueGuess(localPool(lexicon), opening("hard"), "fuzzy"),
    );
  });
});

// A change in these counts is a change in the search. If it is meant, run the benchmark and update them.
it.each([
  ["normal", 9535, 6076],
  ["hard", 9787, 22142],
])(
  "tries a fixed number of guesses for SALET on the common list in %s mode",
  (mode, total, nodes) => {
    const lexicon = new Lexicon({ answers: builtInList("common"), guesses: builtInList("all") });
    const kernel = new Kernel(lexicon, createWorkspace(lexicon)).open(
      positionAfter(lexicon, [], mode, 6),
    );
    expect([kernel.least("salet").total, kernel.nodes]).toEqual([total, nodes]);
  },
);
