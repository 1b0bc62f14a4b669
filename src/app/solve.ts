import { alsoFit } from "../analysis/also-fit.ts";
import { bestOpeners, contendersFor } from "../analysis/best-opener.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { bestGuesses } from "../engine/search/best-guesses.ts";
import { valueGuess, type Watcher, withTree } from "../engine/search/solver.ts";
import { inOrder, type Planned, type Recommendation } from "../engine/search/valued.ts";
import type { Status, Valued } from "../engine/search/valued.ts";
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
}

export interface Solved extends Recommendation {
  readonly lexicon: Lexicon;
  readonly position: Position;
  /** Whether one given word was valued, rather than the best sought. */
  readonly valuing: boolean;
  /** The best strategy, if there is one and it was wanted. */
  readonly tree: Tree | null;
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
  readonly likeliest: readonly Likely[];
  /** Dictionary words that fit the clues but can't be the answer, familiar ones first. */
  readonly alsoFit: readonly string[];
  readonly notes: readonly string[];
}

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

/** The best guesses in a position, or what one guess is worth there. */
export async function solve(context: Context, request: SolveRequest): Promise<Solved> {
  const { lexicon } = context;
  const position = readPosition(lexicon, request);
  const word = request.word === undefined ? null : readWord(lexicon, position, request.word);
  const { top = position.clues.length === 0 ? 1 : 5, among, contendersOnly, wantsTree } = request;

  async function search(pool: Pool): Promise<Recommendation> {
    const contenders =
      contendersOnly && position.clues.length === 0 && (await contendersFor(pool, lexicon));
    const tell = context.progress("Searching");
    const watch: Watcher = ([best], done) => tell(done, best);
    if (contenders) return bestOpeners(pool, position, contenders, top, watch);
    if (word === null) return bestGuesses(pool, position, { top, among, watch });
    const result = await valueGuess(pool, position, word, watch);
    return { status: result.status, ranking: [result], familiar: null };
  }

  const words = word === null ? [] : [word];
  const notes = newWordNotices(lexicon, [...guessesIn(position), ...words]);
  return withPoolFor(context.pool, position, words, async (pool) => {
    const found = await search(pool.startSearch());
    // A best-found total is that of its tree. A proved one needs its tree only if that is wanted.
    const plan = async (result: Valued): Promise<Planned> =>
      result.status === "best-found" ? withTree(pool, position, result) : { ...result, tree: null };
    const rival = found.ranking.some(({ guess }) => guess === found.familiar?.guess)
      ? null
      : found.familiar;
    const planned = await pool.map([...found.ranking, ...(rival ? [rival] : [])], plan);
    const ranking = inOrder(lexicon, position, planned).slice(0, found.ranking.length);
    const familiar = planned.find(({ guess }) => guess === found.familiar?.guess) ?? null;
    const [best] = ranking;
    const tree =
      wantsTree && best ? (best.tree ?? (await withTree(pool, position, best)).tree) : null;
    const { status } = found;
    return { lexicon, position, status, ranking, familiar, valuing: word !== null, tree, notes };
  });
}

export function solveDocument(solved: Solved): SolveDocument {
  const { lexicon, position, status, ranking, familiar, valuing, notes } = solved;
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
    likeliest: chancesOf(lexicon, candidates).slice(0, MOST_LIKELIEST),
    alsoFit: alsoFit(lexicon, clues).slice(0, MOST_ALSO_FIT),
    notes,
  };
}
