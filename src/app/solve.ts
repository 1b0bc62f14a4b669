import { bestOpeners } from "../analysis/best-opener.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { bestGuesses, valueGuess, type Watcher, withTree } from "../engine/search/solver.ts";
import { inOrder, type Planned, type Ranking, type Status } from "../engine/search/valued.ts";
import type { Valued } from "../engine/search/valued.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Mode, whyIllegal } from "../game/mode.ts";
import type { Position } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import { requireWord } from "../input/typed-words.ts";
import type { Tree } from "../strategy/tree.ts";
import type { Context } from "./context.ts";
import { type PositionRequest, readPosition, withPoolFor } from "./position.ts";

export interface SolveRequest extends PositionRequest {
  /** A word to value, instead of seeking the best. */
  readonly word?: string;
  readonly top?: number;
  /** Which of the legal guesses take part. */
  readonly among?: (word: string) => boolean;
  /** The only guesses to try, where there are too many to try all. */
  readonly contenders?: readonly string[] | null;
  readonly wantsTree?: boolean;
}

export interface Solved extends Ranking {
  readonly position: Position;
  /** Whether one given word was valued, rather than the best sought. */
  readonly valuing: boolean;
  /** The best strategy, if there is one and it was wanted. */
  readonly tree: Tree | null;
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
  /** Of the whole question. A guess can have a proved total without being proved the best. */
  readonly status: Status;
  readonly ranking: readonly RankedGuess[];
}

function readWord(lexicon: Lexicon, { clues, mode }: Position, typed: string): string {
  const word = requireWord(lexicon, typed, "The word", "opening");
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
  const { top = position.clues.length === 0 ? 1 : 5, among, contenders, wantsTree } = request;

  async function search(pool: Pool): Promise<Ranking> {
    const tell = context.progress("Searching");
    const watch: Watcher = ([best], done) => tell(done, best);
    if (contenders) return bestOpeners(pool, position, contenders, top, tell);
    if (word === null) return bestGuesses(pool, position, { top, among, watch });
    const result = await valueGuess(pool, position, word, watch);
    return { status: result.status, ranking: [result] };
  }

  return withPoolFor(context.pool, position, async (pool) => {
    const { status, ranking: found } = await search(pool.startSearch());
    // A best-found total is that of its tree. A proved one needs its tree only if that is wanted.
    const planned = await pool.map(found, async (result): Promise<Planned> =>
      result.status === "best-found" ? withTree(pool, position, result) : { ...result, tree: null },
    );
    const ranking = inOrder(position, planned);
    const [best] = ranking;
    const tree =
      wantsTree && best ? (best.tree ?? (await withTree(pool, position, best)).tree) : null;
    return { position, status, ranking, valuing: word !== null, tree };
  });
}

export function solveDocument({ position, status, ranking }: Solved): SolveDocument {
  const { mode, candidates } = position;
  const isCandidate = new Set(candidates);
  const { guess = null, total = null, mean = null, worst = null } = ranking.at(0) ?? {};
  return {
    mode,
    candidates: candidates.length,
    status,
    guess,
    total,
    mean,
    worst,
    ranking: ranking.map(({ guess, total, mean, worst, status }) => ({
      guess,
      total,
      mean,
      worst,
      status,
      candidate: isCandidate.has(guess),
    })),
  };
}
