import { expect, test } from "vitest";
import { InputError } from "../../src/game/input-error.ts";
import { Lexicon } from "../../src/game/lexicon.ts";

test("words are lower case, distinct and alphabetical, and the answers can be guessed", () => {
  const lexicon = new Lexicon({
    answers: ["PLANT", "blank", "plant"],
    guesses: ["crane", "blank"],
  });
  expect(lexicon.answers).toEqual(["blank", "plant"]);
  expect(lexicon.guesses).toEqual(["blank", "crane", "plant"]);
  expect(new Lexicon(lexicon.toJSON()).guesses).toEqual(lexicon.guesses);
});

test.each([[[]], [["ab"]], [["abcdefghijklm"]], [["plant", "lime"]]])(
  "%j is refused",
  (answers) => {
    expect(() => new Lexicon({ answers })).toThrow(InputError);
  },
);

test.each([
  ["PÖYTÄ", "KOIRA", "", "BBBBB"],
  ["PO\u0308YTA\u0308", "KOIRA", "", "BBBBB"],
  ["PÖYTÄ", "KOIRA", "accents", "BGBBG"],
  ["לבנים", "מוגדר", "ם=מ", "BBBBY"],
  ["לבנים", "מוגדר", "", "BBBBB"],
])("%s against %s, folding %j, is %s", (guess, answer, fold, pattern) => {
  const lexicon = new Lexicon({ answers: [answer], guesses: [guess], fold });
  expect(lexicon.pattern(lexicon.find(guess)!, lexicon.answers[0])).toBe(pattern);
});

test("a folded word keeps its own spelling", () => {
  expect(new Lexicon({ answers: ["limón"], fold: "accents" }).find("LIMON")).toBe("limón");
});

test("Turkish capitals find their words", () => {
  const lexicon = new Lexicon({ answers: ["ırmak", "insan"] });
  expect([lexicon.find("IRMAK"), lexicon.find("İNSAN")]).toEqual(["ırmak", "insan"]);
});
