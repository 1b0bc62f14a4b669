import { groups } from "d3-array";
import { InputError } from "../game/input-error.ts";
import { type LeftOut, MAX_GAMES, placeText, type PlayedGame } from "../game/played-game.ts";
import { type Message, option, prefixed, problemOf, remedy } from "../text/message.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { checkRange, type DateRange, inRange } from "./date-range.ts";
import { readJson } from "./data/json.ts";
import { readSource } from "./data/source.ts";
import { readFile, type UserFile } from "./decode.ts";
import { csvChat, jsonChat } from "./chat/data-formats.ts";
import { textChat } from "./chat/text-formats.ts";
import type { Chat } from "./chat/chat.ts";
import { readChat } from "./history/chat.ts";
import { withDates } from "./dates.ts";
import { jsonTable } from "./history/json-table.ts";
import { nameKey } from "./history/labels.ts";
import { piecesOf, readLines } from "./history/lines.ts";
import { type Found, type Reading, settle } from "./history/record.ts";
import { readTable } from "./history/sheet-games.ts";
import { hasRole, isKnownHeading } from "./history/sheet.ts";
import { cutTables } from "./history/text-tables.ts";
import { chooseGame, withoutReposts } from "./history/which-game.ts";
import { asGuess, plainText, tokensOf } from "./history/words.ts";
import { MAX_HISTORY_LINE_UNITS, MAX_HISTORY_LINES } from "./limits.ts";
import { listed, type Notes } from "./notes.ts";
import { mostly } from "./table/table.ts";
import { tidy, unfenced } from "./text.ts";
import { refuseAsHistory } from "./unsupported.ts";

/** Which of a history's games to keep. */
export interface Selection extends DateRange {
  /** Keeps this player's games alone. */
  readonly player?: string;
  /** The game to read, as its headers name it. By default Wordle, or else the commonest. */
  readonly game?: string;
}

export interface HistoryOptions extends Omit<Reading, "notes">, Selection {}

export interface ReadGames {
  /** In the order of the text. */
  readonly games: PlayedGame[];
  readonly leftOut: LeftOut[];
  /** What was assumed or skipped, a sentence each. */
  readonly notes: Message[];
  /** The games that its headers name, with the one that was read first. */
  readonly gameNames: readonly string[];
  /** Whether its headings or fields show that it is a history, and no word list. */
  readonly isHeaded?: boolean;
}

type Settled = PlayedGame | LeftOut;

/** The start of JSON that is broken or loosely written, perhaps after comments or a variable. */
const LIKE_JSON =
  /^\s*(?:\/\/.*\n\s*)*(?:[\w .]{1,60}=\s*)?(?:\[\s*)*(?:\{\s*["']?[^\n:{}]{1,60}:|\[\s*\n\s*["'[{])/;

/** A time with a colon, or with a dot after a date. */
const TIME_STAMP = /(?<![\d:])\d\d?:\d\d(?!\d)|\d[./-]\d{2,4},? \d\d?\.\d\d/;
const NO_SENDER =
  'Found time stamps on LINES, but no sender, as this is no form of chat that we read. To name the players, start each message as in "14/03/2026, 08:12 - Nadia: Wordle 1,729 3/6".';
const REPEATED =
  "A player has a second game of one puzzle on LINES. Both count, but only the first does head to head.";

function tooLong(limit: string): InputError {
  return new InputError(`it has more than the limit of ${limit}. Split it into shorter files.`);
}

/** Tables, share text and typed games may be mixed in one text. */
function readMixed(lines: string[], reading: Reading): Found[] {
  const { lexicon, notes } = reading;
  const reason = `It is longer than ${count(MAX_HISTORY_LINE_UNITS, "character")}. Put each game on a line of its own.`;
  const long = [...lines.keys()].filter((i) => lines[i].length > MAX_HISTORY_LINE_UNITS);
  for (const i of long) lines[i] = "";
  const tables = cutTables(lines, reading);
  const rows = tables.flatMap((table) => readTable(table, reading));
  const pieces = piecesOf(lines, lexicon);
  const rest = withDates(readLines(pieces, reading, tables[0]?.rows[0]?.line), pieces, notes);
  return [...long.map((i) => ({ line: i + 1, reason })), ...rows, ...rest];
}

function chatIn(lines: readonly string[], { lexicon }: Reading): Chat | null {
  // In a table of messages, a stamp is only what someone wrote in a cell.
  const cells = lines[0].split(/[,;\t|]/, 100);
  if (cells.filter(isKnownHeading).length > 1 && cells.some((cell) => hasRole(cell, "message")))
    return null;
  const isTyped = (line: string): boolean =>
    tokensOf(line.slice(0, 200)).filter((token) => asGuess(token, lexicon)).length > 1;
  return textChat(lines, mostly(lines.filter(Boolean).slice(0, 1000), isTyped));
}

function readText(text: string, reading: Reading): Found[] {
  const lines = text.split("\n", MAX_HISTORY_LINES + 1);
  if (lines.length > MAX_HISTORY_LINES) throw tooLong(count(MAX_HISTORY_LINES, "line"));
  const chat = csvChat(text) ?? chatIn(lines, reading);
  if (chat) return [...readChat(chat, reading), ...readMixed(chat.above ?? [], reading)];
  const found = readMixed(lines, reading);
  // The rows of tables are blank by now.
  if (found.length === 0 || found.some((one) => !("reason" in one) && one.player === null)) {
    for (const [i, line] of lines.entries())
      if (TIME_STAMP.test(line)) reading.notes.at(i + 1, NO_SENDER);
  }
  return found;
}

function recordsOf(raw: string, reading: Reading): Found[] {
  const text = unfenced(raw);
  refuseAsHistory(text);
  const data = readJson(raw) ?? (LIKE_JSON.test(text) ? readSource(text) : null);
  if (data === null) return readText(plainText(text, reading.lexicon), reading);
  const chat = jsonChat(data);
  return chat ? readChat(chat, reading) : readTable(jsonTable(data, reading), reading);
}

const keyOf = (name: string): string => nameKey(tidy(name));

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
  const told = first
    ? [prefixed(`${placeText(first, "Line")}: `, first.reason)]
    : notes.map(problemOf);
  const remedy = told.find((note) => note.remedy)?.remedy;
  const sentences = ["it has no readable game.", ...told.map(({ problem }) => problem)];
  if (!(first && (remedy || first.file))) sentences.push(forms);
  return new InputError({ problem: sentences.join(" "), remedy });
}

/** Checks each record, and keeps the games that were asked for. */
export function settleAll(found: Found[], options: HistoryOptions, notes: Notes): ReadGames {
  const reading = { ...options, notes };
  const [chosen, gameNames] = chooseGame(
    found,
    options.lexicon,
    notes,
    found.length > 0 ? options.game : undefined,
  );
  const settled = withoutReposts(chosen, notes).map(({ item, ...record }) => {
    const game = "reason" in record ? record : settle(record, reading);
    if (!("reason" in game && item)) return game;
    return { ...game, reason: prefixed(`Record ${item}: `, game.reason) };
  });
  const hasGames = settled.some((game) => !("reason" in game));
  const kept = byPlayer(settled, hasGames ? options.player : undefined);
  const played = kept.filter((game): game is PlayedGame => !("reason" in game));
  const games = inRange(played, options, notes);
  if (games.length > MAX_GAMES) throw tooLong(count(MAX_GAMES, "game"));
  noteRepeats(games, notes);
  const leftOut = kept.filter((game) => "reason" in game);
  if (games.length === 0) throw noGame(leftOut, notes.sentences());
  const isHeaded = found.some((one) => one.isHeaded);
  return { games, leftOut, notes: notes.sentences(), gameNames, isHeaded };
}

export function parseGames(text: string, options: HistoryOptions, notes: Notes): ReadGames {
  const found = recordsOf(text, { ...options, notes }).sort((a, b) => a.line - b.line);
  return settleAll(found, options, notes);
}

/** Reads played games in any form in docs/reference/game-files.md, or throws an `InputError`. */
export function readGames(file: UserFile, options: HistoryOptions): ReadGames {
  checkRange(options);
  return readFile(file, (text, notes) => parseGames(text, options, notes));
}
