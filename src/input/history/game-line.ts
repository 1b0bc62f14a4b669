import type { Lexicon } from "../../game/lexicon.ts";
import { colour } from "../../game/pattern.ts";
import { quote } from "../../text/quote.ts";
import { readPattern } from "../colours.ts";
import { isNumeric, unwrap } from "../entry.ts";
import { splitDashComment, tellsOfLoss } from "./line-comment.ts";
import { LOSS } from "./outcome.ts";
import { type GameRecord, readScore, type Rules, type Score } from "./record.ts";
import { asGuess, asWord, tokensOf, type WrittenGuess } from "./words.ts";

/** A line of text, read as if it were a game. */
export interface GameLine {
  readonly line: number;
  readonly turns: readonly WrittenGuess[];
  /** What is neither a guess nor anything else that a game line may hold. */
  readonly strays: readonly string[];
  readonly answer: string | null;
  readonly score: Score | null;
  readonly hard: boolean;
  /** Whether a date, a number, a clue, a score or a named answer shows that it isn't talk. */
  readonly marked: boolean;
  /** Whether someone's name stands before it, as in a chat. */
  readonly spoken: boolean;
  /** Whether that name could as well be the answer. */
  readonly wordyName: boolean;
  /** Whether the comment after a dash could as well be a guess or the answer. */
  readonly wordyComment: boolean;
  /** Whether a comment says that the game was lost. */
  readonly lost: boolean;
  /** The number after the last word, if no other word has one. */
  readonly trailing: number | null;
}

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?";

/** Dates and labels with words in them. In "1 march crane", MARCH is a guess. */
const LABEL = new RegExp(
  `^(?:${WEEKDAY},? (?=\\d|${MONTH} \\d))?(?:${MONTH} ${DAY}\\b|${DAY}\\.? ${MONTH}(?=,? \\d|:)|(?:wordle|game|day|puzzle|round|no\\.?) ?#?\\d+\\b|(?=\\d))`,
  "i",
);
const DAY_AND_MONTH = new RegExp(`^${DAY} (${MONTH}),? (\\S+)`, "i");

/** A time stamp and a name as WhatsApp, Telegram and IRC write them, or a name and a colon. */
const SPEAKER =
  /^(?:\[[^\]]{1,40}\] ?|[\d/.-]{6,10},? \d{1,2}[:.]\d\d[^-]{0,10}- )?(?:<[^<>]{1,30}> |[^:=\d][^:=]{0,30}: |\+[\d -]{6,20}: )/;

const ANSWER =
  /(?:\b(?:answer|solution)(?: was| is)?\s?[:=]|\b(?:answer|solution|word) (?:was|is)\s)\s*([^\s,;]+)|\s\(([^\s()]+)\)$|[,;\t]{2}([^\s,;]+)$/i;

/** A time, or a small bare number as in "4 tries today", may start a remark. */
const IN_TALK = /^(?:\d|\[?\d{1,2}(?::\d\d)+\]?)$/;

function withoutLabel(text: string): string {
  const dated = DAY_AND_MONTH.exec(text);
  const isTitled = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);
  if (dated && (dated[1].length < 5 || (isTitled(dated[1]) && !isTitled(dated[2])))) {
    return text.slice(dated[0].length - dated[2].length);
  }
  return text.replace(LABEL, "");
}

/** The word before the colon, unless it is written as a name and is no possible answer. */
function answerLike(speaker: string, lexicon: Lexicon): string | null {
  const name = tokensOf(speaker.replace(/: $/, "")).at(-1) ?? "";
  const word = asWord(name, lexicon);
  return word !== null && (lexicon.isAnswer(word) || !/^\p{Lu}\p{Ll}/u.test(name)) ? word : null;
}

export function readGameLine(content: string, line: number, lexicon: Lexicon): GameLine {
  const [uncommented, remark = ""] = content.trim().split(/\s(?:#\s|\/\/)/, 2);
  let text = uncommented.replace(/^[-*•>]\s+/, "");
  const named = ANSWER.exec(text);
  const answer =
    named &&
    asWord(tokensOf(named[1] ?? named[2] ?? named[3])[0]?.replace(/!+$/, "") ?? "", lexicon);
  if (named && answer) text = text.replace(named[0], " ").trim();

  const unlabelled = withoutLabel(text);
  const spoken = unlabelled === text && SPEAKER.test(text);
  let marked = answer !== null || unlabelled !== text;
  let score: Score | null = null;
  let hard = false;
  const turns: WrittenGuess[] = [];
  const strays: string[] = [];
  const numbers: { value: number; after: number }[] = [];
  const [body, comment] = splitDashComment(
    spoken ? text.replace(SPEAKER, "") : unlabelled,
    lexicon,
  );
  for (const token of tokensOf(body)) {
    const last = turns.at(-1);
    const pattern = last?.pattern === null ? readPattern(unwrap(token)) : null;
    const starred = /^[^*]+\*$/.test(token);
    const turn = asGuess(token, lexicon) ?? (starred ? asGuess(token.slice(0, -1), lexicon) : null);
    const plain = token.replace(/^["([]|[")\]:.]+$/g, "");
    hard ||= starred;
    if (last && pattern?.length === lexicon.length && lexicon.find(token) === undefined) {
      turns[turns.length - 1] = { guess: last.guess, pattern };
    } else if (turn && !/^[([]hard/i.test(token)) turns.push(turn);
    else if (/^(?:\*|hard|mode[=:]hard)$/i.test(plain)) hard = true;
    // Before the words, "3/6" may be a date.
    else if (/^x\/|\/\d+\*$/i.test(plain) || (last && /^\d+\/\d+$/.test(plain)))
      score = readScore(plain);
    else if (isNumeric(plain) || plain === "") {
      marked ||= !last && !IN_TALK.test(token);
      if (last && /^\d+$/.test(plain)) numbers.push({ value: Number(plain), after: turns.length });
    } else if (!/^(?:mode|normal)$/i.test(plain)) strays.push(token);
  }
  marked ||= score !== null || turns.some(({ pattern }) => pattern !== null);
  const name = spoken ? answerLike(SPEAKER.exec(text)![0], lexicon) : null;
  return {
    line,
    turns,
    strays,
    answer,
    score,
    hard,
    marked,
    spoken,
    wordyName: name !== null && answer === null && name !== turns.at(-1)?.guess,
    wordyComment: tokensOf(comment).some((token) => asGuess(token, lexicon)),
    lost: tellsOfLoss(comment) || tellsOfLoss(remark),
    trailing: numbers[0]?.after === turns.length ? numbers[0].value : null,
  };
}

/** Whether the words close in on the last one, as guesses do and the words of a remark don't. */
export function closesIn({ turns }: GameLine, lexicon: Lexicon): boolean {
  if (turns.length < 3) return false;
  const [near, last] = turns.slice(-2).map(({ guess }) => lexicon.lettersOf(guess));
  const pattern = colour(near, last);
  const greens = pattern.replace(/[YB]/g, "").length;
  const yellows = pattern.replace(/[GB]/g, "").length;
  return greens < lexicon.length && 2 * greens + yellows >= lexicon.length;
}

export function whyUnreadable({ strays }: GameLine, lexicon: Lexicon): string {
  return `${quote(strays[0], 30)} is not a word of ${lexicon.length} letters, a clue or a date.`;
}

/** A line's game. Where it names no answer, a last word may be the answer written again, or at last. */
export function recordOf(game: GameLine, { maxGuesses }: Rules): GameRecord {
  const { line, hard } = game;
  const score = game.score ?? (game.lost || game.trailing === maxGuesses + 1 ? LOSS : null);
  let { turns, answer } = game;
  const last = turns.at(-1);
  const repeats = turns.at(-2)?.guess === last?.guess;
  if (answer === null && last?.pattern === null && (repeats || turns.length === maxGuesses + 1)) {
    [turns, answer] = [turns.slice(0, -1), last.guess];
  }
  const guesses = turns.map(({ guess }) => guess);
  return { line, guesses, patterns: turns.map(({ pattern }) => pattern), answer, score, hard };
}
