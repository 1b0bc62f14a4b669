import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bitsNeeded, chanceOf, drawFrom } from "../../src/game/chance.ts";
import { Lexicon } from "../../src/game/lexicon.ts";

const answers = ["aaa", "bbb", "ccc"];
const make = (values, more) =>
  new Lexicon({ answers, weights: new Map(answers.map((word, i) => [word, values[i]])), ...more });
const weightsOf = (lexicon) => answers.map((word) => lexicon.weightOf(word));

describe("weights", () => {
  it.each([
    [
      [2, 4, 6],
      [2, 4, 6],
    ],
    [
      [0.5, 0.25, 0.125],
      [4, 2, 1],
    ],
    [
      [1 / 3, 1 / 6, 1 / 2],
      [2, 1, 3],
    ],
    [
      [2e9, 3e9, 5e9],
      [2, 3, 5],
    ],
    [
      [1e308, 1e308, 5e307],
      [2, 2, 1],
    ],
    [
      [9_999_998, 1, 1],
      [9_999_998, 1, 1],
    ],
  ])("%j become %j", (given, whole) => {
    expect(weightsOf(make(given))).toEqual(whole);
  });

  it("are always whole, positive, in order, and sum to ten million or less", () => {
    const positive = fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true });
    const check = (given) => {
      const whole = weightsOf(make(given.sort((a, b) => a - b)));
      expect(whole.every((weight) => Number.isInteger(weight) && weight >= 1)).toBe(true);
      expect(whole).toEqual(whole.toSorted((a, b) => a - b));
      expect(whole[0] + whole[1] + whole[2]).toBeLessThanOrEqual(1e7);
    };
    fc.assert(fc.property(fc.tuple(positive, positive, positive), check), {
      seed: 1,
      numRuns: 200,
    });
  });

  it("of 0 leave a word that can only be guessed", () => {
    expect(make([3, 0, 1])).toMatchObject({ answers: ["aaa", "ccc"], guesses: answers });
  });

  it("may be an object, in any case, and add up where spellings fold together", () => {
    const weights = { Café: 2, cafe: 3, TRUE: 1, other: 9 };
    const lexicon = new Lexicon({ answers: ["café", "cafe", "true"], fold: "accents", weights });
    expect([...lexicon.weights]).toEqual([
      ["cafe", 5],
      ["true", 1],
    ]);
  });

  it.each([
    [[1, -1, 1], /-1 can't be the weight of "bbb"/],
    [[1, NaN, 1], /NaN can't be the weight of "bbb"/],
    [[1, "2", 1], /"2" can't be the weight of "bbb"/],
    [[0, 0, 0], /Every answer weighs 0/],
  ])("%j are refused", (given, message) => {
    expect(() => make(given)).toThrow(message);
  });

  it("must cover every answer", () => {
    expect(() => new Lexicon({ answers, weights: { aaa: 1 } })).toThrow(/"bbb" has no weight/);
  });

  it("set the bits needed, and the random draw", () => {
    const lexicon = make([2, 1, 1]);
    expect(bitsNeeded(lexicon, answers)).toBe(1.5);
    const drawn = [0, 0.49, 0.5, 0.75, 0.999].map((random) => drawFrom(lexicon, answers, random));
    expect(drawn).toEqual(["aaa", "aaa", "bbb", "ccc", "ccc"]);
  });
});

describe("past answers", () => {
  it("can be guessed, but can't be the answer", () => {
    const lexicon = new Lexicon({ answers, exclude: ["BBB", "ddd"] });
    expect(lexicon).toMatchObject({ answers: ["aaa", "ccc"], listed: answers, weights: null });
    expect(lexicon.guesses).toEqual([...answers, "ddd"]);
  });

  it("share the chance of a repeat, by weight", () => {
    const lexicon = make([5, 1, 3], { exclude: ["bbb", "ccc"], repeats: 0.2 });
    expect(answers.map((word) => chanceOf(lexicon, [word], answers))).toEqual([0.8, 0.05, 0.15]);
  });

  it("are never likelier than they were, whatever the chance of a repeat", () => {
    const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 3, maxLength: 3 });
    const past = fc.subarray(answers, { minLength: 1, maxLength: 2 });
    const lowered = new Set();
    fc.assert(
      fc.property(weights, past, fc.integer({ min: 1, max: 99 }), (numbers, exclude, percent) => {
        const [before, after] = [make(numbers), make(numbers, { exclude, repeats: percent / 100 })];
        const expected = Math.min(percent / 100, chanceOf(before, exclude, answers));
        lowered.add(expected < percent / 100);
        expect(after.repeats).toBeCloseTo(expected, 12);
        expect(chanceOf(after, exclude, answers)).toBeCloseTo(expected, 6);
        for (const word of exclude) {
          const [was, is] = [before, after].map((lexicon) => chanceOf(lexicon, [word], answers));
          expect(is).toBeLessThan(was + 1e-6);
        }
      }),
      { seed: 2, numRuns: 60 },
    );
    expect(lowered.size).toBe(2);
  });

  it("outlast a trip through JSON", () => {
    const lexicon = make([0.5, 0, 3], { exclude: ["ccc"], repeats: 0.25, familiar: ["ccc"] });
    expect(new Lexicon(JSON.parse(JSON.stringify(lexicon)))).toEqual(lexicon);
  });

  it.each([
    [{ exclude: answers }, /Every answer is excluded/],
    [{ exclude: ["aaa"], repeats: 1 }, /1 can't be the chance of a repeat/],
    [{ exclude: "aaa" }, /can't be the excluded words/],
  ])("%j is refused", (more, message) => {
    expect(() => new Lexicon({ answers, ...more })).toThrow(message);
  });
});
