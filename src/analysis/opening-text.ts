// What to say of a fixed opening, on the terminal and in the page.
import type { OpeningScore } from "../engine/pool/openings.ts";
import type { RandomPlay } from "../engine/search/openings/value.ts";
import { chance, count, fixed, whole } from "../text/numbers.ts";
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

/** The chance of losing. Seeded runs that lost no game don't show that none can be lost. */
export function lossText({ winChance, error }: Pick<RandomPlay, "winChance" | "error">): string {
  if (winChance === 1) return error > 0 ? "none seen" : "never";
  return winChance > 0.95 ? `1 in ${roughly(1 / (1 - winChance))}` : chance(1 - winChance);
}

/** To two figures, as odds are spoken. */
function roughly(value: number): string {
  return whole(Number(value.toPrecision(2)));
}

/** As a verb's phrase: "never loses", "loses 1 game in 340". */
export function losesText(play: Pick<RandomPlay, "winChance" | "error">): string {
  if (play.winChance === 1) return play.error > 0 ? "lost none of the games played" : "never loses";
  const loss = lossText(play);
  return `loses ${loss.startsWith("1 in") ? loss.replace("1", "one game") : `${loss} of games`}`;
}

/** To follow the opening. */
export function randomText(play: RandomPlay): string {
  return `takes ${meanText(play)} guesses on average, and ${losesText(play)}`;
}
