// What the page can ask of a worker. `tell` passes on the best answer so far.
import { type AdversaryDocument, solveAdversary } from "../../app/adversary.ts";
import { type BoardsReviewRequest, reviewBoards } from "../../app/boards.ts";
import { compare } from "../../app/compare.ts";
import { Context } from "../../app/context.ts";
import { boardsHint, hint } from "../../app/hint.ts";
import { openings } from "../../app/openings.ts";
import { rank } from "../../app/rank.ts";
import { review, type ReviewRequest } from "../../app/review.ts";
import { solve, type Solved, type SolveRequest } from "../../app/solve.ts";
import { MB } from "../../engine/host/layout.ts";
import { ownThread } from "../../engine/pool/threads.ts";
import {
  figuresOf,
  type GuessValue,
  leadOf,
  type Recommendation,
} from "../../engine/search/values.ts";
import type { BoardsClue } from "../../game/boards.ts";
import { withoutAccents } from "../../game/fold.ts";
import { Lexicon, type Words } from "../../game/lexicon.ts";
import { candidatesAfter, type Position } from "../../game/position.ts";
import { alphabetical, normalise } from "../../game/spelling.ts";
import { limitOn } from "../../game/variant.ts";
import type { UserFile } from "../../input/decode.ts";
import { type ReadGames, readGames, type Selection } from "../../input/games.ts";
import { exclusionNote, readPastAnswers } from "../../input/past-answers.ts";
import type { LetterShapes } from "../../input/screenshot/letters.ts";
import { readPicture, type Reading } from "../../input/screenshot/read.ts";
import type { PageData } from "../../report/page-data.ts";
import { IN_PAGE } from "../../report/wording.ts";
import { TIE } from "../../strategy/scores.ts";
import type { OpenerRating } from "../../study/compare.ts";
import type { Hint } from "../../study/hint.ts";
import type { OpenerRow } from "../../study/openers.ts";
import type { OpeningRanking } from "../../study/openings.ts";
import type { BoardsReview } from "../../study/review/boards.ts";
import type { History } from "../../study/review/review-games.ts";
import type { ReportMode } from "../../study/settings.ts";
import { say } from "../../text/message.ts";

export type Setup = Pick<PageData, "lists" | "maxGuesses">;

export interface GameState extends Pick<Position, "clues"> {
  readonly mode: ReportMode;
}

export interface Past {
  /** As it was pasted. */
  readonly text: string;
  /** The chance that the answer is one of them after all. */
  readonly repeats: number;
}

export interface OpenerQuery {
  readonly text: string;
  readonly answersOnly: boolean;
  readonly by: keyof OpenerRow;
  readonly descending: boolean;
  readonly most: number;
}

export interface Advice
  extends Recommendation, Partial<Pick<Solved, "trap" | "score" | "random">> {}

export interface NextGuess {
  readonly best: Advice;
  /** The best candidate if the best guess is none, or else the best word that is none. */
  readonly other?: Advice;
}

export interface Rated {
  readonly rating: OpenerRating;
  /** Whether the search for the rating is over. */
  readonly isFinal: boolean;
  /** Where a win is certain, the best of the strategies that never lose. */
  readonly safe?: Advice;
}

export type Tell<T> = (soFar: T | undefined, done?: number) => void;

const MEMO_BYTES = 64 * MB;

/** For a first review to show, and then twice what the command line gives, as there is one thread. */
const REVIEW_SECONDS = [2, 20];

const RATING_SECONDS = 30;

const VARIANT_SECONDS = 4;

const PARTNERS = 3;
const PARTNER_SECONDS = 5;

export class Methods {
  readonly #maxGuesses: number;
  readonly #context: Context;
  #openers: Promise<OpenerRow[]> | undefined;

  constructor(setup: Setup) {
    this.#maxGuesses = setup.maxGuesses;
    this.#context = Context.open(new Lexicon(setup.lists), ownThread(MEMO_BYTES));
  }

  /** An opener's rank; for a word that the dictionary lacks, the rank that it would have. */
  async opener(own: Pick<OpenerRow, "guess" | "entropyBits">): Promise<number> {
    const rows = await this.#ranked();
    const listed = rows.find(({ guess }) => guess === own.guess);
    return listed?.rank ?? 1 + rows.filter((row) => row.entropyBits > own.entropyBits + TIE).length;
  }

  async openers(query: OpenerQuery): Promise<{ rows: OpenerRow[]; matches: number }> {
    const { by, descending } = query;
    const { lexicon } = this.#context;
    const key = (word: string): string => withoutAccents(lexicon.lettersOf(word).join(""));
    const text = key(normalise(query.text.trim(), lexicon.turkic));
    const order = (a: OpenerRow, b: OpenerRow): number =>
      by === "guess" ? alphabetical(a.guess, b.guess) : Number(a[by]) - Number(b[by]);
    const rows = (await this.#ranked())
      .filter(
        (row) => (row.isAnswer || !query.answersOnly) && (!text || key(row.guess).includes(text)),
      )
      .sort((a, b) => (descending ? order(b, a) : order(a, b)));
    return { rows: rows.slice(0, query.most), matches: rows.length };
  }

  async solve(request: SolveRequest, tell: Tell<Advice>): Promise<Advice> {
    const context = this.#context.fork({
      onProgress({ best, bestTry, done }) {
        if (best)
          tell({ status: "best-found", ranking: [best as GuessValue], familiar: null }, done);
        else if (bestTry) tell({ status: "unknown", ranking: [], familiar: null, bestTry });
        else if (done > 0 && done < 1) tell(undefined, done);
      },
    });
    const solved = await solve(context, { maxGuesses: this.#maxGuesses, top: 1, ...request });
    const { status, ranking, familiar, bestTry, trap, score, random } = solved;
    const figures = { ranking: ranking.map(figuresOf), familiar: familiar && figuresOf(familiar) };
    return { status, ...figures, bestTry, trap, score, random };
  }

  /** The readers are only here, as they would make a page slow to start. */
  async games({ file, ...selection }: { file: UserFile } & Selection): Promise<ReadGames> {
    const { lexicon } = this.#context;
    return readGames(file, { lexicon, maxGuesses: this.#maxGuesses, ...selection });
  }

  /** The page decodes the file, as WebKit lets no worker do so in a page that is opened from disk. */
  async screenshot({
    bitmap,
    shapes,
  }: {
    bitmap: ImageBitmap;
    shapes: LetterShapes;
  }): Promise<Reading> {
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    })!;
    canvas.drawImage(bitmap, 0, 0);
    bitmap.close();
    return readPicture(this.#context.lexicon, canvas.getImageData(0, 0, width, height), shapes);
  }

  async pastAnswers({ text, repeats }: Past): Promise<{ words: Words; notes: string[] }> {
    const { lexicon } = this.#context;
    const { words, notes } = readPastAnswers({ name: "the past answers", content: text }, lexicon);
    const lists = lexicon.toJSON();
    const without = new Lexicon({
      ...lists,
      exclude: [...(lists.exclude ?? []), ...words],
      repeats,
    });
    const outcome = words.length > 0 ? [exclusionNote(without, words)] : [];
    return { words, notes: [...notes, ...outcome].map((note) => say(note, IN_PAGE)) };
  }

  hint(state: GameState, tell: Tell<Hint>): Promise<Hint | null> {
    return hint(this.#context, { ...state, maxGuesses: this.#maxGuesses }, tell);
  }

  boardsHint(
    state: { boards: number; clues: readonly BoardsClue[] },
    tell: Tell<Hint>,
  ): Promise<Hint> {
    const maxGuesses = limitOn(state.boards, this.#maxGuesses);
    return boardsHint(this.#context, { ...state, maxGuesses }, tell);
  }

  async boardsReview(
    game: BoardsReviewRequest & { boards: number },
    tell: Tell<BoardsReview>,
  ): Promise<BoardsReview> {
    const context = this.#context.fork({
      timeLimit: VARIANT_SECONDS,
      onProgress: ({ done }) => tell(undefined, done),
    });
    const maxGuesses = limitOn(game.boards, this.#maxGuesses);
    return (await reviewBoards(context, { ...game, maxGuesses })).games[0];
  }

  shortestWin(opening: Words): Promise<AdversaryDocument> {
    const context = this.#context.fork({ timeLimit: VARIANT_SECONDS });
    return solveAdversary(context, { host: "adversary", opening });
  }

  async rate(
    { guess, mode }: { guess: string; mode: Position["mode"] },
    tell: Tell<Rated>,
  ): Promise<Rated> {
    const { rows } = await compare(this.#context.fork({ timeLimit: RATING_SECONDS }), {
      ...{ words: [guess], mode, maxGuesses: this.#maxGuesses },
      watch: ([rating]) => tell({ rating, isFinal: false }),
    });
    const rated = { rating: rows[0], isFinal: true };
    if (rated.rating.winChance < 1) return rated;
    tell(rated);
    const soFar: Tell<Advice> = (safe, done) => tell({ ...rated, safe }, done);
    return { ...rated, safe: await this.solve({ opening: [guess], mode }, soFar) };
  }

  /** The best familiar words to play after this one, whatever its colours. */
  async partners(word: string): Promise<OpeningRanking> {
    const context = this.#context.fork({ timeLimit: PARTNER_SECONDS });
    return openings(context, { opening: [word], top: PARTNERS, maxGuesses: this.#maxGuesses });
  }

  async nextGuess(state: GameState, tell: Tell<NextGuess>): Promise<NextGuess> {
    const best = await this.solve(state, (best) => best && tell({ best }));
    const candidates = new Set(candidatesAfter(this.#context.lexicon, state.clues));
    if (candidates.size === 1) return { best };
    tell({ best });
    const hopes = candidates.has((leadOf(best)?.lead ?? best.bestTry!).guess);
    const among = (word: string): boolean => candidates.has(word) !== hopes;
    const beside = (other: Advice): NextGuess => {
      const [first, second] = [best.bestTry, other.bestTry];
      if (!first || !second || first.winChance >= second.winChance) return { best, other };
      // The search of all guesses ran out of time before it came to this one.
      return {
        best: { ...best, bestTry: { ...second, status: "best-found" } },
        other: { ...other, bestTry: first },
      };
    };
    return beside(await this.solve({ ...state, among }, (other) => other && tell(beside(other))));
  }

  async review(request: Omit<ReviewRequest, "maxGuesses">, tell: Tell<History>): Promise<History> {
    let history: History | undefined;
    for (const timeLimit of REVIEW_SECONDS) {
      if (history) tell(history);
      const context = this.#context.fork({
        timeLimit,
        onProgress: ({ done }) => history ?? tell(undefined, done),
      });
      history = await review(context, { ...request, maxGuesses: this.#maxGuesses });
      if (!context.pool.deadline.reached) break;
    }
    return history!;
  }

  #ranked(): Promise<OpenerRow[]> {
    return (this.#openers ??= rank(this.#context, {}));
  }
}
