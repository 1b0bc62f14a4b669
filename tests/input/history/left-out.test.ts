import fc from "fast-check";
import { expect, test } from "vitest";
import { canAllHold } from "../../../src/game/impossible-pattern.ts";
import { InputError } from "../../../src/game/input-error.ts";
import { colour } from "../../../src/game/pattern.ts";
import { MAX_GAMES } from "../../../src/game/played-game.ts";
import { refusal } from "../read.ts";
import { GRID, LOST, read, ROWS, WON } from "./read.ts";

test.each([
  ["audio slat plant", /"slat" is not a word of 5/],
  ["audi slat plant 3/6", /"audi" is not a word/],
  ["audio=BBBBB plant", /"audio" shows BBBBB.*gives YBBBB/],
  ["audio=YBBBB slate=BBBBB", /contradict each other/],
  ["audio=GGGGY", /can't show/],
  ["audio plant slate answer=plant", /after the win at guess 2/],
  ["audio slate X/2", /answer=WORD/],
  [`audio slate ${LOST.join(" ")}`, /8 guesses.*--max-guesses/],
  [`Wordle 9 4/6\n${GRID}`, /score is 4\/6.*3 guesses/],
  [`Wordle 9 X/6\n${GRID}`, /score is X\/6/],
  ["Wordle 9 2/6\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩", /no other tile/],
  ["Wordle 9 2/6\n🟩🟩⬛⬛\n🟩🟩🟩🟩🟩", /4 tiles/],
  ["⬛⬛⬛⬛⬛\n⬛⬛⬛⬛🟩", /stops short/],
])("%j is named by line, and the rest are read", (text, reason) => {
  const { games, leftOut } = read(`1. audio slate plant\n${text}`);
  expect(games).toHaveLength(1);
  expect(leftOut).toEqual([{ line: 2, reason: expect.stringMatching(reason) }]);
});

test("no readable game, or too many, is an error", () => {
  expect(refusal(() => read(""))).toMatch(/"games".*no readable game/);
  expect(refusal(() => read("audio slat plant"))).toContain("Line 1");
  expect(refusal(() => read("audio plant\n".repeat(MAX_GAMES + 1)))).toContain("20,000 games");
});

test("rows hold together exactly when some string gives them all", () => {
  const unit = fc.constantFrom(..."abc");
  const word = fc.string({ unit, minLength: 4, maxLength: 4 });
  const strings = [0, 1, 2, 3].reduce(
    (all) => all.flatMap((s) => [..."abcz"].map((c) => s + c)),
    [""],
  );
  const given = fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(given, (pairs) => {
      const coloured = pairs.map(([guess, answer]) => ({
        letters: [...guess],
        pattern: colour(guess, answer),
      }));
      const fits = (s: string) =>
        coloured.every(({ letters, pattern }) => colour(letters, s) === pattern);
      expect(canAllHold(coloured)).toBe(strings.some(fits));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("any jumble gives games that agree with themselves, or a one-line error", () => {
  const unit = fc.constantFrom(
    ...`\n\n\n   ,,"=*:(🟩`,
    ...WON,
    ...ROWS,
    "Wordle 9 ",
    "3/6",
    "X/6",
    "0/6",
    "g1,g2",
    "answer=",
    "GGGGG",
    "12",
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: "max" }), (text) => {
      try {
        for (const { guesses, patterns, answer, length } of read(text).games) {
          expect((guesses ?? patterns)?.length ?? length).toBe(length);
          if (guesses) expect(patterns ?? answer).not.toBeNull();
          if (guesses && patterns && answer)
            expect(guesses.map((guess) => colour(guess, answer))).toEqual(patterns);
        }
      } catch (error) {
        if (!(error instanceof InputError) || /\p{Cc}/u.test(error.message)) throw error;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ["<!doctype html><html><body>crane watch</body></html>", "XML or HTML"],
  ["- date: 2026-03-01\n  guesses:\n  - crane\n  - watch", "YAML"],
])("a form that we don't read is refused by name: %j", (text, name) => {
  expect(refusal(() => read(text))).toContain(`it is ${name}.`);
});

test("one player's games are kept, however the name is spelt", () => {
  const text = "Ana: crane watch\nBen: slate watch\nANA: slate plant\nBen: slat plant";
  expect(read(text, { player: "ana" })).toMatchObject({
    games: [
      { player: "Ana", line: 1 },
      { player: "Ana", line: 3 },
    ],
    leftOut: [],
  });
  expect(refusal(() => read(text, { player: "Cy" }))).toContain('--player one of "Ana" and "Ben"');
  expect(refusal(() => read("crane watch", { player: "Cy" }))).toContain("Leave out --player");
});
