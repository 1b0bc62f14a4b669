// What every form of history gives, and the checks that make it a game or leave it out.
import { canAllHold, whyImpossible } from "../../game/impossible-pattern.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { colour, isWin, type Pattern } from "../../game/pattern.ts";
import {
  labelsOf,
  type LeftOut,
  NO_LABELS,
  placeOf,
  type PlayedGame,
} from "../../game/played-game.ts";
import { type Message, option, remedy } from "../../text/message.ts";
import { count } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import type { Notes } from "../notes.ts";
import type { Score } from "./outcome.ts";

/** What a history says of one game, in whatever form, before it is checked. Its date is as written. */
export interface GameRecord extends Omit<PlayedGame, "patterns" | "answer" | "length" | "won"> {
  /** One for each guess, null where the record gives none. */
  readonly patterns: readonly (Pattern | null)[] | null;
  /** Only if it is named apart from the guesses. */
  readonly answer: string | null;
  readonly score: Score | null;
  /** For share text: the game that its header names, and whether its grid is unlike this game's. */
  readonly share?: { readonly name: string | null; readonly isForeign?: boolean };
}

export type Share = GameRecord & Required<Pick<GameRecord, "share">>;

export const isShare = (found: Found): found is Share => "share" in found;

/** What a record has where its source says nothing. */
export const NO_GAME = { ...NO_LABELS, guesses: null, patterns: null, answer: null, hard: false };

/** A record that is yet to be checked, or a line that its reader has already left out. */
export type Found = (GameRecord | LeftOut) & {
  /** Tells apart the records of JSON that share a line. */
  readonly item?: number;
  /** Whether it stands under a heading that no word list has. */
  readonly isHeaded?: boolean;
};

/** One history on its way in: the game's rules, and what the reader has to tell. */
export interface Reading {
  readonly lexicon: Lexicon;
  readonly maxGuesses: number;
  readonly notes: Notes;
}

const ADD_ANSWER = "Add one as answer=WORD, or as a column or field.";
const BY_SCORE = `Counted the loss on LINES by its score alone, as it names no answer. ${ADD_ANSWER}`;

/** Some people score a loss as one more than the limit. */
function whyNotScore({ guesses, limit }: Score, turns: number, won: boolean): string | null {
  const isPastLimit = guesses === turns + 1 && limit === null;
  const isLoss = isPastLimit || (guesses === null && turns === (limit ?? turns));
  if (won ? guesses === turns : isLoss) return null;
  const score = `${guesses ?? "X"}${limit === null ? "" : `/${limit}`}`;
  const played = `${won ? "a win" : "no win"} in ${count(turns, "guess", "guesses")}`;
  return `The score is ${score}, but the game shows ${played}.`;
}

function whyNotPatterns(record: GameRecord, lexicon: Lexicon): string | null {
  const { guesses, patterns, answer } = record;
  for (const [i, pattern] of (patterns ?? []).entries()) {
    if (pattern === null) continue;
    if (pattern.length !== lexicon.length) {
      return `Row ${i + 1} has ${count(pattern.length, "tile")}, but the words have ${lexicon.length} letters.`;
    }
    if (guesses === null && /^G*YG*$/.test(pattern))
      return `Row ${i + 1} has a yellow with no other tile to move to.`;
    if (guesses === null) continue;
    const letters = lexicon.lettersOf(guesses[i]);
    const expected = answer === null ? pattern : colour(letters, lexicon.lettersOf(answer));
    if (expected !== pattern) {
      return `${quote(guesses[i])} shows ${pattern}, but against ${quote(answer!)} it gives ${expected}.`;
    }
    const reason = whyImpossible(letters, pattern, lexicon.turkic);
    if (reason) return `${quote(guesses[i])} can't show ${pattern}: ${reason}.`;
  }
  if (guesses === null || patterns === null || answer !== null) return null;
  const words = guesses.map((guess) => lexicon.lettersOf(guess));
  if (canAllHold(words.map((letters, i) => ({ letters, pattern: patterns[i]! })))) return null;
  return "Its patterns contradict each other: no word could give them all.";
}

/** The game that a record describes, or why it describes none. */
export function settle(record: GameRecord, reading: Reading): PlayedGame | LeftOut {
  const { lexicon, maxGuesses, notes } = reading;
  const { line, guesses, patterns, score, hard, player, hinted } = record;
  const place = placeOf(record);
  const refuse = (reason: Message): LeftOut => ({ ...place, reason, player });
  const turns = (guesses ?? patterns ?? []).length;
  // Some people score a loss as one more than the limit.
  const limit = score?.limit ?? maxGuesses;
  const wonIn = score?.guesses === limit + 1 ? null : score?.guesses;
  const length = turns === 0 && score ? (wonIn ?? limit) : turns;
  if (length === 0) return refuse("It has no guesses and no score.");
  if (length > maxGuesses) {
    return refuse({
      problem: `It has ${length} guesses, and the limit is ${maxGuesses}.`,
      remedy: remedy`Raise it with ${option("maxGuesses")}.`,
    });
  }
  const known = { ...labelsOf(record), ...place, hard, length, ...(hinted && { hinted }) };
  if (turns === 0)
    return { ...known, guesses: null, patterns: null, answer: record.answer, won: wonIn !== null };

  const colours = patterns?.every((pattern) => pattern !== null) ? patterns : null;
  const lastPattern = patterns?.at(-1) ?? null;
  const isLost = lastPattern === null ? score?.guesses === null : !isWin(lastPattern);
  const answer = guesses === null ? null : (record.answer ?? (isLost ? null : guesses[turns - 1]));
  if (answer === null && colours === null) {
    if (score?.guesses !== null || limit < maxGuesses)
      return refuse(`It was not won, and names no answer. ${ADD_ANSWER}`);
    notes.at(line, BY_SCORE);
    return settle({ ...record, guesses: null, patterns: null }, reading);
  }

  const key = (word: string): string => lexicon.lettersOf(word).join("");
  const wins =
    answer === null ? colours!.map(isWin) : guesses!.map((word) => key(word) === key(answer));
  const wonAt = wins.indexOf(true);
  const reason =
    whyNotPatterns({ ...record, answer }, lexicon) ??
    (wonAt >= 0 && wonAt < turns - 1 ? `It goes on after the win at guess ${wonAt + 1}.` : null) ??
    (score && whyNotScore(score, turns, wonAt >= 0));
  if (reason) return refuse(reason);
  if (guesses === null && wonAt < 0 && score === null && turns < maxGuesses) {
    return refuse("Its grid has no words and stops short of a win or a loss.");
  }
  return { ...known, guesses, patterns: colours, answer: answer ?? record.answer, won: wonAt >= 0 };
}
