import { expect, test } from "vitest";
import { colour } from "../../../src/game/pattern.ts";
import { refusal } from "../read.ts";
import { LOST, only, PATTERNS, read, WON } from "./read.ts";

const BOARD = [...WON, "", "", ""];
const STATES = { G: "correct", Y: "present", B: "absent" };
const STATS = { currentStreak: 3, guesses: { 1: 0, 2: 3, 3: 5, fail: 1 }, gamesPlayed: 9 };

test.each([
  [[WON], {}],
  [{ "2026-03-14": WON }, { date: "2026-03-14" }],
  [{ player: "oscar", games: [{ guesses: WON, won: true, hard: false }] }, { player: "oscar" }],
  [[{ guesses: WON.map((word, i) => ({ word, result: PATTERNS[i] })) }], { patterns: PATTERNS }],
  [
    {
      game: { id: 7, dayOffset: 729, boardState: BOARD, status: "WIN" },
      settings: { hardMode: true },
      stats: STATS,
    },
    { puzzle: 729, hard: true },
  ],
  [
    { states: [{ puzzleId: "2001", printDate: "2026-03-14", data: { boardState: BOARD } }] },
    { date: "2026-03-14", puzzle: null },
  ],
  [{ gameState: JSON.stringify({ boardState: BOARD, solution: "plant" }) }, {}],
])("%j holds one won game", (value, more) => {
  for (const indent of [0, 2]) {
    const game = only(JSON.stringify(value, null, indent));
    expect(game).toMatchObject({ guesses: WON, answer: "plant", won: true, ...more });
  }
});

test("a saved game in progress is unfinished, with its colours", () => {
  const evaluations = PATTERNS.slice(0, 2).map((row) => [...row].map((tile) => STATES[tile]));
  const state = { boardState: ["audio", "slate", ""], evaluations, gameStatus: "IN_PROGRESS" };
  expect(only(JSON.stringify(state))).toMatchObject({ patterns: PATTERNS.slice(0, 2), won: false });
});

test("a comment may come first", () => {
  expect(only(`// saved today\n${JSON.stringify([{ guesses: WON }])}`).guesses).toEqual(WON);
});

test("records that share a line are named by their number", () => {
  const records = [{ guesses: WON }, { guesses: ["audi", "plant"] }, { guesses: [false, "plant"] }];
  expect(read(JSON.stringify(records)).leftOut.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^Record 2: "audi"/),
    expect.stringMatching(/^Record 3: /),
  ]);
});

test("statistics are no games, and nor is JSON that is cut short", () => {
  expect(refusal(() => read(JSON.stringify(STATS)))).toContain("no record in it has guesses");
  expect(refusal(() => read('[{"guesses": ["audio", "plant"]}, {"guesses": ["audio",'))).toMatch(
    /not closed/,
  );
});

test("a value with no key in a broken map is no player's name", () => {
  expect(refusal(() => read('{"amber": 1, [], "cider": 2}'))).toContain("no record in it");
  expect(only(`{"Nadia": [{"guesses": ["audio", "plant"]}], []}`).answer).toBe("plant");
});

test("the page's export is read whole, with no notice", () => {
  const won = { mode: "hard", guesses: ["crane", "watch"], patterns: ["YBYBB", "GGGGG"] };
  const lost = { guesses: LOST, patterns: LOST.map((guess) => colour(guess, "watch")) };
  const games = [
    { id: "k3j2", date: "2026-03-14", ...won, answer: "watch", hinted: ["watch"] },
    { id: "20260314", date: "2026-03-14", mode: "normal", ...lost, answer: null, hinted: [] },
  ];
  const history = read(JSON.stringify({ format: "guesswork-games", version: 1, games }));
  expect(history).toMatchObject({ leftOut: [], notes: [] });
  expect(history.games).toMatchObject([
    { date: "2026-03-14", hard: true, guesses: won.guesses, won: true, hinted: ["watch"] },
    { ...lost, hard: false, answer: null, won: false, puzzle: null, player: null },
  ]);
  expect(history.games[1].hinted).toBeUndefined();
});

test("records that sum up the others are skipped, and one user's number is no name", () => {
  const scores = (score: number) => [{ user_id: 1, date: "2026-03-09", score }];
  const { games, notes } = read(JSON.stringify({ daily: scores(3), monthly: scores(4) }));
  expect(games).toMatchObject([{ length: 3, player: null }]);
  expect(notes.join()).toContain('Skipped "monthly"');
});

test("a game in progress with no colours is no loss", () => {
  const states = [{ boardState: ["audio", "slate"], status: "IN_PROGRESS" }, { boardState: WON }];
  expect(read(JSON.stringify(states))).toMatchObject({ games: [{ won: true }], leftOut: [{}] });
});
