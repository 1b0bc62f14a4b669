// Tells the lines that are meant as games from remarks, where a history has share text or a chat.
import type { Lexicon } from "../../game/lexicon.ts";
import { colour } from "../../game/pattern.ts";
import { kindOf, tileCount } from "../entry.ts";
import { type GameLine, isLone, isReadable } from "./game-line.ts";
import { isNumberedHeader, OWN_NAME, type Piece } from "./pieces.ts";

type LineTest = (line: GameLine) => boolean;

/** Talk that is all in words of one length keeps to about this many, the commonest. */
const MAX_TALK_WORDS = 300;

/** Whether it is a game's words, but for some that are mistyped. */
export function isSlip({ turns, strays }: GameLine, { length }: Lexicon): boolean {
  if (turns.length === 0 || strays.length === 0) return false;
  const isNear = (stray: string): boolean =>
    tileCount(stray) >= length - 1 && !OWN_NAME.test(stray) && !/[!?:]/.test(stray);
  const exclaims = strays.some((stray) => /[!?]$/.test(stray));
  if (turns.length === strays.length) return strays.every(isNear);
  return turns.length > strays.length * (exclaims ? 2 : 1);
}

/** Whether the words close in on the last one, as guesses do and the words of a remark don't. */
function closesIn({ turns }: GameLine, lexicon: Lexicon): boolean {
  if (turns.length < 3) return false;
  const [near, last] = turns.slice(-2).map(({ guess }) => lexicon.lettersOf(guess));
  const pattern = colour(near, last);
  const greens = pattern.replace(/[YB]/g, "").length;
  const yellows = pattern.replace(/[GB]/g, "").length;
  return greens < lexicon.length && 2 * greens + yellows >= lexicon.length;
}

const hasEquation = ({ turns }: GameLine): boolean =>
  turns.some(({ guess }) => kindOf(guess) === "equation");

/** Whether a piece shows that people talk in its history. */
export function showsTalk(piece: Piece): boolean {
  if (piece.type === "other game" || piece.game.message !== null) return true;
  if (piece.type === "row") return piece.shared;
  return isNumberedHeader(piece) && piece.game.turns.length < 2;
}

/** Whether talk looks enough like a game to be named. */
export function isDoubtful(line: GameLine): boolean {
  const { turns, strays, answer } = line;
  return turns.length > strays.length && (turns.length > 1 || answer !== null || hasEquation(line));
}

/** Whether talk has a score, which may be a game's or a reply to one. */
export function tellsOfScore({ text }: GameLine, maxGuesses: number): boolean {
  const [, limit] = /(?<![\p{L}\d/])[x1-9]\/(\d+)(?![\d/])/iu.exec(text) ?? [];
  return Number(limit) === maxGuesses || /wordle in \d/i.test(text);
}

/** A test of whether one of the loose lines is meant as a game. `all` has the share text too. */
export function playedAmongTalk(lines: GameLine[], all: Piece[], lexicon: Lexicon): LineTest {
  const isMarked = (line: GameLine): boolean =>
    (line.marked && (isReadable(line) || line.turns.length > 2)) || hasEquation(line);
  const showsPlay = (line: GameLine): boolean =>
    isMarked(line) || closesIn(line, lexicon) || (line.turns.length > 3 && line.strays.length < 2);

  const shares = all.filter(({ type }) => type !== "text");
  const said = lines.filter(({ message, turns }) => message !== null && turns.length > 1);
  // Some people keep their log in a chat, by typing their guesses.
  const isLog = shares.length === 0 && said.filter(showsPlay).length * 2 >= said.length;
  const isPlayedMessage = (line: GameLine): boolean =>
    isMarked(line) || (isReadable(line) && (isLog || (!line.isOpening && showsPlay(line))));

  // Where share text has a sender, names stand before remarks too.
  const isChatty =
    shares.some(({ type, game }) => type === "header" && (game.spoken || game.message !== null)) &&
    !lines.some((line) => line.spoken && showsPlay(line));
  const common = new Set(lexicon.familiar?.slice(0, MAX_TALK_WORDS));
  const isPlayedLine = (line: GameLine): boolean => {
    if (showsPlay(line)) return true;
    const words = line.turns.map(({ guess }) => guess);
    if (words.filter((word) => lexicon.find(word)).length * 2 < words.length) return false;
    const isRare = common.size > 0 && words.some((word) => !common.has(word));
    return !line.spoken || (!isChatty && isRare && isReadable(line));
  };

  return (line) => {
    const isMessage = line.message !== null;
    if (!isMessage && !line.spoken && line.puzzle !== null) return true;
    if (!isReadable(line) && !isSlip(line, lexicon)) return false;
    const [{ pattern }, second] = line.turns;
    if (isLone(line) && pattern === null) return line.marked && !isMessage;
    // In "3/6 today" and "Skill 88/99", the word is no win at the first guess.
    const score = line.score ?? line.early;
    if (!second && (pattern ?? line.answer) === null && score && score.guesses !== 1) return false;
    return isMessage ? isPlayedMessage(line) : isPlayedLine(line);
  };
}
