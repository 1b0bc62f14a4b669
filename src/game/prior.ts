// Which of the listed words can be the answer, and how likely each is. Weights become whole
// numbers, so that the search's totals are exact and its ties are real.
import { extent, min, sum } from "d3-array";
import { quote } from "../text/quote.ts";
import { InputError, wrongValue } from "./input-error.ts";
import type { Lexicon, Words } from "./lexicon.ts";

export type Weights = ReadonlyMap<string, number>;

/** The most that the answers may weigh together. */
export const MAX_WEIGHT = 10_000_000;

export function needsScaling(weights: Weights): boolean {
  const values = [...weights.values()];
  return !values.every(Number.isInteger) || sum(values) > MAX_WEIGHT;
}

function reweighed(weights: Weights, weigh: (weight: number, word: string) => number): Weights {
  return new Map(Array.from(weights, ([word, weight]) => [word, weigh(weight, word)]));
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
function wholeWeights(weights: Weights): Weights {
  if (!needsScaling(weights)) return weights;
  const values = [...weights.values()];
  const [lightest, heaviest] = extent(values) as [number, number];
  const exact = exactMultiplier(values.map((value) => value / lightest));
  // Rounding adds less than 1 to each.
  const rounded = (MAX_WEIGHT - values.length) / sum(values, (value) => value / heaviest);
  const scale = (value: number): number =>
    exact === null ? (value / heaviest) * rounded : (value / lightest) * exact;
  return reweighed(weights, (value) => Math.max(1, Math.round(scale(value))));
}

/**
 * Shares a chance of `asked` among the past answers and the rest among the others, by weight.
 * Having been an answer makes no word likelier, so the chance returned is at most what they had.
 */
function withRepeats(weights: Weights, past: Set<string>, asked: number): [Weights, number] {
  if (asked === 0) return [new Map([...weights].filter(([word]) => !past.has(word))), 0];
  const [old, fresh] = [true, false].map((isPast) =>
    sum(weights, ([word, weight]) => (past.has(word) === isPast ? weight : 0)),
  );
  const most = old / (old + fresh);
  if (asked >= most) return [weights, most];
  const factor = (asked / (1 - asked)) * (fresh / old);
  const lowered = reweighed(weights, (weight, word) => (past.has(word) ? weight * factor : weight));
  return [wholeWeights(lowered), asked];
}

type Prior = Pick<Lexicon, "answers" | "weights" | "excluded" | "repeats">;

/** A weight for each listed word. Those of spellings that `find` takes for one word add up. */
export function readWeights(given: unknown, listed: Words, find: Lexicon["find"]): Weights {
  if (typeof given !== "object" || Array.isArray(given)) {
    throw wrongValue(given, "the weights", "a Map or an object from word to number", "weights");
  }
  const sums = new Map<string | undefined, number>();
  const table = given as Record<string, number>;
  for (const typed of given instanceof Map ? given.keys() : Object.keys(table)) {
    const weight = given instanceof Map ? given.get(typed) : table[typed];
    if (!Number.isFinite(weight) || weight < 0) {
      const role = `the weight of ${quote(String(typed))}`;
      throw wrongValue(weight, role, "a number from 0 up", "weights");
    }
    const word = find(typed);
    sums.set(word, Math.min(Number.MAX_VALUE, (sums.get(word) ?? 0) + weight));
  }
  const missing = listed.find((word) => !sums.has(word));
  if (missing !== undefined) {
    throw new InputError(`${quote(missing)} has no weight. Give it one, or 0 to exclude it.`, {
      option: "weights",
    });
  }
  return new Map(listed.map((word) => [word, sums.get(word)!]));
}

export function lightestOf(weights: Weights | null): number {
  return weights ? min(weights.values())! : 1;
}

export function priorOf(listed: Words, given: Weights | null, past: Words, asked: number): Prior {
  if (typeof asked !== "number" || !(asked >= 0 && asked < 1)) {
    throw wrongValue(asked, "the chance of a repeat", "a number from 0 to below 1", "repeats");
  }
  if (!given && past.length === 0)
    return { answers: listed, weights: null, excluded: new Map(), repeats: 0 };

  const positive = listed.filter((word) => (given?.get(word) ?? 1) > 0);
  if (positive.length === 0) {
    throw new InputError("Every answer weighs 0. Give at least one a greater weight.", {
      option: "weights",
    });
  }
  const used = new Set(past);
  if (positive.every((word) => used.has(word))) {
    throw new InputError("Every answer is excluded. Exclude fewer, or use a longer list.", {
      option: "exclude",
    });
  }

  const whole = wholeWeights(new Map(positive.map((word) => [word, given?.get(word) ?? 1])));
  const [weights, repeats] = withRepeats(whole, used, asked);
  const lightest = lightestOf(weights);
  const ruledOut = [...listed, ...past].filter((word) => !weights.has(word));
  const excluded = new Map(ruledOut.map((word) => [word, whole.get(word) ?? lightest]));
  const isWeighted = [...weights.values(), ...excluded.values()].some((weight) => weight > 1);
  return { answers: [...weights.keys()], weights: isWeighted ? weights : null, excluded, repeats };
}
