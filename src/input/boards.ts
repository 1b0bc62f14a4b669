// Clues and games on several boards, as they are typed:
//
//   soare=YBBYB,BBYBB strap=GGGGG,BBBYB dungy=-,BBBYB
import type { BoardsClue } from "../game/boards.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon, Words } from "../game/lexicon.ts";
import { isWin } from "../game/pattern.ts";
import type { Variant } from "../game/variant.ts";
import { option, remedy } from "../text/message.ts";
import { count, guesses as guessCount } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { clueRefusal, isClue, parseClue, sidesOf, type TypedClue } from "./clue.ts";
import { tidy } from "./text.ts";
import { isColours, requireGuess, splitWords } from "./typed-words.ts";

export type TypedBoardsClue = TypedClue | BoardsClue;

/** A phone turns a hyphen into a dash. */
const isDash = (text: string): boolean => /^[-–—]+$/.test(text);

const partsOf = (colours: string): string[] => tidy(colours).match(/[^\s,;/|]+/g) ?? [];

/** A command's arguments, as clues and words. Spaces may part a clue's patterns, and its guess from them. */
export function joinBoardsClues(lexicon: Lexicon, args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const token of args.flatMap((arg) => arg.trim().split(/\s+/))) {
    const last = joined.at(-1);
    const isPatterns = partsOf(token).every((part) => isDash(part) || isColours(lexicon, part));
    if (last === undefined || !isPatterns || token === "") joined.push(token);
    else joined.push(joined.pop() + (isClue(last, lexicon) ? "," : "=") + token);
  }
  return joined;
}

export function readBoardsClues(
  lexicon: Lexicon,
  boards: number,
  typed: readonly TypedBoardsClue[],
): BoardsClue[] {
  const solved = new Set<number>();
  return typed.map((clue) => {
    const [word, colours] = sidesOf(clue);
    const parts = word.trim() === "" ? [] : partsOf(colours);
    if (solved.size === boards)
      throw clueRefusal(clue, "comes after every board is solved. Leave it out.");
    if (parts.length !== boards) {
      throw clueRefusal(
        clue,
        `has ${count(parts.length, "pattern")} for ${boards} boards. Give one for each, with commas between, and - for a board that an earlier guess solved.`,
      );
    }
    const own = parts.map((pattern, board) => {
      if (isDash(pattern) === solved.has(board))
        return solved.has(board) ? null : parseClue({ guess: word, pattern }, lexicon);
      const cause = solved.has(board)
        ? `has colours for board ${board + 1}, which an earlier guess solved. Write - for it.`
        : `has - for board ${board + 1}, which no earlier guess solved. Give its colours.`;
      throw clueRefusal(clue, cause);
    });
    own.forEach((each, board) => each && isWin(each.pattern) && solved.add(board));
    const { guess } = own.find((each) => each !== null)!;
    return { guess, patterns: own.map((each) => each?.pattern ?? null) };
  });
}

export interface BoardsGame {
  /** One for each board. */
  readonly answers: Words;
  readonly guesses: Words;
}

/** A game as its words, which need not be in the dictionary. */
export function readBoardsGame(
  lexicon: Lexicon,
  { boards, maxGuesses }: Variant,
  typed: { readonly words: string | Words; readonly answer?: string | Words },
): BoardsGame {
  const read = (words: string | Words, role: string): string[] =>
    splitWords(lexicon, words).map((word) => requireGuess(lexicon, word, role));
  const [guesses, answers] = [
    read(typed.words, "The guess"),
    read(typed.answer ?? [], "The answer"),
  ];
  if (guesses.length === 0) throw new InputError("There is no game to review. Give its guesses.");
  if (answers.length !== boards) {
    throw new InputError({
      problem: `A game on ${boards} boards has ${boards} answers, but ${answers.length || "none"} ${answers.length > 1 ? "are" : "is"} named.`,
      remedy: remedy`Give them all to ${option("answer")}, with commas between.`,
    });
  }
  const twice = answers.find((word, i) => answers.indexOf(word) < i);
  if (twice !== undefined) {
    const problem = `${quote(twice)} is named twice, but no two boards have the same answer. Check the answers.`;
    throw new InputError(problem, { option: "answer" });
  }
  const ends = answers.map((word) => guesses.indexOf(word) + 1);
  const end = ends.includes(0) ? guesses.length : Math.max(...ends);
  if (end < guesses.length) {
    throw new InputError(
      `${quote(guesses[end - 1])} solved the last board, so the game ended at guess ${end}. Leave out the words after it.`,
    );
  }
  if (guesses.length > maxGuesses) {
    throw new InputError({
      problem: `The game has ${guessCount(guesses.length)}, and the limit is ${maxGuesses}.`,
      remedy: remedy`Leave out the last, or raise ${option("maxGuesses")}.`,
    });
  }
  return { answers, guesses };
}
