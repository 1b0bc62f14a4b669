import type { OpeningScore } from "../engine/pool/openings.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { GuessSearch } from "../engine/search/best-guesses.ts";
import { MAX_SMALL_LIST, only } from "../engine/search/choices.ts";
import { Drafts } from "../engine/search/drafts.ts";
import {
  playAtRandom,
  type RandomPlay,
  tryOpening,
  valueOpening,
} from "../engine/search/openings/value.ts";
import { valueGuess, withTree } from "../engine/search/solver.ts";
import { findTrapAfter } from "../engine/search/trap.ts";
import {
  type BestTry,
  type GuessValue,
  type Recommendation,
  type Status,
  tryFigures,
  type Watcher,
} from "../engine/search/values.ts";
import { chancesOf, type Likely, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import type { Opening } from "../game/opening.ts";
import type { Position } from "../game/position.ts";
import { newWordNotices } from "../input/new-words.ts";
import { readOpening } from "../input/opening.ts";
import type { Tree } from "../strategy/tree.ts";
import { alsoFit } from "../study/clues.ts";
import type { Context, OrNull } from "./context.ts";
import { DEFAULT_SEED } from "./defaults.ts";
import { guessesIn, type PositionRequest, readPosition, withPoolFor } from "./position.ts";
import { requireLegal, yardstick } from "./solve-opening.ts";

export interface SolveRequest extends PositionRequest {
  /** A word to value, or up to four to be played in order, instead of seeking the best. */
  readonly opening?: string | readonly string[];
  /** How many guesses to rank. By default, 1 at the opening and 5 after a clue. */
  readonly top?: number;
  /** Which of the legal guesses take part. With this, no trap is sought. */
  readonly among?: (word: string) => boolean;
  /** Whether to try only the contenders at the opening, where there are too many answers to try all. */
  readonly contendersOnly?: boolean;
  readonly wantsTree?: boolean;
  /** Whether to go without the best try and the trap, where no win is certain. */
  readonly totalsOnly?: boolean;
  /** Whether to set an opening of several words beside perfect play. */
  readonly compares?: boolean;
}

/** What is the same in a result and in its document. */
interface Outcome {
  /** The words that were valued; none if the best was sought. */
  readonly opening: Opening;
  /** For several words: how games go if any candidate is guessed afterwards. */
  readonly random: RandomPlay | null;
  /** For several words: the best guess, with the status of that claim. */
  readonly perfect: GuessValue | null;
  /** With `impossible` or `unknown`, and a turn left: the likeliest way to win in time. */
  readonly bestTry: BestTry | null;
  /** With `impossible`: a small set of candidates that can't always be won from here, even alone. */
  readonly trap: readonly string[] | null;
  /** Of guesses that the dictionary lacks. */
  readonly notes: readonly string[];
}

export interface Solved extends Outcome, Omit<Recommendation, "bestTry"> {
  readonly lexicon: Lexicon;
  readonly position: Position;
  /** Of the words that were valued. */
  readonly score: OpeningScore | null;
  /** The best strategy, if there is one and it was wanted. */
  readonly tree: Tree | null;
}

export interface RankedGuess extends GuessValue {
  /** Whether it could be the answer. */
  readonly candidate: boolean;
}

/** The figures are the best guess's, and the score is that of the words that were valued. */
export interface SolveDocument
  extends Outcome, OrNull<Omit<GuessValue, "status">>, OrNull<OpeningScore> {
  readonly mode: Mode;
  readonly candidates: number;
  /** Of the candidates. A total is Σ weight × guesses. */
  readonly weight: number;
  /** Of the whole question. A guess can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly RankedGuess[];
  /** For several words: what they take beyond perfect play, on average. */
  readonly cost: number | null;
  /** The best guess that a person would think of. Null if a word was valued, or none always wins. */
  readonly familiar: RankedGuess | null;
  readonly likeliest: readonly Likely[];
  /** Dictionary words that fit the clues but can't be the answer, familiar ones first. */
  readonly alsoFit: readonly string[];
}

const MAX_LIKELIEST = 20;
const MAX_ALSO_FIT = 50;

/** What a search found, and the way to a best try should that be no strategy. */
interface Searched {
  readonly found: Recommendation;
  /** The best try so far or, given a pool, after more search. */
  bestTry(pool: Pool | null): Promise<BestTry | null>;
}

function valuation(result: GuessValue): Recommendation {
  return { status: result.status, ranking: [result], familiar: null };
}

function triesOf({ tries }: Drafts): Searched["bestTry"] {
  return async (pool) => {
    const best = pool ? await tries.finish(pool) : tries.best;
    return best && tryFigures(best);
  };
}

async function search(
  pool: Pool,
  position: Position,
  opening: Opening,
  request: SolveRequest,
  watch: Watcher,
): Promise<Searched> {
  if (opening.length > 1) {
    const fixed = { position, opening };
    const result = await valueOpening(pool, fixed, watch);
    const bestTry: Searched["bestTry"] = async (more) =>
      position.turns > 0 ? tryOpening(more ?? pool, fixed) : null;
    return { found: valuation(result), bestTry };
  }
  if (opening.length === 1) {
    const drafts = new Drafts(position, only(opening[0]), watch);
    const result = await valueGuess(pool, position, opening[0], watch, drafts);
    return { found: valuation(result), bestTry: triesOf(drafts) };
  }
  const isOpening = position.clues.length === 0;
  const { top = isOpening ? 1 : 5, among, contendersOnly } = request;
  const guesses = await GuessSearch.open(pool, position, { top, among, watch });
  const isFew = contendersOnly && isOpening && position.candidates.length > MAX_SMALL_LIST;
  const found = await (isFew ? guesses.ofContenders(pool) : guesses.ofAll(pool));
  return { found, bestTry: triesOf(guesses.drafts) };
}

/** The best guess's tree, and the figures made to agree with it. */
async function withStrategy(
  pool: Pool,
  position: Position,
  opening: Opening,
  found: Recommendation,
): Promise<Recommendation & Pick<Solved, "tree">> {
  const best = await withTree(pool, position, found.ranking[0], opening.slice(1));
  const own = (row: GuessValue): GuessValue => (row.guess === best.guess ? best : row);
  const familiar = found.familiar && own(found.familiar);
  return { ...found, ranking: found.ranking.map(own), familiar, tree: best.tree };
}

/** What there is to say where no win is certain. */
async function deadEnd(
  pool: Pool,
  position: Position,
  opening: Opening,
  { among }: SolveRequest,
  { found, bestTry }: Searched,
): Promise<Pick<Solved, "bestTry" | "trap">> {
  if (found.status !== "impossible") return { bestTry: await bestTry(null), trap: null };
  // With no time limit, either search could go on for hours, so they share one allowance.
  const details = pool.goal("detail");
  const forTrap = details.goal("background");
  const [best, trap] = await Promise.all([
    bestTry((pool.deadline.seconds > 0 ? pool : details).goal("headline")),
    among ? null : findTrapAfter(forTrap, position, opening),
  ]);
  return { bestTry: best, trap };
}

/** The best guesses in a position, or what some given ones are worth there. */
export async function solve(context: Context, request: SolveRequest): Promise<Solved> {
  const { lexicon } = context;
  const position = readPosition(lexicon, request);
  const opening = readOpening(lexicon, request.opening ?? []);
  requireLegal(lexicon, { position, opening });
  const notes = newWordNotices(lexicon, [...guessesIn(position), ...opening]);

  return withPoolFor(context.pool, position, opening, async (pool): Promise<Solved> => {
    pool.startSearch();
    let tell = context.progress("Searching");
    const watch: Watcher = (...update) => tell(...update);
    const searched = await search(pool, position, opening, request, watch);
    const { found } = searched;
    const isFixed = opening.length > 1;
    const solved: Solved = {
      ...{ lexicon, position, opening, notes, ...found },
      ...{ tree: null, bestTry: null, trap: null, perfect: null },
      score: opening.length > 0 ? (await pool.run("scoreOpenings", position, [opening]))[0] : null,
      random: isFixed ? await playAtRandom(pool, [{ position, opening }], DEFAULT_SEED) : null,
    };
    if (found.ranking[0]?.total) {
      const grown = request.wantsTree ? await withStrategy(pool, position, opening, found) : found;
      const compares = isFixed && request.compares;
      const perfect = compares ? await yardstick(pool, position, context.progress) : null;
      return { ...solved, ...grown, perfect };
    }
    if (request.totalsOnly) return solved;
    if (found.status === "impossible")
      tell = context.progress("No win is certain. Seeking the best try");
    return { ...solved, ...(await deadEnd(pool, position, opening, request, searched)) };
  });
}

/** What an opening takes beyond perfect play, on average. It is a strategy itself, so never less. */
export function costOf({ ranking, perfect }: Solved): number | null {
  return perfect && Math.max(0, ranking[0].mean! - perfect.mean!);
}

export function solveDocument(solved: Solved): SolveDocument {
  const { lexicon, position, status, ranking, familiar, opening, score, bestTry, trap } = solved;
  const { mode, clues, candidates } = position;
  const isCandidate = new Set(candidates);
  const rowOf = ({ guess, total, mean, worst, status }: GuessValue): RankedGuess => {
    const candidate = isCandidate.has(guess);
    return { guess, total, mean, worst, status, candidate };
  };
  const { guess = null, total = null, mean = null, worst = null } = ranking.at(0) ?? {};
  return {
    mode,
    candidates: candidates.length,
    weight: weightOf(lexicon, candidates),
    status,
    guess,
    total,
    mean,
    worst,
    ranking: ranking.map(rowOf),
    opening,
    ...(score ?? { entropyBits: null, buckets: null, largestBucket: null }),
    random: solved.random,
    perfect: solved.perfect,
    cost: costOf(solved),
    familiar: familiar && rowOf(familiar),
    bestTry,
    trap,
    likeliest: chancesOf(lexicon, candidates).slice(0, MAX_LIKELIEST),
    alsoFit: alsoFit(lexicon, clues).slice(0, MAX_ALSO_FIT),
    notes: solved.notes,
  };
}

/** Where the number of boards was given, a document has the fields that it would have with more. */
export function oneBoard({ candidates }: SolveDocument, boards: number | undefined): object {
  return boards === undefined ? {} : { boards: [{ candidates, solved: false }], error: null };
}
