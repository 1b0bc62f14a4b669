// The best guesses in a position, and the best that a person would think of.
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import type { Shortlist } from "../host/kernel.ts";
import { orderFor } from "../host/rank-order.ts";
import type { Pool } from "../pool/pool.ts";
import { type Leader, type Searched, searchInParallel } from "./parallel.ts";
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

function statusOf({ leaders, complete }: Searched): Status {
  if (leaders.length > 0) return complete ? "proved" : "best-found";
  return complete ? "impossible" : "unknown";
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

  // 1. Draft, so that a time limit leaves a guess to name, and a familiar one.
  const { guesses } = shortlist;
  const firstFamiliar = guesses.find((word) => isFamiliar(words[word])) ?? [];
  const promising = new Set([...guesses.subarray(0, top + SPARE_DRAFTS), firstFamiliar].flat());
  const drafts = (await pool.map([...promising], (word) => draft(pool, position, words[word])))
    .flatMap(({ value }): Leader[] => (value ? [{ ...value, proved: false }] : []))
    .sort(orderFor(lexicon, position, false));
  watch?.(show(drafts.slice(0, top)), 0);

  // 2. Rank them all.
  const best = await searchInParallel(pool, position, shortlist, {
    top,
    ties: true,
    leaders: drafts.slice(0, top),
    onProgress: watch && ((leaders, done) => watch(show(leaders), done)),
  });
  const ranked = { status: statusOf(best), ranking: show(best.leaders) };
  if (best.leaders.length === 0) return { ...ranked, familiar: null };

  // 3. Rank the familiar ones. If one is a leader, only those that may tie with it are left to try.
  const isKnown = ({ guess }: Leader): boolean => isFamiliar(guess);
  const leading = best.leaders.filter(isKnown);
  const rivals = leading.length > 0 ? leading : drafts.filter(isKnown);
  const familiar = await searchInParallel(
    pool,
    position,
    restrict(shortlist, (word) => isFamiliar(words[word])),
    {
      top: 1,
      ties: true,
      familiar: true,
      leaders: rivals.sort(orderFor(lexicon, position, true)).slice(0, 1),
      refuted: leading.length > 0 ? best.refuted : undefined,
    },
  );
  return {
    ...ranked,
    familiar:
      show(familiar.leaders).map((row) => ({ ...row, status: statusOf(familiar) }))[0] ?? null,
  };
}
