import { expect, test } from "vitest";
import { whyImpossible } from "../../src/game/impossible-pattern.ts";
import { colour, isWin, squares } from "../../src/game/pattern.ts";

test.each([
  ["eerie", "three", "YBGBG"],
  ["keeps", "algae", "BYBBB"],
  ["slosh", "ghost", "BBGGY"],
  ["table", "lobby", "BBGYB"],
  ["error", "elder", "GBBBG"],
  ["crane", "plant", "BBGGB"],
  ["spilt", "plant", "BYBYG"],
  ["table", "plant", "YYBYB"],
  ["exile", "olive", "BBGYG"],
  ["mamma", "maxim", "GGYBB"],
])("%s against %s is %s", (guess, answer, pattern) => {
  expect(colour(guess, answer)).toBe(pattern);
});

test("only all greens win", () => {
  expect(["GGGGG", "GGGGB", "GGYYG"].map(isWin)).toEqual([true, false, false]);
});

test("a pattern is shared as squares", () => {
  expect(squares("GYB")).toBe("🟩🟨⬛");
});

test.each([
  ["error", "YYGGY", /no other tile/],
  ["crane", "GGGGY", /no other tile/],
  ["speed", "BBBYB", /the first turns yellow/],
])("no word gives %s=%s", (guess, pattern, reason) => {
  expect(whyImpossible(guess, pattern)).toMatch(reason);
});

function strings(alphabet: string, length: number): string[] {
  return length === 0
    ? [""]
    : strings(alphabet, length - 1).flatMap((start) => [...alphabet].map((last) => start + last));
}

test("a pattern is impossible exactly when no string gives it, for every shape of guess", () => {
  // Each guess whose letters first appear in order stands for all that repeat letters as it does.
  const shapes = strings("abcde", 5).filter((guess) =>
    "abcde".startsWith([...new Set(guess)].join("")),
  );
  const answers = strings("abcdez", 5);
  const patterns = strings("GYB", 5);
  expect(shapes).toHaveLength(52);
  for (const guess of shapes) {
    const possible = patterns.filter((pattern) => whyImpossible(guess, pattern) === null);
    expect(new Set(possible), guess).toEqual(
      new Set(answers.map((answer) => colour(guess, answer))),
    );
  }
});
