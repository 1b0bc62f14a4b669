import { bisectLeft, bisectRight, sort } from "d3-array";
import { dot } from "./lists/regression.ts";

/** About a mean of 0. Equal values share the middle of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const rising = sort(values);
  return values.map(
    (value) => bisectLeft(rising, value) + bisectRight(rising, value) - values.length,
  );
}

/** Spearman's. */
export function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map(ranksOf);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
