import fc from "fast-check";
import { expect, it } from "vitest";
import * as entries from "../../src/browser/board/entry.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { spellerOf } from "../../src/game/speller.ts";

// Few letters, so that most words repeat some.
const word = fc.stringMatching(/^[abc]{4}$/);
const lexicon = new Lexicon({ answers: ["abca", "bbbb", "cccc"] });
const rules = { lexicon, maxGuesses: 6, ...spellerOf(lexicon) };
const cluesFor = (guesses, answer) =>
  guesses.map((guess) => ({ guess, pattern: lexicon.pattern(guess, answer) }));

it("colours a typed word no more than any answer would", () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), word, word, (earlier, guess, answer) => {
      const known = entries.knownColours(lexicon, cluesFor(earlier, answer), guess);
      const real = lexicon.pattern(guess, answer);
      const coloured = (pattern, letter) =>
        [...guess].filter((each, i) => each === letter && pattern[i] !== "B").length;
      for (const [i, letter] of [...guess].entries()) {
        if (known[i] === "G") expect(real[i]).toBe("G");
        expect(coloured(known, letter)).toBeLessThanOrEqual(coloured(real, letter));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(entries.knownColours(lexicon, cluesFor(["abbb"], "acca"), "acab")).toBe("GBBB");
  expect(entries.knownColours(lexicon, cluesFor(["bbbc"], "acca"), "caca")).toBe("YBBB");
});

it("finds no fault in true colours, and mends any from the answer", () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), word, (earlier, answer) => {
      const guesses = [...earlier.filter((guess) => guess !== answer), answer];
      const clues = cluesFor(guesses, answer);
      for (let turns = 0; turns <= clues.length; turns++)
        expect(
          entries.whyMiscoloured(rules, entries.newEntry("normal", clues.slice(0, turns))),
        ).toBe(null);
      const grey = clues.map((clue) =>
        clue.guess === answer ? clue : { ...clue, pattern: "BBBB" },
      );
      expect(entries.recoloured(rules, entries.newEntry("normal", grey)).clues).toEqual(clues);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("opens the last row again with its colours, and counts a hint only at its own turn", () => {
  const entry = entries.newEntry("normal", cluesFor(["bbbb", "cbaa", "abca"], "abca"));
  const named = [
    [0, "cbaa"],
    [2, "abca"],
  ];
  expect(entries.gameOf(rules, { ...entry, named }).hinted).toEqual(["abca"]);
  const opened = entries.withoutLast(rules, { ...entry, clues: entry.clues.slice(0, 2) });
  expect(entries.typedRow(rules, opened)).toEqual({ guess: "cba", pattern: "YGY" });
});
