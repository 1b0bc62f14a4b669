// The steps of the report's search in one mode. `search.ts` puts them in order.
import type { Pool } from "../../engine/pool/pool.ts";
import { GuessSearch } from "../../engine/search/best-guesses.ts";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { draftEach, proveEach, valueGuess } from "../../engine/search/solver.ts";
import type { TryWithTree } from "../../engine/search/tries.ts";
import {
  figuresOf,
  guessValue,
  type GuessValue,
  isSettled,
  type Recommendation,
  type Status,
  type ValueWithTree,
  type Watcher,
} from "../../engine/search/values.ts";
import type { Position } from "../../game/position.ts";
import type { Tree } from "../../strategy/tree.ts";
import type { Run } from "../runs.ts";
import { type Crib, cribOf } from "./crib.ts";
import { findLeastLimit, findWinnableLimit, type LeastLimit, withKnown } from "./least-limit.ts";
import { Openers } from "./openers.ts";
import { countSplits, type SplitRow } from "./splits.ts";

/** Perfect play in one mode. */
export interface PerfectMode extends Recommendation {
  /** Of the claim that `best` is the best opener of all. */
  readonly status: Status;
  /** The best of all that were searched. */
  readonly best: ValueWithTree | null;
  readonly familiar: ValueWithTree | null;
  /** Where there is no best. */
  readonly bestTry: TryWithTree | null;
  /** For the best opener and the best familiar one, the one to recommend first; or for the best try. */
  readonly cribs: readonly Crib[];
  /** The share of the openers that the search for the best had dealt with, if it was cut short. */
  readonly covered: number;
  /** Other openers with the same total, of those that were given one. */
  readonly ties: readonly string[];
  /** Whether there may be more ties than those. */
  readonly moreTies: boolean;
  /** From the opener of the simulated strategies. */
  readonly optimal: ValueWithTree;
  /** Best first. */
  readonly openers: readonly GuessValue[];
  readonly leastLimit: LeastLimit;
  /** Null in hard mode, and where the best strategy's total is not proved. */
  readonly splits: readonly SplitRow[] | null;
}

/** The best openers ranked, so that a tie shows. */
const TOP = 3;
/** Normal mode ranks more on a small list: the higher bounds that it proves spare hard mode more. */
const TOP_SEARCHED = 10;

export class ModeSearch {
  readonly openers: Openers;

  readonly #opening: Position;
  readonly #search: GuessSearch;
  #found: Recommendation = { status: "unknown", ranking: [], familiar: null };
  #leastLimit: LeastLimit | undefined;
  readonly #cribs = new Map<Tree, Promise<Crib>>();
  readonly #splits = new Map<Tree, SplitRow[] | null>();

  private constructor(pool: Pool, opening: Position, search: GuessSearch) {
    this.openers = new Openers(pool.lexicon, opening);
    this.#opening = opening;
    this.#search = search;
  }

  static async open(pool: Pool, opening: Position, watch: Watcher): Promise<ModeSearch> {
    const isFirst = opening.mode === "normal" && opening.candidates.length <= MAX_SMALL_LIST;
    const top = isFirst ? TOP_SEARCHED : TOP;
    return new ModeSearch(pool, opening, await GuessSearch.open(pool, opening, { top, watch }));
  }

  get isLarge(): boolean {
    return this.#opening.candidates.length > MAX_SMALL_LIST;
  }

  /** Whether the leading opener's total is proved, or there is proved to be none. */
  get hasLeader(): boolean {
    const leader = this.#search.drafts.leaders.at(0);
    return isSettled((leader && this.openers.get(leader.guess)) ?? this.#found);
  }

  /** The best few. On a large list, the best drafts stand in until those are ranked. */
  get #bestFew(): string[] {
    const { ranking } = this.#found;
    const isShort = this.isLarge && ranking.length < TOP;
    const drafts = isShort ? this.#search.drafts.leaders.slice(0, TOP) : [];
    return [...ranking, ...drafts].map(({ guess }) => guess);
  }

  /** The best few so far, and the best familiar one. */
  get leaders(): string[] {
    const { familiar } = this.#found;
    return [...this.#bestFew, ...(familiar ? [familiar.guess] : [])];
  }

  /** A rule of thumb that never loses counts as a strategy found, and any other as a try. */
  addRuns(pool: Pool, runs: readonly Run[]): void {
    for (const { tree, summary } of runs.filter(({ mode }) => mode === this.#opening.mode)) {
      if (summary!.failures === 0) this.openers.addTrees([tree]);
      else this.#search.drafts.tries.adopt(pool, tree!, "best-found");
    }
  }

  async draft(pool: Pool, guesses: readonly string[]): Promise<void> {
    this.openers.add(await draftEach(pool, this.#opening, guesses));
  }

  /** A guess to a thread. They must have been drafted. */
  async prove(pool: Pool, guesses: readonly string[]): Promise<void> {
    const drafts = guesses.flatMap((guess) => this.openers.get(guess) ?? []);
    this.openers.add(await proveEach(pool, this.#opening, drafts));
  }

  /** With every thread. */
  async value(pool: Pool, guess: string): Promise<void> {
    const known = this.openers.get(guess);
    if (pool.isSpent || (known && isSettled(known))) return;
    this.openers.add([await valueGuess(pool, this.#opening, guess)]);
  }

  /** The best of all openers, or on a large list of the contenders, in half of the time left. */
  async lead(pool: Pool): Promise<void> {
    const [search, half] = [this.#search, pool.within()];
    this.#keep(pool, await (this.isLarge ? search.ofContenders(half) : search.ofAll(half)));
    // Where few openers always win, looking for more of them can outlast proving the best so far.
    const leader = search.drafts.leaders.at(0);
    if (leader) await this.value(pool.within(), leader.guess);
  }

  /** Goes on to the best of all openers. On a large list, those behind it are left for `rankRest`. */
  async tryAll(pool: Pool): Promise<void> {
    if (isSettled(this.#found)) return;
    this.#keep(pool, await this.#search.ofAll(pool, this.isLarge ? 1 : undefined));
  }

  async rankRest(pool: Pool): Promise<void> {
    if (!this.isLarge || this.#found.status !== "proved") return;
    const found = await this.#search.ofAll(pool);
    if (found.status === "proved") this.#keep(pool, found);
  }

  /** Does nothing unless it is proved that no opener always wins. */
  async findBestTry(pool: Pool): Promise<void> {
    const { tries, impossible } = this.#search.drafts;
    if (impossible) await tries.finish(pool);
  }

  /** Grows the tree of the leader so far, as there may be no time for that later. */
  async growLeadersTree(pool: Pool): Promise<void> {
    if (this.hasLeader && !isSettled(this.#found)) await this.growTrees(pool);
  }

  /** `among` are the openers to try, or null for all. */
  async findLimit(
    pool: Pool,
    listed: readonly string[],
    among: readonly string[] | null,
  ): Promise<void> {
    const { best } = await this.openers.leaders(pool);
    if (best) {
      const known = this.openers.of([
        best.guess,
        ...listed,
        ...this.#found.ranking.map(({ guess }) => guess),
      ]);
      this.#leastLimit = await findLeastLimit(pool, this.#opening, among, known);
    } else {
      const { tries, impossible } = this.#search.drafts;
      const part = pool.goal("detail");
      this.#leastLimit = await findWinnableLimit(part, this.#opening, tries.best!.tree, impossible);
    }
  }

  /** Grows the trees of whichever openers lead by now, and fills in their crib sheets. */
  async growTrees(
    pool: Pool,
  ): Promise<Pick<PerfectMode, "best" | "familiar" | "bestTry" | "cribs" | "splits">> {
    const { best, familiar } = await this.openers.leaders(pool);
    if (!best) {
      const bestTry = this.#search.drafts.tries.best!;
      const cribs = [await this.#crib(pool, bestTry.tree, "best try")];
      return { best, familiar, bestTry, cribs, splits: null };
    }
    const cribs: Crib[] = [];
    const isAsGood = familiar && familiar.total! <= best.total!;
    for (const opener of new Set(isAsGood ? [familiar, best] : [best, familiar])) {
      if (!opener) continue;
      const basis = opener.status === "proved" ? "proved" : "best found";
      cribs.push(await this.#crib(pool, opener.tree!, basis));
    }
    if (
      this.#opening.mode === "normal" &&
      best.status === "proved" &&
      !this.#splits.has(best.tree!)
    ) {
      this.#splits.set(best.tree!, await countSplits(pool, this.#opening, best.tree!));
    }
    return { best, familiar, bestTry: null, cribs, splits: this.#splits.get(best.tree!) ?? null };
  }

  /** `listed` are the openers that the report gives a total for, whatever they rank. */
  async conclude(
    pool: Pool,
    opener: string,
    listed: readonly string[],
  ): Promise<Omit<PerfectMode, "covered">> {
    const optimal = await this.openers.withTree(pool, opener);
    const trees = await this.growTrees(pool);
    const { best } = trees;
    const { status, ranking } = this.#found;
    const leaders = [...this.#bestFew, ...(best ? [best.guess] : [])];
    const openers = this.openers.of([...leaders, ...listed]).map(figuresOf);
    const isTie = (row: GuessValue): boolean =>
      row.guess !== best?.guess &&
      row.total === best?.total &&
      (status === "proved" || (row.status === "proved" && best.status === "proved"));
    const isShort = openers.length < pool.lexicon.guesses.length;
    return {
      ...trees,
      status: best && status === "unknown" ? "best-found" : status,
      ranking: best ? [best] : [],
      ties: openers.filter(isTie).map(({ guess }) => guess),
      moreTies: isShort && (status !== "proved" || ranking.at(-1)?.total === best?.total),
      optimal: status === "impossible" ? { ...optimal, status } : optimal,
      openers: status === "impossible" ? openers.map((row) => ({ ...row, status })) : openers,
      leastLimit: withKnown(this.#leastLimit!, openers),
    };
  }

  #keep({ lexicon }: Pool, found: Recommendation): void {
    this.#found = { ...found, ranking: found.ranking.slice(0, TOP) };
    const drafts = this.#search.drafts.leaders.map((draft) =>
      guessValue(lexicon, this.#opening, draft, false),
    );
    this.openers.add([...found.ranking, found.familiar, ...drafts]);
  }

  #crib(pool: Pool, tree: Tree, basis: Crib["basis"]): Promise<Crib> {
    // Unless the opener is proved, its buckets are not in the memo and can take long.
    const own = basis === "proved" ? pool : pool.goal("detail").within();
    if (!this.#cribs.has(tree)) this.#cribs.set(tree, cribOf(own, this.#opening, tree, basis));
    return this.#cribs.get(tree)!;
  }
}
