import type { BoardsClue } from "../game/boards.ts";
import { whyImpossible } from "../game/impossible-pattern.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { type Message, option, prefixed, remedy } from "../text/message.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { readPattern } from "./colours.ts";
import { MAX_WORD_UNITS } from "./limits.ts";
import { findGuess } from "./new-words.ts";
import { tidy } from "./text.ts";
import { isColours, splitWords, strangeTileProblem } from "./typed-words.ts";

/** Whether the text is meant as a clue, well formed or not, and not as a bare word. */
export function isClue(text: string, lexicon: Lexicon): boolean {
  const sides = text.trim().split("=");
  if (sides.length === 1) return false;
  if (text.length > MAX_WORD_UNITS) return true;
  if (lexicon.find(text) !== undefined) return false;
  // An equation that isn't listed is still a word: it has one "=", and a number after it.
  const hasEquations = lexicon.answers.some((word) => word.includes("="));
  return !hasEquations || sides.length > 2 || !/^-?[\d.]+$/.test(sides[1]);
}

/** A command's arguments, as clues and words. A word and then its colours, as `crane BBGGB`, are a clue. */
export function joinClues(lexicon: Lexicon, args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const tokens = isClue(arg, lexicon) ? [] : splitWords(lexicon, arg);
    // An empty argument is kept, to be refused.
    for (const token of tokens.length > 0 ? tokens : [arg]) {
      const last = joined.at(-1);
      const follows = last !== undefined && !isClue(last, lexicon) && isColours(lexicon, token);
      joined.push(follows ? `${joined.pop()}=${token}` : token);
    }
  }
  return joined;
}

/** A clue as text, such as `crane=00220`, or in two parts. Either may be in any case or spelling. */
export type TypedClue = string | Clue;

export function clueRefusal(clue: TypedClue | BoardsClue, cause: Message): InputError {
  const text = typeof clue === "string" ? clue : sidesOf(clue).join("=");
  return new InputError(prefixed(`The clue ${quote(text)} `, cause), { option: "clues" });
}

export function exampleClue(lexicon: Lexicon): string {
  return `${lexicon.answers[0]}=${"GY".padEnd(lexicon.length, "B")}`;
}

/** The guess and the colours, as they would be typed. */
export function sidesOf(clue: TypedClue | BoardsClue): string[] {
  if (typeof clue !== "string")
    return [
      clue.guess,
      "pattern" in clue ? clue.pattern : clue.patterns.map((each) => each ?? "-").join(),
    ];
  const at = clue.lastIndexOf("=");
  return [clue.slice(0, Math.max(0, at)), clue.slice(at + 1)];
}

/** Reads a clue's form alone: its guess need not be in the dictionary, nor its pattern possible. */
export function readClue(clue: TypedClue, lexicon: Lexicon): Clue {
  const { length } = lexicon;
  const [typed, colours] = sidesOf(clue).map((side) => tidy(side).trim());
  if (typed === "" || colours === "" || typed.length > MAX_WORD_UNITS) {
    const example = quote(exampleClue(lexicon));
    throw clueRefusal(clue, `is not a guess with its pattern. Write it like ${example}.`);
  }
  const letters = lexicon.lengthOf(lexicon.spell(typed));
  if (letters !== length) {
    throw clueRefusal(clue, `has a guess of ${count(letters, "letter")}. Give one of ${length}.`);
  }
  const pattern = readPattern(colours);
  if (pattern === null && /^[^,]+(,[^,]+)+$/.test(colours)) {
    throw clueRefusal(clue, {
      problem: "has commas in its colours, but there is one board.",
      remedy: remedy`Leave them out, or for several boards add ${option("boards")}.`,
    });
  }
  if (pattern === null) {
    const advice = "Use G for green, Y for yellow and B for grey, or 2, 1 and 0.";
    throw clueRefusal(clue, `has ${quote(colours)}, which is not a pattern. ${advice}`);
  }
  if (pattern.length !== length) {
    const given = count(pattern.length, "colour");
    throw clueRefusal(clue, `has ${given}. Give ${length}, one for each letter.`);
  }
  return { guess: lexicon.spell(typed), pattern };
}

/** Reads a clue that could be met in a game. Its guess needs only the list's letters. */
export function parseClue(clue: TypedClue, lexicon: Lexicon): Clue {
  const { guess, pattern } = readClue(clue, lexicon);
  if (findGuess(lexicon, guess) === undefined) {
    throw clueRefusal(clue, strangeTileProblem(lexicon, guess));
  }
  const reason = whyImpossible(lexicon.lettersOf(guess), pattern, lexicon.turkic);
  if (reason) throw clueRefusal(clue, `can't come from any word: ${reason}. Check its colours.`);
  return { guess, pattern };
}
