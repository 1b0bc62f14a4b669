// Entropy two guesses ahead: an opener's, and that of the best second guess for each of its patterns.
import type { Pool } from "../engine/pool/pool.ts";
import { positionAfter } from "../game/position.ts";
import { TIE } from "../strategy/scores.ts";
import type { OpenerRow } from "./openers.ts";

export interface TwoStepRow {
  readonly rank: number;
  readonly guess: string;
  readonly twoStepBits: number;
  readonly entropyBits: number;
  readonly entropyRank: number;
}

/** So many of the top openers by entropy, or fewer where each takes long. */
const LEADERS = 24;
const MAX_PATTERNS = 7.5e8;

export async function rankByTwoSteps(
  pool: Pool,
  openers: readonly OpenerRow[],
): Promise<TwoStepRow[]> {
  const { lexicon } = pool;
  const start = positionAfter(lexicon, [], "normal", Infinity);
  const affordable = MAX_PATTERNS / (lexicon.answers.length * lexicon.guesses.length);
  const leaders = openers.slice(0, Math.min(LEADERS, Math.ceil(affordable)));
  const rows = await pool.map(leaders, async ({ guess, entropyBits, rank }) => ({
    guess,
    twoStepBits: await pool.run("twoStep", start, guess),
    entropyBits,
    entropyRank: rank,
  }));
  const level = ({ twoStepBits }: (typeof rows)[number]): number => Math.round(twoStepBits / TIE);
  return rows.sort((a, b) => level(b) - level(a)).map((row, i) => ({ rank: i + 1, ...row }));
}
