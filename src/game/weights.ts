// Weights as the search needs them: whole numbers, so that totals are exact and ties are real.
import { max, min, sum } from "d3-array";

export type Weights = ReadonlyMap<string, number>;

/** The most that the answers may weigh together. */
export const MAX_WEIGHT = 10_000_000;

export function needsScaling(weights: Weights): boolean {
  const values = [...weights.values()];
  return !values.every(Number.isInteger) || sum(values) > MAX_WEIGHT;
}

/** The least multiplier that makes whole numbers of the ratios, if their sum then fits. */
function exactMultiplier(ratios: readonly number[]): number | null {
  const most = MAX_WEIGHT / sum(ratios);
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-7;
  let multiplier = 1;
  for (const ratio of ratios) {
    const step = multiplier;
    while (multiplier <= most && !isWhole(ratio * multiplier)) multiplier += step;
  }
  return multiplier <= most ? multiplier : null;
}

/** Positive weights as whole numbers: in the very same proportions if they fit, or else rounded. */
export function wholeWeights(weights: Weights): Weights {
  if (!needsScaling(weights)) return weights;
  const values = [...weights.values()];
  const lightest = min(values)!;
  const heaviest = max(values)!;
  const exact = exactMultiplier(values.map((value) => value / lightest));
  // Rounding adds less than 1 to each.
  const rounded = (MAX_WEIGHT - values.length) / sum(values, (value) => value / heaviest);
  const scale = (value: number): number =>
    exact === null ? (value / heaviest) * rounded : (value / lightest) * exact;
  return new Map(
    Array.from(weights, ([word, value]) => [word, Math.max(1, Math.round(scale(value)))]),
  );
}

/**
 * Shares a chance of `asked` among the past answers and the rest among the others, by weight.
 * Having been an answer makes no word likelier, so `repeats` is at most the chance that they had.
 */
export function withRepeats(
  weights: Weights,
  past: ReadonlySet<string>,
  asked: number,
): { weights: Weights; repeats: number } {
  if (asked === 0) {
    return { weights: new Map([...weights].filter(([word]) => !past.has(word))), repeats: 0 };
  }
  const [old, fresh] = [true, false].map((isPast) =>
    sum(weights, ([word, weight]) => (past.has(word) === isPast ? weight : 0)),
  );
  const most = old / (old + fresh);
  if (asked >= most) return { weights, repeats: most };
  const factor = (asked / (1 - asked)) * (fresh / old);
  const lowered = new Map(
    Array.from(weights, ([word, weight]) => [word, past.has(word) ? weight * factor : weight]),
  );
  return { weights: wholeWeights(lowered), repeats: asked };
}
