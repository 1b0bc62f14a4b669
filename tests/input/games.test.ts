import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/game/input-error.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { colour, squares } from "../../src/game/pattern.ts";
import { MAX_GAMES } from "../../src/game/played-game.ts";
import { readGames } from "../../src/input/games.ts";
import { canAllHold } from "../../src/input/history/consistency.ts";
import { refusal, worded } from "./read.ts";

const lexicon = new Lexicon({ answers: "audio slate plant great start today march".split(" ") });
const read = (text: string, maxGuesses = 6) =>
  readGames(text, { name: "games", lexicon, maxGuesses });

const WON = ["audio", "slate", "plant"];
const PATTERNS = WON.map((guess) => colour(guess, "plant"));
const ROWS = PATTERNS.map(squares);
const GRID = ROWS.join("\n");
const SHARE = `Wordle 1,234 3/6\n\n${GRID}\n`;
const LOST = ["batch", "catch", "hatch", "latch", "match", "patch"];
const LOST_ROWS = LOST.map((guess) => `${squares(colour(guess, "watch"))} ${guess}`).join("\n");
const rows = (row: (squares: string, word: string) => string, between = "\n"): string =>
  ROWS.map((one, i) => row(one, WON[i])).join(between);

function only(text: string) {
  const { games, leftOut } = read(text);
  expect(leftOut).toEqual([]);
  expect(games).toHaveLength(1);
  return games[0];
}

describe("a game a line", () => {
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
      const options = { name: "a", lexicon: new Lexicon({ answers }), maxGuesses: 6 };
      expect(readGames(`1/3/2026 ${answers.join(" ")}`, options).games[0].guesses).toEqual(answers);
    }
  });
});

describe("a spreadsheet", () => {
  test.each([
    "Date,Guess 1,Guess 2,Guess 3,Guess 4,Answer\n1 May,Audio,Slate,Plant,,PLANT\n2 May,,,,,",
    "My games;;;\n;;;\nWord;1st;2nd;3rd\nplant;audio;slate;plant",
    "Opener\tGuess 2\tGuess 3\tPlayer\naudio\tslate\tplant\tAlice",
    'First,Second,Third,Notes\naudio,slate,plant,"great, start\ntoday"',
    "Guess 3,Guess 1,Guess 2\nplant,audio,slate",
    'date,guesses,answer\n2026-03-01,"audio, slate, plant",plant',
    "| Day | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| Mon | audio | slate | plant | - |",
    "g1,p1,g2,p2,g3,p3\naudio,10000,slate,2210,plant,22222",
  ])("%j holds a won game", (text) => {
    expect(only(text)).toMatchObject({ guesses: WON, answer: "plant", hard: false });
  });

  test("its answer and mode columns are used", () => {
    const { games } = read(
      "Try 1,Try 2,Solution,Hard mode\naudio,slate,plant,TRUE\nslate,,slate,no",
    );
    expect(games).toMatchObject([
      { line: 2, guesses: ["audio", "slate"], answer: "plant", hard: true },
      { line: 3, guesses: ["slate"], answer: "slate", hard: false },
    ]);
  });

  test("a gap or a misspelt word leaves out only its row", () => {
    const { games, leftOut } = read("g1,g2,g3\naudio,,plant\naudio,slat,plant\naudio,plant,");
    expect(games.map(({ line }) => line)).toEqual([4]);
    expect(leftOut).toMatchObject([
      { line: 2 },
      { line: 3, reason: expect.stringContaining('"slat"') },
    ]);
  });
});

describe("share text", () => {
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
      `great start today\nI got 4/6\n${SHARE}never again\n4 tries today\n9:15 great start today\nlucky\nso many 🟨 for me\nwow 🟩🟩🟩🟩🟩 well done`,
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
      `g1,g2,g3,g4\naudio,slate,plant,\n${SHARE}great start today\n\naudio slate plant\n\n3/1/2026 audio plant`,
    );
    expect(history.games.map(({ line }) => line)).toEqual([2, 3, 10, 12]);
    expect(history.notes.join()).toContain("line 8 as talk");
  });
});

describe("games that are left out", () => {
  test.each([
    ["audio slat plant", /"slat" is not a word of 5/],
    ["audi slat plant 3/6", /"audi" is not a word/],
    ["audio=BBBBB plant", /"audio" shows BBBBB.*gives YBBBB/],
    ["audio=YBBBB slate=BBBBB", /contradict each other/],
    ["audio=GGGGY", /can't show/],
    ["audio plant slate answer=plant", /after the win at guess 2/],
    [`${LOST.join(" ")} X/6`, /answer=WORD/],
    [`audio slate ${LOST.join(" ")}`, /8 guesses.*--max-guesses/],
    [`Wordle 9 4/6\n${GRID}`, /score is 4\/6.*3 guesses/],
    [`Wordle 9 X/6\n${GRID}`, /score is X\/6/],
    ["Wordle 9 2/6\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩", /no other tile/],
    ["Wordle 9 2/6\n🟩🟩⬛⬛\n🟩🟩🟩🟩🟩", /4 tiles/],
    ["Wordle 9 2/6", /no guesses/],
    ["⬛⬛⬛⬛⬛\n⬛⬛⬛⬛🟩", /stops short/],
  ])("%j is named by line, and the rest are read", (text, reason) => {
    const { games, leftOut } = read(`1. audio slate plant\n${text}`);
    expect(games).toHaveLength(1);
    expect(leftOut.map(({ line, reason }) => ({ line, reason: worded(reason) }))).toEqual([
      { line: 2, reason: expect.stringMatching(reason) },
    ]);
  });

  test("no readable game, or too many, is an error", () => {
    expect(refusal(() => read(""))).toMatch(/"games".*no readable game/);
    expect(refusal(() => read("audio slat plant"))).toContain("Line 1");
    expect(refusal(() => read("audio plant\n".repeat(MAX_GAMES + 1)))).toContain("20,000 games");
  });

  test("rows hold together exactly when some string gives them all", () => {
    const unit = fc.constantFrom(..."abc");
    const word = fc.string({ unit, minLength: 4, maxLength: 4 });
    const strings = [0, 1, 2, 3].reduce(
      (all) => all.flatMap((s) => [..."abcz"].map((c) => s + c)),
      [""],
    );
    const given = fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(given, (pairs) => {
        const coloured = pairs.map(([guess, answer]) => ({
          letters: [...guess],
          pattern: colour(guess, answer),
        }));
        const fits = (s: string) =>
          coloured.every(({ letters, pattern }) => colour(letters, s) === pattern);
        expect(canAllHold(coloured)).toBe(strings.some(fits));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test("any jumble gives games that agree with themselves, or a one-line error", () => {
    const unit = fc.constantFrom(
      ...`\n\n\n   ,,"=*:(🟩`,
      ...WON,
      ...ROWS,
      "Wordle 9 ",
      "3/6",
      "X/6",
      "0/6",
      "g1,g2",
      "answer=",
      "GGGGG",
      "12",
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30, size: "max" }), (text) => {
        try {
          for (const { guesses, patterns, answer } of read(text).games) {
            expect(patterns ?? answer).not.toBeNull();
            if (guesses && patterns && answer)
              expect(guesses.map((guess) => colour(guess, answer))).toEqual(patterns);
          }
        } catch (error) {
          if (!(error instanceof InputError) || /\p{Cc}/u.test(error.message)) throw error;
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
