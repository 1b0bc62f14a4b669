// A fixed opening: words that are played in order whatever their colours, until one wins.
import { greatest } from "d3-array";
import { chanceOf, weightOf } from "./chance.ts";
import type { Lexicon } from "./lexicon.ts";
import { whyIllegal } from "./mode.ts";
import { outcomesOf, type Position } from "./position.ts";

export type Opening = readonly string[];

export const MAX_OPENING = 4;

/** The positions that an opening can lead to, other than a win. */
export function leavesOf(lexicon: Lexicon, position: Position, opening: Opening): Position[] {
  return opening.reduce(
    (positions, word) => positions.flatMap((each) => outcomesOf(lexicon, each, word)),
    [position],
  );
}

/** A word of an opening that the mode forbids in some games. */
export interface Breach {
  readonly word: string;
  /** The chance of a game in which it is forbidden. */
  readonly chance: number;
  /** The likeliest position that forbids it, and the rule that it breaks there. */
  readonly position: Position;
  readonly rule: string;
}

/** The first word that the mode may forbid, or null if the opening can always be played. */
export function breachOf(lexicon: Lexicon, start: Position, opening: Opening): Breach | null {
  if (start.mode === "normal") return null;
  for (const [turn, word] of opening.entries()) {
    const breaches = leavesOf(lexicon, start, opening.slice(0, turn)).flatMap((position) => {
      const rule = whyIllegal(lexicon, word, position.clues, start.mode);
      return rule === null ? [] : { word, position, rule };
    });
    const likeliest = greatest(breaches, ({ position }) => weightOf(lexicon, position.candidates));
    const broken = breaches.flatMap(({ position }) => position.candidates);
    if (broken.length > 0)
      return { ...likeliest!, chance: chanceOf(lexicon, broken, start.candidates) };
  }
  return null;
}
