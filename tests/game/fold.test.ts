import { expect, test } from "vitest";
import { parseFold } from "../../src/game/fold.ts";
import { InputError } from "../../src/game/input-error.ts";

test.each([
  ["accents", "é", "e", true],
  ["", "é", "e", false],
  ["accents,ñ=ñ", "ñ", "n", false],
  ["accents", "कि", "क", false],
  ["ς=σ, Ё=Е", "ё", "е", true],
  ["a=b,b=c", "a", "c", true],
  ["a=b,b=a", "a", "b", true],
])("under %j, whether %s counts as %s is %s", (rules, one, other, same) => {
  const fold = parseFold(rules);
  expect(fold(one) === fold(other)).toBe(same);
});

test.each(["accent", "ß=ss", "a=", "a=b=c"])("%j is refused", (rules) => {
  expect(() => parseFold(rules)).toThrow(InputError);
});
