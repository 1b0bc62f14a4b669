import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Kernel } from "../../src/engine/host/kernel.ts";
import { createWorkspace } from "../../src/engine/host/workspace.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { positionAfter } from "../../src/game/position.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { words } from "../support/lists.ts";
import { plainBound } from "../support/plain.ts";

const WEIGHTINGS = {
  equal: () => 1,
  "per cents": (i) => 1 + ((i * 37) % 100),
  "a long tail": (i) => Math.ceil(200_000 / (1 + i) ** 1.5),
};

/** With a limit, the scan must list just the guesses whose plain bound is below it. */
function expectNoneLost(answers, guesses, weightOf) {
  const weights = new Map(answers.map((word, i) => [word, weightOf(i)]));
  const lexicon = new Lexicon({ answers, guesses, weights });
  const kernel = new Kernel(lexicon, createWorkspace(lexicon));
  kernel.open(positionAfter(lexicon, [], "normal", 6));
  const listed = (limit) => {
    const { guesses, bounds } = kernel.bounds(limit);
    return Array.from(guesses, (word, i) => [lexicon.guesses[word], bounds[i]]);
  };
  const all = listed();
  for (const place of [0, 3, 30, all.length >> 1].filter((place) => place < all.length)) {
    const [guess, bound] = all[place];
    expect(bound).toBe(plainBound(lexicon, guess, answers));
    expect(listed(bound + 1)).toEqual(all.filter(([, other]) => other <= bound));
  }
}

describe.each(Object.entries(WEIGHTINGS))(
  "the filters lose no guess, with weights: %s",
  (_, of) => {
    const [common, all] = [builtInList("common"), builtInList("all")];

    it.each([26, 50, 128, 129, 300, 700])("among %i English words", (size) => {
      // As after a clue, some letters are gone and one is certain.
      for (const fits of [/^[^ae]*$/, /^[^s]*r[^s]*$/]) {
        const answers = common.filter((word) => fits.test(word));
        const step = Math.max(1, Math.floor(answers.length / size));
        const some = answers.filter((_, i) => i % step === 0).slice(0, size);
        expectNoneLost(
          some,
          all.filter((_, i) => i % 4 === 0),
          of,
        );
      }
    });

    it("with many repeated letters, in words of any length", () => {
      const lists = fc
        .tuple(fc.constantFrom("abcdef", "aaabbcdefghijklm"), fc.constantFrom(3, 4, 5, 6, 8, 12))
        .chain(([letters, length]) =>
          fc.uniqueArray(words(letters, length), { minLength: 140, maxLength: 200 }),
        );
      const check = (list, size) => expectNoneLost(list.slice(0, size), list, of);
      fc.assert(fc.property(lists, fc.integer({ min: 33, max: 200 }), check), {
        seed: 1,
        numRuns: 25,
      });
    });
  },
);

// Only a search against a limit uses them, and it leaves their bounds in the memo.
it.each(["equal", "per cents"])("supersets overstate no bucket, with weights: %s", (name) => {
  const answers = builtInList("common").filter((_, i) => i % 2 === 0);
  const weights = new Map(answers.map((word, i) => [word, WEIGHTINGS[name](i)]));
  const lexicon = new Lexicon({ answers, weights });
  const start = positionAfter(lexicon, [], "normal", 9);
  const [plain, kernel] = [0, 1].map(() =>
    new Kernel(lexicon, createWorkspace(lexicon)).open(start),
  );
  for (const guess of answers.filter((_, i) => i % 200 === 7)) {
    const { total } = plain.least(guess);
    expect(kernel.least(guess, total)).toBeNull();
    expect(kernel.least(guess, total + 1)?.total).toBe(total);
  }
});
