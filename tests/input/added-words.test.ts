import { describe, expect, test } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { readPastAnswers } from "../../src/input/past-answers.ts";
import { builtInList, readWordList } from "../../src/index.ts";

const lexicon = new Lexicon({ answers: builtInList("common") });
const past = (lines) =>
  readPastAnswers(
    { name: "past.txt", content: lines.flat().join("\r\n") },
    lexicon,
  ).words.toSorted();

const DATED = ["cigar", "rebut", "title"];
/** More than have dates, and some that could be headings. */
const ADDED = ["sissy", "guess", "humph", "march", "awake"];

describe.each([
  ["", (word, day) => `2026-03-1${day},${word}`],
  ["Date,Number,Answer", (word, day) => `3/1${day}/2026,170${day},${word.toUpperCase()}`],
  ["Datum;Wort", (word, day) => `1${day}.03.2026;${word}`],
  ["date,answer,note", (word, day) => `2026-03-1${day},${word},a hard one`],
  ["| Date | Answer |\n|---|---|", (word, day) => `| 2026-03-1${day} | ${word} |`],
  ["", (word, day) => `Sat 2026-03-1${day} ${word}`],
  ["", (word, day) => `March 1${day}: ${word}`],
  ["", (word, day) => `${word.toUpperCase()} #170${day} 03/1${day}/26`],
  ["", (word, day) => JSON.stringify({ date: `2026-03-1${day}`, solution: word })],
  ["date,guesses,answer", (word, day) => `2026-03-1${day},slate ${word},${word}`],
])("past answers under %j, as %s", (header, row) => {
  test.each([1, 2, 5])("have %i bare words added", (size) => {
    const added = ADDED.slice(0, size);
    expect(past([header, DATED.map(row), added])).toEqual([...DATED, ...added].sort());
  });
});

test.each([
  ["at the top", ["date,answer", "Sissy", "2026-03-14,cigar", "2026-03-13,rebut"]],
  ["between rows", ["2026-03-12 cigar", "sissy", "2026-03-14 rebut"]],
  ["in a spreadsheet", ["date,no,answer", "2026-03-13,1,cigar", "2026-03-14,2,rebut", "sissy,,"]],
  ["in another column", ["answer,date", "cigar,2026-03-13", "rebut,2026-03-14", ",sissy"]],
  ["among quoted cells", ['"2026-03-13","cigar"', '"2026-03-14","rebut"', '"sissy",""']],
  ["under numbered rows", ["1700,cigar", "1701,rebut", "sissy"]],
  ["after JSON", ['["cigar", "rebut"]', "sissy"]],
  ["among months", ["2026-03-31,cigar", "April", "2026-04-01,rebut", "sissy"]],
  ["under a title with a number", ["500 words", "cigar", "rebut", "sissy"]],
  ["under a title with a date", ["Added 2026-03-14", "cigar", "rebut", "sissy"]],
  ["under headings", ["Round 1", "cigar", "rebut", "Round 2", "sissy"]],
])("a bare word %s is read, and nothing that is no word", (_, lines) => {
  expect(past(lines)).toEqual(["cigar", "rebut", "sissy"]);
  expect(readWordList(lines.join("\n")).words).toEqual(["cigar", "rebut", "sissy"]);
});

test("the guesses under a shared grid are not past answers", () => {
  expect(past(["Wordle 1,700 2/6", "⬛⬛🟩🟩⬛", "🟩🟩🟩🟩🟩", "crane", "plant"])).toEqual([
    "plant",
  ]);
});

test("a row that has no word is named by its line", () => {
  const { notes } = readWordList("date,answer\n2026-03-13,cigar\n2026-03-14,\n2026-03-15,rebut");
  expect(notes).toContain('Skipped 1 row with no word in column "answer", on line 3.');
});
