// `solve` against the adversary.
import type { Pool } from "../engine/pool/pool.ts";
import { type ShortestWin, shortestWin } from "../engine/search/shortest-win.ts";
import { Game } from "../game/game.ts";
import { InputError } from "../game/input-error.ts";
import type { Words } from "../game/lexicon.ts";
import type { Pattern } from "../game/pattern.ts";
import { positionAfter } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import { variantOf, type VariantOptions } from "../game/variant.ts";
import { withWords } from "../game/with-words.ts";
import { parseClue, type TypedClue } from "../input/clue.ts";
import { newWordNotices } from "../input/new-words.ts";
import { requireGuess, splitWords } from "../input/typed-words.ts";
import type { Context } from "./context.ts";
import { withPoolFor } from "./position.ts";

export interface AdversaryRequest extends VariantOptions {
  /** Guesses with the colours that this host gives them. */
  readonly clues?: readonly TypedClue[];
  /** The guesses so far, after any clues. */
  readonly opening?: string | Words;
}

export interface AdversaryDocument extends ShortestWin {
  /** Of the whole game. The path starts with the guesses that were given. */
  readonly length: number;
  readonly patterns: readonly Pattern[];
  /** Those that are left after each guess. */
  readonly candidates: readonly number[];
  /** The guesses that were given. */
  readonly opening: Words;
  readonly notes: readonly string[];
}

/** Plays the given guesses, and then finds a shortest win. */
export async function solveAdversary(
  context: Context,
  request: AdversaryRequest,
): Promise<AdversaryDocument> {
  const { mode } = variantOf(request);
  const base = context.lexicon;
  const { show, showClues } = spellerOf(base);
  const clues = (request.clues ?? []).map((clue) => parseClue(clue, base));
  const typed = splitWords(base, request.opening ?? []);
  const opening = [
    ...clues.map(({ guess }) => guess),
    ...typed.map((word) => requireGuess(base, word, "The guess", "opening")),
  ];
  const lexicon = withWords(
    base,
    [],
    opening.filter((word) => !base.find(word)),
  );
  const game = new Game(lexicon, null, { host: request.host, mode });
  const candidates: number[] = [];
  const play = (word: string): void => {
    const [clue, last] = [clues.at(game.clues.length), game.clues.at(-1)];
    if (game.state === "won")
      throw new InputError(`${show(last!.guess)} has won the game. Leave out the words after it.`);
    const result = game.guess(word);
    if (!result.accepted)
      throw new InputError(`${result.reason} Check the words, or use normal mode.`);
    if (clue && clue.pattern !== result.pattern) {
      throw new InputError(
        `On this list the adversary gives ${showClues([result])}, not ${clue.pattern}. Give the words alone, or use the game's own list of answers.`,
      );
    }
    candidates.push(game.candidates.length);
  };
  opening.forEach(play);

  const position = positionAfter(lexicon, game.clues, mode, Infinity);
  const search = async (pool: Pool): Promise<ShortestWin> => {
    context.progress("Searching");
    return shortestWin(pool.startSearch(), position);
  };
  const { status, path: rest }: ShortestWin =
    game.state === "won"
      ? { status: "proved", path: [] }
      : await withPoolFor(context.pool, position, [], search);
  rest.forEach(play);
  const path = [...opening, ...rest];
  const patterns = game.clues.map(({ pattern }) => pattern);
  const notes = newWordNotices(base, opening);
  return { status, length: path.length, path, patterns, candidates, opening, notes };
}
