import { weightOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { MODES } from "../../game/mode.ts";
import { keyOf, type Position } from "../../game/position.ts";
import type { Scores } from "../../strategy/scores.ts";
import { entropyBy, instantiate, type KernelExports, NEVER } from "./instance.ts";
import { answerNumbers, indexOf } from "./numbering.ts";
import { OpeningCalls } from "./opening-calls.ts";
import type { Workspace } from "./workspace.ts";

/** A strategy that a search found. */
export interface Found {
  readonly guess: string;
  readonly total: number;
  readonly worst: number;
}

/** The legal guesses that split a position, by rising bound, as indexes into the dictionary. */
export interface Shortlist {
  readonly guesses: Int32Array;
  /** The least that each could total. */
  readonly bounds: Int32Array;
  /** For each, a guess that dominates it, or -1. */
  readonly dominators: Int32Array;
}

/** A guess, and the weight of the answers that a strategy from it fails to win in time. */
export interface Try {
  readonly guess: string;
  readonly lost: number;
}

/** The work that a thread does in a second, roughly. */
export const SECOND = 3e10;

const SPENT = new Error("The work allowed is spent.");
const MAX_TURNS = 65_535;

/** One thread's kernel, in the game's terms. Each call is about the position last opened. */
export class Kernel {
  readonly lexicon: Lexicon;
  /** Called often during a search; it may throw to abandon it. */
  poll: () => void = () => {};

  readonly #workspace: Workspace;
  readonly #exports: KernelExports;
  readonly #words: Map<string, number>;
  readonly #answers: Map<string, number>;
  readonly #candidates: Uint16Array;
  readonly #wordList: Int32Array;
  #key = "";
  /** The candidates of the open position. */
  #open: readonly string[] = [];
  #turns = 0;
  #filled = false;
  #charged = 0;

  constructor(lexicon: Lexicon, workspace: Workspace, thread: number = 0) {
    this.lexicon = lexicon;
    this.#workspace = workspace;
    this.#exports = instantiate(workspace, thread, () => this.poll());
    this.#words = indexOf(lexicon.guesses);
    this.#answers = answerNumbers(lexicon);
    const { buffer } = workspace.memory;
    this.#candidates = new Uint16Array(buffer, this.#exports.candidates.value >>> 0);
    this.#wordList = new Int32Array(buffer, this.#exports.wordList.value >>> 0);
  }

  /** Guesses tried so far. */
  get nodes(): number {
    return this.#exports.nodeCount();
  }

  /** A measure of the work done so far that needs no clock. */
  get work(): number {
    return this.#exports.workDone() + this.#charged;
  }

  /** Counts work that a search did outside the kernel, and polls. */
  charge(work: number): void {
    this.#charged += work;
    this.poll();
  }

  open(position: Position): this {
    const { candidates, barred } = position;
    this.#turns = Math.min(position.turns, MAX_TURNS);
    const key = keyOf(position);
    if (key === this.#key) return this;
    this.#key = key;
    this.#open = candidates;
    this.#filled = false;
    candidates.forEach((word, i) => (this.#candidates[i] = this.#answers.get(word)!));
    if (this.lexicon.weights) this.#candidates.subarray(0, candidates.length).sort();
    const played = [...new Set(position.clues.map(({ guess }) => guess))];
    const lacking = barred?.words ?? [];
    this.#list([...played, ...lacking]);
    const mode = MODES.indexOf(position.mode);
    this.#exports.open(candidates.length, mode, played.length, lacking.length, barred?.key ?? 0);
    return this;
  }

  /** A `Scorer` for the open position. */
  score(given?: readonly string[], untilApart: boolean = false): Scores {
    if (given) this.#list(given);
    let count = given?.length ?? this.#exports.listLegal();
    const start = this.#exports.score(count, untilApart) >>> 0;
    const raw = new Float64Array(this.#workspace.memory.buffer, start, count * 4);
    for (let i = 0; untilApart && i < count; i++) if (raw[4 * i + 3] === 1) count = i + 1;
    const all = this.lexicon.guesses;
    const listed = (): string[] => Array.from(this.#wordList.subarray(0, count), (i) => all[i]);
    const whole = given ?? all;
    const words = count === whole.length ? whole : listed();
    const [entropy, expectedRemaining, buckets, largest] = Array.from(
      { length: 4 },
      () => new Float64Array(count),
    );
    const weight = weightOf(this.lexicon, this.#open);
    const bitsFrom = entropyBy(weight);
    for (let i = 0; i < count; i++) {
      entropy[i] = bitsFrom(raw[4 * i]);
      expectedRemaining[i] = raw[4 * i + 1] / weight;
      buckets[i] = raw[4 * i + 2];
      largest[i] = raw[4 * i + 3];
    }
    return { words, entropy, expectedRemaining, buckets, largest };
  }

  /** A candidate's row of the pattern table: base 3, grey 0 to green 2, first tile lowest. */
  row(candidate: string): ArrayLike<number> {
    const { memory, layout } = this.#workspace;
    const Cells = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array }[layout.cellBytes];
    const start = this.#search().rowOf(this.#answers.get(candidate)!) >>> 0;
    return new Cells(memory.buffer, start, this.#words.size);
  }

  /** Speeds up the trying of many guesses here. */
  prepare(): this {
    this.#search().prepare();
    return this;
  }

  /** A shortlist without the dominating guesses, which spares the work of `prepare`. */
  bounds(limit: number = NEVER): Omit<Shortlist, "dominators"> {
    const [count, words, bounds] = this.#integers(this.#search().shortlist(this.#turns, limit), 3);
    const copy = (address: number): Int32Array => this.#integers(address, count).slice();
    return { guesses: copy(words), bounds: copy(bounds) };
  }

  shortlist(): Shortlist {
    const byWord = this.#integers(this.#search().prepare(), this.#words.size);
    const { guesses, bounds } = this.bounds();
    return { guesses, bounds, dominators: guesses.map((word) => byWord[word]) };
  }

  /** A strategy with the least total, from `guess` if given. Null if none beats the limit. */
  least(guess?: string, limit: number = NEVER, turns: number = this.#turns): Found | null {
    const search = this.#search();
    const total =
      guess === undefined
        ? search.least(turns, limit)
        : search.leastWith(turns, this.#words.get(guess)!, limit);
    return total < limit ? this.#found(total, guess) : null;
  }

  /** Some strategy; a wider beam finds a better one. Null proves that none always wins. */
  draft(beamWidth: number, guess?: string): Found | null {
    const search = this.#search();
    const total =
      guess === undefined
        ? search.drafted(this.#turns, beamWidth)
        : search.draftedWith(this.#turns, this.#words.get(guess)!, beamWidth);
    return total < NEVER ? this.#found(total, guess) : null;
  }

  /** The first guess of a strategy that loses the least weight, and that weight. */
  bestTry(beamWidth: number): Try {
    const lost = this.#search().leastLost(this.#turns, beamWidth);
    return { guess: this.lexicon.guesses[this.#exports.foundGuess()], lost };
  }

  /** The least weight that is lost after this guess; or else the limit or more. */
  lostAfter(guess: string, beamWidth: number, limit: number = NEVER): number {
    return this.#search().leastLostWith(this.#turns, this.#words.get(guess)!, beamWidth, limit);
  }

  /** The sum of `xLogX` over the buckets' weights, for the guess with the most entropy. */
  leastLogs(): number {
    return this.#search().leastLogs();
  }

  /** The calls about a fixed opening from here. They are valid until this is next called. */
  after(words: readonly string[]): OpeningCalls {
    const numbers = words.map((word) => this.#words.get(word)!);
    return new OpeningCalls(this.#search(), this.#workspace.memory.buffer, this.#turns, numbers);
  }

  /** The result of a search, or undefined if it takes more than so much work. */
  within<T>(work: number, search: () => T): T | undefined {
    const { poll } = this;
    const end = this.work + work;
    this.poll = () => {
      poll();
      if (this.work > end) throw SPENT;
    };
    try {
      return search();
    } catch (error) {
      if (error === SPENT) return undefined;
      throw error;
    } finally {
      this.poll = poll;
    }
  }

  /** Notes the best strategy that several threads found between them. */
  conclude({ guess, total, worst }: Found, proved: boolean): void {
    this.#search().conclude(this.#turns, this.#words.get(guess)!, total, worst, proved);
  }

  /** A best guess that depends on the position alone. The position must be winnable. */
  choose(): string {
    return this.lexicon.guesses[this.#search().choose(this.#turns)];
  }

  #found(total: number, guess?: string): Found {
    guess ??= this.lexicon.guesses[this.#exports.foundGuess()];
    return { guess, total, worst: this.#exports.foundDepth() };
  }

  #search(): KernelExports {
    if (!this.#filled) {
      if (!this.#workspace.layout.hasTable) {
        throw new Error("The pattern table is over its budget, so there can be no exact search.");
      }
      this.#exports.fill();
      this.#filled = true;
    }
    return this.#exports;
  }

  #list(words: readonly string[]): void {
    words.forEach((word, i) => (this.#wordList[i] = this.#words.get(word)!));
  }

  #integers(address: number, count: number): Int32Array {
    return new Int32Array(this.#workspace.memory.buffer, address >>> 0, count);
  }
}
