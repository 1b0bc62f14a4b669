import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Kernel } from "../../src/engine/host/kernel.ts";
import { createWorkspace } from "../../src/engine/host/workspace.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { lexicons, weighted } from "../support/lists.ts";
import { legalGuesses, plainBound, plainScore } from "../support/plain.ts";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const anyLength = lexicons({ alphabet: "abcé", lengths: LENGTHS, answers: 50, guesses: 90 });
const anyWeights = fc.oneof(anyLength, weighted(anyLength));
const opening = (lexicon) => positionAfter(lexicon, [], "normal", 6);
const decode = (code, length) =>
  Array.from({ length }, (_, i) => "BYG"[Math.floor(code / 3 ** i) % 3]).join("");

function expectPlainPatterns(lexicon) {
  const kernel = new Kernel(lexicon, createWorkspace(lexicon)).open(opening(lexicon));
  for (const answer of lexicon.answers) {
    expect(Array.from(kernel.row(answer), (code) => decode(code, lexicon.length))).toEqual(
      lexicon.guesses.map((guess) => lexicon.pattern(guess, answer)),
    );
  }
}

function expectPlainScores(lexicon) {
  const scores = new Kernel(lexicon, createWorkspace(lexicon)).open(opening(lexicon)).score();
  lexicon.guesses.forEach((guess, i) => {
    for (const [name, value] of Object.entries(plainScore(lexicon, guess, lexicon.answers))) {
      expect(scores[name][i]).toBeCloseTo(value, 9);
    }
  });
}

describe("the kernel agrees with the plain rules", () => {
  it("on every pattern, for words of 3 to 12 letters", () => {
    fc.assert(fc.property(anyLength, expectPlainPatterns), { seed: 1, numRuns: 60 });
  });

  it("on entropy, buckets, the largest bucket and words left", () => {
    fc.assert(fc.property(anyWeights, expectPlainScores), { seed: 2, numRuns: 120 });
  });

  it("with more answers than patterns, and more letters than a byte holds", () => {
    const letter = (n) => String.fromCodePoint(0x4e00 + n);
    const answers = Array.from(
      { length: 300 },
      (_, i) => letter(i) + letter((i * 7) % 5) + letter((i + 256) % 300),
    );
    expectPlainPatterns(new Lexicon({ answers }));
    expectPlainScores(new Lexicon({ answers }));
  });

  it("on which guesses are legal, and on each one's bound, in every mode", () => {
    const check = (lexicon, mode, secret, picks) => {
      const answer = lexicon.answers[secret % lexicon.answers.length];
      const clues = picks
        .map((pick) => lexicon.guesses[pick % lexicon.guesses.length])
        .map((guess) => ({ guess, pattern: lexicon.pattern(guess, answer) }));
      const position = positionAfter(lexicon, clues, mode, 6);
      const kernel = new Kernel(lexicon, createWorkspace(lexicon)).open(position);
      const legal = legalGuesses(lexicon, position);
      expect(kernel.score().words).toEqual(legal);

      const { candidates } = position;
      const tells = (word) =>
        plainScore(lexicon, word, candidates).buckets > 1 || candidates.includes(word);
      const { guesses, bounds } = kernel.shortlist();
      expect(new Map(Array.from(guesses, (word, i) => [lexicon.guesses[word], bounds[i]]))).toEqual(
        new Map(legal.filter(tells).map((word) => [word, plainBound(lexicon, word, candidates)])),
      );
    };
    fc.assert(
      fc.property(
        anyWeights,
        fc.constantFrom(...MODES),
        fc.nat(),
        fc.array(fc.nat(), { maxLength: 2 }),
        check,
      ),
      { seed: 3, numRuns: 300 },
    );
  });
});
