import { InputError, quote } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { keyOf, type Position } from "../game/position.ts";
import { greysReused, hasDouble, yellowsUnmoved } from "./habits.ts";
import { bestWord, type Scorer } from "./scores.ts";

/** The strategies that are compared with perfect play. */
export const HEURISTICS = [
  "random",
  "hopeful",
  "splitter",
  "threshold-4",
  "minimax",
  "most-buckets",
] as const;

type Splitter = "splitter" | "minimax" | "most-buckets";

export type Heuristic = "random" | "hopeful" | Splitter | `threshold-${number}`;

/** Variants that put advice to the test: two of `splitter`, and one of `hopeful`. */
export type Variant = "no-greys" | "moved-yellows" | "doubles-last";

export interface Player {
  readonly strategy: Heuristic | Variant;
  /** For `random`. */
  readonly seed?: number;
}

/** Depends on the seed and the clues alone, so not on which thread plays which position. */
function randomCandidate({ clues, candidates }: Position, seed: number): string {
  let hash = 0x811c9dc5;
  for (const character of `${seed} ${clues.map(({ guess, pattern }) => guess + pattern)}`) {
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return candidates[Math.floor((Math.imul(hash, 0x2c1b3c6d) >>> 0) * 2 ** -32 * candidates.length)];
}

/** Chooses guesses by rules of thumb. Players meet the same positions, so choices are kept. */
export class Chooser {
  readonly #lexicon: Lexicon;
  readonly #score: Scorer;
  readonly #hopefuls = new Map<string, { word: string; perfect: boolean }>();
  readonly #splitters = new Map<string, Record<Splitter, string>>();

  constructor(lexicon: Lexicon, score: Scorer) {
    this.#lexicon = lexicon;
    this.#score = score;
  }

  choose({ strategy, seed = 1 }: Player, position: Position): string {
    const { candidates, clues } = position;
    const lexicon = this.#lexicon;
    switch (strategy) {
      case "random":
        return candidates.length === 1 ? candidates[0] : randomCandidate(position, seed);
      case "hopeful":
        return this.#hopeful(position).word;
      case "splitter":
      case "minimax":
      case "most-buckets":
        return this.#split(position, strategy);
      case "no-greys":
        return this.#splitWithout(position, (word) => greysReused(lexicon, word, clues));
      case "moved-yellows":
        return this.#splitWithout(position, (word) => yellowsUnmoved(lexicon, word, clues));
      case "doubles-last": {
        const plain = candidates.filter((word) => !hasDouble(lexicon, word));
        if (plain.length === 0) return this.#hopeful(position).word;
        return bestWord(plain, this.#score(position, plain).entropy, candidates);
      }
    }
    const threshold = /^threshold-(\d+)$/.exec(strategy)?.[1];
    if (threshold === undefined) {
      throw new InputError(
        `${quote(strategy)} is not a strategy. Choose from ${HEURISTICS.join(", ")}.`,
      );
    }
    return candidates.length > Number(threshold)
      ? this.#split(position, "splitter")
      : this.#hopeful(position).word;
  }

  #hopeful(position: Position): { word: string; perfect: boolean } {
    const { candidates } = position;
    if (candidates.length <= 2) return { word: candidates[0], perfect: true };
    const key = candidates.join(" ");
    if (!this.#hopefuls.has(key)) {
      const { entropy, largest } = this.#score(position, candidates);
      const word = bestWord(candidates, entropy, candidates);
      this.#hopefuls.set(key, { word, perfect: largest.includes(1) });
    }
    return this.#hopefuls.get(key)!;
  }

  #split(position: Position, splitter: Splitter): string {
    // A candidate that tells all the rest apart can't be outscored, and wins the tie.
    const hopeful = this.#hopeful(position);
    if (hopeful.perfect) return hopeful.word;
    const key = keyOf(position);
    if (!this.#splitters.has(key)) {
      const { words, entropy, largest, buckets } = this.#score(position);
      const best = (merits: Float64Array): string => bestWord(words, merits, position.candidates);
      this.#splitters.set(key, {
        splitter: best(entropy),
        minimax: best(largest.map((count) => -count)),
        "most-buckets": best(buckets),
      });
    }
    return this.#splitters.get(key)![splitter];
  }

  #splitWithout(position: Position, faults: (word: string) => string[]): string {
    const allowed = (word: string): boolean => faults(word).length === 0;
    const free = this.#split(position, "splitter");
    if (allowed(free)) return free;
    const { words, entropy } = this.#score(position);
    return bestWord(words, entropy, position.candidates, allowed);
  }
}
