// What to say of a fixed opening, on the terminal and in the page.
import type { OpeningScore } from "../engine/pool/openings.ts";
import type { RandomPlay } from "../engine/search/openings/value.ts";
import { chance, count, fixed, whole } from "../text/prose.ts";
import type { OpeningRow } from "./openings.ts";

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

/** A chance of losing that is small, as "one in so many" to two figures. Otherwise null. */
function oddsOf(winChance: number): string | null {
  return winChance > 0.95 ? whole(Number((1 / (1 - winChance)).toPrecision(2))) : null;
}

/** The chance of losing. Seeded runs that lost no game don't show that none can be lost. */
export function lossText({ winChance, error }: Pick<RandomPlay, "winChance" | "error">): string {
  if (winChance === 1) return error > 0 ? "none seen" : "never";
  const odds = oddsOf(winChance);
  return odds ? `1 in ${odds}` : chance(1 - winChance);
}

/** As a verb's phrase: "never loses", "loses one game in 340". */
export function losesText({ winChance, error }: RandomPlay): string {
  if (winChance === 1) return error > 0 ? "lost none of the games played" : "never loses";
  const odds = oddsOf(winChance);
  return odds ? `loses one game in ${odds}` : `loses ${chance(1 - winChance)} of games`;
}

/** To follow the opening. */
export function randomText(play: RandomPlay): string {
  return `takes ${meanText(play)} guesses on average, and ${losesText(play)}`;
}
