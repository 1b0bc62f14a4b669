import { whyUnplayable } from "../study/clues.ts";
import type { Pool } from "../engine/pool/pool.ts";
import type { GameOptions } from "../game/game.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { InputError } from "../game/input-error.ts";
import { Lexicon } from "../game/lexicon.ts";
import { type Position, positionAfter } from "../game/position.ts";
import { parseClue, type TypedClue } from "../input/clue.ts";

export interface PositionRequest extends GameOptions {
  /** Each as `{ guess, pattern }`, or as text such as `crane=00220`. */
  readonly clues?: readonly TypedClue[];
}

/** The position that some clues lead to, or an `InputError` if no game could go on from them. */
export function readPosition(lexicon: Lexicon, request: PositionRequest): Position {
  const { mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES } = request;
  const clues = (request.clues ?? []).map((clue) => parseClue(clue, lexicon));
  const fault = whyUnplayable(lexicon, clues, mode);
  if (fault) throw new InputError(fault, { option: "clues" });
  return positionAfter(lexicon, clues, mode, maxGuesses);
}

export function guessesIn({ clues }: Pick<Position, "clues">): string[] {
  return clues.map(({ guess }) => guess);
}

/** Works with the position's guesses, and the given words, added to the dictionary if it lacks them. */
export function withGuesses<T>(
  pool: Pool,
  position: Pick<Position, "clues">,
  words: readonly string[],
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  const { lexicon } = pool;
  const added = [...guessesIn(position), ...words].filter((word) => !lexicon.find(word));
  if (added.length === 0) return work(pool);
  const lists = lexicon.toJSON();
  return pool.with(new Lexicon({ ...lists, guesses: [...lists.guesses, ...added] }), work);
}

/** As `withGuesses`. Only candidates need rows in the table, so clues bring even a huge list within its budget. */
export function withPoolFor<T>(
  pool: Pool,
  position: Pick<Position, "clues" | "candidates">,
  words: readonly string[],
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  return withGuesses(pool, position, words, (wide) => {
    const { lexicon } = wide;
    if (position.clues.length === 0 || wide.whyNoSearch === null) return work(wide);
    const familiar = lexicon.familiar ?? lexicon.listed;
    return wide.with(new Lexicon({ ...lexicon, answers: position.candidates, familiar }), work);
  });
}
