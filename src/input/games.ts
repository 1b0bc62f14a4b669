import { InputError } from "../game/input-error.ts";
import { type LeftOut, MAX_GAMES, type PlayedGame } from "../game/played-game.ts";
import { type Message, prefixed, problemOf } from "../text/message.ts";
import { count } from "../text/numbers.ts";
import { plainSquares } from "./colours.ts";
import { readJson } from "./data/json.ts";
import { readSource } from "./data/source.ts";
import { readFile, type UserFile } from "./decode.ts";
import { jsonTable } from "./history/json-table.ts";
import { byPlayer, noteRepeats } from "./history/players.ts";
import { type Found, type Reading, type Rules, settle } from "./history/record.ts";
import { readTable } from "./history/sheet-games.ts";
import { readText } from "./history/text.ts";
import type { Notes } from "./notes.ts";
import { unfenced } from "./text.ts";
import { refuseAsHistory } from "./unsupported.ts";

export interface HistoryOptions extends Rules {
  /** Keeps this player's games alone. */
  readonly player?: string;
}

export interface ReadGames {
  /** In the order of the text. */
  readonly games: PlayedGame[];
  readonly leftOut: LeftOut[];
  /** What was assumed or skipped, a sentence each. */
  readonly notes: Message[];
  /** Whether its headings or fields show that it is a history, and no word list. */
  readonly isHeaded?: boolean;
}

/** The start of JSON that is broken or loosely written, perhaps after comments or a variable. */
const LIKE_JSON =
  /^\s*(?:\/\/.*\n\s*)*(?:[\w .]{1,60}=\s*)?(?:\[\s*)*(?:\{\s*["']?[^\n:{}]{1,60}:|\[\s*\n\s*["'[{])/;

function recordsOf(raw: string, reading: Reading): Found[] {
  const text = unfenced(raw);
  refuseAsHistory(text);
  const data = readJson(raw) ?? (LIKE_JSON.test(text) ? readSource(text) : null);
  if (data === null) return readText(plainSquares(text), reading);
  const table = jsonTable(data, reading.notes);
  if (table) return readTable(table, reading);
  throw new InputError(
    'it is JSON, but no record in it has guesses or a score. Give records such as {"date": "2026-03-14", "guesses": ["crane", "plant"]}.',
  );
}

function noGame({ leftOut, notes }: ReadGames): InputError {
  const forms = "Give a game a line, a table of guesses or scores, share text, a chat or JSON.";
  const [first] = leftOut;
  const told = first ? [prefixed(`Line ${first.line}: `, first.reason)] : notes.map(problemOf);
  const problem = told.map((note) => note.problem).join(" ");
  const remedy = told.find((note) => note.remedy)?.remedy;
  const advice = first && remedy ? "" : forms;
  return new InputError({
    problem: ["it has no readable game.", problem, advice].filter(Boolean).join(" "),
    remedy,
  });
}

export function parseGames(text: string, options: HistoryOptions, notes: Notes): ReadGames {
  const found = recordsOf(text, { ...options, notes });
  const settled = found
    .sort((a, b) => a.line - b.line)
    .map(({ item, ...record }) => {
      const game = "reason" in record ? record : settle(record, options);
      return "reason" in game && item
        ? { ...game, reason: prefixed(`Record ${item}: `, game.reason) }
        : game;
    });
  const hasGames = settled.some((game) => !("reason" in game));
  const kept = byPlayer(settled, hasGames ? options.player : undefined);
  const games = kept.filter((game): game is PlayedGame => !("reason" in game));
  if (games.length > MAX_GAMES) {
    throw new InputError(
      `it has more than the limit of ${count(MAX_GAMES, "game")}. Split it into shorter files.`,
    );
  }
  noteRepeats(games, notes);
  const history = {
    games,
    leftOut: kept.filter((game) => "reason" in game),
    notes: notes.sentences(),
    isHeaded: found.some(({ isHeaded }) => isHeaded),
  };
  if (games.length === 0) throw noGame(history);
  return history;
}

/** Reads played games in any form in docs/reference/game-files.md, or throws an `InputError`. */
export function readGames(file: UserFile, options: HistoryOptions): ReadGames {
  return readFile(file, (text, notes) => parseGames(text, options, notes));
}
