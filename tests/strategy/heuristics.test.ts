import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outcomesOf, positionAfter } from "../../src/game/position.ts";
import { Lexicon, rankOpeners, simulate } from "../../src/index.ts";
import { greysReused, yellowsUnmoved } from "../../src/strategy/habits.ts";
import { hasShared } from "../shared.ts";
import { everyday, lexicons, original } from "../support/lists.ts";
import { legalGuesses, plainScore, replay } from "../support/plain.ts";

function plainChoice(lexicon, strategy, position) {
  const { candidates } = position;
  const hopes = strategy === "hopeful" || (strategy === "threshold-4" && candidates.length <= 4);
  const merit = (word) => {
    const { entropy, largest, buckets } = plainScore(lexicon, word, candidates);
    return { minimax: -largest, "most-buckets": buckets }[strategy] ?? entropy;
  };
  const words = hopes ? candidates : legalGuesses(lexicon, position);
  const most = Math.max(...words.map(merit));
  const tied = words.filter((word) => merit(word) >= most - 1e-9);
  return tied.find((word) => candidates.includes(word)) ?? tied[0];
}

function plainPath(lexicon, strategy, position, guess, answer) {
  if (guess === answer) return [guess];
  const next = outcomesOf(lexicon, position, guess).find(({ candidates }) =>
    candidates.includes(answer),
  );
  return [
    guess,
    ...plainPath(lexicon, strategy, next, plainChoice(lexicon, strategy, next), answer),
  ];
}

it("every heuristic plays as its plain definition does", async () => {
  const strategies = fc.constantFrom(
    "hopeful",
    "splitter",
    "threshold-4",
    "minimax",
    "most-buckets",
  );
  const check = async (lexicon, strategy, mode) => {
    const opener = lexicon.guesses.at(-1);
    const { paths } = await simulate(lexicon, strategy, { mode, opener });
    for (const answer of lexicon.answers) {
      expect(paths.get(answer)).toEqual(
        plainPath(lexicon, strategy, positionAfter(lexicon, [], mode, 6), opener, answer),
      );
    }
  };
  const lists = lexicons({ answers: 30, guesses: 30 });
  await fc.assert(
    fc.asyncProperty(lists, strategies, fc.constantFrom("normal", "hard", "strict"), check),
    { seed: 7, numRuns: 80 },
  );
});

it("random guesses only candidates, and depends on its seed alone", async () => {
  const lexicon = everyday();
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => simulate(lexicon, "random", { seed, opener: "crane" })),
  );
  expect(again).toEqual(first);
  expect(other.paths).not.toEqual(first.paths);
  const opening = positionAfter(lexicon, [], "strict", Infinity);
  expect(replay(lexicon, opening, [...first.paths.values()]).total).toBe(first.total);
  expect(
    [...first.paths.values()].every((path) =>
      path.slice(1).every((word) => lexicon.isAnswer(word)),
    ),
  ).toBe(true);
});

it("ranks tied openers with answers first, then alphabetically", async () => {
  const rows = await rankOpeners(new Lexicon({ answers: ["yak", "zip"], guesses: ["ape", "owl"] }));
  expect(rows.map(({ guess }) => guess)).toEqual(["yak", "zip", "ape", "owl"]);
});

it("refuses an unknown strategy or opener by name", async () => {
  await expect(simulate(everyday(), "lucky")).rejects.toThrow('"lucky" is not a strategy');
  await expect(simulate(everyday(), "hopeful", { opener: "zzzzz" })).rejects.toThrow('"zzzzz"');
});

it("counts a letter as grey only if no copy of it was coloured", () => {
  const lexicon = everyday();
  const clues = [{ guess: "eerie", pattern: "YBGBG" }];
  expect(greysReused(lexicon, "eerie", clues)).toEqual(["i"]);
  expect(yellowsUnmoved(lexicon, "elder", clues)).toEqual(["e"]);
  expect(yellowsUnmoved(lexicon, "three", clues)).toEqual([]);
});

describe.skipIf(!hasShared)("on the original 2,315 answers", () => {
  it("ranks the openers as the reference does", async () => {
    const rows = await rankOpeners(original());
    const line = (row) =>
      [
        row.guess,
        row.entropyBits.toFixed(6),
        row.buckets,
        row.largestBucket,
        row.expectedRemaining.toFixed(6),
      ].join(" ");
    expect(
      [...rows.slice(0, 3), ...rows.filter(({ guess }) => ["trace", "fuzzy"].includes(guess))].map(
        line,
      ),
    ).toEqual([
      "soare 5.885960 127 183 62.301080",
      "roate 5.882779 126 195 60.424622",
      "raise 5.877910 132 168 61.000864",
      "trace 5.830549 150 246 74.020302",
      "fuzzy 2.305734 34 1352 855.680778",
    ]);
  });

  it("puts TARES first when every word is an answer", async () => {
    const [{ guess, entropyBits }] = await rankOpeners(
      new Lexicon({ answers: original().guesses }),
    );
    expect([guess, entropyBits.toFixed(6)]).toEqual(["tares", "6.194053"]);
  });

  it.each([
    ["hopeful", "8231/12/8", "8231/12/8"],
    ["splitter", "7960/0/6", "8194/5/7"],
    ["threshold-4", "7969/1/7", "8198/6/8"],
    ["minimax", "8161/0/5", "8410/10/8"],
    ["most-buckets", "7953/0/6", "8190/6/8"],
  ])("%s from CRANE gives %s, and %s in hard mode", async (strategy, normal, hard) => {
    for (const [mode, expected] of Object.entries({ normal, hard })) {
      const { total, failures, worst } = await simulate(original(), strategy, {
        mode,
        opener: "crane",
      });
      expect(`${total}/${failures}/${worst}`).toBe(expected);
    }
  });
});
