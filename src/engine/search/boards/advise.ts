// Advice on several boards. Exact search and sampled games take turns, each with twice the work of
// the last, until the search has a strategy. So there is always advice, and an easy proof is quick.
import { greatest } from "d3-array";
import {
  type BoardsPosition,
  dealWeights,
  familiarOn,
  knownWords,
  openBoards,
} from "../../../game/boards.ts";
import { byFamiliarity } from "../../../game/familiar.ts";
import type { Lexicon, Words } from "../../../game/lexicon.ts";
import { SECOND } from "../../host/kernel.ts";
import type { Pool } from "../../pool/pool.ts";
import type { BestTry, BoardsStatus, GuessValue } from "../values.ts";
import { Proof, type Row, type Wanted } from "./proof.ts";
import { Race, type Raced, WIDEST } from "./race.ts";

/** An estimate has no total and no worst case. */
export interface BoardsValue extends GuessValue<BoardsStatus> {
  /** The standard error of an estimated mean. */
  readonly error: number | null;
}

export interface BoardsTry extends Omit<BestTry, "status"> {
  readonly status: BestTry["status"] | "estimated";
}

export interface BoardsAdvice {
  readonly status: BoardsStatus;
  readonly ranking: readonly BoardsValue[];
  readonly familiar: BoardsValue | null;
  /** With `impossible`, or where every guess lost some of its sampled games. */
  readonly bestTry: BoardsTry | null;
  /** Of the guess that was to be valued beside the best. */
  readonly own: BoardsValue | null;
}

export interface Question {
  /** By default the best guess, and four more if they are quick to prove. */
  readonly top?: number;
  /** Words to value, played in order, instead of seeking the best. */
  readonly opening?: Words;
  /** A guess to value as well as the best. */
  readonly beside?: string;
  /** Whether to go without the worst cases. */
  readonly meansOnly?: boolean;
  readonly watch?: (soFar: BoardsAdvice) => void;
}

/**
 * Exact search has no hope, and is not begun, with more deals than this, in all or in one group; or
 * with more cells of the table for the smallest board.
 */
const REACH = { deals: 3e7, inGroup: 1e6, cells: 1.5e6 };
const FIRST_WORK = SECOND / 2;
const USUAL_TOP = 5;
/** Beside a known answer, the other guesses are of little interest. */
const RUNNERS_UP_WORK = { usual: SECOND / 8, known: SECOND / 100 };
const MAX_RACED = 50;
/** A greater total would be lost in the rounding of its mean. */
const MAX_TOTAL = 1e10;

const IMPOSSIBLE = { status: "impossible", ranking: [], familiar: null, own: null } as const;

/** Of the deals in which the boards are told apart, as their colours will tell them. */
function dealsIn({ groups }: BoardsPosition, weightOf: (word: string) => number): number {
  return groups.reduce((product, { candidates, boards }) => {
    const orders = dealWeights(
      Array.from({ length: boards }, (_, i) => i + 1),
      boards,
    )[boards][0];
    return product * orders * dealWeights(candidates.map(weightOf), boards)[boards][0];
  }, 1);
}

function isWithinReach({ guesses }: Lexicon, { groups }: BoardsPosition): boolean {
  const deals = groups.map(
    ({ candidates, boards }) =>
      dealWeights(
        candidates.map(() => 1),
        boards,
      )[boards][0],
  );
  return (
    deals.reduce((product, each) => product * each) <= REACH.deals &&
    deals.every((each) => each <= REACH.inGroup) &&
    groups.some(({ candidates }) => candidates.length * guesses.length <= REACH.cells)
  );
}

function fromRace(
  lexicon: Lexicon,
  position: BoardsPosition,
  { results, ranking }: Race,
  question: Question,
): BoardsAdvice {
  const valueOf = ({ guess, mean, error }: Raced): BoardsValue => {
    return { guess, status: "estimated", total: null, mean, worst: null, error };
  };
  // A known answer has no rival, whatever the luck of the games.
  const known = question.opening?.length ? [] : knownWords(position);
  const rivals = ranking.filter(({ guess }) => known.length === 0 || known.includes(guess));
  const isFamiliar = familiarOn(lexicon, position);
  const familiar = [...rivals, ...results].find(({ guess }) => isFamiliar(guess));
  const { guess, winChance } = greatest(rivals, ({ winChance }) => winChance)!;
  const own = results.find(({ guess }) => guess === question.beside);
  return {
    status: "estimated",
    ranking: rivals.slice(0, question.top ?? USUAL_TOP).map(valueOf),
    familiar: familiar ? valueOf(familiar) : null,
    bestTry: winChance < 1 ? { guess, winChance, status: "estimated" } : null,
    own: own ? valueOf(own) : null,
  };
}

class Adviser {
  readonly #pool: Pool;
  readonly #position: BoardsPosition;
  readonly #question: Question;
  readonly #contenders: Words;
  readonly #race: Race;
  readonly #proof: Proof;
  /** The guess to value, if the best is not sought. */
  readonly #named: string | undefined;

  constructor(pool: Pool, position: BoardsPosition, question: Question, contenders: Words) {
    const { top = 1, opening = [], beside } = question;
    const keeps = [familiarOn(pool.lexicon, position), (guess: string) => guess === beside];
    this.#pool = pool;
    this.#position = position;
    this.#question = question;
    this.#contenders = contenders;
    this.#race = new Race(position, { contenders, top, keeps, then: opening.slice(1) });
    this.#proof = new Proof(pool.lexicon, position, "misses");
    this.#named = opening[0];
  }

  async advise(): Promise<BoardsAdvice> {
    const [pool, race, proof] = [this.#pool, this.#race, this.#proof];
    const { top, opening = [] } = this.#question;
    const searches = opening.length <= 1 && isWithinReach(pool.lexicon, this.#position);
    if (this.#position.turns < openBoards(this.#position)) return { ...IMPOSSIBLE, bestTry: null };
    const best = { top: top ?? 1 };
    // Each thread must warm up its code and its memo, so an easy proof is quicker on one.
    let isProved = searches && (await this.#prove(proof, pool.alone().upTo(FIRST_WORK), best));
    const rest = isProved ? pool.alone() : pool;
    if (!isProved && !this.#hasStrategy) await this.#raceOn(pool.untimed(), 1);
    for (let work = FIRST_WORK; !isProved && !pool.isSpent; work *= 2) {
      const races = (): boolean => !race.isOver && !this.#hasStrategy;
      if (races()) await this.#raceOn(searches ? pool.upTo(work) : pool);
      if (!searches) break;
      isProved = await this.#prove(proof, races() ? pool.upTo(work) : pool, best);
    }
    if (isProved && proof.rows.length === 0) return this.#bestTry();
    if (!isProved && !this.#hasStrategy) return this.#soFar();

    await this.#prove(proof, rest.finishing(), { top: 1, familiar: true });
    const brief = rest.upTo(
      RUNNERS_UP_WORK[knownWords(this.#position).length > 0 ? "known" : "usual"],
    );
    const hasRunnersUp =
      isProved && top === undefined && (await this.#prove(proof, brief, { top: USUAL_TOP }));
    const advice = this.#fromProof(isProved, top ?? (hasRunnersUp || !isProved ? USUAL_TOP : 1));
    return this.#question.meansOnly ? advice : this.#withWorstCases(advice);
  }

  get #hasStrategy(): boolean {
    const { rows } = this.#proof;
    const { beside } = this.#question;
    const needed = beside === undefined ? 1 : 1 + Number(beside !== this.#contenders[0]);
    return rows.length >= needed;
  }

  async #prove(proof: Proof, pool: Pool, wanted: Wanted): Promise<boolean> {
    const { beside, watch } = this.#question;
    if (this.#named !== undefined) return proof.value(pool, this.#named);
    if (beside !== undefined && !(await proof.value(pool, beside))) return false;
    const first = [...this.#race.results.map(({ guess }) => guess), ...this.#contenders];
    const tell = (): void => void (this.#hasStrategy && watch?.(this.#soFar()));
    return proof.rank(pool, wanted, first, tell);
  }

  async #raceOn(pool: Pool, rounds: number = Infinity): Promise<void> {
    while (rounds-- > 0 && (await this.#race.step(pool))) this.#question.watch?.(this.#soFar());
  }

  #soFar(): BoardsAdvice {
    return this.#hasStrategy
      ? this.#fromProof(false, 1)
      : fromRace(this.#pool.lexicon, this.#position, this.#race, this.#question);
  }

  #fromProof(isProved: boolean, top: number): BoardsAdvice {
    const { rows, familiar } = this.#proof;
    const weight = dealsIn(this.#position, (word) => this.#pool.lexicon.weightOf(word));
    const valueOf = ({ guess, value }: Row): BoardsValue => {
      const mean = openBoards(this.#position) + value;
      const total = mean * weight < MAX_TOTAL ? Math.round(mean * weight) : null;
      return { guess, status: "proved", total, mean, worst: null, error: null };
    };
    const own = rows.find(({ guess }) => guess === this.#question.beside);
    return {
      status: isProved ? "proved" : "best-found",
      ranking: rows.slice(0, top).map(valueOf),
      familiar: familiar ? valueOf(familiar) : null,
      bestTry: null,
      own: own ? valueOf(own) : null,
    };
  }

  async #withWorstCases(advice: BoardsAdvice): Promise<BoardsAdvice> {
    const [pool, open] = [this.#pool.finishing(), openBoards(this.#position)];
    const complete = async (row: BoardsValue): Promise<BoardsValue> => {
      const misses = await pool.attempt("boardsWorst", this.#position, row.guess, row.mean! - open);
      return { ...row, worst: misses === undefined ? null : open + misses };
    };
    const ranking = await pool.map(advice.ranking, complete, 1);
    const { familiar } = advice;
    const listed = ranking.find(({ guess }) => guess === familiar?.guess);
    return { ...advice, ranking, familiar: listed ?? (familiar && (await complete(familiar))) };
  }

  /** No win is certain. */
  async #bestTry(): Promise<BoardsAdvice> {
    const losses = new Proof(this.#pool.lexicon, this.#position, "loss");
    const isProved = await this.#prove(losses, this.#pool, { top: 1 });
    if (losses.rows.length === 0) {
      await this.#raceOn(this.#pool.untimed(), 1);
      return { ...IMPOSSIBLE, bestTry: this.#soFar().bestTry };
    }
    const [{ guess, value }] = losses.rows;
    const status = isProved ? "proved" : "best-found";
    return { ...IMPOSSIBLE, bestTry: { guess, winChance: Math.max(0, 1 - value), status } };
  }
}

/** The guesses to race, and to search first. A known answer has no rival. */
async function contendersIn(
  pool: Pool,
  position: BoardsPosition,
  question: Question,
): Promise<Words> {
  const { opening = [], top = 1 } = question;
  if (opening.length > 0) return [opening[0]];
  const known = knownWords(position).sort(byFamiliarity(pool.lexicon));
  if (known.length > 0) return [known[0]];
  const all = Math.max(WIDEST, Math.min(MAX_RACED, top));
  return pool.run("boardsContenders", position, { all, familiar: 3 });
}

/** The best guesses on several boards, or what some given ones are worth there. */
export async function adviseOn(
  pool: Pool,
  position: BoardsPosition,
  question: Question,
): Promise<BoardsAdvice> {
  const contenders = [await contendersIn(pool, position, question), question.beside ?? []].flat();
  const advice = await new Adviser(pool, position, question, [...new Set(contenders)]).advise();
  return question.opening?.length ? { ...advice, familiar: null } : advice;
}
