import type { Pool } from "../engine/pool/pool.ts";
import { byFamiliarity, familiarTo } from "../game/familiar.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Position, positionAfter } from "../game/position.ts";
import { alphabetical } from "../game/spelling.ts";
import { TIE } from "../strategy/scores.ts";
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

/** Some guesses by falling entropy. Ties go to the heaviest candidate, then alphabetically. */
export async function rankByEntropy(
  pool: Pool,
  position: Position,
  words: readonly string[],
  tell: (done: number) => void,
): Promise<OpenerRow[]> {
  const candidates = new Set(position.candidates);
  const batches = Array.from({ length: Math.ceil(words.length / BATCH) }, (_, i) =>
    words.slice(i * BATCH, (i + 1) * BATCH),
  );
  const step = counting(batches.length, tell);
  const scored = await pool.map(batches, async (batch) => {
    const scores = await pool.run("score", position, batch);
    step();
    return batch.map((guess, i) => ({
      rank: 0,
      guess,
      entropyBits: scores.entropy[i],
      buckets: scores.buckets[i],
      largestBucket: scores.largest[i],
      expectedRemaining: scores.expectedRemaining[i],
      isAnswer: candidates.has(guess),
    }));
  });

  // "Within TIE" is no order to sort by, so each run of ties first takes its leader's place.
  const rows = scored.flat().sort((a, b) => b.entropyBits - a.entropyBits);
  const weight = (row: OpenerRow): number => (row.isAnswer ? pool.lexicon.weightOf(row.guess) : 0);
  let leader = 0;
  rows.forEach((row, i) => {
    if (row.entropyBits < rows[leader].entropyBits - TIE) leader = i;
    row.rank = leader;
  });
  rows.sort((a, b) => a.rank - b.rank || weight(b) - weight(a) || alphabetical(a.guess, b.guess));
  rows.forEach((row, i) => (row.rank = i + 1));
  return rows;
}

/** Every guess as an opener. The lexicon may be one that the pool's contains. */
export function rankOpeners(
  pool: Pool,
  progress: Progress = SILENT,
  lexicon: Lexicon = pool.lexicon,
): Promise<OpenerRow[]> {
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
