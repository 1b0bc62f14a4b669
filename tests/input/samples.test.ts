import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasShared, SHARED } from "../shared.ts";
import { builtInList, Lexicon } from "../../src/index.ts";
import { readTreeFile } from "../../src/input/tree-file.ts";
import { read as readGames } from "./history/read.ts";
import { read, refusal } from "./read.ts";

const names = (folder: string): string[] => readdirSync(join(SHARED, "inputs", folder));
const bytes = (folder: string, name: string): Buffer =>
  readFileSync(join(SHARED, "inputs", folder, name));

const readHistory = (content: Buffer) => readGames(content, { answers: builtInList("common") });

const WATCH = { guesses: ["crane", "patch", "watch"], answer: "watch" };
const score = (length, more = {}) => ({
  guesses: null,
  patterns: null,
  length,
  won: true,
  ...more,
});
const grid = (player, date, puzzle) => ({ guesses: null, player, date, puzzle });

describe.skipIf(!hasShared)(
  "the samples in ../shared/inputs (skipped where that is absent)",
  () => {
    test("every list holds the words of the clean one", () => {
      const clean = bytes("lists", "clean.txt").toString().trim().split("\n");
      for (const name of names("lists")) {
        expect(read(bytes("lists", name), { name }).words, name).toEqual(clean);
        expect(read(bytes("lists", name)).words, `${name}, unnamed`).toEqual(clean);
      }
    });

    test("every history holds the same game", () => {
      for (const name of names("games")) {
        const { games, leftOut } = readHistory(bytes("games", name));
        const isBare = name.startsWith("grid-");
        expect(leftOut, name).toEqual([]);
        expect(games, name).toMatchObject([
          {
            guesses: isBare ? null : ["crane", "moist", "hable", "patch", "watch"],
            patterns: /^grid-|^annotated/.test(name)
              ? ["YBYBB", "BBBBY", "YGBBB", "BGGGG", "GGGGG"]
              : null,
            answer: isBare ? null : "watch",
            hard: false,
          },
        ]);
      }
    });

    test.each([
      ["lines-and-grids.txt", [1, 2, 5, 11].map((line) => ({ line })), [3]],
      ["words-misfit.txt", [{ guesses: null, length: 3 }], [], /don't fit the colours/],
      ["bad-first-line.txt", [{ line: 2 }], [1]],
      ["one-guess-games.txt", Array(2).fill({ length: 1, won: false })],
      ["words-under-grids.txt", [WATCH, WATCH]],
      ["other-header.txt", [{ ...WATCH, hard: true }]],
      ["pattern-columns.csv", [{ patterns: ["YBYBB", "BGGGG"], won: false }]],
      ["saved-state.json", [WATCH]],
      [
        "scores-and-names.csv",
        ["oscar", "nadia", "oscar", "beth", "nadia"].map((player, i) =>
          score([4, 3, 6, 2, 5][i], { player, answer: null, won: i !== 2 }),
        ),
      ],
      [
        "guess-counts.csv",
        [3, 4, 4, 6, 3, 5].map((length, i) =>
          score(length, { date: `2026-03-0${i + 1}`, won: i !== 3 }),
        ),
      ],
      [
        "group-chat.txt",
        [
          grid("Player A", "2026-03-14", 1729),
          grid("Player B", "2026-03-14", 1729),
          grid("Player A", "2026-03-15", 1730),
        ],
      ],
    ])("the history %s reads rightly", (name, games, leftOut = [], note = /^/) => {
      const history = readHistory(bytes("reported", name));
      expect(history.games).toMatchObject(games);
      expect(history.leftOut.map(({ line }) => line)).toEqual(leftOut);
      expect(history.notes.join()).toMatch(note);
    });

    const FOUR = "Nadia 3, Oscar 4, Nadia 5, Oscar 2";
    const MARCH = [14, 14, 15, 15].map((day) => ({ date: `2026-03-${day}` }));
    const puzzles = (...numbers: number[]) => numbers.map((puzzle) => ({ puzzle }));

    test.each([
      ["chats/family-talk.txt", "Nadia 3, Oscar 4, Oscar 3, Nadia 4", MARCH],
      [
        "chats/sister-games.txt",
        "Nadia 4, Oscar 3",
        null,
        /4 shares.*Woordle.*Primel.*Crosswordle.*\(ES\)/,
      ],
      ["chats/quoted-share.txt", "nadia 2, oscar 5"],
      ["chats/double-post.txt", "Nadia 2, Oscar 3, Nadia 5, Oscar 3", MARCH, /repost/],
      ["chats/hashtag-header.txt", "3, 4", [1729, 1730].map((puzzle) => ({ puzzle, hard: true }))],
      [
        "chats/swiss-numbers.txt",
        `${FOUR}, Nadia 2, Oscar 4`,
        puzzles(1729, 1729, 1730, 1730, 1731, 1731),
      ],
      ["chats/spaced-dates.txt", "Nadia 3, Oscar 2, Nadia 3, Oscar 2", MARCH],
      ["chats/whatsapp-arabic.txt", FOUR, MARCH, /WhatsApp/],
      ["chats/imessage.txt", FOUR, MARCH, /iMessage/],
      ["chats/signal-sigtop.txt", FOUR, MARCH, /Signal/],
      [
        "chats/discord-app-summary.txt",
        "Nadia 3, Oscar 3, Priya 4, Tomas X, Priya 2, Nadia 5, Tomas 5, Oscar 6",
        MARCH.flatMap((day) => [day, day]),
      ],
      ["chats/letter-tiles.txt", "3", null, /rows are in a notation/],
      ["tables/daily-and-weekly.json", "Nadia 3, Nadia 5, Oscar 4, Oscar 3", null, /"weekly"/],
      ["tables/try-column.csv", "Nadia 4, Nadia 2, Nadia 5, Oscar 3, Oscar 4, Oscar X"],
      ["tables/nyt-states-loss.json", "3, X", [WATCH, { guesses: null }], /by its score/],
    ])("%s gives %s", (path, scores, details = null, note = /^/) => {
      const { games, leftOut, notes } = readHistory(bytes(path, ""));
      const told = games.map(({ player, won, length }) => `${player ?? ""} ${won ? length : "X"}`);
      expect(told.map((one) => one.trim()).join(", ")).toBe(scores);
      if (details) expect(games).toMatchObject(details);
      expect(leftOut).toEqual([]);
      expect(notes.join()).toMatch(note);
    });

    test.each([
      ["chats/telegram.html", "Telegram as JSON"],
      ["tables/share-of-players.csv", "percentages"],
      ["tables/bot-log.csv", "no header"],
    ])("%s is refused", (path, cause) => {
      expect(refusal(() => readHistory(bytes(path, "")))).toContain(cause);
    });

    test.each([
      ["nested-tree.json", /tree in JSON.*a line for each answer/],
      ["outline-tree.txt", /outline.*a line for each answer/],
    ])("the tree %s is refused by its form", (name, message) => {
      const lexicon = new Lexicon({ answers: read(bytes("tables", "tree-answers.txt")).words });
      const file = { name, content: bytes("tables", name) };
      expect(refusal(() => readTreeFile(file, lexicon))).toMatch(message);
    });

    test("a title above rows of several lengths gives no words", () => {
      const { words } = read(bytes("tables", "titled-rows.csv"), { length: 5 });
      expect(words.join(" ")).toBe("apple bread chair cloud field grass light money noise");
    });

    test.each([
      ["regex-in-script.js", undefined, 5],
      ["same-name-twice.ts", "words", 3],
      ["late-word-column.csv", undefined, 6],
    ])("the list %s reads rightly", (name, column, size) => {
      expect(read(bytes("reported", name), { name, column }).words).toHaveLength(size);
    });

    test("a zip file and a tree are refused by name", () => {
      expect(refusal(() => readHistory(bytes("reported", "chat-export.zip")))).toContain(
        "unzip it",
      );
      for (const name of ["tree.txt", "indented-tree.txt"]) {
        expect(refusal(() => read(bytes("reported", name)))).toContain("a strategy's tree");
      }
    });
  },
);
