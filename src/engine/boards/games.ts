// Sampled games on several boards, for positions that are too large to search. The player plays a
// known answer at once, and otherwise the guess of most merit. A game's deal depends only on the
// seed and its number, so two plans are compared on the same deals.
import { maxIndex } from "d3-array";
import { type BoardsPosition, dealWeights, drawDeal, openBoards } from "../../game/boards.ts";
import type { Words } from "../../game/lexicon.ts";
import { randomOf, stir } from "../../strategy/random.ts";
import { Merits } from "./merit.ts";
import type { Table } from "./table.ts";

export interface Plan {
  /** Played first, whatever their colours. */
  readonly opening: Words;
  /** Whether known answers are kept until no board is in doubt. */
  readonly holds?: boolean;
}

/** Sums over some games. */
export interface Tally {
  readonly games: number;
  readonly misses: number;
  readonly squares: number;
  readonly lost: number;
}

/** One board's candidates, heaviest first, and what has been worked out for them. */
interface Bucket {
  readonly words: readonly number[];
  readonly weight: number;
  /** Of the probes. */
  merits?: Float32Array;
  /** By guess and pattern. */
  next?: Map<number, Bucket>;
}

interface Dealt {
  readonly answer: number;
  bucket: Bucket;
}

/** The player looks at so many probes, and at each candidate with this chance or more. */
const PROBES = 2000;
const LIKELY = 1 / 16;
/** A smaller bucket is split again sooner than it is looked up. */
const LEAST_KEPT = 16;
/** Past so many buckets, all are dropped. */
const MAX_KEPT = 10_000;

/** Words with few repeated letters, and no two with the same letters, from all over the dictionary. */
function probesOf({ kernel: { lexicon } }: Table): number[] {
  const byLetters = new Map<string, { word: number; order: number }>();
  lexicon.guesses.forEach((guess, word) => {
    const letters = [...new Set(Array.from(lexicon.letters(guess)))].sort();
    const order = randomOf(word, 0) - letters.length;
    const key = lexicon.guesses.length > PROBES ? letters.join() : guess;
    if (!byLetters.has(key) || lexicon.isAnswer(guess)) byLetters.set(key, { word, order });
  });
  const chosen = [...byLetters.values()].sort((a, b) => a.order - b.order).slice(0, PROBES);
  return chosen.map(({ word }) => word).sort((a, b) => a - b);
}

export class SampledGames {
  readonly #table: Table;
  readonly #merits: Merits;
  readonly #probes: readonly number[];
  readonly #sums: Float32Array;
  readonly #roots = new Map<string, Bucket>();
  #kept = 0;

  constructor(table: Table) {
    this.#table = table;
    this.#merits = new Merits(table);
    this.#probes = probesOf(table);
    this.#sums = new Float32Array(this.#probes.length);
  }

  /** Plays the games whose numbers are from `first` to below `end`. */
  play(position: BoardsPosition, plan: Plan, seed: number, first: number, end: number): Tally {
    const table = this.#table;
    if (this.#kept > MAX_KEPT) {
      this.#roots.clear();
      this.#kept = 0;
    }
    const groups = position.groups.map(({ candidates, boards }) => {
      const [words, key] = [table.candidates(candidates), candidates.join(" ")];
      if (!this.#roots.has(key)) this.#roots.set(key, this.#bucketOf(words));
      const weights = words.map((word) => table.weights[word]);
      return { bucket: this.#roots.get(key)!, rows: dealWeights(weights, boards) };
    });
    const opening = plan.opening.map((word) => table.numberOf(word));
    const spare = position.turns - openBoards(position);
    const tally = { games: end - first, misses: 0, squares: 0, lost: 0 };
    for (let game = first, draws = 0; game < end; game++, draws = 0) {
      const random = (): number => randomOf(stir(seed, game), draws++);
      const boards = groups.flatMap(({ bucket, rows }) =>
        drawDeal(rows, random).map((place) => ({ answer: bucket.words[place], bucket })),
      );
      const { expected, missed } = this.#game(boards, opening, spare, plan.holds);
      tally.misses += expected;
      tally.squares += expected ** 2;
      tally.lost += Number(missed > spare);
    }
    return tally;
  }

  /** `expected` sums each guess's chance of a miss. It has the same mean as `missed`, and varies less. */
  #game(
    boards: Dealt[],
    opening: readonly number[],
    spare: number,
    holds?: boolean,
  ): { expected: number; missed: number } {
    let [expected, missed] = [0, 0];
    for (let turn = 0; boards.length > 0; turn++) {
      const inDoubt = boards.filter(({ bucket }) => bucket.words.length > 1);
      if (inDoubt.length === 0 && turn >= opening.length) break;
      const known = holds ? undefined : boards.find((board) => !inDoubt.includes(board));
      const guess = opening[turn] ?? known?.answer ?? this.#choose(inDoubt, missed !== spare);
      const hoping = boards.filter(({ bucket }) => bucket.words.includes(guess));
      const left = boards.filter(({ answer }) => answer !== guess);
      const miss = Number(left.length === boards.length);
      missed += miss;
      expected +=
        hoping.length === 1 ? 1 - this.#table.weights[guess] / hoping[0].bucket.weight : miss;
      for (const board of left) board.bucket = this.#after(board, guess);
      boards = left;
      this.#table.spend(100 * boards.length);
    }
    return { expected, missed };
  }

  #choose(boards: readonly Dealt[], mayProbe: boolean): number {
    const { weights } = this.#table;
    const likely = boards.flatMap(({ bucket }) =>
      bucket.words.filter((word) => weights[word] >= LIKELY * bucket.weight),
    );
    const hopefuls = likely.length > 0 ? likely : boards[0].bucket.words.slice(0, 1);
    const own = new Float32Array(hopefuls.length);
    let most = 0;
    for (const { bucket } of boards) {
      addTo(own, this.#merits.of(bucket.words, hopefuls));
      most += this.#merits.mostOf(bucket.words);
    }
    const hope = maxIndex(own);
    if (!mayProbe || own[hope] >= most) return hopefuls[hope];
    const sums = this.#sums.fill(0);
    for (const { bucket } of boards)
      addTo(sums, (bucket.merits ??= this.#merits.of(bucket.words, this.#probes)));
    let probe = 0;
    for (let i = 1; i < sums.length; i++) if (sums[i] > sums[probe]) probe = i;
    return sums[probe] > own[hope] ? this.#probes[probe] : hopefuls[hope];
  }

  #after({ answer, bucket }: Dealt, guess: number): Bucket {
    const { rows, patterns } = this.#table;
    const pattern = rows[answer][guess];
    const key = guess * patterns + pattern;
    let next = bucket.next?.get(key);
    if (next) return next;
    next = this.#bucketOf(bucket.words.filter((word) => rows[word][guess] === pattern));
    if (bucket.words.length >= LEAST_KEPT) {
      (bucket.next ??= new Map()).set(key, next);
      this.#kept++;
    }
    return next;
  }

  #bucketOf(words: readonly number[]): Bucket {
    const weight = words.reduce((sum, word) => sum + this.#table.weights[word], 0);
    return { words, weight, merits: undefined, next: undefined };
  }
}

function addTo(sums: Float32Array, more: Float32Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += more[i];
}
