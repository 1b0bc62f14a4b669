// The host of Absurdle, which has no answer, and keeps as many candidates as it can.
import { greatest } from "d3-array";
import type { Lexicon, Words } from "./lexicon.ts";
import type { Pattern } from "./pattern.ts";
import { partition } from "./position.ts";

/** Lower for fewer greens, then for fewer yellows, and then from the left with B before Y before G. */
export function generosityOf(pattern: Pattern): number {
  const tiles = [...pattern];
  const [greens, yellows] = [..."GY"].map((colour) => tiles.filter((tile) => tile === colour));
  const counts = greens.length * (tiles.length + 1) + yellows.length;
  return tiles.reduce((sum, tile) => 3 * sum + "BYG".indexOf(tile), counts);
}

/** The pattern of the largest bucket. Of equal buckets, it gives the least generous. */
export function adversaryReply(lexicon: Lexicon, guess: string, candidates: Words): Pattern {
  return greatest(
    partition(lexicon, guess, candidates),
    ([a, one], [b, other]) => one.length - other.length || generosityOf(b) - generosityOf(a),
  )![0];
}
