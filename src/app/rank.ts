import { type OpenerRow, rankByEntropy } from "../study/openers.ts";
import { legalGuesses } from "../game/mode.ts";
import type { Context } from "./context.ts";
import { type PositionRequest, readPosition, withGuesses } from "./position.ts";

/** Every legal guess by falling entropy. The rows are those of `openers.csv`. */
export async function rank(
  { lexicon, pool, progress }: Context,
  request: PositionRequest,
): Promise<OpenerRow[]> {
  const position = readPosition(lexicon, request);
  const legal = legalGuesses(lexicon, position.clues, position.mode);
  const stage = position.clues.length === 0 ? "Ranking openers" : "Ranking guesses";
  return withGuesses(pool, position, [], (wide) =>
    rankByEntropy(wide, position, legal, progress(stage)),
  );
}
