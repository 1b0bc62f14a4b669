// Reads one line as a game: labels, then words or clues, then details and a comment.
//
//   2026-03-14 Nadia: crane moist=BBBBY patch answer=watch X/6 # so close
import type { Lexicon } from "../../game/lexicon.ts";
import { type Labels, labelsOf } from "../../game/played-game.ts";
import { colour } from "../../game/pattern.ts";
import { readPattern, SQUARE } from "../colours.ts";
import { isNumeric, kindOf, unwrap } from "../entry.ts";
import { mostly } from "../table/table.ts";
import { DATE } from "../dates.ts";
import { OWN_NAME, splitLabels } from "./labels.ts";
import { LOSS, readScore, saysLost, type Score } from "./outcome.ts";
import type { GameRecord, Reading } from "./record.ts";
import { asGuess, asWord, isOddPattern, isTitled, tokensOf, type WrittenGuess } from "./words.ts";

/** A line of a history, without any time stamp and sender. */
export interface Line extends Labels {
  readonly text: string;
  readonly line: number;
  /** Its place among the lines that are read with it, blank ones too. */
  readonly at: number;
  /** The place of its message's first line. Null outside a chat. */
  readonly message: number | null;
}

/** A line of text, read as if it were a game. */
export interface GameLine extends Line, Pick<GameRecord, "answer" | "score" | "hard"> {
  readonly turns: readonly WrittenGuess[];
  /** What is neither a guess nor anything else that a game line may hold. */
  readonly strays: readonly string[];
  /** Numbers that are no label, with how many words stand before each. */
  readonly numbers: readonly { readonly value: number; readonly after: number }[];
  /** A score before the words, which may as well be a date. */
  readonly early: Score | null;
  /** Whether a date, a number, a clue, a score or a named answer shows that it isn't talk. */
  readonly marked: boolean;
  /** Whether a name, a time or a small number stands before it, as they do before a remark. */
  readonly spoken: boolean;
  /** What it took for a name or a comment, that could as well be the answer. */
  readonly doubts: readonly string[];
  /** Whether a comment says that the game was lost. */
  readonly lost: boolean;
}

/** "answer=watch", "the word was watch", "(watch)" at the end, or a last cell after empty ones. */
const ANSWER =
  /(?:\b(?:answer|solution)(?: was| is)?\s?[:=]|\b(?:answer|solution|word) (?:was|is)\s)\s*([^\s,;]+)|\s\(([^\s()]+)\)$|[,;\t]{2}([^\s,;]+)$/i;
const HAS_SQUARE = new RegExp(SQUARE, "u");
/** A small number or a time, with which a remark may open. */
const IN_TALK = /^(?:\d|\[?\d{1,2}(?:(?::\d\d)+|\.\d\d)\]?)$/;
/** A word that can be no detail of a game. Most of a long chat is such, so it is tried first. */
const PLAIN_WORD = /^(?!(?:x|hard|mode|normal)$)[a-z]+$/i;
const IS_DATE = new RegExp(`^${DATE}$`, "i");
const WORDY_NAME = "the word before the colon as a name";
const WORDY_COMMENT = "what follows the dash as a comment";
/** What a game line may hold after its words, with or without a dash before it. */
const DETAILS = /^(?:(?:(?:x|\d+)(?:\/\d+)?\*?|\*|\(?hard(?: mode)?\)?)(?:[\s,]+|$))+$/i;

/** Splits off what follows " - ", where spaces alone part the words before it. */
function splitDashComment(text: string, lexicon: Lexicon): [string, string] {
  for (const { index } of text.matchAll(/\s[-–—]\s/g)) {
    const [before, after] = [text.slice(0, index), text.slice(index + 3).trim()];
    const words = before.trim().split(/\s+/).slice(-2);
    // After one word, the dash may part the words, unless prose follows it.
    const isProse = tokensOf(after).filter((token) => !asGuess(token, lexicon)).length > 1;
    if (words.length < 2 && (!isProse || /\s[-–—]\s|\d/.test(after))) continue;
    if (!words.every((word) => asGuess(word, lexicon))) continue;
    return DETAILS.test(after) || HAS_SQUARE.test(after) ? [text, ""] : [before, after];
  }
  return [text, ""];
}

/** Whether a comment opens by saying that the game was lost. */
function tellsOfLoss(comment: string): boolean {
  const [clause] = comment.replace(/^I /, "").split(/[,;]/, 1);
  const first = tokensOf(clause)[0] ?? "";
  return saysLost(first) || saysLost(clause.trim()) || /^x\/\d/i.test(first);
}

/** The word before the colon, unless it is written as a name and is no possible answer. */
function answerLike(prefix: string, lexicon: Lexicon): string | null {
  const name = tokensOf(prefix).at(-1) ?? "";
  const word = asWord(name, lexicon);
  return word !== null && (lexicon.isAnswer(word) || !isTitled(name)) ? word : null;
}

export function readGameLine(source: Line, lexicon: Lexicon): GameLine {
  const [uncommented, remark = ""] = source.text.trim().split(/\s(?:#\s|\/\/)/, 2);
  let text = uncommented.replace(/^[-*•>]\s+/, "");
  const named = ANSWER.exec(text);
  const answer =
    named &&
    asWord(tokensOf(named[1] ?? named[2] ?? named[3])[0]?.replace(/!+$/, "") ?? "", lexicon);
  if (named && answer) text = text.replace(named[0], " ").trim();

  const labels = splitLabels(text);
  const { prefix } = labels;
  // In "crane slate plant: a close one", what stands before the colon is the game.
  const before = tokensOf(prefix ?? "");
  const isPlayed = before.length > 2 && before.every((token) => asGuess(token, lexicon));
  const [body, comment] = isPlayed
    ? [prefix!, labels.rest]
    : splitDashComment(labels.rest, lexicon);

  let { date } = labels;
  let marked = answer !== null || labels.isNumbered;
  let spoken = labels.player !== null && !isPlayed;
  let hard = false;
  let [score, early]: (Score | null)[] = [null, null];
  const turns: WrittenGuess[] = [];
  const strays: string[] = [];
  const numbers: { value: number; after: number }[] = [];
  for (const token of tokensOf(body)) {
    if (PLAIN_WORD.test(token) && lexicon.lengthOf(token) !== lexicon.length) {
      strays.push(token);
      continue;
    }
    const last = turns.at(-1);
    const pattern = last?.pattern === null ? readPattern(unwrap(token)) : null;
    const starred = /^[^*]+\*$/.test(token);
    const turn = asGuess(token, lexicon) ?? (starred ? asGuess(token.slice(0, -1), lexicon) : null);
    const plain = token.replace(/^["([]|[")\]:.]+$/g, "");
    hard ||= starred;
    if (last && pattern?.length === lexicon.length && lexicon.find(token) === undefined) {
      turns[turns.length - 1] = { guess: last.guess, pattern };
    } else if (last && isOddPattern(token, lexicon)) strays.push(token);
    else if (turn && !/^[([]hard/i.test(token)) turns.push(turn);
    else if (/^(?:\*|hard|mode[=:]hard)$/i.test(plain)) hard = true;
    else if (/^x\/|\/\d+\*$/i.test(plain) || (last && /^\d+\/\d+$/.test(plain)))
      score = readScore(plain);
    else if (/^\d+\/\d+$/.test(plain)) early = readScore(plain);
    else if (/^x$/i.test(plain) && labels.isNumbered) score = LOSS;
    else if (isNumeric(plain) || plain === "") {
      if (!last && IN_TALK.test(token)) spoken = true;
      else marked ||= !last;
      if (IS_DATE.test(plain)) date ??= plain;
      if (/^\d+$/.test(plain)) numbers.push({ value: Number(plain), after: turns.length });
    } else if (!/^(?:mode|normal)$/i.test(plain)) strays.push(token);
  }
  // A message has its own date, and "2/6 lucky guess" is a remark.
  const isEarlyMark = early !== null && (source.message === null || turns.length > 2);
  marked ||= score !== null || isEarlyMark || turns.some(({ pattern }) => pattern !== null);
  const name = prefix === null || isPlayed ? null : answerLike(prefix, lexicon);
  const isAnswer = name !== null && name === (answer ?? turns.at(-1)?.guess);
  // A message's sender is its player, whatever it says before a colon.
  const player = source.message !== null || isAnswer || isPlayed ? null : labels.player;
  const doubts: string[] = [];
  if (name !== null && answer === null && !isAnswer) doubts.push(WORDY_NAME);
  if (!isPlayed && tokensOf(comment).some((one) => asGuess(one, lexicon)))
    doubts.push(WORDY_COMMENT);
  const lost = [comment, remark].some((one) => one !== "" && tellsOfLoss(one));
  const own = labelsOf({ player, date, puzzle: labels.puzzle }, source);
  const read = { turns, strays, numbers, answer, score, early, hard, marked, spoken, doubts, lost };
  // V8 is slow to spread an object after other fields, and a chat has many lines.
  return Object.assign(read, source, own);
}

/** Whether it is words or clues, and nothing that a game's line doesn't hold. */
export function isReadable({ turns, strays }: GameLine): boolean {
  return turns.length > 0 && strays.length === 0;
}

export const isWordless = ({ turns, strays }: GameLine): boolean =>
  turns.length + strays.length === 0;

/** Whether it has one word, or one slip for a word, and says nothing of how a game ended. */
export function isLone({ turns, strays, answer, score, early, hard }: GameLine): boolean {
  return turns.length + strays.length === 1 && (answer ?? score ?? early) === null && !hard;
}

/** Whether it is a game's words, but for some that are mistyped or run together. */
export function isSlip({ turns, strays }: GameLine, lexicon: Lexicon): boolean {
  const isRun = (stray: string): boolean => {
    const parts = stray.match(/(?<![\p{L}:])\p{L}+/gu) ?? [];
    return parts.length > 1 && mostly(parts, (part) => asWord(part, lexicon));
  };
  if (strays.length === 1 && isRun(strays[0])) return true;
  if (turns.length === 0 || strays.length === 0) return false;
  const isNear = (stray: string): boolean =>
    lexicon.lengthOf(stray) >= lexicon.length - 1 && !OWN_NAME.test(stray) && !/[!?:]/.test(stray);
  if (turns.length === strays.length) return strays.every(isNear);
  return turns.length > strays.length * (strays.some((stray) => /[!?]$/.test(stray)) ? 2 : 1);
}

/** Whether it is surely a game, or has more words in a row than a remark has. A list may have as many. */
export function showsPlay(game: GameLine, lexicon: Lexicon): boolean {
  return (game.turns.length > 3 && game.strays.length < 2) || isSurelyPlayed(game, lexicon);
}

/** Whether it is marked as a game, or its words close in on the last as guesses do. */
export function isSurelyPlayed(game: GameLine, lexicon: Lexicon): boolean {
  const { turns, marked } = game;
  if (turns.some(({ guess }) => kindOf(guess) === "equation")) return true;
  // In "3/6 today" and "Sorry (again)", the word is no game.
  const isWon = (game.score ?? game.early)?.guesses === 1;
  const isRemark = turns.length === 1 && !turns[0].pattern && !isWon && !/[=:]/.test(game.text);
  if (turns.length < 3) return marked && isReadable(game) && !isRemark;
  const [near, last] = turns.slice(-2).map(({ guess }) => lexicon.lettersOf(guess));
  // A green counts for two yellows.
  const closeness = colour(near, last).replaceAll("G", "YY").replaceAll("B", "").length;
  return marked || closeness >= lexicon.length;
}

/** A line's game. A last word that is repeated, or is past the guess limit, is the answer. */
export function recordOf(game: GameLine, { maxGuesses }: Reading): GameRecord {
  const { line, hard } = game;
  let { turns, answer } = game;
  // A number after the last word is a score only if no other word has one.
  const trailing = game.numbers.find(({ after }) => after > 0);
  const isOver = trailing?.after === turns.length && trailing.value === maxGuesses + 1;
  const score = game.score ?? (game.lost || isOver ? LOSS : null);
  const last = turns.at(-1);
  const repeats = turns.at(-2)?.guess === last?.guess;
  if (answer === null && last?.pattern === null && (repeats || turns.length === maxGuesses + 1)) {
    [turns, answer] = [turns.slice(0, -1), last.guess];
  }
  const guesses = turns.map(({ guess }) => guess);
  const patterns = turns.map(({ pattern }) => pattern);
  return { ...labelsOf(game), line, guesses, patterns, answer, score, hard };
}
