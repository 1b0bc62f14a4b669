// The guesses that a search may choose from, in the order in which they are worth a look.
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import type { Shortlist } from "../host/kernel.ts";
import type { Pool } from "../pool/pool.ts";

export interface Choices {
  /** By rising bound. A rare word is left out if another is sure to be as good. */
  readonly guesses: readonly string[];
  /** The most promising for a round of drafts. Each round has four times as many. */
  promisingIn(round: number): string[];
}

/** With more candidates than this, bounds say too little about which guesses are best. */
export const MAX_SMALL_LIST = 1000;

const FIRST_PROMISING = 24;
const FIRST_FAMILIAR = 6;

export function restrict(
  shortlist: Shortlist,
  keep: (word: number, place: number) => boolean,
): Shortlist {
  const kept = Array.from(shortlist.guesses, keep);
  const pick = (values: Int32Array): Int32Array => values.filter((_, i) => kept[i]);
  const { guesses, bounds, dominators } = shortlist;
  return { guesses: pick(guesses), bounds: pick(bounds), dominators: pick(dominators) };
}

async function byEntropy(pool: Pool, position: Position): Promise<string[]> {
  const { words, entropy } = await pool.run("score", position);
  return [...words.keys()].sort((a, b) => entropy[b] - entropy[a]).map((i) => words[i]);
}

/** The legal guesses that tell anything: all, or those that `among` admits. */
export async function choicesIn(
  pool: Pool,
  position: Position,
  among?: (word: string) => boolean,
): Promise<Choices & { readonly shortlist: Shortlist }> {
  const words = pool.lexicon.guesses;
  const isFamiliar = familiarTo(pool.lexicon, position.candidates);
  const [all, scored] = await Promise.all([
    pool.run("shortlist", position),
    position.candidates.length > MAX_SMALL_LIST ? byEntropy(pool, position) : [],
  ]);
  const shortlist = among ? restrict(all, (word) => among(words[word])) : all;
  const guesses: string[] = [];
  shortlist.guesses.forEach((word, i) => {
    const dominator = shortlist.dominators[i];
    if (dominator < 0 || isFamiliar(words[word]) || among?.(words[dominator]) === false)
      guesses.push(words[word]);
  });
  const listed = new Set(scored.length > 0 ? guesses : []);
  const orders = [guesses, scored.filter((word) => listed.has(word))];
  return {
    shortlist,
    guesses,
    promisingIn: (round) => [
      ...new Set([
        ...orders.flatMap((order) => order.slice(0, FIRST_PROMISING * 4 ** round)),
        ...guesses.filter(isFamiliar).slice(0, FIRST_FAMILIAR * 4 ** round),
      ]),
    ],
  };
}

/** Just one guess, which need not tell anything. */
export function only(guess: string): Choices {
  return { guesses: [guess], promisingIn: () => [guess] };
}
