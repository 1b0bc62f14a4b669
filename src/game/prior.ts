// Which of the listed words can be the answer, and how likely each is.
import { min } from "d3-array";
import { quote } from "../text/quote.ts";
import { InputError, wrongValue } from "./input-error.ts";
import { type Weights, wholeWeights, withRepeats } from "./weights.ts";

export interface Prior {
  readonly answers: readonly string[];
  readonly weights: Weights | null;
  readonly excluded: Weights;
  readonly repeats: number;
}

/** A weight for each listed word. Those of spellings that `find` takes for one word add up. */
export function readWeights(
  given: unknown,
  listed: readonly string[],
  find: (word: string) => string | undefined,
): Weights {
  if (typeof given !== "object" || Array.isArray(given)) {
    throw wrongValue(given, "the weights", "a Map or an object from word to number", "weights");
  }
  const sums = new Map<string | undefined, number>();
  for (const [typed, weight] of given instanceof Map ? given : Object.entries(given!)) {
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

export function priorOf(
  listed: readonly string[],
  given: Weights | null,
  exclude: readonly string[],
  asked: number,
): Prior {
  if (typeof asked !== "number" || !(asked >= 0 && asked < 1)) {
    throw wrongValue(asked, "the chance of a repeat", "a number from 0 to below 1", "repeats");
  }
  if (!given && exclude.length === 0)
    return { answers: listed, weights: null, excluded: new Map(), repeats: 0 };

  const positive = listed
    .map((word): [string, number] => [word, given?.get(word) ?? 1])
    .filter(([, weight]) => weight > 0);
  if (positive.length === 0) {
    throw new InputError("Every answer weighs 0. Give at least one a greater weight.", {
      option: "weights",
    });
  }
  const past = new Set(exclude);
  if (positive.every(([word]) => past.has(word))) {
    throw new InputError("Every answer is excluded. Exclude fewer, or use a longer list.", {
      option: "exclude",
    });
  }

  const whole = wholeWeights(new Map(positive));
  const { weights, repeats } = withRepeats(whole, past, asked);
  const lightest = lightestOf(weights);
  const excluded = new Map(
    [...listed, ...exclude]
      .filter((word) => !weights.has(word))
      .map((word) => [word, whole.get(word) ?? lightest]),
  );
  const isWeighted = [...weights.values(), ...excluded.values()].some((weight) => weight > 1);
  return { answers: [...weights.keys()], weights: isWeighted ? weights : null, excluded, repeats };
}
