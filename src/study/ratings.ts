// The openers that the report sets side by side, each with the two figures of `compare`.
import { SECOND } from "../engine/host/kernel.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { positionAfter } from "../game/position.ts";
import { type OpenerRating, rateOpeners } from "./compare.ts";
import type { PerfectMode } from "./perfect/mode-search.ts";
import type { Perfect } from "./perfect/search.ts";
import { REPORT_MODES, type ReportMode, type Subject } from "./settings.ts";

export interface RatedOpener extends Readonly<Record<ReportMode, OpenerRating>> {
  readonly guess: string;
  readonly isPopular: boolean;
}

/** Openers that many people play. Those that the dictionary has are rated. */
const POPULAR = "adieu audio stare raise arise slate crane train irate house".split(" ");

/** Of the words that the reader chose, so many are rated. */
const MAX_CHOSEN = 12;

/** An opener gets this much work in each mode for each answer. It is enough for proofs on a short list. */
const WORK = SECOND / 12_000;
const MIN_WORK = SECOND / 4;

/** What exact search found counts too. A strategy that always wins is one way to play with no limit. */
function withKnown(rating: OpenerRating, { openers, bestTry }: PerfectMode): OpenerRating {
  const known = openers.find(({ guess }) => guess === rating.guess)?.mean;
  if (known) {
    const mean = Math.min(rating.mean, known);
    return { ...rating, mean, winChance: 1, winStatus: "proved", status: rating.meanStatus };
  }
  if (bestTry?.guess !== rating.guess || rating.winStatus === "proved") return rating;
  const winChance = Math.max(rating.winChance, bestTry.winChance);
  const status = bestTry.status === "proved" ? rating.meanStatus : rating.status;
  return { ...rating, winChance, winStatus: bestTry.status, status };
}

/** Takes openers as the study comes upon them. */
export class Ratings {
  readonly #subject: Subject;
  readonly #popular: readonly string[];
  readonly #words = new Set<string>();
  readonly #batches: Promise<OpenerRating[][]>[] = [];

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#popular = POPULAR.flatMap((word) => subject.lexicon.find(word) ?? []);
  }

  /** Starts on these words, and on the popular and the chosen ones if they have not been started. */
  add(pool: Pool, words: readonly string[]): void {
    const { lexicon, options } = this.#subject;
    const all = [...words, ...this.#popular, options.opener, ...options.words.slice(0, MAX_CHOSEN)];
    const fresh = [...new Set(all)].filter((word) => !this.#words.has(word));
    for (const word of fresh) this.#words.add(word);
    const work = fresh.length * Math.max(MIN_WORK, WORK * lexicon.answers.length);
    const rate = (mode: ReportMode): Promise<OpenerRating[]> =>
      rateOpeners(pool.upTo(work), positionAfter(lexicon, [], mode, options.maxGuesses), fresh);
    const batch = Promise.all(REPORT_MODES.map(rate));
    // A failure is heard in `conclude`.
    batch.catch(() => {});
    this.#batches.push(batch);
  }

  /** Lowest mean in normal mode first. */
  async conclude(perfect: Perfect): Promise<RatedOpener[]> {
    const rows = (await Promise.all(this.#batches)).flatMap((batch) =>
      batch[0].map(({ guess }, i) => {
        const [normal, hard] = REPORT_MODES.map((mode, j) => withKnown(batch[j][i], perfect[mode]));
        return { guess, isPopular: this.#popular.includes(guess), normal, hard };
      }),
    );
    return rows.sort((a, b) => a.normal.mean - b.normal.mean || a.hard.mean - b.hard.mean);
  }
}
