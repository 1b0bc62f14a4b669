// The least that an opening can cost, from some of its words. See docs/internals/opening-search.md.
import { weightOf } from "../../../game/chance.ts";
import type { Lexicon } from "../../../game/lexicon.ts";
import { LOG_SCALE, xLogX } from "../../host/instance.ts";
import type { Field, Places } from "./field.ts";

/** For openings that have these places, and any others later in the field. */
export type Floor = (places: Places) => number;

/** In logs. Words tell no more together than they do one by one, nor more than there is to tell. */
export function entropyFloor(
  lexicon: Lexicon,
  { position, logs }: Field,
  size: number,
  givenBits: number,
): Floor {
  const weight = weightOf(lexicon, position.candidates);
  const apart = position.candidates.map((word) => BigInt(xLogX(lexicon.weightOf(word))));
  const least = Number(apart.reduce((a, b) => a + b));
  // With an allowance for rounding, so that no tie is dropped.
  const before = xLogX(weight) - (givenBits - 1e-8) * weight * LOG_SCALE;
  return (places) => {
    let floor = before - 1e-8 * weight * LOG_SCALE;
    for (let i = 0, place = -1; i < size; i++)
      floor -= before - logs[(place = places[i] ?? place + 1)];
    return Math.max(floor, least);
  };
}

/** Whether any one word of the field is likely enough to win for that to outweigh a better split. */
export function winsMatter(lexicon: Lexicon, { position, weights }: Field): boolean {
  const whole = weightOf(lexicon, position.candidates);
  return weights.some((weight) => weight > whole / 300);
}

/** A total, as if every game that the opening doesn't win were won at the next guess. */
export function totalFloor(lexicon: Lexicon, field: Field, size: number): Floor {
  const { position, given, weights } = field;
  const { candidates, turns } = position;
  const next = given.length + size + 1;
  if (turns < Math.min(next, candidates.length)) return () => Infinity;

  const saved = (played: readonly number[], before: number): number =>
    played.reduce((sum, weight, i) => sum + weight * (next - before - i - 1), 0);
  const wins = given.map((word, i) =>
    candidates.includes(word) && given.indexOf(word) === i ? lexicon.weightOf(word) : 0,
  );
  const floor = next * weightOf(lexicon, candidates) - saved(wins, 0);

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
      floor - saved(falling([...places.map((place) => weights[place]), ...rest]), given.length)
    );
  };
}
