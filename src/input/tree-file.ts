// A strategy as a solver writes it: a line for each answer, with its guesses, the answer last.
import { InputError } from "../game/input-error.ts";
import { type Lexicon, MAX_ANSWERS } from "../game/lexicon.ts";
import { count } from "../text/numbers.ts";
import { decode, type UserFile } from "./decode.ts";
import { unwrap } from "./entry.ts";
import { tokensOf } from "./history/words.ts";
import { MAX_WORD_UNITS } from "./limits.ts";
import { forEachLine, tidy } from "./text.ts";
import { tileCount } from "./tile-count.ts";
import { splitWords } from "./typed-words.ts";
import { inFile, onLines } from "./wording.ts";

export interface TreeLine {
  readonly line: number;
  /** As they were written: nothing says yet that they are words. */
  readonly words: readonly string[];
}

/** Room for every answer twice, so that a tree with lines to spare can still be told what they are. */
const MAX_LINES = 2 * MAX_ANSWERS;
const MAX_LINE_UNITS = 20_000;

function wordsOf(text: string, lexicon: Lexicon): string[] {
  const isWord = (token: string): boolean =>
    token.length <= MAX_WORD_UNITS && lexicon.find(token) !== undefined;
  // A list's own words may hold any sign but a comma, so other separators come second.
  return splitWords(text)
    .flatMap((token) => (isWord(token) ? token : tokensOf(token).map(unwrap)))
    .filter(Boolean);
}

export function readTreeFile(
  { name, content }: UserFile,
  lexicon: Lexicon,
): { lines: TreeLine[]; notes: string[] } {
  return inFile(name, () => {
    const { text, notes } = decode(content);
    const lines: TreeLine[] = [];
    const headings: number[] = [];
    const isGame = (words: readonly string[]): boolean =>
      lexicon.isAnswer(lexicon.spell(words.at(-1)!)) ||
      words.every((word) => tileCount(word) === lexicon.length);
    forEachLine(tidy(text), (written, line) => {
      if (written.length > MAX_LINE_UNITS || lines.length + headings.length === MAX_LINES) {
        throw new InputError(
          `line ${line} is past the limit of ${count(MAX_LINES, "line")} of ${count(MAX_LINE_UNITS, "character")}. Give one tree, with a line for each answer.`,
        );
      }
      const words = wordsOf(written, lexicon);
      if (words.length === 0) return;
      const isComment = words[0].startsWith("#") && lexicon.find(words[0]) === undefined;
      if (isComment || (lines.length === 0 && !isGame(words))) headings.push(line);
      else lines.push({ line, words });
    });
    if (lines.length === 0) {
      throw new InputError(
        `it has no line of ${lexicon.length}-letter guesses. Give a line for each answer: its guesses with commas between, and the answer last.`,
      );
    }
    if (headings.length > 0) notes.push(`Skipped ${onLines(headings)}, as a heading or a comment.`);
    return { lines, notes };
  });
}
