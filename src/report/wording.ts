// Words that the report, the page and the terminal share.
import type { OpeningScore } from "../engine/pool/openings.ts";
import type { RandomPlay } from "../engine/search/openings/value.ts";
import type { BestTry, BoardsStatus, Lead } from "../engine/search/values.ts";
import { chancesOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Speller, spellerOf } from "../game/speller.ts";
import type { OpeningRow } from "../study/openings.ts";
import { firstSetting, type Wording } from "../text/message.ts";
import { agree, amount, chance, count, fixed, guesses, someOf, whole } from "../text/prose.ts";
import type { ReportInput } from "./report.ts";

/** What a report's "best" is picked from. */
export function dictionaryText({ lexicon, sources: { answers, guesses } }: ReportInput): string {
  const size = count(lexicon.guesses.length, "word");
  if (!guesses.builtIn) return `the ${size} of “${guesses.name}”`;
  if (guesses.name === "answers") return `the list's own ${size}`;
  const lacking = answers.builtIn && answers.name === "daily" ? " (the game accepts more)" : "";
  return `the ${size} of our dictionary${lacking}`;
}

/** A familiar word, to go beside a better one in a table, with the guesses that it adds. */
export function besideText(shown: string, cost: number): string {
  return `or ${shown} +${amount(cost)}`;
}

/** How a game went that was played on to its answer. */
export function lengthText(length: number, maxGuesses: number): string {
  return length > maxGuesses ? `lost, as it needs ${guesses(length)}` : `won in ${length}`;
}

/** The reader of a page has no options to set, and may not be the one who made it. */
export const IN_PAGE: Wording = (remedy) => {
  const { option, value } = firstSetting(remedy) ?? {};
  if (option === "answers" && value !== undefined) {
    return `A longer list of answers, such as “${value}”, may fit better.`;
  }
  if (option === "repeats")
    return "If they are right, the answer may be a past one: raise the chance of a repeat.";
  return option === "maxGuesses" ? "It needs a report with a higher guess limit." : "";
};

const MAX_NAMED = 10;
const MAX_IN_TRAP = 100;

export const GAME_OVER = "The game is over: there are no guesses left.";

/** To follow the guess. A small chance of losing is given as odds. */
export function winText({ winChance }: Pick<BestTry, "winChance">): string {
  return winChance > 0.99 && winChance < 1
    ? `loses one game in ${whole(1 / (1 - winChance))}`
    : `wins ${chance(winChance)} of the time`;
}

/** `after` is an opening that leaves the trap whole, if the trap is only of that opening's making. */
export function trapSentence(
  { show, showOpening }: Speller,
  trap: readonly string[],
  after: readonly string[] = [],
): string {
  if (trap.length === 1) return `Even ${show(trap[0])} alone can't be won in time.`;
  if (trap.length > MAX_IN_TRAP)
    return `No small trap was found: the smallest has ${whole(trap.length)} words.`;
  const how = after.length === 0 ? "" : ` after ${showOpening(after)}`;
  const named = someOf(trap.slice(0, MAX_NAMED).map(show), trap.length);
  return `The trap is ${named}: even these ${whole(trap.length)} alone can't all be won${how} in time.`;
}

export function randomOf(row: OpeningRow): RandomPlay {
  return { mean: row.randomMean, error: row.randomError, winChance: row.randomWinChance };
}

export function scoreText({ entropyBits, buckets, largestBucket }: OpeningScore): string {
  return `${fixed(entropyBits, 3)} bits, in ${count(buckets, "bucket")} of ${count(largestBucket, "word")} at most`;
}

/** With its standard error, unless it is exact. */
export function meanText({ mean, error }: Pick<RandomPlay, "mean" | "error">): string {
  return fixed(mean, 3) + (error > 0 ? ` ± ${fixed(Math.max(error, 0.001), 3)}` : "");
}

/** With no `error`, the chance is not from a sample. */
type Risk = Pick<RandomPlay, "winChance"> & Partial<Pick<RandomPlay, "error">>;

/** A chance of losing that is small, as "one in so many" to two figures. Otherwise null. */
function oddsOf(winChance: number): string | null {
  return winChance > 0.95 ? whole(Number((1 / (1 - winChance)).toPrecision(2))) : null;
}

/**
 * Words chances of losing that are to be compared in one form: as odds if all are small. Seeded runs
 * that lost no game don't show that none can be lost.
 */
export function lossesText(all: readonly Risk[]): (risk: Risk) => string {
  const asOdds = all.every(({ winChance }) => oddsOf(winChance));
  return ({ winChance, error = 0 }) => {
    if (winChance === 1) return error > 0 ? "none seen" : "never";
    return asOdds ? `1 in ${oddsOf(winChance)}` : chance(1 - winChance);
  };
}

export function lossText(risk: Risk): string {
  return lossesText([risk])(risk);
}

/** As a verb's phrase: "never loses", "loses one game in 340". */
export function losesText({ winChance, error = 0 }: Risk): string {
  if (winChance === 1) return error > 0 ? "lost none of the games played" : "never loses";
  const odds = oddsOf(winChance);
  return odds ? `loses one game in ${odds}` : `loses ${chance(1 - winChance)} of games`;
}

/** To follow the opening. */
export function randomText(play: RandomPlay): string {
  return `takes ${meanText(play)} guesses on average, and ${losesText(play)}`;
}

/** A longer run of words and chances is too hard to read. */
const MAX_WITH_CHANCES = 20;

/** Candidates in prose. Where they have weights, the likeliest come first, with their chances. */
export function candidateList(
  lexicon: Lexicon,
  candidates: readonly string[],
  most: number = Infinity,
): string {
  const { show, wordList } = spellerOf(lexicon);
  if (!lexicon.weights || candidates.length === 1) return wordList(candidates, most);
  const named = chancesOf(lexicon, candidates)
    .slice(0, Math.min(most, MAX_WITH_CHANCES))
    .map(({ word, probability }) => `${show(word)} (${chance(probability)})`);
  return someOf(named, candidates.length);
}

export const STATUS_TEXT: Readonly<Record<BoardsStatus, string>> = {
  proved: "proved",
  "best-found": "best found",
  impossible: "impossible",
  unknown: "unknown",
  estimated: "estimated",
};

/** What the familiar guess takes beyond the lead. Unless both totals are proved, that is no fact. */
export function extraText({ lead, beside }: Lead, how: string = ""): string {
  const isFact = lead.status === "proved" && beside!.status === "proved";
  return `takes ${amount(beside!.mean! - lead.mean!)} guesses more${how}${isFact ? "" : " with the best strategy found"}`;
}

/** With more candidates than this, nobody takes them for all that there are. */
const FEW = 10;
const MAX_ALSO_FIT = 12;

/** Empty unless few candidates are left, and other words fit too. */
export function alsoFitSentence(
  lexicon: Lexicon,
  candidates: readonly string[],
  others: readonly string[],
): string {
  if (candidates.length > FEW) return "";
  const { wordList } = spellerOf(lexicon);
  const sentence = (isExcluded: boolean, one: string, many: string): string[] => {
    const words = others.filter((word) => lexicon.excluded.has(word) === isExcluded);
    return words.length > 0 ? [`${wordList(words, MAX_ALSO_FIT)} ${agree(words, one, many)}.`] : [];
  };
  return [
    ...sentence(
      false,
      "fits too, but is not on the list of answers",
      "fit too, but are not on the list of answers",
    ),
    ...sentence(true, "fits too, but is excluded", "fit too, but are excluded"),
  ].join(" ");
}
