import { groups } from "d3-array";
import { InputError } from "../game/input-error.ts";
import { type LeftOut, MAX_GAMES, type PlayedGame } from "../game/played-game.ts";
import { normalise } from "../game/spelling.ts";
import { type Message, option, prefixed, problemOf, remedy } from "../text/message.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { plainSquares } from "./colours.ts";
import { readJson } from "./data/json.ts";
import { readSource } from "./data/source.ts";
import { readFile, type UserFile } from "./decode.ts";
import { chatLines, readStamp } from "./history/chat.ts";
import { withDates } from "./history/dates.ts";
import { jsonTable } from "./history/json-table.ts";
import { asPlayer } from "./history/labels.ts";
import { readLines } from "./history/lines.ts";
import { type Found, type Reading, settle } from "./history/record.ts";
import { readTable } from "./history/sheet-games.ts";
import { cutTables } from "./history/text-tables.ts";
import { MAX_HISTORY_LINE_UNITS, MAX_HISTORY_LINES } from "./limits.ts";
import { listed, type Notes } from "./notes.ts";
import { tidy, unfenced } from "./text.ts";
import { refuseAsHistory } from "./unsupported.ts";

export interface HistoryOptions extends Omit<Reading, "notes"> {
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

type Settled = PlayedGame | LeftOut;

/** The start of JSON that is broken or loosely written, perhaps after comments or a variable. */
const LIKE_JSON =
  /^\s*(?:\/\/.*\n\s*)*(?:[\w .]{1,60}=\s*)?(?:\[\s*)*(?:\{\s*["']?[^\n:{}]{1,60}:|\[\s*\n\s*["'[{])/;

const REPEATED =
  "A player has a second game of one puzzle on LINES. Both count, but only the first does head to head.";

function tooLong(limit: string): InputError {
  return new InputError(`it has more than the limit of ${limit}. Split it into shorter files.`);
}

/** Tables, chats, share text and typed games may be mixed in one text. */
function readText(text: string, reading: Reading): Found[] {
  const lines = text.replace(/[^\S\t\n]/g, " ").split("\n", MAX_HISTORY_LINES + 1);
  if (lines.length > MAX_HISTORY_LINES) throw tooLong(count(MAX_HISTORY_LINES, "line"));
  const long: Found[] = [];
  for (const [i, content] of lines.entries()) {
    if (content.length <= MAX_HISTORY_LINE_UNITS) continue;
    const reason = `It is longer than ${count(MAX_HISTORY_LINE_UNITS, "character")}. Put each game on a line of its own.`;
    // A long message is talk, and only its sender matters.
    const isSaid = readStamp(content.slice(0, 200), reading.lexicon) !== null;
    if (!isSaid) long.push({ line: i + 1, reason });
    lines[i] = isSaid ? content.slice(0, MAX_HISTORY_LINE_UNITS) : "";
  }

  const tables = cutTables(lines, reading);
  const rows = tables.flatMap((table) => readTable(table, reading));
  const chat = chatLines(lines, reading.lexicon);
  const rest = readLines(chat, reading, tables[0]?.rows[0]?.line);
  return [...long, ...rows, ...withDates(rest, chat, reading.notes)];
}

function recordsOf(raw: string, reading: Reading): Found[] {
  const text = unfenced(raw);
  refuseAsHistory(text);
  const data = readJson(raw) ?? (LIKE_JSON.test(text) ? readSource(text) : null);
  if (data === null) return readText(plainSquares(text), reading);
  return readTable(jsonTable(data, reading.notes), reading);
}

const keyOf = (name: string): string => normalise(asPlayer(tidy(name)) ?? "");

/** Spells each player's name one way, and keeps only the games of the one who is asked for. */
function byPlayer(games: readonly Settled[], asked?: string): Settled[] {
  const names = new Map<string, string>();
  const named = games.map((game) => {
    if (!game.player) return game;
    const key = keyOf(game.player);
    if (!names.has(key)) names.set(key, game.player);
    return { ...game, player: names.get(key)! };
  });
  if (asked === undefined) return named;
  const player = names.get(keyOf(asked));
  // A game that was left out may be theirs, if it is no one else's.
  if (player)
    return named.filter((game) => (game.player ?? ("reason" in game && player)) === player);
  const players = [...names.values()].map((name) => quote(name));
  if (players.length === 0) {
    const problem = `it names no players, and so no ${quote(asked)}.`;
    throw new InputError({ problem, remedy: remedy`Leave out ${option("player")}.` });
  }
  throw new InputError({
    problem: `it has no games by ${quote(asked)}.`,
    remedy: remedy`Give ${option("player")} one of ${listed(players)}.`,
  });
}

function noteRepeats(games: readonly PlayedGame[], notes: Notes): void {
  const known = games.filter(({ player, puzzle }) => player !== null && puzzle !== null);
  for (const [, [, ...repeats]] of groups(known, ({ player, puzzle }) => `${puzzle} ${player}`)) {
    for (const { line } of repeats) notes.at(line, REPEATED);
  }
}

function noGame([first]: readonly LeftOut[], notes: readonly Message[]): InputError {
  const forms = "Give a game a line, a table of guesses or scores, share text, a chat or JSON.";
  const told = first ? [prefixed(`Line ${first.line}: `, first.reason)] : notes.map(problemOf);
  const remedy = told.find((note) => note.remedy)?.remedy;
  const sentences = ["it has no readable game.", ...told.map(({ problem }) => problem)];
  if (!(first && remedy)) sentences.push(forms);
  return new InputError({ problem: sentences.join(" "), remedy });
}

export function parseGames(text: string, options: HistoryOptions, notes: Notes): ReadGames {
  const reading = { ...options, notes };
  const found = recordsOf(text, reading).sort((a, b) => a.line - b.line);
  const settled = found.map(({ item, ...record }) => {
    const game = "reason" in record ? record : settle(record, reading);
    if (!("reason" in game && item)) return game;
    return { ...game, reason: prefixed(`Record ${item}: `, game.reason) };
  });
  const hasGames = settled.some((game) => !("reason" in game));
  const kept = byPlayer(settled, hasGames ? options.player : undefined);
  const games = kept.filter((game): game is PlayedGame => !("reason" in game));
  if (games.length > MAX_GAMES) throw tooLong(count(MAX_GAMES, "game"));
  noteRepeats(games, notes);
  const leftOut = kept.filter((game) => "reason" in game);
  if (games.length === 0) throw noGame(leftOut, notes.sentences());
  return { games, leftOut, notes: notes.sentences(), isHeaded: found.some((one) => one.isHeaded) };
}

/** Reads played games in any form in docs/reference/game-files.md, or throws an `InputError`. */
export function readGames(file: UserFile, options: HistoryOptions): ReadGames {
  return readFile(file, (text, notes) => parseGames(text, options, notes));
}
