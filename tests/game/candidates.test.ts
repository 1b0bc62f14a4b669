import { expect, test } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { candidatesAfter, partition } from "../../src/game/position.ts";

const SIX = ["blank", "giant", "piano", "plant", "stand", "thank"];
const lexicon = new Lexicon({
  answers: [...SIX, "olive", "input", "unfit"],
  guesses: ["exile", "limit", "spilt", "jibed"],
});

test("OLIVE is still a candidate after EXILE=BBGYG", () => {
  expect(candidatesAfter(lexicon, [{ guess: "exile", pattern: "BBGYG" }])).toEqual(["olive"]);
});

test("LIMIT=BYBBG keeps INPUT and drops UNFIT", () => {
  const left = candidatesAfter(lexicon, [{ guess: "limit", pattern: "BYBBG" }]);
  expect(left).toContain("input");
  expect(left).not.toContain("unfit");
});

test("SPILT tells six words apart, where PLANT can't tell STAND from THANK", () => {
  expect(partition(lexicon, "spilt", SIX).size).toBe(6);
  const shared = [...partition(lexicon, "plant", SIX).values()].filter(({ length }) => length > 1);
  expect(shared).toEqual([["stand", "thank"]]);
});

test("JIBED tells BUMPY, DUMPY and JUMPY apart", () => {
  expect(partition(lexicon, "jibed", ["bumpy", "dumpy", "jumpy"]).size).toBe(3);
});
