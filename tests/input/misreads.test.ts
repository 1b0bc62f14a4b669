import { describe, expect, test } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { readGames } from "../../src/input/games.ts";
import { read as readList, refusal } from "./read.ts";

const ANSWERS = ["crane", "slate", "plant", "watch", "tough"];
const read = (text: string, answers = ANSWERS) =>
  readGames(text, { name: "games", lexicon: new Lexicon({ answers }), maxGuesses: 6 });
const notes = (text: string) => read(text).notes.join(" ");

const WON = ["crane", "slate", "plant"];
const SIX = ["batch", "catch", "hatch", "latch", "match", "patch"];
const NO_ANSWER = [{ line: 2, reason: expect.stringContaining("not won") }];

describe("a spreadsheet", () => {
  const sheet = (heading: string, cell: string): string =>
    `g1,g2,g3,g4,g5,g6,${heading}\n${SIX.join()},${cell}\n${WON.join()},,,,`;

  test.each(["Correct word", "Wordle", "Today's word", "Correct"])("%s is the answer", (name) => {
    expect(read(sheet(name, "watch")).games[0]).toMatchObject({ guesses: SIX, answer: "watch" });
  });

  test.each([
    ["Solved", "No"],
    ["Won?", "FALSE"],
    ["Won", "0"],
    ["Correct", "FALSE"],
    ["Failed", "yes"],
    ...["L", "DNF", "7", "❌", "X"].map((cell) => ["Result", cell]),
  ])("%s: %s is a loss", (name, cell) => {
    expect(read(sheet(name, cell)).leftOut).toEqual(NO_ANSWER);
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
});

describe("other games in a chat", () => {
  const GRID = "⬛⬛🟩🟩⬛\n⬛🟩🟩🟩⬛\n🟩🟩🟩🟩🟩";
  const BOARDS = "⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n🟩🟩⬜🟩⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛";

  test.each([
    "Peter: #Worldle #400 2/6 (100%)\n🟩🟩🟨⬜⬜⬅️\n🟩🟩🟩🟩🟩🎉",
    "Mapdle 4 2/6\n🟩🟩🟨⬜⬜↗️\n🟩🟩🟩🟩🟩",
    "🟩🟩🟩🟩🟩🎉",
    `Daily Quordle 400\n6️⃣4️⃣\nquordle.com\n${BOARDS}\n\n${BOARDS}`,
    BOARDS,
    `Daily Dordle #400 3/7\n${GRID}`,
    "Maria: Connections\nPuzzle #600\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
  ])("%j is skipped by line", (other) => {
    const history = read(`Wordle 1 3/6\n${GRID}\n\n${other}\nWordle 2 3/6\n${GRID}`);
    expect(history.games).toHaveLength(2);
    expect(history.leftOut).toEqual([]);
    expect(history.notes.join()).toMatch(/another game on lines? 6/);
  });

  test.each([
    `Guesswork 3/6\n${GRID}`,
    `Le Mot (@WordleFR) #12 3/6\n${GRID}`,
    `Sanuli #12 3/6\n${GRID}`,
    `Wordle 12 3/6\n${GRID}🎉`,
    `Did you do Connections?\n${GRID}`,
    `Daily Quordle 400\nWordle 12 3/6\n${GRID}`,
  ])("%j is still read", (text) => {
    expect(read(text).games).toMatchObject([{ patterns: ["BBGGB", "BGGGB", "GGGGG"] }]);
  });

  test("talk beside another game's grid stays talk", () => {
    expect(refusal(() => read(`${BOARDS}\ntough today`))).toContain("another game");
  });
});

describe("a game line", () => {
  test("a name that could be the answer is noted", () => {
    expect(notes(`WATCH: ${SIX.join(" ")}`)).toContain("before the colon as a name on line 1");
    expect(notes("Maria: crane slate plant\nPLANT: crane slate plant")).toBe("");
  });

  test.each([" 7", " - 7", " - X/6", " - lost", " # lost, sadly"])("%j marks a loss", (end) => {
    expect(read(`crane plant\n${SIX.join(" ")}${end}`).leftOut).toEqual(NO_ANSWER);
  });

  test("a dash starts a comment, unless dashes part the words", () => {
    for (const text of ["crane slate plant - tough", "crane - slate - plant"]) {
      expect(read(text).games).toMatchObject([{ guesses: WON, answer: "plant" }]);
    }
    expect(notes("crane slate plant - tough")).toContain("dash as a comment on line 1");
  });

  test("equations are never talk", () => {
    const text = "45+26=71 18+58=76\n\nnerdlegame 728 2/6\n🟪⬛🟩⬛🟪🟩🟪⬛\n🟩🟩🟩🟩🟩🟩🟩🟩";
    expect(read(text, ["18+58=76"]).games).toMatchObject([{ answer: "18+58=76" }, { line: 3 }]);
  });

  test("unlisted words are spelt as the list would", () => {
    expect(read("KIRIK SINIR", ["balık"]).games[0].guesses).toEqual(["kırık", "sınır"]);
  });
});

describe("a word list", () => {
  test.each(["playa beach\nnoche night\nmundo world", "playa beach\nnoche night\nleche milk"])(
    "two words a line are columns: %j",
    (text) => {
      expect(refusal(() => readList(text))).toContain("--column");
      expect(readList(text, { column: "1" }).words).not.toContain("beach");
      expect(readList(text, { column: "all" }).words).toEqual(
        expect.arrayContaining(["playa", "beach"]),
      );
    },
  );

  test.each([
    "Here are the words for this week: crane, slate, plant, watch, tough",
    "Here are the words for this week:crane, slate, plant, watch, tough",
    "Hi all, here are the words: crane, slate, plant, watch, tough",
    "Hi all, here are the words: crane, slate,\nplant, watch, tough",
    "Here are the words for this week: crane, slate,\nplant, watch, tough",
    "Here are the words for this week: crane, slate\nplant\nwatch\ntough",
  ])("text up to the colon is a title: %j", (text) => {
    expect(readList(text).words).toEqual(ANSWERS.toSorted());
  });
});

test("a sheet that lacks a guess's column is refused, not read short", () => {
  expect(() => read("Date,Guess 2,Guess 3,Answer\n2026-03-01,slate,plant,plant")).toThrow(
    "Guess 1 is empty",
  );
});

test("one stray zero byte doesn't make a file UTF-16", () => {
  expect(refusal(() => readList("crane\nslat\0\nplant\n"))).toContain("binary");
});
