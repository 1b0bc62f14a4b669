import type { Crew } from "../engine/crew.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { positionAfter } from "../game/position.ts";
import { alphabetical } from "../game/spelling.ts";
import { TIE } from "../strategy/scores.ts";
import { counting, type Progress, SILENT } from "./progress.ts";

export interface OpenerRow {
  readonly rank: number;
  readonly guess: string;
  readonly entropyBits: number;
  readonly buckets: number;
  readonly largestBucket: number;
  /** Σ count² / answers. */
  readonly expectedRemaining: number;
  readonly isAnswer: boolean;
}

/** Guesses in a task: enough to outweigh its set-up, and few enough to share among threads. */
const BATCH = 4096;

/**
 * Every guess by falling entropy. Ties go to an answer, then alphabetically. The lexicon may be
 * one that the crew's contains.
 */
export async function rankOpeners(
  crew: Crew,
  progress: Progress = SILENT,
  lexicon: Lexicon = crew.lexicon,
): Promise<OpenerRow[]> {
  const opening = positionAfter(lexicon, [], "normal", Infinity);
  const batches = Array.from({ length: Math.ceil(lexicon.guesses.length / BATCH) }, (_, i) =>
    lexicon.guesses.slice(i * BATCH, (i + 1) * BATCH),
  );
  const step = counting(batches.length, progress("Ranking openers"));
  const scored = await crew.map(batches, async (batch) => {
    const scores = await crew.run("score", opening, batch);
    step();
    return batch.map((guess, i) => ({
      rank: 0,
      guess,
      entropyBits: scores.entropy[i],
      buckets: scores.buckets[i],
      largestBucket: scores.largest[i],
      expectedRemaining: scores.expectedRemaining[i],
      isAnswer: lexicon.isAnswer(guess),
    }));
  });

  // "Within TIE" is no order to sort by, so each run of ties first takes its leader's place.
  const rows = scored.flat().sort((a, b) => b.entropyBits - a.entropyBits);
  let leader = 0;
  rows.forEach((row, i) => {
    if (row.entropyBits < rows[leader].entropyBits - TIE) leader = i;
    row.rank = leader;
  });
  rows.sort(
    (a, b) =>
      a.rank - b.rank || Number(b.isAnswer) - Number(a.isAnswer) || alphabetical(a.guess, b.guess),
  );
  rows.forEach((row, i) => (row.rank = i + 1));
  return rows;
}

/** The openers that tie for first place. */
export function topOpeners(openers: readonly OpenerRow[]): OpenerRow[] {
  return openers.filter(({ entropyBits }) => entropyBits >= openers[0].entropyBits - TIE);
}
