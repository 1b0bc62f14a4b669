// What to say where no win is certain, on the terminal and in the page.
import type { BestTry } from "../engine/search/values.ts";
import type { Speller } from "../game/speller.ts";
import { chance, whole } from "../text/prose.ts";

const MAX_NAMED = 16;
const MAX_IN_TRAP = 100;

export const GAME_OVER = "The game is over: there are no guesses left.";

/** To follow the guess. A chance of losing that is too small to show is given as odds. */
export function winText({ winChance }: BestTry): string {
  return winChance > 0.99
    ? `loses one game in ${whole(1 / (1 - winChance))}`
    : `wins ${chance(winChance)} of the time`;
}

/** `after` is an opening that leaves the trap whole, if the trap is only of that opening's making. */
export function trapSentence(
  { show, showOpening, wordList }: Speller,
  trap: readonly string[],
  after: readonly string[] = [],
): string {
  if (trap.length === 1) return `Even ${show(trap[0])} alone can't be won in time.`;
  if (trap.length > MAX_IN_TRAP)
    return `No small trap was found: the smallest has ${whole(trap.length)} words.`;
  const how = after.length === 0 ? "" : ` after ${showOpening(after)}`;
  return `The trap is ${wordList(trap, MAX_NAMED)}: even these ${whole(trap.length)} alone can't all be won${how} in time.`;
}
