// The best guesses in a position, and the best that a person would think of.
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import type { Shortlist } from "../host/kernel.ts";
import { orderFor } from "../host/rank-order.ts";
import type { Pool } from "../pool/pool.ts";
import { type Leader, searchInParallel } from "./parallel.ts";
import { draft, type Watcher } from "./solver.ts";
import { type Recommendation, type Status, type Valued, valued } from "./valued.ts";

export interface BestGuessOptions {
  readonly top?: number;
  /** Which legal guesses take part. */
  readonly among?: (word: string) => boolean;
  readonly watch?: Watcher;
}

/** Guesses drafted beyond those to be ranked. */
const SPARE_DRAFTS = 3;

function restrict(shortlist: Shortlist, keep: (word: number) => boolean): Shortlist {
  const kept = Array.from(shortlist.guesses, keep);
  const pick = (values: Int32Array): Int32Array => values.filter((_, i) => kept[i]);
  const { guesses, bounds, covers } = shortlist;
  return { guesses: pick(guesses), bounds: pick(bounds), covers: pick(covers) };
}

export async function bestGuesses(
  pool: Pool,
  position: Position,
  { top = 1, among, watch }: BestGuessOptions = {},
): Promise<Recommendation> {
  const { lexicon } = pool;
  const words = lexicon.guesses;
  const isFamiliar = familiarTo(lexicon, position.candidates);
  const all = await pool.run("shortlist", position);
  const shortlist = among ? restrict(all, (word) => among(words[word])) : all;
  const show = (leaders: readonly Leader[]): Valued[] =>
    leaders.map((leader) => valued(lexicon, position, leader, leader.proved));

  // Drafts come first, so that a time limit leaves a guess to name, and a familiar one.
  const { guesses } = shortlist;
  const firstFamiliar = guesses.find((word) => isFamiliar(words[word])) ?? [];
  const promising = new Set([...guesses.subarray(0, top + SPARE_DRAFTS), firstFamiliar].flat());
  const drafts = await pool.map([...promising], (word) => draft(pool, position, words[word]));
  const known = drafts.flatMap(({ value }): Leader[] =>
    value ? [{ ...value, proved: false }] : [],
  );
  watch?.(show(known.toSorted(orderFor(lexicon, position, false)).slice(0, top)), 0);

  const { board, complete } = await searchInParallel(pool, position, shortlist, {
    goal: { top, ties: true, familiar: true },
    known,
    onProgress: watch && ((leaders, done) => watch(show(leaders), done)),
  });
  const [withLeaders, without]: Status[] = complete
    ? ["proved", "impossible"]
    : ["best-found", "unknown"];
  const { leaders, familiar } = board;
  return {
    status: leaders.length > 0 ? withLeaders : without,
    ranking: show(leaders),
    familiar: familiar ? show([familiar])[0] : null,
  };
}
