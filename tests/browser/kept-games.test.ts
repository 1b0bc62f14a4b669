import { beforeEach, expect, it, vi } from "vitest";
import { exportOf, KeptGames } from "../../src/browser/kept-games.ts";
import { Board } from "../../src/browser/today/board.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { spellerOf } from "../../src/game/speller.ts";
import { readGames } from "../../src/input/games.ts";

const lexicon = new Lexicon({ answers: ["batch", "crane", "watch"] });
const page = { lexicon, listId: "list", maxGuesses: 6, ...spellerOf(lexicon) };

// Players will hold these very texts, so never update them.
const KEY = "guesswork:game:list:2026-03-14_crane_watch";
const GAME =
  '{"version":1,"date":"2026-03-14","puzzle":null,"hard":true,"guesses":["crane","watch"],"patterns":["YBYBB","GGGGG"],"answer":"watch","length":2,"won":true,"hinted":["watch"],"added":1773489600000}';
const BOARD =
  '{"version":1,"clues":"clues=crane:YBYBB&mode=hard","typed":"ba","tapped":" G","step":4,"named":[[1,"watch"]],"date":"2026-03-14","kept":null}';

function area() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
  });
}

beforeEach(() => {
  vi.stubGlobal("localStorage", Object.assign(area(), { [KEY]: GAME }));
  vi.stubGlobal("sessionStorage", area());
  vi.stubGlobal("navigator", {});
});

it("opens a game and a board that version 1 stored", () => {
  const games = new KeptGames(page);
  expect(games.all).toEqual([{ ...JSON.parse(GAME), id: "2026-03-14_crane_watch" }]);
  localStorage.setItem("guesswork:board:list", BOARD);
  expect(new Board(page, games).state.entry).toEqual({
    ...{ mode: "hard", clues: [{ guess: "crane", pattern: "YBYBB" }], answer: null },
    ...{ typed: "ba", tapped: " G", step: 4, named: [[1, "watch"]] },
  });
});

it.each([
  "{",
  GAME.replace('"version":1', '"version":2'),
  GAME.replace('"crane"', "7"),
  GAME.replace("2026-03-14", "soon"),
  GAME.replace('"length":2', '"length":3'),
])("passes over %s, and leaves it there", (text) => {
  localStorage.setItem("guesswork:game:list:other", text);
  expect([new KeptGames(page).all.length, localStorage["guesswork:game:list:other"]]).toEqual([
    1,
    text,
  ]);
});

it("knows a game again from its words, from its grid, and after it is corrected", () => {
  const games = new KeptGames(page);
  const [game] = games.all;
  const again = [
    { ...game, patterns: null },
    { ...game, guesses: null, answer: null },
  ];
  expect(games.add(again).added).toEqual([]);
  games.save({ ...game, date: "2026-03-13" });
  expect(games.add([game, games.all[0]]).added).toEqual([]);
  expect(games.add([{ ...game, date: "2026-03-15" }]).added).toHaveLength(1);
});

it("exports every kind of game so that it is read back whole, with no notice", () => {
  const won = JSON.parse(GAME, (key, value) => (/version|added/.test(key) ? undefined : value));
  const lost = { ...won, won: false, length: 6, hinted: [], hard: false };
  const missed = { ...lost, guesses: Array(6).fill("batch"), patterns: Array(6).fill("BGGGG") };
  const wordless = { guesses: null, answer: null, hinted: [], date: null, puzzle: 1729 };
  const kinds = [
    won,
    { ...won, patterns: null, date: null },
    missed,
    { ...missed, answer: null },
    { ...won, ...wordless },
    { ...missed, ...wordless },
    { ...won, ...wordless, patterns: null },
    { ...lost, ...wordless, patterns: null },
  ];
  for (const games of [kinds, ...kinds.map((game) => [game])]) {
    const read = readGames({ name: "export", content: exportOf(games, 6) }, page);
    expect([read.notes, read.leftOut]).toEqual([[], []]);
    expect(read.games.map((game) => ({ hinted: [], ...game }))).toMatchObject(games);
  }
});
