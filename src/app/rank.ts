import { type OpenerRow, rankByEntropy } from "../analysis/openers.ts";
import { legalGuesses } from "../game/mode.ts";
import type { Context } from "./context.ts";
import { type PositionRequest, readPosition } from "./position.ts";

/** Every legal guess by falling entropy. The rows are those of `openers.csv`. */
export async function rank(
  { lexicon, pool, progress }: Context,
  request: PositionRequest,
): Promise<OpenerRow[]> {
  const position = readPosition(lexicon, request);
  const legal = legalGuesses(lexicon, position.clues, position.mode);
  const stage = position.clues.length === 0 ? "Ranking openers" : "Ranking guesses";
  return rankByEntropy(pool, position, legal, progress(stage));
}
