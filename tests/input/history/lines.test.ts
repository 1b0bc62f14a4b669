import { expect, test } from "vitest";
import { refusal } from "../read.ts";
import { BY_SCORE, LOST, notes, only, PATTERNS, read, rows, SHARE, WON } from "./read.ts";

test.each([
  "audio slate plant",
  "AUDIO, Slate, plant\r\n",
  "audio > slate -> plant",
  '"audio";"slate";"plant"',
  "2026-03-01 audio slate plant",
  "3/1/2026,audio,slate,plant,,,,PLANT",
  "12. audio slate plant",
  "#1234: audio slate plant",
  "Wordle 1,234 3/6 audio slate plant",
  "March 1, 2026: audio slate plant",
  "Sun 1 March 2026 - audio slate plant",
  "1 March audio slate plant",
  "Alice: audio slate plant # lucky",
  "# my games\nMy Wordle diary\n\naudio slate plant 3/6",
  "Games\naudio slate plant",
  "audio\nslate\nplant\n",
  "audio slate plant plant",
])("%j is a won game", (text) => {
  expect(only(text)).toMatchObject({
    guesses: WON,
    patterns: null,
    answer: "plant",
    hard: false,
  });
});

test.each([
  "audio=YBBBB slate=BGGYB plant=GGGGG",
  "audio 10000, slate 02210, plant 22222",
  "audio=YBBBB\nslate=BGGYB\nplant=GGGGG",
  rows((row, word) => `${word}=${row}`, " "),
])("%j is a game of clues", (text) => {
  expect(only(text)).toMatchObject({ guesses: WON, patterns: PATTERNS, answer: "plant" });
});

test("after a number, MARCH is a guess", () => {
  expect(only("1 march plant").guesses).toEqual(["march", "plant"]);
});

test.each([" answer=watch", " Answer: WATCH", " (watch)", " watch", " X/6 answer=watch"])(
  "%j names the answer of a lost game",
  (end) => expect(only(LOST.join(" ") + end)).toMatchObject({ guesses: LOST, answer: "watch" }),
);

test("an unfinished game has a named answer, or clues", () => {
  expect(only("audio slate answer=plant")).toMatchObject({
    guesses: ["audio", "slate"],
    answer: "plant",
  });
  expect(only("audio=YBBBB slate=BGGYB")).toMatchObject({
    answer: null,
    patterns: PATTERNS.slice(0, 2),
  });
});

test.each([" *", "*", " hard", " (hard mode)", " 3/6*"])("%j sets hard mode", (end) => {
  expect(only(`audio slate plant${end}`)).toMatchObject({ guesses: WON, hard: true });
});

test("equations and numbers are words where the list's are", () => {
  for (const answers of [
    ["10+20=30", "12+35=47"],
    ["10007", "10009"],
  ]) {
    expect(read(`1/3/2026 ${answers.join(" ")}`, { answers }).games[0].guesses).toEqual(answers);
  }
});

test("a name that could be the answer is noted", () => {
  expect(notes(`WATCH: ${LOST.join(" ")}`)).toContain("before the colon as a name on line 1");
  expect(notes("Maria: crane slate plant\nPLANT: crane slate plant")).toBe("");
});

test.each([" 7", " - 7", " - X/6", " - lost", " # lost, sadly", " - didn't get it"])(
  "%j marks a loss",
  (end) => {
    const { games, notes } = read(`crane plant\n${LOST.join(" ")}${end}`);
    expect(games[1]).toMatchObject(BY_SCORE);
    expect(notes.join()).toMatch(/loss on line 2 by its score.*answer=WORD/);
  },
);

test("a dash starts a comment, unless dashes part the words", () => {
  for (const text of ["audio slate plant - tough", "audio - slate - plant"]) {
    expect(read(text).games).toMatchObject([{ guesses: WON, answer: "plant" }]);
  }
  expect(notes("crane slate plant - tough")).toContain("dash as a comment on line 1");
});

test("equations are never talk", () => {
  const text = "45+26=71 18+58=76\n\nnerdlegame 728 2/6\n🟪⬛🟩⬛🟪🟩🟪⬛\n🟩🟩🟩🟩🟩🟩🟩🟩";
  expect(read(text, { answers: ["18+58=76"] }).games).toMatchObject([
    { answer: "18+58=76" },
    { line: 3 },
  ]);
});

test("unlisted words are spelt as the list would", () => {
  expect(read("KIRIK SINIR", { answers: ["balık"] }).games[0].guesses).toEqual(["kırık", "sınır"]);
});

test.each([
  ["Wordle 900 3/6*", { puzzle: 900, length: 3, won: true, hard: true }],
  ["Wordle 1,005 X/6", { puzzle: 1005, length: 6, won: false }],
  ["2026-03-01 4", { date: "2026-03-01", length: 4, won: true }],
  ["14 March 2026: X", { date: "2026-03-14", won: false }],
  ["Oscar: 4/6", { player: "Oscar", length: 4, won: true }],
])("%j is a game known by its score", (text, game) => {
  expect(only(text)).toMatchObject({ guesses: null, patterns: null, answer: null, ...game });
});

test("a name on a line of its own heads that player's games", () => {
  const { games } = read("Ana:\ncrane watch\nslate plant\n\nBen:\nslate watch");
  expect(games.map(({ player }) => player)).toEqual(["Ana", "Ana", "Ben"]);
});

test.each([
  "oscar,4\nnadia,3\nbetty,5",
  "410,4,oscar\n410,3,nadia",
  "4 oscar\n3 nadia\n5 betty",
  "3\n4\nX",
])("scores with no header are refused, and their names never become guesses: %j", (text) =>
  expect(refusal(() => read(text))).toContain("no header says what the columns are"),
);

test("names with scores are no guesses, though guesses may have the words left", () => {
  const { games, leftOut } = read(
    "crane watch\nslate plant\n\nSarah - 4\nPeter - 5\n\naudio plant",
  );
  expect(games).toHaveLength(3);
  expect(leftOut.map(({ line }) => line)).toEqual([4, 5]);
  expect(only("audio 120\nslate 4\nplant 1").guesses).toEqual(WON);
});

test("words that run together are named, even among grids", () => {
  const { leftOut } = read(`${SHARE}\ncrane-moist-humor`);
  expect(leftOut).toEqual([{ line: 7, reason: expect.stringContaining("crane-moist-humor") }]);
});

test.each([
  "CRANE YXYXX\nWATCH GGGGG",
  "crane=..YG. watch=GGGGG",
  "crane 21211\nwatch 33333",
  "💛🖤💛🖤🖤\n💚💚💚💚💚",
  "g1,p1,g2,p2\ncrane,y-y--,watch,ggggg",
])("patterns in another notation are refused as such: %j", (text) => {
  expect(refusal(() => read(text))).toContain("a notation that we don't read");
});

test("rows in another notation leave a header's score, with a notice", () => {
  const { games, notes } = read("Wordle 9 2/6\n🟡⚫🟡⚫⚫\n🟢🟢🟢🟢🟢");
  expect(games).toMatchObject([{ length: 2, patterns: null }]);
  expect(notes.join()).toContain("its rows are in a notation");
});
