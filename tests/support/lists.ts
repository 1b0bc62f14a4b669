import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { CHARACTERS } from "../../src/game/alphabet.ts";
import { builtInList, dailyLists } from "../../src/node/built-in.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { SHARED } from "../shared.ts";

export const publicList = (name) => join(SHARED, "wordlists", `wordle-${name}.txt`);
export const published = (name) => readFileSync(publicList(name), "utf8").trim().split(/\s+/);

export const original = () =>
  new Lexicon({ answers: published("2315-answers"), guesses: published("12972-guesses") });
export const everyday = () =>
  new Lexicon({ answers: builtInList("everyday"), guesses: builtInList("all") });

const SMALL = ["answers", "guesses"].map((name) => resolve(`tests/released/fixtures/${name}.txt`));

/** Some 80 answers with a family of look-alikes, and 280 guesses. */
export function small() {
  const [answers, guesses] = SMALL.map((file) => readFileSync(file, "utf8").trim().split("\n"));
  return new Lexicon({ answers, guesses });
}

export const SMALL_FLAGS = ["--answers", SMALL[0], "--guesses", SMALL[1]];

export const ORIGINAL_FLAGS = [
  "--answers",
  publicList("2315-answers"),
  "--guesses",
  publicList("12972-guesses"),
];
export const LATER_FLAGS = [
  "--answers",
  publicList("3158-answers"),
  "--guesses",
  publicList("14855-guesses"),
];

export const words = (alphabet, length) =>
  fc
    .array(fc.constantFrom(...alphabet), { minLength: length, maxLength: length })
    .map((letters) => letters.join(""));

/** Small lexicons, whose answers are partly families of look-alikes. */
export function lexicons({
  alphabet = "abcdefgh",
  lengths = [3, 4, 5],
  answers = 8,
  guesses = 14,
  least = 1,
} = {}) {
  return fc.constantFrom(...lengths).chain((length) => {
    const word = words(alphabet, length);
    const family = fc
      .tuple(word, fc.nat(length - 1), fc.subarray([...alphabet]))
      .map(([stem, gap, letters]) => letters.map((letter) => [...stem].with(gap, letter).join("")));
    const some = (minLength, maxLength) => fc.array(word, { minLength, maxLength, size: "max" });
    return fc.tuple(fc.array(family, { maxLength: 2 }), some(least, answers), some(0, guesses)).map(
      ([families, others, extra]) =>
        new Lexicon({
          answers: [...families.flat(), ...others].slice(0, answers),
          guesses: extra,
        }),
    );
  });
}

/** The same lexicons with weights, from all equal to a million to one, and some familiar words. */
export const weighted = (lists) =>
  fc
    .tuple(
      lists,
      fc.constantFrom(1, 2, 10, 1000, 1000, 1_000_000),
      fc.array(fc.nat(1000), { minLength: 23, maxLength: 23 }),
    )
    .map(([{ answers, guesses }, most, draws]) => {
      const weightAt = (i) => Math.round(2 * most ** (draws[i % draws.length] / 1000));
      const weights = new Map(answers.map((word, i) => [word, weightAt(i)]));
      const familiar = guesses.filter((_, i) => draws[i % draws.length] % 3 === 0).reverse();
      return new Lexicon({ answers, guesses, weights, familiar });
    });

export const daily = () => new Lexicon(dailyLists());

/** Everyday Khmer words of three tiles. Versions of Unicode disagree on where some of them split. */
export const KHMER =
  "កម្ពុជា ផ្ទះបាយ សៀវភៅ គ្រួសារ ស្រឡាញ់ ព្រះចន្ទ កុមារ បន្ទប់ ចម្រៀង សមុទ្រ កណ្តាល មនុស្ស សត្វឆ្មា ទឹកដី អាហារ ប្រទេស"
    .split(" ")
    .filter((word) => CHARACTERS.lengthOf(word) === 3);
