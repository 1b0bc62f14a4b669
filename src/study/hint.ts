// What a player in the middle of a game is told: a familiar word, and a letter of it.
import { greatest } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import type { Recommendation } from "../engine/search/values.ts";
import { chanceOf, likeliestFirst } from "../game/chance.ts";
import { familiarTo } from "../game/familiar.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { legalGuesses } from "../game/mode.ts";
import type { Position } from "../game/position.ts";
import { obviousGuess } from "../strategy/chooser.ts";
import { bestWord } from "../strategy/scores.ts";

export interface Hint {
  readonly guess: string;
  /** With the best play found from here. Null if the word was chosen by its entropy alone. */
  readonly winChance: number | null;
  /** The guesses still to expect, this one among them. Null unless a win is certain. */
  readonly mean: number | null;
  /** Whether the other way, to hope or to split, is known to do about as well. */
  readonly isClose: boolean;
}

/** Differences in guesses, and in the chance of winning, that are not worth a player's worry. */
const CLOSE = { mean: 0.05, winChance: 0.005 };

/** Null if the search has no word yet. `other` is the best guess of the other way. */
export function hintOf(best: Recommendation, other?: Recommendation): Hint | null {
  const sure = best.familiar ?? best.ranking.at(0);
  const figures = sure
    ? { guess: sure.guess, winChance: 1, mean: sure.mean }
    : best.bestTry && { guess: best.bestTry.guess, winChance: best.bestTry.winChance, mean: null };
  if (!figures) return null;
  const rival = other && hintOf(other);
  const isClose =
    figures.mean === null
      ? figures.winChance - (rival?.winChance ?? -1) < CLOSE.winChance
      : (rival?.mean ?? Infinity) - figures.mean < CLOSE.mean;
  return { ...figures, isClose };
}

/** The familiar word with the highest entropy. It needs no search, and so is ready at once. */
export async function roughHint(pool: Pool, position: Position): Promise<Hint> {
  const { lexicon } = pool;
  const { candidates, clues, mode, turns } = position;
  const unsearched = { winChance: null, mean: null, isClose: false };
  const obvious =
    turns === 1 ? likeliestFirst(lexicon, candidates)[0] : obviousGuess(lexicon, candidates);
  if (obvious !== null) return { guess: obvious, ...unsearched };
  const familiar = lexicon.guesses.filter(familiarTo(lexicon, candidates));
  const legal = legalGuesses(lexicon, clues, mode, familiar);
  const { words, entropy } = await pool.run("score", position, legal);
  return { guess: bestWord(lexicon, words, entropy, candidates), ...unsearched };
}

export interface LetterHint {
  readonly letter: string;
  /** From 0, for a letter that has been played and is worth moving. Null for a new letter. */
  readonly place: number | null;
  /** That the answer has it, and has it there if there is a place. */
  readonly chance: number;
}

/**
 * The letter of a guess that halves the candidates best: a new one, if any could be in the answer.
 * There is none if each has been green in its place.
 */
export function letterToTest(
  lexicon: Lexicon,
  { clues, candidates }: Pick<Position, "clues" | "candidates">,
  guess: string,
): LetterHint | undefined {
  const played = new Set(clues.flatMap((clue) => lexicon.lettersOf(clue.guess)));
  const tests = lexicon.lettersOf(guess).flatMap((letter, i): LetterHint | [] => {
    const isPlaced = clues.some(
      (clue) => clue.pattern[i] === "G" && lexicon.lettersOf(clue.guess)[i] === letter,
    );
    if (isPlaced) return [];
    const place = played.has(letter) ? i : null;
    const having = candidates.filter((word) => {
      const letters = Array.from(lexicon.letters(word));
      return place === null ? letters.includes(letter) : letters[place] === letter;
    });
    return { letter, place, chance: chanceOf(lexicon, having, candidates) };
  });
  const merit = ({ chance, place }: LetterHint): number =>
    chance === 0 ? -1 : chance * (1 - chance) + Number(place === null);
  return greatest(tests, merit);
}
