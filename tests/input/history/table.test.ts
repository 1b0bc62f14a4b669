import { expect, test } from "vitest";
import { refusal } from "../read.ts";
import { BY_SCORE, GRID, LOST, notes, only, PATTERNS, read, WON } from "./read.ts";

test.each([
  "Date,Guess 1,Guess 2,Guess 3,Guess 4,Answer\n1 May,Audio,Slate,Plant,,PLANT\n2 May,,,,,",
  "My games;;;\n;;;\nWord;1st;2nd;3rd\nplant;audio;slate;plant",
  "Opener\tGuess 2\tGuess 3\tPlayer\naudio\tslate\tplant\tAlice",
  'First,Second,Third,Notes\naudio,slate,plant,"great, start\ntoday"',
  "Date,Guess 1,Guess 2,Guess 3,Score\n2026-03-01,audio,slate,plant,3\nTotal,,,,3",
  "Guess 3,Guess 1,Guess 2\nplant,audio,slate",
  'date,guesses,answer\n2026-03-01,"audio, slate, plant",plant',
  "| Day | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| Mon | audio | slate | plant | - |",
  "g1,p1,g2,p2,g3,p3\naudio,10000,slate,2210,plant,22222",
])("%j holds a won game", (text) => {
  expect(only(text)).toMatchObject({ guesses: WON, answer: "plant", hard: false });
});

test("its answer and mode columns are used", () => {
  const { games } = read("Try 1,Try 2,Solution,Hard mode\naudio,slate,plant,TRUE\nslate,,slate,no");
  expect(games).toMatchObject([
    { line: 2, guesses: ["audio", "slate"], answer: "plant", hard: true },
    { line: 3, guesses: ["slate"], answer: "slate", hard: false },
  ]);
});

test.each(["1729", '"1,729"', "#1729", "1729.0", "1.729E+03"])(
  "%s is a puzzle's number",
  (cell) => {
    expect(only(`Puzzle,Score\n${cell},4`).puzzle).toBe(1729);
  },
);

test("a gap or a misspelt word leaves out only its row", () => {
  const { games, leftOut } = read("g1,g2,g3\naudio,,plant\naudio,slat,plant\naudio,plant,");
  expect(games.map(({ line }) => line)).toEqual([4]);
  expect(leftOut).toMatchObject([
    { line: 2 },
    { line: 3, reason: expect.stringContaining('"slat"') },
  ]);
});

const sheet = (heading: string, cell: string): string =>
  `g1,g2,g3,g4,g5,g6,${heading}\n${LOST.join()},${cell}\n${WON.join()},,,,`;

test.each(["Correct word", "Wordle", "Today's word", "Correct"])("%s is the answer", (name) => {
  expect(read(sheet(name, "watch")).games[0]).toMatchObject({ guesses: LOST, answer: "watch" });
});

test.each([
  ["Solved", "No"],
  ["Won?", "FALSE"],
  ["Won", "0"],
  ["Correct", "FALSE"],
  ["Failed", "yes"],
  ...["L", "DNF", "7", "❌", "X"].map((cell) => ["Result", cell]),
])("%s: %s is a loss", (name, cell) => {
  expect(read(sheet(name, cell)).games[0]).toMatchObject(BY_SCORE);
  expect(read(sheet(`${name},Answer`, `${cell},watch`)).games[0].answer).toBe("watch");
});

test.each([
  ["Solved", "Yes"],
  ["Won", "1"],
  ["Result", "6"],
  ["Wordle", "1005"],
])("%s: %s leaves a win", (name, cell) => {
  expect(read(sheet(name, cell)).games[0]).toMatchObject({ line: 2, answer: "patch" });
});

test("ignored columns, assumed answers and odd scores are noted", () => {
  expect(notes(sheet("Mystery", "watch"))).toMatch(
    /Ignored column "Mystery".*last guess as the answer on lines 2 and 3.*length in column "Mystery"/,
  );
  expect(notes(sheet("Result", "meh"))).toMatch(/Ignored a score.*line 2/);
});

test.each(["date,answer,guess_number,guess", "game,solution,attempt,word"])(
  "a row for each guess is refused: %s",
  (header) => {
    const text = `${header}\n1,plant,1,crane\n1,plant,2,plant`;
    expect(refusal(() => read(text))).toContain("a row for each guess");
  },
);

test("a sheet that lacks a guess's column is refused, not read short", () => {
  expect(() => read("Date,Guess 2,Guess 3,Answer\n2026-03-01,slate,plant,plant")).toThrow(
    "Guess 1 is empty",
  );
});

test("a column for each player gives each their games", () => {
  expect(read("Wordle,Word,Oscar,Nadia\n410,watch,4,3\n411,plant,X,").games).toMatchObject([
    { player: "Oscar", puzzle: 410, answer: "watch", length: 4, guesses: null },
    { player: "Nadia", puzzle: 410, length: 3 },
    { player: "Oscar", puzzle: 411, won: false },
  ]);
});

test("one column of scores needs only its heading", () => {
  expect(read("Score\n3\nX\n7").games.map(({ won }) => won)).toEqual([true, false, false]);
});

test("share text in a cell is a game of that row's player", () => {
  const text = `Timestamp,Your name,Result\n3/14/2026 8:02:11,Ana,"Wordle 9 3/6\n${GRID}"`;
  expect(only(text)).toMatchObject({
    player: "Ana",
    date: "2026-03-14",
    puzzle: 9,
    patterns: PATTERNS,
  });
});

test("points are not taken for guesses", () => {
  expect(refusal(() => read("player,score\nAna,120\nBen,4"))).toContain("seems to hold points");
});

test.each([
  [["04/03/2026", "14/03/2026"], "2026-03-04"],
  [["04/03/2026", "04/14/2026"], "2026-04-03"],
  [["04.03.26"], "2026-03-04"],
  [["4-Mar-26"], "2026-03-04"],
  [["46085"], "2026-03-04"],
  [["04/03/2026", "05/03/2026"], null],
  [["04/03/2026", "14/03/2026", "03/15/2026"], null],
])("among the dates %j, the first is %s", (dates, date) => {
  const { games, notes } = read(["Date,Score", ...dates.map((one) => `${one},4`)].join("\n"));
  expect(games[0].date).toBe(date);
  expect(notes.join().includes("day and month can't be told apart")).toBe(date === null);
});

test.each([
  "Date,Nadia,Oscar,Diff\n2026-03-14,3,4,1\nAverage,3,4,1",
  "Player,Score\nNadia,3\nGeorge Best,4\nWins,2",
])("rows and columns that sum up the games are none: %j", (text) => {
  const { games, notes } = read(text);
  expect(games.map(({ length }) => length)).toEqual([3, 4]);
  expect(notes.join()).toContain("rows that sum up");
});

test.each(["# of Guesses", "How many guesses did it take you?"])("%j heads scores", (heading) => {
  const { games } = read(`What is your name?,${heading}\nAna,3\nBen,Did not solve`);
  expect(games).toMatchObject([
    { player: "Ana", length: 3, won: true },
    { player: "Ben", won: false },
  ]);
});

test.each([
  "1 try,2 tries,3 tries",
  "1 guess,2 guesses,3 guesses",
  "One,Two,Three",
  "% in 1,% in 2,% in 3",
])("the columns %s count games, and are no players", (headings) => {
  const text = `Date,Word,${headings}\n2026-03-14,watch,1,4,6\n2026-03-15,plant,2,5,3`;
  expect(refusal(() => read(text))).toContain("totals or percentages");
});

test("a column of tries that doesn't count up holds scores", () => {
  const { games } = read("word,player,try\nwatch,Ana,4\nplant,Ana,2");
  expect(games.map(({ length }) => length)).toEqual([4, 2]);
});
