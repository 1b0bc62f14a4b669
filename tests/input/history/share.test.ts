import { describe, expect, test } from "vitest";
import { colour, squares } from "../../../src/game/pattern.ts";
import { refusal } from "../read.ts";
import { GRID, LOST, only, PATTERNS, read, ROWS, rows, SHARE, WON } from "./read.ts";

const LOST_ROWS = LOST.map((guess) => `${squares(colour(guess, "watch"))} ${guess}`).join("\n");

const codes = (green: string, yellow: string): string =>
  SHARE.replaceAll("🟩", green).replaceAll("🟨", yellow).replaceAll("⬛", ":black_large_square:");

test.each([
  ["dark", SHARE],
  ["light", SHARE.replaceAll("⬛", "⬜\ufe0f")],
  ["high-contrast", SHARE.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦")],
  ["Slack", codes(":large_green_square:", ":large_yellow_square:")],
  ["Discord", codes(":green_square: ", ":yellow_square:")],
  ["spaced", ROWS.map((row) => [...row].join(" ")).join("\n")],
  [
    "WhatsApp",
    `[01/03/2026, 09:15:02] Alice: ${SHARE}[01/03/2026, 09:16:00] Bobby: great start today`,
  ],
  [
    "Android WhatsApp",
    `3/1/26, 9:15 AM - Alice: ${SHARE}3/1/26, 9:16 AM - Bobby: about right there`,
  ],
  ["named on each row", rows((row) => `Alice: ${row}`)],
  ["one-line", SHARE.replaceAll("\n", " ")],
  ["double-spaced", rows((row) => row, "\n\n")],
  [
    "chatty",
    `I got 4/6\n${SHARE}Bobby: never again\n4 tries today\n9:15 great start today\nlucky\nso many 🟨 for me\nwow 🟩🟩🟩🟩🟩 well done`,
  ],
])("a %s grid gives its patterns", (_, text) => {
  expect(only(text)).toMatchObject({
    guesses: null,
    patterns: PATTERNS,
    answer: null,
    hard: false,
  });
});

test.each([
  ["after the rows", rows((row, word) => `${row} ${word.toUpperCase()}`)],
  ["before the rows", rows((row, word) => `${word}: ${row}`)],
  ["in spoilers, with counts", rows((row, word) => `${row} >!${word}!< 12 left`)],
  ["after a name and the rows", rows((row, word) => `Alice: ${row} ||${word}||`)],
  ["above each row", rows((row, word) => `${word}\n${row}`)],
  ["below each row", rows((row, word) => `${row}\n${word}`)],
  ["on a line below the grid", `${GRID}\naudio, slate, plant`],
])("words may stand %s", (_, text) => {
  for (const header of ["", "Wordle 1 234 3/6\n"]) {
    expect(only(header + text)).toMatchObject({
      guesses: WON,
      patterns: PATTERNS,
      answer: "plant",
    });
  }
});

test("where only some rows have words, the colours are used alone, with a note", () => {
  const { games, notes } = read(rows((row, word) => (word === "plant" ? row : `${row} ${word}`)));
  expect(games).toMatchObject([{ guesses: null, patterns: PATTERNS }]);
  expect(notes.join()).toContain("only the colours");
});

test("a star after the score is hard mode, unless it closes bold text", () => {
  expect(only(`Wordle 1.234 3/6*\n${GRID}`).hard).toBe(true);
  expect(only(`*Wordle 1.234 3/6*\n${GRID}`).hard).toBe(false);
});

test("a lost game has an answer only if a line names it", () => {
  const lost = `Wordle 9 X/6\n${LOST_ROWS}\n`;
  expect(only(lost)).toMatchObject({ guesses: LOST, answer: null, patterns: { length: 6 } });
  expect(only(`${lost}The word was WATCH!`).answer).toBe("watch");
});

test("games may follow each other with no header or gap", () => {
  const { games } = read([GRID, LOST_ROWS, GRID].join("\n"));
  expect(games.map(({ line }) => line)).toEqual([1, 4, 10]);
});

test("forms may be mixed, and doubtful lines are noted", () => {
  const history = read(
    `g1,g2,g3,g4\naudio,slate,plant,\n${SHARE}Bob: great start today\n\ncrane moist watch\n\n3/1/2026 audio plant`,
  );
  expect(history.games.map(({ line }) => line)).toEqual([2, 3, 10, 12]);
  expect(history.notes.join()).toContain("line 8 as talk");
});

test.each([
  ["\naudio slate plant", 1, "as those of the grid"],
  ["audio skate plant", 1, "only the colours were used"],
  ["\naudio skate plant", 1, "only the colours were used"],
  ["\ncrane patch watch", 2, "as a game of their own"],
  ["great start", 2, "as a game of their own"],
  ["\naudio plant", 2, "as a game of their own"],
])("%j after a grid makes %i in all, and says so", (words, games, note) => {
  const history = read(SHARE + words);
  expect(history.games).toHaveLength(games);
  expect(history.notes.join()).toContain(note);
});

test("a player may send the words in their next message, and no one else may", () => {
  const chat = (name: string) =>
    `[14/03/2026, 09:15:02] Ana: ${SHARE}[14/03/2026, 09:16:00] ${name}: audio slate plant`;
  expect(only(chat("Ana")).guesses).toEqual(WON);
  expect(only(chat("Ben")).guesses).toBeNull();
});

test.each([
  `Ana\n — \n03/14/2026 8:02 AM\n${SHARE}`,
  `Ana, [14.03.2026 08:02]\n${SHARE}`,
  `14.03.26, 08:02 - Ana: ${SHARE}`,
  `[14/03/2026, 08:02:11] ~\u202fAna: ${SHARE}`,
])("%j keeps its sender and its date", (text) => {
  expect(only(text)).toMatchObject({ player: "Ana", date: "2026-03-14", puzzle: 1234 });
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
    expect(refusal(() => read(`${BOARDS}\nBob: tough today`))).toContain("another game");
  });
});

test.each([
  "4/6",
  "X/6",
  "3/6 today",
  "Great 3/6",
  "2/6 lucky guess",
  "Wordle in 4",
  "👑 3/6: @Ana",
])("the message %j is no game, and is named", (remark) => {
  const chat = `14/03/2026, 08:12 - Nadia: ${SHARE}14/03/2026, 08:13 - Oscar: ${remark}\n`;
  expect(only(chat).player).toBe("Nadia");
  expect(read(chat).notes.join()).toMatch(/line 6 as talk/);
});

test.each([
  "Ana\n  Yesterday at 8:12 AM",
  "Ana\n  Mar 15th at 9:15 AM",
  "Ana\n  2 hours ago",
  "Ana\n:palm_tree:  8:15 AM",
  "Ana  [8:15]",
  "Ana — gestern um 08:15 Uhr",
  "Ana — ayer a las 8:15",
  "Ana [WRDL],  — Today at 8:15 AM",
  "Ana\nRole icon, Admin — 8:15 AM",
  "Ana\nOP\n — 8:15 AM",
])("%j takes over from the last sender", (stamp) => {
  const first = stamp.includes("—") ? "Ben — 14/03/2026 08:12" : "Ben\n  8:02 AM";
  const { games } = read(`${first}\n${SHARE}${stamp}\n${SHARE}`);
  expect(games).toMatchObject([{ player: "Ben" }, { player: "Ana", date: null }]);
});

test("an export's preamble is no game", () => {
  const text = `====\nTopic: great start\n====\n\n[3/14/2026 8:12 AM] ana\n${SHARE}`;
  expect(only(text).player).toBe("ana");
});

test("a name with no colon above a grid is noted", () => {
  expect(read(`Tom\n${SHARE}`).notes).toEqual([expect.stringContaining("a colon after the name")]);
});

test("where names stand before the grids, what else those people say is talk", () => {
  const { games } = read(
    `Nadia: ${SHARE}Oscar: 10.30 works great\nOscar: ${SHARE}Nadia: bread, pasta, sugar, flour`,
  );
  expect(games).toMatchObject([{ player: "Nadia" }, { player: "Oscar" }]);
});

test("an export of an app that we don't read gives no player, and says so", () => {
  const { games, notes } = read(`Saved on: 3/15/2026, 10:00\n\n08:12\tNadia\t${SHARE}`);
  expect(games).toMatchObject([{ player: null }]);
  expect(notes.join()).toContain("but no sender");
});

test("the Wordle app's summaries are read without their stamps too", () => {
  const summary =
    "Your group is on a 4 day streak! Here are yesterday's results:\n👑 3/6: @Ana\nX/6: @Ben";
  expect(read(summary).games).toMatchObject([
    { player: "Ana", length: 3, date: null },
    { player: "Ben", won: false },
  ]);
});
