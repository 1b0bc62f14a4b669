import type { GameOptions } from "../game/game.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import type { Lexicon, Words } from "../game/lexicon.ts";
import { spellerOf } from "../game/speller.ts";
import { nearWord } from "../input/new-words.ts";
import { requireGuess, splitWords } from "../input/typed-words.ts";
import { NOT_FITTED } from "../report/people.ts";
import { vocabularyOf } from "../strategy/person/vocabulary.ts";
import { type Difficulty, playPeople } from "../study/difficulty.ts";
import type { Context } from "./context.ts";
import { DEFAULT_SEED } from "./defaults.ts";

export interface DifficultyRequest extends GameOptions {
  /** One by one, or with commas between. They need be on no list. By default, every answer. */
  readonly words?: string | readonly string[];
  readonly seed?: number;
}

export interface DifficultyDocument {
  /** Hardest first. */
  readonly answers: readonly Difficulty[];
  /** Of words that the dictionary lacks, and of a list that the model was not fitted on. */
  readonly notes: readonly string[];
}

/** A themed list may be its own dictionary, and yet the model knows the rest of the language. */
function isKnown(lexicon: Lexicon, word: string): boolean {
  return lexicon.find(word) !== undefined || vocabularyOf(lexicon).rarity.has(word);
}

function readAnswers(lexicon: Lexicon, given: DifficultyRequest["words"] = []): Words {
  const words = splitWords(lexicon, given).map((typed) => {
    const word = lexicon.spell(typed);
    return isKnown(lexicon, word) ? word : requireGuess(lexicon, typed, "The word", "words");
  });
  return words.length === 0 ? lexicon.answers : [...new Set(words)];
}

function unknownNote(lexicon: Lexicon, word: string): string {
  const { show } = spellerOf(lexicon);
  const near = nearWord(lexicon, word);
  return `${show(word)} is not in the dictionary, but is rated as an answer.${near ? ` Did you mean ${show(near)}?` : ""}`;
}

/** How hard each answer is for the model of a player. */
export async function difficulty(
  { lexicon, pool, progress }: Context,
  request: DifficultyRequest,
): Promise<DifficultyDocument> {
  const { mode = "normal", maxGuesses = DEFAULT_MAX_GUESSES, seed = DEFAULT_SEED } = request;
  const answers = readAnswers(lexicon, request.words);
  const series = { answers, mode, seed, turns: maxGuesses };
  const { isFitted, within } = await playPeople(pool, series, progress("Rating answers"));
  const unknown = answers.filter((word) => !isKnown(lexicon, word));
  return {
    answers: within(maxGuesses),
    notes: [
      ...unknown.map((word) => unknownNote(lexicon, word)),
      ...(isFitted ? [] : [NOT_FITTED]),
    ],
  };
}
