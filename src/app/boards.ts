// `solve` and `review` on several boards.
import { adviseOn, type BoardsAdvice, type BoardsValue } from "../engine/search/boards/advise.ts";
import {
  type Board,
  type BoardsClue,
  boardsAfter,
  type BoardsPosition,
  candidatesIn,
  positionOf,
} from "../game/boards.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon, Words } from "../game/lexicon.ts";
import type { Opening } from "../game/opening.ts";
import { spellerOf } from "../game/speller.ts";
import { type Variant, variantOf, type VariantOptions } from "../game/variant.ts";
import { readBoardsClues, readBoardsGame, type TypedBoardsClue } from "../input/boards.ts";
import { newWordNotices } from "../input/new-words.ts";
import { readOpening } from "../input/opening.ts";
import { whyNoDeal } from "../study/clues.ts";
import { type BoardsReview, reviewBoards as reviewGame } from "../study/review/boards.ts";
import { option, remedy } from "../text/message.ts";
import { agree, count } from "../text/prose.ts";
import type { Context, OrNull } from "./context.ts";
import { withPoolFor } from "./position.ts";
import type { SolveRequest } from "./solve.ts";

export interface BoardsRequest extends VariantOptions, Pick<SolveRequest, "opening" | "top"> {
  /** Each as `{ guess, patterns }`, or as text such as `soare=YBBYB,BBYBB`. */
  readonly clues?: readonly TypedBoardsClue[];
}

export interface SolvedBoards extends Omit<BoardsAdvice, "own"> {
  readonly lexicon: Lexicon;
  readonly clues: readonly BoardsClue[];
  readonly boards: readonly Board[];
  readonly position: BoardsPosition;
  /** The words that were valued; none if the best was sought. */
  readonly opening: Opening;
  readonly notes: readonly string[];
}

type Ranked = BoardsValue & { readonly candidate: boolean };

/** The figures are the best guess's. A mean counts the guesses until the last board is solved. */
export interface BoardsDocument
  extends
    OrNull<Omit<BoardsValue, "status">>,
    Pick<SolvedBoards, "status" | "bestTry" | "opening" | "notes"> {
  readonly mode: "normal";
  readonly boards: readonly { readonly candidates: number; readonly solved: boolean }[];
  readonly ranking: readonly Ranked[];
  readonly familiar: Ranked | null;
}

export function requireDeal(lexicon: Lexicon, { boards }: Pick<Variant, "boards">): void {
  if (lexicon.answers.length >= boards) return;
  throw new InputError({
    problem: `${boards} boards need ${boards} different answers, and the list has ${count(lexicon.answers.length, "answer")}.`,
    remedy: remedy`Lower ${option("boards")}, or use a longer list.`,
  });
}

/** The best guesses on several boards, or what some given ones are worth there. */
export async function solveBoards(context: Context, request: BoardsRequest): Promise<SolvedBoards> {
  const { lexicon } = context;
  const variant = variantOf(request);
  requireDeal(lexicon, variant);
  const clues = readBoardsClues(lexicon, variant.boards, request.clues ?? []);
  const boards = boardsAfter(lexicon, variant.boards, clues);
  const fault = boards.every(({ solved }) => solved)
    ? "Every board is solved, so there is no next guess. Leave out the last clue."
    : null;
  const problem = whyNoDeal(lexicon, boards) ?? fault;
  if (problem) throw new InputError(problem, { option: "clues" });
  const position = positionOf(boards, variant.maxGuesses - clues.length);
  const opening = readOpening(lexicon, request.opening ?? []);
  const notes = newWordNotices(lexicon, [...clues.map(({ guess }) => guess), ...opening]);

  const open = {
    clues: boards.flatMap((board) => board.clues),
    candidates: candidatesIn(position),
  };
  const advice = await withPoolFor(context.pool, open, opening, (pool) => {
    pool.startSearch();
    const tell = context.progress("Searching");
    const watch = ({ ranking }: BoardsAdvice): void => tell(0, ranking[0]);
    return adviseOn(pool, position, { top: request.top, opening, watch });
  });
  return { ...advice, lexicon, clues, boards, position, opening, notes };
}

export function boardsDocument(solved: SolvedBoards): BoardsDocument {
  const { status, ranking, familiar, bestTry, opening, notes } = solved;
  const candidates = new Set(candidatesIn(solved.position));
  const rowOf = (row: BoardsValue): Ranked => ({ ...row, candidate: candidates.has(row.guess) });
  return {
    mode: "normal",
    boards: solved.boards.map(({ candidates, solved }) => ({
      candidates: candidates.length,
      solved,
    })),
    ...{ guess: null, total: null, mean: null, worst: null, error: null, ...ranking.at(0), status },
    ranking: ranking.map(rowOf),
    familiar: familiar && rowOf(familiar),
    ...{ bestTry, opening, notes },
  };
}

export interface BoardsReviewRequest extends VariantOptions {
  readonly words: string | Words;
  /** Every board's. */
  readonly answer?: string | Words;
}

export interface BoardsReviewDocument {
  /** Just one. It is a list, as on one board. */
  readonly games: readonly BoardsReview[];
  readonly notes: readonly string[];
}

/** What each guess of a game cost, and the luck of its colours. */
export async function reviewBoards(
  { lexicon, pool, progress }: Context,
  request: BoardsReviewRequest,
): Promise<BoardsReviewDocument> {
  const variant = variantOf(request);
  const game = readBoardsGame(lexicon, variant, request);
  const review = await reviewGame(pool, game, variant.maxGuesses, progress);
  const unlisted = game.answers.filter((word) => !lexicon.isAnswer(word));
  const added = `${spellerOf(lexicon).wordList(unlisted)} ${agree(unlisted, "is", "are")} not on the list of answers, and so ${agree(unlisted, "was", "were")} added to it.`;
  const others = game.guesses.filter((word) => !unlisted.includes(word));
  const notes = [...(unlisted.length > 0 ? [added] : []), ...newWordNotices(lexicon, others)];
  return { games: [review], notes };
}
