// Tasks about fixed openings.
import { weightOf } from "../../game/chance.ts";
import type { Opening } from "../../game/opening.ts";
import { partition, type Position } from "../../game/position.ts";
import { entropyBy, xLogX } from "../host/instance.ts";
import type { Kernel } from "../host/kernel.ts";
import type { Figures, Measure, Outlook, Partner } from "../host/opening-calls.ts";
import { forAWhile } from "./trials.ts";

/** Asks for the cheapest words to follow an opening, from one stretch of a list. */
export interface Query {
  readonly opening: Opening;
  readonly from: number;
  readonly to: number;
  readonly atMost: number;
  readonly wanted: number;
}

export interface OpeningScore {
  readonly entropyBits: number;
  readonly buckets: number;
  readonly largestBucket: number;
}

/** Where chance is sampled, the runs play about so many games between them. */
const SAMPLED_GAMES = 500_000;
const MIN_RUNS = 30;
const MAX_RUNS = 2000;

export const OPENING_TASKS = {
  /** `words` are indexes into the dictionary. The partners' places are in the whole of that list. */
  partners(
    kernel: Kernel,
    position: Position,
    words: Int32Array,
    measure: Measure,
    queries: readonly Query[],
  ): Partner[][] {
    kernel.open(position);
    return queries.map(({ opening, from, to, atMost, wanted }) => {
      kernel.poll();
      return kernel
        .after(opening)
        .partners(words.subarray(from, to), measure, atMost, wanted)
        .map(({ place, cost }) => ({ place: from + place, cost }));
    });
  },

  /** The entropy of a guess and of the best next guess after each of its patterns. */
  twoStep(kernel: Kernel, position: Position, guess: string): number {
    const { lexicon } = kernel;
    let logs = 0;
    for (const candidates of partition(lexicon, guess, position.candidates).values()) {
      if (candidates.length > 2) logs += kernel.open({ ...position, candidates }).leastLogs();
      else for (const word of candidates) logs += xLogX(lexicon.weightOf(word));
    }
    return entropyBy(weightOf(lexicon, position.candidates))(logs);
  },

  scoreOpenings(kernel: Kernel, position: Position, openings: readonly Opening[]): OpeningScore[] {
    const bitsFrom = entropyBy(weightOf(kernel.open(position).lexicon, position.candidates));
    return openings.map((opening) => {
      const { logs, buckets, largest } = kernel.after(opening).score();
      return { entropyBits: bitsFrom(logs), buckets, largestBucket: largest };
    });
  },

  outlooks(
    kernel: Kernel,
    position: Position,
    openings: readonly Opening[],
    seed: number,
  ): Outlook[] {
    const enough = Math.ceil(SAMPLED_GAMES / position.candidates.length);
    const runs = Math.min(Math.max(enough, MIN_RUNS), MAX_RUNS);
    kernel.open(position);
    return openings.map((opening) => (kernel.poll(), kernel.after(opening).outlook(runs, seed)));
  },

  /** For the first opening at least: its figures, or null if it can't get below its limit. */
  tryOpenings(
    kernel: Kernel,
    position: Position,
    trials: readonly { opening: Opening; limit: number }[],
  ): (Figures | null)[] {
    return forAWhile(kernel.open(position), trials, ({ opening, limit }) => {
      kernel.poll();
      return kernel.after(opening).least(limit);
    });
  },

  draftOpening(kernel: Kernel, position: Position, opening: Opening): Figures | null {
    return kernel.open(position).after(opening).draft();
  },

  /** The least total, and the least worst case at that total. */
  proveOpening(kernel: Kernel, position: Position, opening: Opening): Figures | null {
    const calls = kernel.open(position).after(opening);
    let best = calls.least();
    for (let next = best; next; next = calls.least(next.total + 1, next.worst - 1)) best = next;
    return best;
  },

  lostAfterOpening(
    kernel: Kernel,
    position: Position,
    opening: Opening,
    beamWidth: number,
  ): number {
    return kernel.open(position).after(opening).lost(beamWidth);
  },
};
