// The games in a chat's messages, whichever app they are from. Where people share grids, a game is
// a share, and all else is talk. Only a chat with no grids may be a log of typed games.
import { groups } from "d3-array";
import { isWin } from "../../game/pattern.ts";
import { SQUARE } from "../colours.ts";
import { MAX_HISTORY_LINE_UNITS } from "../limits.ts";
import { mostly } from "../table/table.ts";
import { DATE, withDates } from "./dates.ts";
import { isReadable, isSlip, showsPlay } from "./game-line.ts";
import { readGrids } from "./grid-games.ts";
import { type Grid, gridsOf } from "./grid.ts";
import { asPlayer } from "./labels.ts";
import { readTyped } from "./lines.ts";
import { BLANK, hasShareText, type Piece, pieceOf } from "./pieces.ts";
import type { Found, Reading } from "./record.ts";
import { isSummary, readSummaries } from "./summaries.ts";
import { plainText } from "./words.ts";

export interface ChatMessage {
  /** Null for the app's own notices. */
  readonly sender: string | null;
  /** As it is written. */
  readonly date: string | null;
  /** What is not the sender's own is `quoted`. */
  readonly text: string;
  readonly line: number;
}

export interface Chat {
  /** As it follows "Read it as". */
  readonly format: string;
  readonly messages: readonly ChatMessage[];
  /** Where the messages are lines of the file: the lines above them, which may hold games too. */
  readonly above?: string[];
}

/** A quoted line, and not one that opens with a spoiler. */
const QUOTE = /^\s*>(?!!.*!<)/;
/** Discord's quote of the rest of a message. */
const REST = "^>>> [^]*";
/** A reaction, as in: Liked “Wordle 1,729 3/6 …” */
const REACTION = '^.{0,60}?(?<!\\S)(?:[“„«「]|"(?! ))[^“”„«»「」"]*(?:[“”»」]|(?<!\\s)")';
/** A share that was pasted with the stamp and the name of whoever sent it. */
const PASTED = `^(?:\\[.{0,30}\\d[:.]\\d\\d.{0,20}\\]|.{0,9}${DATE}.{4,30} -) [^:\\n]{1,60}: .*(?:\\n\\n?${SQUARE}.*)*`;
const LONG_QUOTE = new RegExp([REST, REACTION, PASTED].join("|"), "gmu");
/** WhatsApp's "<This message was edited>" in any language, and Discord's and Slack's mark. */
const EDITED = /<[^<>\n]{8,40}>$|\(edited\)$/gm;
/** Letters that are no emoji's name, as in :tada:. */
const WORD = /(?<![:\w+-])\p{L}/u;
const TELLS_SCORE = /(?<![\d/])[\dx]\/\d(?![\d/])|wordle in \d/i;

const QUOTED = "Skipped the share text on LINES, as it is quoted, forwarded or reacted to.";
const AS_TALK =
  'Took LINES as talk. In a chat, a game is a shared grid, or a message that is only a header such as "Wordle 1,729 4/6".';

export const quoted = (text: string): string => text.replace(/^/gm, "> ");

/** The lines that the senders wrote themselves. */
function ownLines(messages: readonly ChatMessage[], hasLines: boolean, reading: Reading): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const { sender: player, date, text: said, line: top } of messages) {
    const own = said.replace(LONG_QUOTE, (span) => (hasShareText(span) ? quoted(span) : span));
    const lines = own.replace(EDITED, "").split("\n");
    const quote = lines.findIndex((text) => QUOTE.test(text) && hasShareText(text));
    if (quote >= 0) reading.notes.at(hasLines ? top + quote : top, QUOTED);
    for (const [i, text] of lines.map((one) => one.slice(0, MAX_HISTORY_LINE_UNITS)).entries()) {
      if (QUOTE.test(text) || BLANK.test(text)) continue;
      const place = { line: hasLines ? top + i : top, at: at + i, message: at };
      pieces.push(pieceOf({ text, player, date, puzzle: null, ...place }, reading.lexicon));
    }
    at += lines.length;
  }
  return pieces;
}

/** A header with no grid must be all of its message, and a grid with no header must open one. */
function isShare({ header, rows, lines }: Grid, hasTalk: Set<unknown>, limit: number): boolean {
  const [{ at, message }] = lines;
  if (rows.length === 0) return header!.isAlone && !hasTalk.has(message);
  const isWhole = rows.length > 1 && (isWin(rows.at(-1)!.pattern) || rows.length === limit);
  return header !== null || (at === message && isWhole);
}

export function readChat(chat: Chat, reading: Reading): Found[] {
  const { lexicon, maxGuesses, notes } = reading;
  notes.add(`Read it as ${chat.format}.`);
  const messages = chat.messages.map(({ sender, date, text, line }) => {
    return {
      sender: asPlayer(plainText(sender ?? "", lexicon)),
      date,
      text: plainText(text, lexicon),
      line,
    };
  });
  const said = messages.filter((message) => !isSummary(message));
  const all = ownLines(said, chat.above !== undefined, reading);
  const headers = all.filter(({ header }) => header?.score && header.isAlone).length;
  const talk = all
    .filter(({ header }) => !header?.isAlone || !header.score)
    .filter(({ text }) => WORD.test(text));
  const hasTalk = new Set(talk.map(({ message }) => message));
  const plays = new Set(all.filter((piece) => showsPlay(piece, lexicon)));
  const hasGrids =
    said.length < messages.length ||
    all.some(({ rows, isClue }) => !isClue && rows[0]?.isForeign === false);
  const isLog = !hasGrids && plays.size > headers;
  // If half of a log's lines of words are plainly games, the others are too.
  const wordy = all.filter(({ turns, text }) => turns.length > 1 && !/^\d+[.:]\d/.test(text));
  if (isLog && !mostly(wordy, (piece) => !plays.has(piece)))
    for (const piece of wordy.filter(isReadable)) plays.add(piece);
  const isTyped = (piece: Piece): boolean =>
    isLog
      ? plays.has(piece) && (isReadable(piece) || isSlip(piece, lexicon))
      : !!piece.puzzle && isReadable(piece) && piece.turns.length === piece.header?.score?.guesses;

  // A grid's words may come in a later message, so each sender's lines are read together.
  const found = groups(all, ({ player }) => player).flatMap(([, run]) => {
    const pieces = run.filter(({ isClue }) => isLog || !isClue);
    const grids = gridsOf(pieces, reading);
    const shares = grids.filter(
      (one) => (!headers && !one.header) || isShare(one, hasTalk, maxGuesses),
    );
    const [records, loose] = readGrids(shares, pieces, reading);
    for (const piece of loose.filter((one) => !isTyped(one))) {
      const isWords = plays.has(piece) || (isReadable(piece) && piece.turns.length > 1);
      if (isWords || piece.rows.length > 0 || TELLS_SCORE.test(piece.text))
        notes.at(piece.line, AS_TALK);
    }
    return [...records, ...loose.filter(isTyped).map((piece) => readTyped(piece, true, reading))];
  });
  const games = withDates(found, messages, notes);
  return [...games, ...readSummaries(messages, games, notes)];
}
