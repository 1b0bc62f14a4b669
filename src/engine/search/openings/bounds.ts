// The least that an opening can cost, from some of its words. See docs/internals/opening-search.md.
import { weightOf } from "../../../game/chance.ts";
import type { Lexicon } from "../../../game/lexicon.ts";
import { LOG_SCALE, xLogX } from "../../host/instance.ts";
import type { Vocabulary, Places } from "./vocabulary.ts";

/** For openings that have these places, and any others later in the vocabulary. */
export type Bound = (places: Places) => number;

/** In logs. Words tell no more together than they do one by one, nor more than there is to tell. */
export function entropyBound(
  lexicon: Lexicon,
  { position, logs }: Vocabulary,
  size: number,
  givenBits: number,
): Bound {
  const weight = weightOf(lexicon, position.candidates);
  const apart = position.candidates.map((word) => BigInt(xLogX(lexicon.weightOf(word))));
  const least = Number(apart.reduce((a, b) => a + b));
  // With an allowance for rounding, so that no tie is dropped.
  const before = xLogX(weight) - (givenBits - 1e-8) * weight * LOG_SCALE;
  return (places) => {
    let bound = before - 1e-8 * weight * LOG_SCALE;
    for (let i = 0, place = -1; i < size; i++)
      bound -= before - logs[(place = places[i] ?? place + 1)];
    return Math.max(bound, least);
  };
}

/** Whether any one word of the vocabulary is likely enough to win for that to outweigh a better split. */
export function winsMatter(lexicon: Lexicon, { position, weights }: Vocabulary): boolean {
  const whole = weightOf(lexicon, position.candidates);
  return weights.some((weight) => weight > whole / 300);
}

/** A total, as if every game that the opening doesn't win were won at the next guess. */
export function totalBound(lexicon: Lexicon, vocabulary: Vocabulary, size: number): Bound {
  const { position, given, weights } = vocabulary;
  const { candidates, turns } = position;
  const next = given.length + size + 1;
  if (turns < Math.min(next, candidates.length)) return () => Infinity;

  const saved = (played: readonly number[], before: number): number =>
    played.reduce((sum, weight, i) => sum + weight * (next - before - i - 1), 0);
  const wins = given.map((word, i) =>
    candidates.includes(word) && given.indexOf(word) === i ? lexicon.weightOf(word) : 0,
  );
  const bound = next * weightOf(lexicon, candidates) - saved(wins, 0);

  const falling = (some: readonly number[]): number[] => some.toSorted((a, b) => b - a);
  /** By place, the greatest weights from there on. */
  const heaviest: number[][] = [];
  heaviest[weights.length] = [];
  for (let place = weights.length - 1; place >= 0; place--) {
    const later = heaviest[place + 1];
    heaviest[place] = weights[place] ? falling([...later, weights[place]]).slice(0, size) : later;
  }
  return (places) => {
    const rest = heaviest[(places.at(-1) ?? -1) + 1].slice(0, size - places.length);
    return (
      bound - saved(falling([...places.map((place) => weights[place]), ...rest]), given.length)
    );
  };
}
