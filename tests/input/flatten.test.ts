import { expect, test } from "vitest";
import { readJson } from "../../src/input/data/json.ts";
import { flatten, groupsIn } from "../../src/input/table/flatten.ts";

/** The headings and rows of the innermost table. */
function grid(value: unknown, maxColumns = 10) {
  const group = groupsIn(readJson(JSON.stringify(value))).at(-1);
  const { headings, rows } = flatten(group, maxColumns, (text) => text);
  return [headings, ...Array.from(rows, ({ cells }) => cells)].map((cells) => cells.join());
}

test.each([
  [{ words: ["crane", "slate"] }, ["words", "crane", "slate"]],
  [{ crane: 9, slate: 8 }, ["keys,values", "crane,9", "slate,8"]],
  [
    [{ word: "crane" }, { word: "slate", n: 8 }],
    ["word,n", "crane,", "slate,8"],
  ],
])("%j is a table", (value, lines) => {
  expect(grid(value)).toEqual(lines);
});

test("the first fields are the columns, wherever a later record has them", () => {
  const records = [
    { word: "crane", n: 9, hint: "a bird" },
    { word: "slate", hint: "a rock", level: 2, n: 8 },
  ];
  expect(grid(records, 2)).toEqual(["word,n", "crane,9", "slate,8"]);
});
