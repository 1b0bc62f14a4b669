// What `solve` says of a fixed opening of several words.
import type { Pool } from "../engine/pool/pool.ts";
import { GuessSearch } from "../engine/search/best-guesses.ts";
import { MAX_SMALL_LIST } from "../engine/search/choices.ts";
import type { FixedOpening } from "../engine/search/openings/value.ts";
import { figuresOf, leadOf, type GuessValue } from "../engine/search/values.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { breachOf } from "../game/opening.ts";
import type { Position } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import type { Progress } from "../study/progress.ts";
import { chance } from "../text/prose.ts";

/** Refuses an opening that the mode doesn't always allow. */
export function requireLegal(lexicon: Lexicon, { position: start, opening }: FixedOpening): void {
  const breach = breachOf(lexicon, start, opening);
  if (!breach) return;
  const { show, showClues } = spellerOf(lexicon);
  const { word, position, rule } = breach;
  const earlier = position.clues.slice(start.clues.length);
  const message =
    earlier.length === 0
      ? `${show(word)} breaks ${start.mode} mode: ${rule}. Choose another word, or use normal mode.`
      : `${show(word)} can't be a fixed word in ${start.mode} mode, as it is illegal in ${chance(breach.chance)} of games. After ${showClues(earlier)}, for one, ${rule}. Leave it out, or use normal mode.`;
  throw new InputError(message, { option: "opening" });
}

/** The best guess, with the status of the claim that it is the best. Null if none is known. */
export async function yardstick(
  pool: Pool,
  position: Position,
  progress: Progress,
): Promise<GuessValue | null> {
  const tell = progress("Comparing with perfect play");
  const search = await GuessSearch.open(pool, position, { watch: (done) => tell(done) });
  const found = await (position.candidates.length > MAX_SMALL_LIST
    ? search.ofContenders(pool.goal("detail"))
    : search.ofAll(pool));
  const best = leadOf(found)?.lead;
  return best ? { ...figuresOf(best), status: found.status } : null;
}
