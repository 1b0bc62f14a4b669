import { expect, it } from "vitest";
import { familiarTo, withoutRare } from "../../src/game/familiar.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { builtInList, familiarWords } from "../../src/node/built-in.ts";
import { daily } from "../support/lists.ts";

const weights = { haiku: 50, mafia: 60, quota: 80, kauri: 2, umiak: 8 };
const lists = {
  answers: Object.keys(weights),
  weights,
  familiar: ["haiku", "quota", "crane"],
  guesses: ["crane"],
};

it.each([
  ["haiku kauri umiak", "haiku"],
  ["haiku mafia umiak", "haiku mafia"],
  ["quota mafia", "quota"],
  ["kauri umiak", "kauri umiak"],
])("on a weighted built-in list, of the candidates %s, %s count as familiar", (left, expected) => {
  const candidates = left.split(" ");
  const isFamiliar = familiarTo(new Lexicon({ ...lists, builtIn: "daily" }), candidates);
  expect(candidates.filter(isFamiliar).join(" ")).toBe(expected);
  expect(isFamiliar("crane")).toBe(true);
  expect(candidates.filter(familiarTo(new Lexicon(lists), candidates))).toEqual(candidates);
});

it("takes for rare the lightest answers that together have less than a tenth of the chance", () => {
  const words = ["quota", "crane", "umiak", "haiku", "kauri"];
  expect(withoutRare(words, new Map(Object.entries(weights)))).toEqual(["quota", "crane", "haiku"]);
  expect(withoutRare(words, new Map(words.map((word) => [word, 3])))).toEqual(words);
});

it("leaves the rare answers of daily out of its familiar words, and out of no other list's", () => {
  const lexicon = daily();
  const kept = new Set(lexicon.familiar);
  const weightsOf = (isKept) =>
    builtInList("common")
      .filter((word) => lexicon.isAnswer(word) && kept.has(word) === isKept)
      .map((word) => lexicon.weightOf(word));
  expect(weightsOf(false).length).toBeGreaterThan(0);
  expect(Math.max(...weightsOf(false))).toBeLessThan(Math.min(...weightsOf(true)));
  expect(familiarWords("everyday").toSorted()).toEqual(builtInList("common"));
});
