import { likeliestFirst } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { keyOf, type Position } from "../game/position.ts";
import { bestWord, type Scorer, type Scores } from "./scores.ts";

/** With one or two candidates, no guess does better than the likeliest. Otherwise null. */
export function obviousGuess(lexicon: Lexicon, candidates: readonly string[]): string | null {
  return candidates.length <= 2 ? likeliestFirst(lexicon, candidates)[0] : null;
}

/** What a heuristic wants the most of, for each word scored. */
export type Merit = (scores: Scores) => Float64Array;

export const ENTROPY: Merit = ({ entropy }) => entropy;

/**
 * Finds the best word by some merit. Strategies meet the same positions, so choices are kept, and
 * each of the usual merits is judged whenever a position is scored.
 */
export class Chooser {
  readonly lexicon: Lexicon;
  readonly #score: Scorer;
  readonly #usual: readonly Merit[];
  readonly #hopefuls = new Map<string, { word: string; separates: boolean }>();
  readonly #splitters = new Map<string, Map<Merit, string>>();

  constructor(lexicon: Lexicon, score: Scorer, usual: readonly Merit[]) {
    this.lexicon = lexicon;
    this.#score = score;
    this.#usual = usual;
  }

  /** The candidate with the highest entropy: of all, or of those given. */
  bestCandidate(position: Position, among?: readonly string[]): string {
    return among
      ? bestWord(this.lexicon, among, this.#score(position, among).entropy, position.candidates)
      : this.#hopeful(position).word;
  }

  /** The legal guess of greatest merit. No merit may rate a word above one that tells all apart. */
  bestGuess(position: Position, merit: Merit): string {
    const hopeful = this.#hopeful(position);
    if (hopeful.separates) return hopeful.word;
    const key = keyOf(position);
    if (!this.#splitters.get(key)?.has(merit)) {
      const scores = this.#score(position, undefined, true);
      const known = this.#splitters.get(key) ?? new Map<Merit, string>();
      for (const each of new Set([merit, ...this.#usual])) {
        known.set(each, bestWord(this.lexicon, scores.words, each(scores), position.candidates));
      }
      this.#splitters.set(key, known);
    }
    return this.#splitters.get(key)!.get(merit)!;
  }

  /** The allowed guess with the highest entropy. */
  bestAllowed(position: Position, allowed: (word: string) => boolean): string {
    const free = this.bestGuess(position, ENTROPY);
    if (allowed(free)) return free;
    const { words, entropy } = this.#score(position);
    return bestWord(this.lexicon, words, entropy, position.candidates, allowed);
  }

  #hopeful(position: Position): { word: string; separates: boolean } {
    const { candidates } = position;
    const obvious = obviousGuess(this.lexicon, candidates);
    if (obvious !== null) return { word: obvious, separates: true };
    const key = candidates.join(" ");
    if (!this.#hopefuls.has(key)) {
      const { entropy, largest } = this.#score(position, candidates);
      const word = bestWord(this.lexicon, candidates, entropy, candidates);
      this.#hopefuls.set(key, { word, separates: largest.includes(1) });
    }
    return this.#hopefuls.get(key)!;
  }
}
