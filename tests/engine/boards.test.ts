import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveBoards, reviewBoards } from "../../src/app/boards.ts";
import { Context } from "../../src/app/context.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { Samples } from "../../src/engine/search/boards/samples.ts";
import {
  boardsAfter,
  cluesAgainst,
  dealWeights,
  drawDeal,
  familiarOn,
} from "../../src/game/boards.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { randomOf } from "../../src/strategy/random.ts";
import { hasShared } from "../shared.ts";
import { everyday, lexicons, original, weighted } from "../support/lists.ts";
import { bruteBoards, dealsOf } from "../support/plain-variants.ts";
import { localPool, workClock } from "../support/pool.ts";

const contextOn = (lexicon, control) => Context.open(lexicon, ownThread(2 ** 20), control);
const cluesFor = (lexicon, answers, guesses) =>
  cluesAgainst(lexicon, answers.split(" "), guesses.split(" "));

const RUNS = Number(process.env.RUNS ?? 40);

describe("exact search", () => {
  const plain = lexicons({ answers: 7, guesses: 5, least: 4, lengths: [3], alphabet: "abcdef" });
  const cases = fc.record({
    lexicon: fc.oneof(plain, weighted(plain)),
    boards: fc.integer({ min: 2, max: 3 }),
    played: fc.nat(1),
    spare: fc.nat(3),
    draws: fc.array(fc.nat(1000), { minLength: 3, maxLength: 3 }),
  });

  test("agrees with brute force on means, rankings, familiar words and best tries", async () => {
    const seen = new Set();
    const agrees = async ({ lexicon, boards: count, played, spare, draws }) => {
      fc.pre(lexicon.answers.length >= count);
      const pick = (list, i) => list[draws[i] % list.length];
      const { answers } = pick(dealsOf(lexicon, Array(count).fill(lexicon.answers)), 0);
      const clues = cluesAgainst(lexicon, answers, played ? [pick(lexicon.guesses, 1)] : []);
      const open = boardsAfter(lexicon, count, clues).filter(({ solved }) => !solved);
      const deals = dealsOf(
        lexicon,
        open.map(({ candidates }) => candidates),
      );
      const weight = deals.reduce((sum, deal) => sum + deal.weight, 0);
      const turns = open.length + spare;
      const brute = bruteBoards(lexicon);
      const valueOf = (guess, within = turns) => brute.withGuess(deals, within, guess);
      const best = brute.best(deals, turns);

      const context = contextOn(lexicon);
      const request = { boards: count, clues, maxGuesses: turns + played };
      const found = await solveBoards(context, { ...request, top: 3 });
      seen.add(found.status);
      if (best.total === Infinity) {
        expect(found.status).toBe("impossible");
        expect(found.bestTry.status).toBe("proved");
        expect(found.bestTry.winChance).toBeCloseTo(best.won / weight, 9);
        expect(valueOf(found.bestTry.guess).won / weight).toBeCloseTo(best.won / weight, 9);
      } else {
        // A guess that tells nothing and solves nothing is not ranked.
        const tells = (guess) =>
          open.some(({ candidates }) => candidates.includes(guess)) ||
          new Set(
            deals.map(({ answers }) =>
              String(answers.map((word) => lexicon.pattern(guess, word)).sort()),
            ),
          ).size > 1;
        const meansOf = (guesses) =>
          guesses
            .filter(tells)
            .map((guess) => valueOf(guess).total / weight)
            .filter(Number.isFinite)
            .sort((a, b) => a - b);
        const close = (mean) => expect.closeTo(mean, 9);
        expect(found.status).toBe("proved");
        expect(found.ranking[0].mean).toEqual(close(best.total / weight));
        expect(found.ranking.map(({ mean }) => mean)).toEqual(
          meansOf(lexicon.guesses).slice(0, 3).map(close),
        );
        const [familiar] = meansOf(lexicon.guesses.filter(familiarOn(lexicon, found.position)));
        expect(found.familiar?.mean).toEqual(familiar && close(familiar));
        for (const { guess, mean, total, worst } of found.ranking) {
          expect(valueOf(guess, worst).total / weight).toEqual(close(mean));
          expect(valueOf(guess, worst - 1).total).toBeGreaterThan(valueOf(guess).total);
          if (total !== null) expect(total).toBe(valueOf(guess).total);
        }
      }

      const guess = pick(lexicon.guesses, 2);
      const named = await solveBoards(context, { ...request, opening: guess });
      const { total, won } = valueOf(guess);
      if (total < Infinity) expect(named.ranking[0].mean).toBeCloseTo(total / weight, 9);
      else expect(named.bestTry.winChance).toBeCloseTo(won / weight, 9);
    };
    await fc.assert(fc.asyncProperty(cases, agrees), { seed: 1, numRuns: RUNS });
    expect([...seen].sort()).toEqual(["impossible", "proved"]);
  });

  test.skipIf(!hasShared)("has the reference values on the 2,315 answers", async () => {
    const context = contextOn(original());
    for (const [answers, guesses, mean] of [
      ["truss gamma llama strap", "soare clipt", 5.1875],
      ["brick fever", "salet round", 3.124183],
      ["mummy jolly proxy badge", "salet crony", 5.255682],
    ]) {
      const clues = cluesFor(context.lexicon, answers, guesses);
      const boards = clues[0].patterns.length;
      const { status, ranking } = await solveBoards(context, {
        boards,
        clues,
        top: 1,
        maxGuesses: 20,
      });
      expect([status, ranking[0].mean]).toEqual(["proved", expect.closeTo(mean, 6)]);
    }
  });
});

describe("sampled games", () => {
  test("deal different answers, by the product of their weights", () => {
    const rows = dealWeights([6, 3, 1], 2);
    const counts = {};
    for (let i = 0, draws = 0; i < 27_000; i++) {
      const deal = drawDeal(rows, () => randomOf(1, draws++));
      counts[deal] = (counts[deal] ?? 0) + 1 / 1000;
    }
    const near = (weight) => expect.closeTo(weight, 0);
    expect(counts).toEqual({ "0,1": near(18), "0,2": near(6), "1,2": near(3) });
  });

  test("come to the plain mean and chance of a plan that leaves no choice", async () => {
    const weights = { bat: 5, cat: 1, fat: 1, hat: 1, dig: 2, fig: 3 };
    const opening = Object.keys(weights);
    const lexicon = new Lexicon({ answers: opening, weights });
    const position = { groups: [{ candidates: lexicon.answers, boards: 2 }], turns: 5 };
    const samples = new Samples(position, { opening }, 1);
    await samples.fill(localPool(lexicon), 60);
    const { mean, error, winChance } = samples.estimate(60);

    const deals = dealsOf(lexicon, [opening, opening]);
    const lengthOf = ({ answers }) => 1 + Math.max(...answers.map((word) => opening.indexOf(word)));
    const sumOf = (figure) => deals.reduce((sum, deal) => sum + deal.weight * figure(deal), 0);
    expect(Math.abs(mean - sumOf(lengthOf) / sumOf(() => 1))).toBeLessThan(3 * error);
    expect(error).toBeLessThan(0.03);
    expect(winChance).toBeCloseTo(sumOf((deal) => lengthOf(deal) <= 5) / sumOf(() => 1), 1);
  });

  test("give advice however soon the time runs out", async () => {
    const context = Context.open(everyday(), workClock().threads(), { timeLimit: 0.001 });
    const { status, ranking } = await solveBoards(context, { boards: 8 });
    expect(status).toBe("estimated");
    expect(ranking[0]).toMatchObject({ status: "estimated", total: null });
    expect(ranking[0].mean).toBeGreaterThan(9);
    expect(ranking[0].error).toBeGreaterThan(0);
  });
});

test("a review's figures add up, and name a known word that was kept back", async () => {
  const lexicon = new Lexicon({ answers: "bat cat fat hat dig fig dog log".split(" ") });
  const request = { boards: 2, words: "dig bat cat fig hat", answer: "fig,hat" };
  const [{ par, length, turns, solved }] = (await reviewBoards(contextOn(lexicon), request)).games;
  const deals = dealsOf(lexicon, [lexicon.answers, lexicon.answers]);
  expect(par).toBeCloseTo(bruteBoards(lexicon).best(deals, 8).total / deals.length, 9);
  expect(turns.reduce((sum, { cost, luck }) => sum + cost - luck, par)).toBeCloseTo(length, 9);
  expect(solved).toBe(true);
  expect(turns[1]).toMatchObject({ known: ["fig"], best: "fig", status: "proved" });
  expect(turns[1].cost).toBeGreaterThan(0);
});
