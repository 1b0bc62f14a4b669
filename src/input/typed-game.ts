import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { NO_LABELS } from "../game/played-game.ts";
import { option, type Remedy, remedy } from "../text/message.ts";
import { guesses } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { ReadGames } from "./games.ts";
import { isColours, splitWords } from "./typed-words.ts";

/** One game, as its words. Unless the answer is named, it is the last of them. */
export interface TypedGame {
  readonly words: readonly string[];
  readonly answer?: string;
  /** How the caller takes a history, for text that turns out to be no single game. */
  readonly instead?: Remedy;
}

/** Its words need not be in the dictionary. */
export function readTypedGame(game: TypedGame, lexicon: Lexicon, maxGuesses: number): ReadGames {
  const refusal = (problem: string): InputError =>
    new InputError({ problem, remedy: game.instead });
  const spell = (typed: string): string => {
    if (isColours(lexicon, typed))
      throw refusal(`${quote(typed)} is a guess's colours, which follow from the answer.`);
    const word = lexicon.spell(typed);
    if (lexicon.lengthOf(word) !== lexicon.length || /[\s,\p{Cc}]/u.test(word))
      throw refusal(`${quote(typed)} is not a word of ${lexicon.length} letters.`);
    return word;
  };
  const words = splitWords(lexicon, game.words).map(spell);
  if (words.length === 0) throw refusal("There is no game to review.");
  const answer = game.answer === undefined ? words.at(-1)! : spell(game.answer);
  const won = words.indexOf(answer);
  if (won >= 0 && won < words.length - 1) {
    throw new InputError(
      `${quote(answer)} is the answer, so the game ended at guess ${won + 1}. Leave out the words after it.`,
    );
  }
  if (words.length > maxGuesses) {
    throw new InputError({
      problem: `The game has ${guesses(words.length)}, and the limit is ${maxGuesses}.`,
      remedy: remedy`Name a lost game's answer with ${option("answer")}, or raise ${option("maxGuesses")}.`,
    });
  }
  const played = { ...NO_LABELS, line: 0, guesses: words, patterns: null, answer };
  const games = [{ ...played, length: words.length, won: won >= 0, hard: false }];
  return { games, leftOut: [], notes: [], gameNames: [] };
}
