import { whyUnplayable } from "../analysis/clues.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { DEFAULT_MAX_GUESSES, type GameOptions } from "../game/game.ts";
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

/** Only the candidates need rows in the table, so clues bring even a huge list within the budget. */
export function withPoolFor<T>(
  pool: Pool,
  position: Position,
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  const { lexicon } = pool;
  const isNarrowed = position.clues.length > 0 && pool.whyNoSearch !== null;
  return pool.with(
    isNarrowed ? new Lexicon({ ...lexicon, answers: position.candidates }) : lexicon,
    work,
  );
}
