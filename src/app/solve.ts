import { alsoFit } from "../analysis/also-fit.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { GuessSearch } from "../engine/search/best-guesses.ts";
import { MOST_BY_BOUNDS, only } from "../engine/search/choices.ts";
import { Drafts } from "../engine/search/drafts.ts";
import { valueGuess, withTree } from "../engine/search/solver.ts";
import { findTrap, findTrapAfter } from "../engine/search/trap.ts";
import { type BestTry, type Recommendation, type Status } from "../engine/search/valued.ts";
import { tryFigures, type Valued, type Watcher } from "../engine/search/valued.ts";
import { chancesOf, type Likely, weightOf } from "../game/chance.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Mode, whyIllegal } from "../game/mode.ts";
import type { Position } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import { newWordNotices } from "../input/new-words.ts";
import { requireGuess } from "../input/typed-words.ts";
import type { Tree } from "../strategy/tree.ts";
import type { Context } from "./context.ts";
import { guessesIn, type PositionRequest, readPosition, withPoolFor } from "./position.ts";

export interface SolveRequest extends PositionRequest {
  /** A word to value, instead of seeking the best. */
  readonly word?: string;
  readonly top?: number;
  /** Which of the legal guesses take part. */
  readonly among?: (word: string) => boolean;
  /** Whether to try only the contenders at the opening, where there are too many answers to try all. */
  readonly contendersOnly?: boolean;
  readonly wantsTree?: boolean;
  /** Whether to go without the best try and the trap, where no win is certain. */
  readonly totalsOnly?: boolean;
}

export interface Solved extends Recommendation {
  readonly lexicon: Lexicon;
  readonly position: Position;
  /** Whether one given word was valued, rather than the best sought. */
  readonly valuing: boolean;
  /** The best strategy, if there is one and it was wanted. */
  readonly tree: Tree | null;
  readonly bestTry: BestTry | null;
  /** Null unless the status is `impossible`, and every legal guess took part or one was valued. */
  readonly trap: readonly string[] | null;
  /** Of guesses that the dictionary lacks. */
  readonly notes: readonly string[];
}

/** With `impossible` or `unknown`, the figures are null. */
export interface Figures {
  readonly guess: string | null;
  readonly total: number | null;
  readonly mean: number | null;
  readonly worst: number | null;
}

export interface RankedGuess extends Valued {
  /** Whether it could be the answer. */
  readonly candidate: boolean;
}

export interface SolveDocument extends Figures {
  readonly mode: Mode;
  readonly candidates: number;
  /** Of the candidates. A total is Σ weight × guesses. */
  readonly weight: number;
  /** Of the whole question. A guess can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly RankedGuess[];
  /** The words that were valued; none if the best was sought. */
  readonly opening: readonly string[];
  /** The best guess that a person would think of. Null if a word was valued, or none always wins. */
  readonly familiar: RankedGuess | null;
  /** With `impossible` or `unknown`, and a turn left: the likeliest way to win in time. */
  readonly bestTry: BestTry | null;
  /** With `impossible`: a small set of candidates that can't always be won from here, even alone. */
  readonly trap: readonly string[] | null;
  readonly likeliest: readonly Likely[];
  /** Dictionary words that fit the clues but can't be the answer, familiar ones first. */
  readonly alsoFit: readonly string[];
  readonly notes: readonly string[];
}

/** With no time limit, what the trap and the best try may take. Either could go on for hours. */
const TRAP_SECONDS = 3;
const TRY_SECONDS = 7;

const MOST_LIKELIEST = 20;
const MOST_ALSO_FIT = 50;

function readWord(lexicon: Lexicon, { clues, mode }: Position, typed: string): string {
  const word = requireGuess(lexicon, typed, "The word", "opening");
  const rule = whyIllegal(lexicon, word, clues, mode);
  if (rule === null) return word;
  throw new InputError(
    `${spellerOf(lexicon).show(word)} breaks ${mode} mode: ${rule}. Choose another word, or use normal mode.`,
    { option: "opening" },
  );
}

async function search(
  pool: Pool,
  position: Position,
  word: string | null,
  request: SolveRequest,
  watch: Watcher,
): Promise<{ found: Recommendation; drafts: Drafts }> {
  if (word !== null) {
    const drafts = new Drafts(position, only(word), watch);
    const result = await valueGuess(pool, position, word, watch, drafts);
    return { found: { status: result.status, ranking: [result], familiar: null }, drafts };
  }
  const isOpening = position.clues.length === 0;
  const { top = isOpening ? 1 : 5, among, contendersOnly } = request;
  const guesses = await GuessSearch.open(pool, position, { top, among, watch });
  const isFew = contendersOnly && isOpening && position.candidates.length > MOST_BY_BOUNDS;
  const found = await (isFew ? guesses.ofContenders(pool) : guesses.ofAll(pool));
  return { found, drafts: guesses.drafts };
}

/** The best guess's tree, and the figures made to agree with it. */
async function plan(
  pool: Pool,
  position: Position,
  found: Recommendation,
): Promise<Recommendation & Pick<Solved, "tree">> {
  const best = await withTree(pool, position, found.ranking[0]);
  const own = (row: Valued): Valued => (row.guess === best.guess ? best : row);
  const familiar = found.familiar && own(found.familiar);
  return { ...found, ranking: found.ranking.map(own), familiar, tree: best.tree };
}

/** What there is to say where no win is certain. */
async function deadEnd(
  pool: Pool,
  position: Position,
  word: string | null,
  { among }: SolveRequest,
  { impossible, tries }: Drafts,
): Promise<Pick<Solved, "bestTry" | "trap">> {
  if (!impossible) return { bestTry: tries.best && tryFigures(tries.best), trap: null };
  const part = pool.part(1 / 3, TRAP_SECONDS);
  const find = (): Promise<readonly string[]> =>
    word === null ? findTrap(part, position) : findTrapAfter(part, position, word);
  const trap = among ? null : await find();
  const best = await tries.finish(pool.deadline.seconds > 0 ? pool : pool.part(1, TRY_SECONDS));
  return { bestTry: best && tryFigures(best), trap };
}

/** The best guesses in a position, or what one guess is worth there. */
export async function solve(context: Context, request: SolveRequest): Promise<Solved> {
  const { lexicon } = context;
  const position = readPosition(lexicon, request);
  const word = request.word === undefined ? null : readWord(lexicon, position, request.word);
  const words = word === null ? [] : [word];
  const notes = newWordNotices(lexicon, [...guessesIn(position), ...words]);
  const asked = { lexicon, position, valuing: word !== null, notes };

  return withPoolFor(context.pool, position, words, async (pool): Promise<Solved> => {
    pool.startSearch();
    let tell = context.progress("Searching");
    const watch: Watcher = ([best], done, bestTry) => tell(done, best, bestTry);
    const { found, drafts } = await search(pool, position, word, request, watch);
    if (found.ranking[0]?.total) {
      const planned = request.wantsTree ? await plan(pool, position, found) : found;
      return { ...asked, tree: null, ...planned, bestTry: null, trap: null };
    }
    if (request.totalsOnly) return { ...asked, ...found, tree: null, bestTry: null, trap: null };
    if (drafts.impossible) tell = context.progress("No win is certain. Seeking the best try");
    const ending = await deadEnd(pool, position, word, request, drafts);
    return { ...asked, ...found, tree: null, ...ending };
  });
}

/** A trap in a position that is known to be `impossible`. */
export function trapIn(
  { lexicon, pool }: Context,
  request: PositionRequest,
): Promise<readonly string[]> {
  const position = readPosition(lexicon, request);
  return withPoolFor(pool, position, [], (own) => findTrap(own.part(1, TRAP_SECONDS), position));
}

export function solveDocument(solved: Solved): SolveDocument {
  const { lexicon, position, status, ranking, familiar, valuing, bestTry, trap, notes } = solved;
  const { mode, clues, candidates } = position;
  const isCandidate = new Set(candidates);
  const rowOf = ({ guess, total, mean, worst, status }: Valued): RankedGuess => ({
    guess,
    total,
    mean,
    worst,
    status,
    candidate: isCandidate.has(guess),
  });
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
    opening: valuing ? [guess!] : [],
    familiar: familiar && rowOf(familiar),
    bestTry,
    trap,
    likeliest: chancesOf(lexicon, candidates).slice(0, MOST_LIKELIEST),
    alsoFit: alsoFit(lexicon, clues).slice(0, MOST_ALSO_FIT),
    notes,
  };
}
