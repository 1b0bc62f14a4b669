// The best guesses in a position, and the best that a person would think of.
import { familiarTo } from "../../game/familiar.ts";
import type { Position } from "../../game/position.ts";
import type { Shortlist } from "../host/kernel.ts";
import type { Pool } from "../pool/pool.ts";
import { choicesIn, MAX_SMALL_LIST, restrict } from "./choices.ts";
import { Drafts } from "./drafts.ts";
import { type Leader, searchInParallel } from "./parallel.ts";
import { improveLeader, MIN_SHARED, proveIfQuick } from "./solver.ts";
import {
  type Recommendation,
  type Status,
  guessValue,
  type GuessValue,
  type Watcher,
} from "./values.ts";

export interface BestGuessOptions {
  readonly top?: number;
  /** Which legal guesses take part. */
  readonly among?: (word: string) => boolean;
  readonly watch?: Watcher;
}

/** Guesses drafted beyond those to be ranked. */
const SPARE_DRAFTS = 3;

/** In a large position, the contenders are so many of the best drafts, and a few familiar ones. */
const CONTENDERS = 8;
const FAMILIAR_CONTENDERS = 2;
/** Where only contenders are wanted, the rounds that may go by without any strategy. */
const MAX_EMPTY_ROUNDS = 2;

/** A search that can be taken up again: first for the contenders, and later for all guesses. */
export class GuessSearch {
  readonly drafts: Drafts;
  /** Whether the best draft is proved, so that more rounds of drafts would be time lost. */
  #isReady = false;

  readonly #position: Position;
  readonly #shortlist: Shortlist;
  readonly #top: number;
  readonly #watch: Watcher | undefined;
  readonly #proved = new Map<string, Leader>();

  private constructor(
    position: Position,
    shortlist: Shortlist,
    drafts: Drafts,
    options: BestGuessOptions,
  ) {
    this.drafts = drafts;
    this.#position = position;
    this.#shortlist = shortlist;
    this.#top = options.top ?? 1;
    this.#watch = options.watch;
  }

  static async open(
    pool: Pool,
    position: Position,
    options: BestGuessOptions = {},
  ): Promise<GuessSearch> {
    const choices = await choicesIn(pool, position, options.among);
    const drafts = new Drafts(position, choices, options.watch);
    return new GuessSearch(position, choices.shortlist, drafts, options);
  }

  /** The best of the contenders, which is never more than `best-found`. */
  async ofContenders(pool: Pool): Promise<Recommendation> {
    await this.#draft(pool, MAX_EMPTY_ROUNDS);
    const contenders = new Set(this.contenders(pool));
    const words = pool.lexicon.guesses;
    const shortlist = restrict(this.#shortlist, (word) => contenders.has(words[word]));
    return (await this.#prove(pool, shortlist, 1)).found;
  }

  async ofAll(pool: Pool, top: number = this.#top): Promise<Recommendation> {
    await this.#draft(pool, Infinity);
    const { found, complete } = await this.#prove(pool, this.#shortlist, top, this.#watch);
    return complete && found.status === "best-found" ? { ...found, status: "proved" } : found;
  }

  contenders({ lexicon }: Pool): string[] {
    const ranked = this.drafts.leaders.map(({ guess }) => guess);
    const familiar = ranked.filter(familiarTo(lexicon, this.#position.candidates));
    return [
      ...new Set([...ranked.slice(0, CONTENDERS), ...familiar.slice(0, FAMILIAR_CONTENDERS)]),
    ];
  }

  /** Finds some strategy, and then better ones for as long as the best is too hard to prove. */
  async #draft(pool: Pool, mostEmptyRounds: number): Promise<void> {
    const { drafts } = this;
    const position = this.#position;
    const size = position.candidates.length;
    const wanted = Math.max(this.#top + SPARE_DRAFTS, size > MAX_SMALL_LIST ? 2 * CONTENDERS : 0);
    while (!this.#isReady && !drafts.impossible) {
      const round = drafts.rounds;
      if (round > 0 && pool.isSpent) return;
      if (round >= mostEmptyRounds && drafts.leaders.length === 0) return;
      await drafts.round(pool, wanted * (round + 1));
      if (drafts.leaders.length === 0) continue;
      if (size < MIN_SHARED) return;
      if (size > MAX_SMALL_LIST || round > 0) {
        const best = drafts.leaders.slice(0, wanted).map(({ guess }) => guess);
        await drafts.widen(pool, best, 2 * 2 ** round);
      }
      const proved = await proveIfQuick(pool, position, drafts.leaders[0].guess, round);
      if (proved) this.#keep(pool, [{ ...proved, proved: true }]);
      else await improveLeader(pool, position, drafts, 16 * 4 ** round);
      this.#isReady = proved !== undefined;
    }
  }

  #keep(pool: Pool, leaders: readonly Leader[]): void {
    const proved = leaders.filter((leader) => leader.proved);
    for (const leader of proved) this.#proved.set(leader.guess, leader);
    this.drafts.add(pool, proved);
  }

  async #prove(
    pool: Pool,
    shortlist: Shortlist,
    top: number,
    watch?: Watcher,
  ): Promise<{ found: Recommendation; complete: boolean }> {
    const position = this.#position;
    const { leaders: drafted, impossible } = this.drafts;
    if (drafted.length === 0) {
      const status: Status = impossible ? "impossible" : "unknown";
      return { found: { status, ranking: [], familiar: null }, complete: impossible };
    }
    const drafts = new Map(drafted.map((draft) => [draft.guess, draft]));
    const show = (leader: Leader): GuessValue =>
      guessValue(
        pool.lexicon,
        position,
        leader.proved ? leader : drafts.get(leader.guess)!,
        leader.proved,
      );
    const { board, complete } = await searchInParallel(pool, position, shortlist, {
      wanted: { top, ties: true, familiar: true },
      known: drafted.map(
        ({ guess, total, worst }) =>
          this.#proved.get(guess) ?? { guess, total, worst, proved: false },
      ),
      onProgress: watch && ((leaders, done) => watch(done, leaders[0] && show(leaders[0]))),
    });
    this.#keep(pool, board.known);
    const familiar = board.familiar ? show(board.familiar) : null;
    return {
      found: { status: "best-found", ranking: board.leaders.map(show), familiar },
      complete,
    };
  }
}

export async function bestGuesses(
  pool: Pool,
  position: Position,
  options?: BestGuessOptions,
): Promise<Recommendation> {
  return (await GuessSearch.open(pool, position, options)).ofAll(pool);
}
