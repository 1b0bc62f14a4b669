import { range } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import { byFamiliarity, familiarTo } from "../game/familiar.ts";
import type { Lexicon, WordLists } from "../game/lexicon.ts";
import { type Position, positionAfter } from "../game/position.ts";
import type { Weights } from "../game/prior.ts";
import { alphabetical } from "../game/spelling.ts";
import { type Scores, TIE } from "../strategy/scores.ts";
import { counting, type Progress, SILENT } from "./progress.ts";

export interface OpenerRow {
  readonly rank: number;
  readonly guess: string;
  readonly entropyBits: number;
  readonly buckets: number;
  readonly largestBucket: number;
  /** Σ probability × count. */
  readonly expectedRemaining: number;
  /** Whether it could be the answer. */
  readonly isAnswer: boolean;
}

/** Guesses in a task: enough to outweigh its set-up, and few enough to share among threads. */
const BATCH = 4096;

/** By falling entropy. Ties go to the heaviest candidate, and then alphabetically. */
function rankScores(scored: readonly Scores[], candidates: Weights): OpenerRow[] {
  const rows = scored.flatMap((scores) =>
    scores.words.map((guess, i) => ({
      rank: 0,
      guess,
      entropyBits: scores.entropy[i],
      buckets: scores.buckets[i],
      largestBucket: scores.largest[i],
      expectedRemaining: scores.expectedRemaining[i],
      isAnswer: candidates.has(guess),
    })),
  );
  // "Within TIE" is no order to sort by, so each run of ties first takes its leader's place.
  rows.sort((a, b) => b.entropyBits - a.entropyBits);
  const weight = ({ guess }: OpenerRow): number => candidates.get(guess) ?? 0;
  let leader = 0;
  rows.forEach((row, i) => {
    if (row.entropyBits < rows[leader].entropyBits - TIE) leader = i;
    row.rank = leader;
  });
  rows.sort((a, b) => a.rank - b.rank || weight(b) - weight(a) || alphabetical(a.guess, b.guess));
  rows.forEach((row, i) => (row.rank = i + 1));
  return rows;
}

export async function rankByEntropy(
  pool: Pool,
  position: Position,
  words: readonly string[],
  tell: (done: number) => void,
): Promise<OpenerRow[]> {
  const batches = range(0, words.length, BATCH).map((start) => words.slice(start, start + BATCH));
  const step = counting(batches.length, tell);
  const scored = await pool.map(batches, (batch) =>
    pool.run("score", position, batch).finally(step),
  );
  const weights = position.candidates.map((word) => [word, pool.lexicon.weightOf(word)] as const);
  return rankScores(scored, new Map(weights));
}

/** Every guess as an opener. */
export function rankOpeners(pool: Pool, progress: Progress = SILENT): Promise<OpenerRow[]> {
  const { lexicon } = pool;
  const opening = positionAfter(lexicon, [], "normal", Infinity);
  return rankByEntropy(pool, opening, lexicon.guesses, progress("Ranking openers"));
}

/** The familiar ones, in the same order. */
export function familiarOpeners(
  lexicon: Lexicon,
  openers: readonly OpenerRow[],
  candidates: readonly string[] = lexicon.answers,
): OpenerRow[] {
  const isFamiliar = familiarTo(lexicon, candidates);
  return openers.filter(({ guess }) => isFamiliar(guess));
}

/** The openers that tie for first place. */
export function topOpeners(openers: readonly OpenerRow[]): OpenerRow[] {
  return openers.filter(({ entropyBits }) => entropyBits >= openers[0].entropyBits - TIE);
}

/** The openers with the most entropy, and the familiar ones with the most. */
export type Leaders = Readonly<Record<"top" | "familiar", readonly OpenerRow[]>>;

/** Each has the commonest words first. */
export function leadersOf(lexicon: Lexicon, openers: readonly OpenerRow[]): Leaders {
  const order = byFamiliarity(lexicon, lexicon.answers);
  const [top, familiar] = [openers, familiarOpeners(lexicon, openers)].map((rows) =>
    topOpeners(rows).sort((a, b) => order(a.guess, b.guess)),
  );
  return { top, familiar };
}

export interface NamedList extends Required<Pick<WordLists, "answers" | "guesses">> {
  readonly name: string;
  readonly weights?: Weights | null;
}

export interface ListLeader extends Pick<OpenerRow, "guess" | "entropyBits"> {
  readonly list: string;
  readonly answers: number;
  /** Where this report's own leader stands on that list, if it is in the dictionary. */
  readonly ownRank: number | null;
}

/** The opener with the most entropy on each list. Its answers can always be guessed. */
export function leadersOnLists(
  pool: Pool,
  lists: readonly NamedList[],
  own: string,
): Promise<ListLeader[]> {
  return pool.map(lists, async ({ name, answers, weights, guesses }) => {
    const whole = { answers, weights, guesses: [...new Set([...guesses, ...answers])], fold: "" };
    const scores = await pool.run("scoreRivals", whole, own);
    const ranked = rankScores([scores], weights ?? new Map(answers.map((word) => [word, 1])));
    const ownRank = ranked.find(({ guess }) => guess === own)?.rank ?? null;
    return { ...ranked[0], list: name, answers: answers.length, ownRank };
  });
}
