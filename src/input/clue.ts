import { whyImpossible } from "../game/impossible-pattern.ts";
import { InputError, quote } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { lengthOf } from "../game/spelling.ts";
import { readPattern } from "./colours.ts";
import { MAX_WORD_UNITS } from "./limits.ts";
import { tidy } from "./text.ts";
import { counted } from "./wording.ts";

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

/** Reads `crane=BBGGB`, `crane=00220` or `crane=⬛⬛🟩🟩⬛`, in any case. */
export function parseClue(text: string, lexicon: Lexicon): Clue {
  const refuse = (cause: string): InputError => new InputError(`The clue ${quote(text)} ${cause}`);
  const { length } = lexicon;
  const clue = tidy(text);
  const at = clue.lastIndexOf("=");
  const [typed, colours] = [clue.slice(0, at).trim(), clue.slice(at + 1).trim()];
  if (at < 0 || typed === "" || colours === "" || typed.length > MAX_WORD_UNITS) {
    const example = `${lexicon.answers[0]}=${"GY".padEnd(length, "B")}`;
    throw refuse(`is not a guess with its pattern. Write it like ${quote(example)}.`);
  }
  if (lengthOf(typed) !== length) {
    throw refuse(`has a guess of ${counted(lengthOf(typed), "letter")}. Give one of ${length}.`);
  }
  const guess = lexicon.find(typed);
  if (guess === undefined) {
    throw refuse(
      `has ${quote(typed)}, which is not in the dictionary. Check its spelling, or give a list that holds it with --guesses.`,
    );
  }
  const pattern = readPattern(colours);
  if (pattern === null) {
    throw refuse(
      `has ${quote(colours)}, which is not a pattern. Use G for green, Y for yellow and B for grey, or 2, 1 and 0.`,
    );
  }
  if (pattern.length !== length) {
    throw refuse(`has ${counted(pattern.length, "colour")}. Give ${length}, one for each letter.`);
  }
  const reason = whyImpossible(lexicon.lettersOf(guess), pattern);
  if (reason) throw refuse(`can't come from any word: ${reason}. Check its colours.`);
  return { guess, pattern };
}
