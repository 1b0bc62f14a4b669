// A game on several boards, turn by turn. As on one board, length = par + cost − luck.
import type { Pool } from "../../engine/pool/pool.ts";
import {
  adviseOn,
  type BoardsAdvice,
  type BoardsValue,
} from "../../engine/search/boards/advise.ts";
import type { BoardsStatus } from "../../engine/search/values.ts";
import {
  type BoardsClue,
  boardsAfter,
  cluesAgainst,
  knownWords,
  positionOf,
} from "../../game/boards.ts";
import type { Words } from "../../game/lexicon.ts";
import { withWords } from "../../game/with-words.ts";
import type { BoardsGame } from "../../input/boards.ts";
import { TIE } from "../../strategy/scores.ts";
import type { Progress } from "../progress.ts";

export interface BoardsTurn extends BoardsClue {
  /** Each board's candidates, or 0 once it is solved. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** The answers that were known, and not yet played. */
  readonly known: Words;
  /** The guess itself, if none is better. */
  readonly best: string;
  readonly cost: number;
  /** The best word that a person would think of. The guess itself counts as one. */
  readonly familiar: string;
  readonly familiarCost: number;
  readonly luck: number;
  readonly status: BoardsStatus;
  /** The standard error of an estimated cost. */
  readonly error: number | null;
}

export interface BoardsReview {
  readonly answers: Words;
  readonly solved: boolean;
  /** Not solved, with guesses still to spare. */
  readonly unfinished: boolean;
  readonly length: number;
  readonly par: number;
  /** The words of the game that the lists lack. */
  readonly added: Words;
  readonly turns: readonly BoardsTurn[];
}

function orOwn({ own }: BoardsAdvice, other: BoardsValue | null): BoardsValue {
  return !other || (own && own.mean! <= other.mean! + TIE) ? own! : other;
}

function bestOf(advice: BoardsAdvice): BoardsValue {
  return orOwn(advice, advice.ranking[0]);
}

function weakest(statuses: readonly BoardsStatus[]): BoardsStatus {
  return (["estimated", "best-found"] as const).find((each) => statuses.includes(each)) ?? "proved";
}

export function reviewBoards(
  base: Pool,
  { answers, guesses }: BoardsGame,
  maxGuesses: number,
  progress: Progress,
): Promise<BoardsReview> {
  const unlisted = answers.filter((word) => !base.lexicon.isAnswer(word));
  const unknown = guesses.filter((word) => !base.lexicon.find(word));
  const lexicon = withWords(base.lexicon, unlisted, unknown);
  const clues = cluesAgainst(lexicon, answers, guesses);
  const states = [...clues.keys(), clues.length].map((turn) => {
    const boards = boardsAfter(lexicon, answers.length, clues.slice(0, turn));
    const sizes = boards.map(({ solved, candidates }) => (solved ? 0 : candidates.length));
    return { sizes, position: positionOf(boards, Infinity) };
  });
  const solved = answers.every((word) => guesses.includes(word));

  return base.with(lexicon, async (pool) => {
    pool.startSearch();
    const tell = progress("Reviewing");
    const found: (BoardsAdvice | undefined)[] = [];
    // The later turns are quick, and each earlier one gets half of the time that is left.
    for (let turn = guesses.length - Number(solved); turn >= 0; turn--) {
      const question = { top: 1, beside: guesses[turn], meansOnly: true };
      found[turn] = await adviseOn(
        turn > 0 ? pool.within() : pool,
        states[turn].position,
        question,
      );
      tell(1 - turn / states.length);
    }
    const turns = clues.map((clue, turn): BoardsTurn => {
      const [advice, next] = [found[turn]!, found[turn + 1]];
      const [own, best, familiar] = [advice.own!, bestOf(advice), orOwn(advice, advice.familiar)];
      return {
        ...clue,
        before: states[turn].sizes,
        after: states[turn + 1].sizes,
        known: knownWords(states[turn].position),
        best: best.guess,
        cost: own.mean! - best.mean!,
        familiar: familiar.guess,
        familiarCost: Math.max(0, familiar.mean! - best.mean!),
        luck: own.mean! - 1 - (next ? bestOf(next).mean! : 0),
        status: weakest([advice.status, next?.status ?? "proved"]),
        error: own.error === null ? null : own === best ? 0 : Math.hypot(own.error, best.error!),
      };
    });
    return {
      ...{ answers, solved, unfinished: !solved && guesses.length < maxGuesses },
      ...{ length: guesses.length, par: bestOf(found[0]!).mean! },
      added: [...new Set([...unlisted, ...unknown])],
      turns,
    };
  });
}
