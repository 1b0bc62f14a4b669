import fc from "fast-check";
import { expect, test } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { type Mode, whyIllegal } from "../../src/game/mode.ts";
import { colour } from "../../src/game/pattern.ts";

const lexicon = new Lexicon({ answers: ["plant"] });

test.each<[string, string, string, Mode, string | null]>([
  ["crane", "BBGGB", "spilt", "normal", null],
  ["crane", "BBGGB", "spilt", "hard", "letter 3 must be A"],
  ["alley", "BYYBB", "slows", "hard", "it must contain 2 copies of L"],
  ["tarse", "BGBBY", "pagle", "hard", null],
  ["tarse", "BGBBY", "pagle", "strict", "letter 5 can't be E"],
  ["crane", "BBGGB", "grant", "hard", null],
  ["crane", "BBGGB", "grant", "strict", "it can't contain R"],
])("after %s=%s, %s in %s mode breaks: %s", (guess, pattern, word, mode, reason) => {
  expect(whyIllegal(lexicon, word, [{ guess, pattern }], mode)).toBe(reason);
});

test("strict mode allows just the words that fit every clue, and hard mode allows those too", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcd"), minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(
      word,
      fc.array(word, { minLength: 1, maxLength: 2 }),
      fc.array(word, { minLength: 30 }),
      (answer, guesses, others) => {
        const clues = guesses.map((guess) => ({ guess, pattern: colour(guess, answer) }));
        for (const next of [answer, ...others]) {
          const fits = clues.every(({ guess, pattern }) => colour(guess, next) === pattern);
          expect(whyIllegal(lexicon, next, clues, "strict") === null).toBe(fits);
          if (fits) expect(whyIllegal(lexicon, next, clues, "hard")).toBeNull();
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
