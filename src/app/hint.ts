import type { BoardsClue } from "../game/boards.ts";
import { familiarTo } from "../game/familiar.ts";
import { withWords } from "../game/with-words.ts";
import { boardsHintOf, fittingBoards, type Hint, hintOf } from "../study/hint.ts";
import { solveBoards, type SolvedBoards } from "./boards.ts";
import type { Context } from "./context.ts";
import { type PositionRequest, readPosition, withPoolFor } from "./position.ts";
import { solve, type Solved } from "./solve.ts";

/** A hint changes only when a search ends, so that it holds still while it is read. */
const SEARCH_SECONDS = [1, 8];

const NO_LIMIT = 1000;

/** The best familiar guess in a position. `tell` hears the best so far. Null if there can be no search. */
export function hint(
  context: Context,
  request: PositionRequest,
  tell: (soFar: Hint) => void,
): Promise<Hint | null> {
  const position = readPosition(context.lexicon, request);
  const isFamiliar = familiarTo(context.lexicon, position.candidates);
  const candidates = new Set(position.candidates);

  return withPoolFor(context.pool, position, [], async (pool) => {
    let best: Hint | null = null;
    for (const timeLimit of pool.whyNoSearch === null ? SEARCH_SECONDS : []) {
      const timed = context.fork({ timeLimit }, pool);
      const search = (among: (word: string) => boolean): Promise<Solved> =>
        solve(timed, { ...request, top: 1, contendersOnly: true, among });
      const found = await search(isFamiliar);
      best = hintOf(found) ?? best;
      if (!best || timed.pool.deadline.reached) {
        if (best) tell(best);
        continue;
      }

      // A rare word is worth naming only where it saves the game.
      const rare = found.status === "impossible" ? hintOf(await search(() => true)) : null;
      if (rare?.winChance === 1) return rare;
      const hopes = candidates.has(best.guess);
      if (candidates.size === 1) return best;
      const other = await search((word) => isFamiliar(word) && candidates.has(word) !== hopes);
      return hintOf(found, other) ?? best;
    }
    return best;
  });
}

/** The best familiar guess on several boards. `tell` hears the best so far. */
export function boardsHint(
  context: Context,
  request: { boards: number; clues: readonly BoardsClue[]; maxGuesses: number },
  tell: (soFar: Hint) => void,
): Promise<Hint> {
  const { added } = fittingBoards(context.lexicon, request.boards, request.clues);
  return context.pool.with(withWords(context.lexicon, added, []), async (pool) => {
    let best: Hint | null = null;
    for (const timeLimit of SEARCH_SECONDS) {
      if (best) tell(best);
      const search = (maxGuesses: number): Promise<SolvedBoards> =>
        solveBoards(context.fork({ timeLimit }, pool), { ...request, top: 1, maxGuesses });
      const solved = await search(request.maxGuesses);
      best = boardsHintOf(solved);
      // A game that can't be won is still worth finishing well.
      if (!best) return { ...boardsHintOf(await search(NO_LIMIT))!, mean: null };
      if (solved.status === "proved" || solved.bestTry?.status === "proved") break;
    }
    return best!;
  });
}
