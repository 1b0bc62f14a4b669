import { basename } from "node:path";
import type { History } from "../analysis/review/review-games.ts";
import { InputError, quote } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { lengthOf } from "../game/spelling.ts";
import { decodeText } from "../input/decode.ts";
import { readGames, type ReadGames } from "../input/games.ts";
import { addedNotice, unprovedNotice } from "../report/review/sentences.ts";
import { count, guesses } from "../report/text.ts";
import { readUserFile } from "./files.ts";
import { notice } from "./terminal.ts";

const MOST_LEFT_OUT = 50;

export function loadGames(path: string, lexicon: Lexicon, maxGuesses: number): ReadGames {
  const name = basename(path);
  return readGames(decodeText(readUserFile(path), name), { name, lexicon, maxGuesses });
}

/** One game from the command line. Its words need not be in the dictionary. */
export function typedGame(
  args: readonly string[],
  typedAnswer: string | undefined,
  lexicon: Lexicon,
  maxGuesses: number,
): ReadGames {
  const spell = (typed: string): string => {
    const word = lexicon.spell(typed);
    if (lengthOf(word) !== lexicon.length || /[\s,\p{Cc}]/u.test(word)) {
      throw new InputError(
        `${quote(typed)} is not a word of ${lexicon.length} letters. Give the guesses alone, or a file of games with --games.`,
      );
    }
    return word;
  };
  const words = args
    .flatMap((text) => text.split(/[\s,]+/))
    .filter(Boolean)
    .map(spell);
  if (words.length === 0) {
    throw new InputError(
      'There is no game to review. Give its guesses, as in "review crane moist watch", or a file with --games.',
    );
  }
  const answer = typedAnswer === undefined ? words.at(-1)! : spell(typedAnswer);
  const won = words.indexOf(answer);
  if (won >= 0 && won < words.length - 1) {
    throw new InputError(
      `${quote(answer)} is the answer, so the game ended at guess ${won + 1}. Leave out the words after it.`,
    );
  }
  if (words.length > maxGuesses) {
    throw new InputError(
      `The game has ${guesses(words.length)}, and the limit is ${maxGuesses}. Name a lost game's answer with --answer, or raise --max-guesses.`,
    );
  }
  return {
    games: [{ line: 0, guesses: words, patterns: null, answer, hard: false }],
    leftOut: [],
    notes: [],
  };
}

export function noticesOf(history: History): void {
  const { notes, leftOut } = history;
  for (const { line, reason } of leftOut.slice(0, MOST_LEFT_OUT))
    notice(`Left out, line ${line}: ${reason}`);
  if (leftOut.length > 0) notice(`${count(leftOut.length, "game")} left out in all.`);
  for (const text of [...notes, addedNotice(history), unprovedNotice(history)])
    if (text) notice(text);
}
