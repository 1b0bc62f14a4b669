import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { solve } from "../../src/app/solve.ts";
import { Kernel } from "../../src/engine/host/kernel.ts";
import { createWorkspace } from "../../src/engine/host/workspace.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { choicesIn } from "../../src/engine/search/choices.ts";
import { Tries } from "../../src/engine/search/tries.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { pathsOf } from "../../src/strategy/tree.ts";
import { everyday, lexicons, weighted } from "../support/lists.ts";
import { bruteForce, bruteWins, plainWeight, replay } from "../support/plain.ts";
import { localPool } from "../support/pool.ts";

const solveOn = (lexicon, request) => solve(Context.open(lexicon, ownThread(2 ** 18)), request);
const only = (position, words) => ({
  ...position,
  candidates: position.candidates.filter((word) => words.includes(word)),
});
const without = (words, some) => words.filter((word) => !some.includes(word));

const plain = lexicons({ lengths: [3, 4, 6], answers: 12, least: 4, guesses: 6 });

describe.each(MODES)("where no win is certain in %s mode", (mode) => {
  it.each([
    ["without", plain],
    ["with", weighted(plain)],
  ])("the best try, the trap and the removals equal brute force, %s weights", async (_, lists) => {
    let lostPositions = 0;
    const check = async (lexicon, maxGuesses, pick, hasClue) => {
      const guess = lexicon.guesses[pick % lexicon.guesses.length];
      const clue = { guess, pattern: lexicon.pattern(guess, lexicon.answers[0]) };
      const clues = hasClue && guess !== lexicon.answers[0] ? [clue] : [];
      const request = { mode, clues, maxGuesses: maxGuesses + clues.length };
      const position = positionAfter(lexicon, clues, mode, request.maxGuesses);
      const [totals, wins] = [bruteForce(lexicon), bruteWins(lexicon)];
      const weight = plainWeight(lexicon, position.candidates);
      const { status, bestTry, trap } = await solveOn(lexicon, request);
      if (wins.most(position) === weight) {
        return void expect([status, bestTry, trap]).toEqual(["proved", null, null]);
      }

      lostPositions++;
      expect([status, bestTry.status]).toEqual(["impossible", "proved"]);
      expect(bestTry.winChance).toBe(wins.most(position) / weight);
      expect(wins.after(position, bestTry.guess)).toBe(wins.most(position));

      expect(without(trap, position.candidates)).toEqual([]);
      expect(totals.least(only(position, trap))).toBe(Infinity);
      for (const word of trap) {
        expect(totals.least(only(position, without(trap, [word])))).toBeLessThan(Infinity);
      }

      const pool = localPool(lexicon, undefined, 2 ** 18);
      const { lost, tree } = await new Tries(
        position,
        await choicesIn(pool, position),
        () => {},
      ).finish(pool);
      const rest = only(position, without(position.candidates, lost));
      expect(plainWeight(lexicon, rest.candidates)).toBe(wins.most(position));
      replay(
        lexicon,
        rest,
        pathsOf(tree).filter((path) => !lost.includes(path.at(-1))),
      );
      replay(lexicon, { ...position, turns: Infinity }, pathsOf(tree));

      if (clues.length > 0) return;
      const own = await solveOn(lexicon, { ...request, opening: [guess] });
      expect(own.bestTry).toEqual({
        guess,
        winChance: wins.after(position, guess) / weight,
        status: "proved",
      });
      expect(totals.total(only(position, own.trap), guess)).toBe(Infinity);
    };
    const turns = fc.integer({ min: 1, max: 4 });
    await fc.assert(fc.asyncProperty(lists, turns, fc.nat(), fc.boolean(), check), {
      seed: 11,
      numRuns: 120,
    });
    expect(lostPositions).toBeGreaterThan(30);
  });
});

// Families large enough for the kernel to learn traps, and to ask whether they can be covered.
it.each(["normal", "hard"])(
  "one kernel tells lost from won as brute force does, in %s mode",
  (mode) => {
    const lists = lexicons({
      alphabet: "abcdefghijklm",
      lengths: [3, 4],
      answers: 18,
      least: 3,
      guesses: 7,
    });
    const seen = new Set();
    const check = (lexicon, limits) => {
      const kernel = new Kernel(lexicon, createWorkspace(lexicon, 1, 2 ** 18));
      const brute = bruteForce(lexicon, { bounded: true });
      for (const limit of limits) {
        const position = positionAfter(lexicon, [], mode, limit);
        const least = brute.least(position);
        seen.add(`${limit} ${least < Infinity}`);
        expect(kernel.open(position).draft(1) !== null).toBe(least < Infinity);
        // A capped search must leave nothing in the memo that misleads a proof.
        expect(kernel.draft(2)?.total ?? Infinity).toBeGreaterThanOrEqual(least);
        expect(kernel.least()?.total ?? Infinity).toBe(least);
      }
    };
    const limits = fc.shuffledSubarray([3, 4, 5], { minLength: 3 });
    fc.assert(fc.property(fc.oneof(lists, weighted(lists)), limits, check), {
      seed: 12,
      numRuns: 50,
    });
    expect(seen.size).toBe(6);
  },
);

describe("on the everyday list", () => {
  const clues = ["adieu=BBYBB", "sight=BGGGG"];

  it("six words that end in IGHT, with four turns of hard mode, are won four times in six", async () => {
    const { bestTry, trap } = await solveOn(everyday(), { mode: "hard", clues });
    expect(bestTry).toEqual({ guess: "fight", winChance: 4 / 6, status: "proved" });
    expect(trap).toEqual(["fight", "light", "might", "night", "right"]);
  });

  it("with no turns left there is nothing to try", async () => {
    const { status, bestTry, trap } = await solveOn(everyday(), { clues, maxGuesses: 2 });
    expect([status, bestTry, trap]).toEqual(["impossible", null, ["fight"]]);
  });

  it("a word that spoils a certain win is blamed for a trap that it leaves whole", async () => {
    const { bestTry, trap } = await solveOn(everyday(), {
      clues,
      opening: ["fuzzy"],
      maxGuesses: 4,
    });
    expect(bestTry).toEqual({ guess: "fuzzy", winChance: 2 / 6, status: "proved" });
    expect(trap.length).toBeLessThan(6);
  });
});

it("a family that no five guesses can cover shows at once that a dictionary is lost", async () => {
  const answers = [...new Set(builtInList("all").map((word) => word.slice(0, 3)))];
  const lexicon = new Lexicon({ answers });
  const { status } = await solveOn(lexicon, { totalsOnly: true });
  expect([answers.length > 2000, status]).toEqual([true, "impossible"]);
});
