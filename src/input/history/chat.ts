// The games in a chat's messages, whichever app they are from. Where people share grids, a game is
// a share, and all else is talk. Only a chat with no grids may be a log of typed games.
import { groups, sort } from "d3-array";
import { isWin } from "../../game/pattern.ts";
import { type Chat, type ChatMessage, quoted } from "../chat/chat.ts";
import { SQUARE } from "../colours.ts";
import { MAX_HISTORY_LINE_UNITS } from "../limits.ts";
import { mostly } from "../table/table.ts";
import { DATE, withDates } from "../dates.ts";
import { isReadable, isSlip, showsPlay } from "./game-line.ts";
import { readGrids } from "./grid-games.ts";
import { type Grid, gridsOf } from "./grid.ts";
import { asPlayer } from "./labels.ts";
import { readTyped } from "./lines.ts";
import { BLANK, hasShareText, type Piece, pieceOf } from "./pieces.ts";
import type { Found, Reading } from "./record.ts";
import { isSummary, readSummaries } from "./summaries.ts";
import { plainText } from "./words.ts";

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

const isHeader = ({ header }: Piece): boolean => !!header?.score && header.isAlone;

/** The lines that the senders wrote themselves. */
function ownLines(messages: readonly ChatMessage[], hasLines: boolean, reading: Reading): Piece[] {
  const { lexicon, notes } = reading;
  const pieces: Piece[] = [];
  let at = 0;
  for (const { sender: player, date, text: said, line: top } of messages) {
    const own = said.replace(LONG_QUOTE, (span) => (hasShareText(span) ? quoted(span) : span));
    const lines = own.replace(EDITED, "").split("\n");
    const quote = lines.findIndex((text) => QUOTE.test(text) && hasShareText(text));
    if (quote >= 0) notes.at(hasLines ? top + quote : top, QUOTED);
    for (const [i, text] of lines.map((one) => one.slice(0, MAX_HISTORY_LINE_UNITS)).entries()) {
      if (QUOTE.test(text) || BLANK.test(text)) continue;
      const line = hasLines ? top + i : top;
      pieces.push(
        pieceOf({ text, line, at: at + i, message: at, player, date, puzzle: null }, lexicon),
      );
    }
    at += lines.length;
  }
  return pieces;
}

/** The lines that are typed games. Among grids they need a header, and among headers a mark. */
function typedIn(all: Piece[], hasGrids: boolean, { lexicon }: Reading): Set<Piece> {
  const isScored = (one: Piece): boolean => one.turns.length === one.header?.score?.guesses;
  if (hasGrids) return new Set(all.filter((one) => one.puzzle && isReadable(one) && isScored(one)));
  const plays = all.filter(
    (one) => showsPlay(one, lexicon) && (isReadable(one) || isSlip(one, lexicon)),
  );
  if (all.some(isHeader)) return new Set(plays.filter(({ marked }) => marked));
  // If half of the lines of words are plainly games, the others are too, but not "10.30 works great".
  const wordy = all.filter(({ turns, text }) => turns.length > 1 && !/^\d+[.:]\d/.test(text));
  const more = mostly(wordy, (one) => !showsPlay(one, lexicon)) ? [] : wordy.filter(isReadable);
  return new Set([...more, ...plays]);
}

/** A header with no grid must be all of its message. Among headers, a bare grid must open one. */
function sharesIn(all: Piece[], reading: Reading): Grid[] {
  const talk = all.filter((piece) => !isHeader(piece) && WORD.test(piece.text));
  const [hasTalk, hasHeaders] = [new Set(talk.map(({ message }) => message)), all.some(isHeader)];
  // A grid's words may come in a later message, so each sender's lines are read together.
  const grids = groups(all, ({ player }) => player).flatMap(([, own]) => gridsOf(own, reading));
  return grids.filter(({ header, rows, lines: [{ at, message }] }) => {
    if (rows.length === 0) return header!.isAlone && !hasTalk.has(message);
    const isOver = isWin(rows.at(-1)!.pattern) || rows.length === reading.maxGuesses;
    return header || !hasHeaders || (at === message && rows.length > 1 && isOver);
  });
}

export function readChat(chat: Chat, reading: Reading): Found[] {
  const { lexicon, notes } = reading;
  notes.add(`Read it as ${chat.format}.`);
  // The lines of a file are plain already.
  const plain = (text: string): string => (chat.above ? text : plainText(text, lexicon));
  const messages = chat.messages.map(({ sender, date, text, line }) => {
    return { sender: asPlayer(plain(sender ?? "")), date, text: plain(text), line };
  });
  const said = messages.filter((message) => !isSummary(message));
  const all = ownLines(said, chat.above !== undefined, reading);
  const isRow = ({ rows, isClue }: Piece): boolean => !isClue && rows[0]?.isForeign === false;
  const typed = typedIn(all, said.length < messages.length || all.some(isRow), reading);
  const pieces = all.filter((piece) => !piece.isClue || typed.has(piece));
  const grids = sharesIn(pieces, reading);
  const [shares, loose] = readGrids(grids, pieces, reading);
  const found = shares.map((share, i): [number, Found] => [grids[i].lines[0].at, share]);
  for (const piece of loose) {
    const isWords = showsPlay(piece, lexicon) || (isReadable(piece) && piece.turns.length > 1);
    if (typed.has(piece)) found.push([piece.at, readTyped(piece, true, reading)]);
    else if (isWords || piece.rows[0] || TELLS_SCORE.test(piece.text))
      notes.at(piece.line, AS_TALK);
  }
  // All of a JSON file may be on one line, which then tells no order.
  const games = withDates(
    sort(found, ([at]) => at).map(([, one]) => one),
    messages,
    notes,
  );
  return [...games, ...readSummaries(messages, games, notes)];
}
