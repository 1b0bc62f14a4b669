// A strategy as a solver writes it: a line for each answer, with its guesses, the answer last.
import { difference } from "d3-array";
import { InputError } from "../game/input-error.ts";
import { type Lexicon, MAX_ANSWERS } from "../game/lexicon.ts";
import { problemOf } from "../text/message.ts";
import { count } from "../text/prose.ts";
import { readFile, type UserFile } from "./decode.ts";
import { unwrap } from "./entry.ts";
import { tokensOf } from "./history/words.ts";
import { MAX_WORD_UNITS } from "./limits.ts";
import { mostly } from "./table/table.ts";
import { linesOf, tidy } from "./text.ts";
import { splitWords } from "./typed-words.ts";

export interface TreeLine {
  readonly line: number;
  /** As they were written: nothing says yet that they are words. */
  readonly words: readonly string[];
}

type TreeFile = { lines: TreeLine[]; notes: string[] };

/** Room for every answer twice, so that a tree with extra lines is read and they can be named. */
const MAX_LINES = 2 * MAX_ANSWERS;
const MAX_LINE_UNITS = 20_000;
const FORM = "Give a line for each answer: its guesses with commas between, and the answer last.";

function wordsOf(text: string, lexicon: Lexicon): string[] {
  const isWord = (token: string): boolean =>
    token.length <= MAX_WORD_UNITS && lexicon.find(token) !== undefined;
  // A list's own words may hold any sign but a comma, so other separators come second.
  return splitWords(lexicon, text)
    .flatMap((token) => (isWord(token) ? token : tokensOf(token).map(unwrap)))
    .filter(Boolean);
}

function treeLines(text: string, lexicon: Lexicon): TreeLine[] {
  const lines: TreeLine[] = [];
  for (const [written, line] of linesOf(tidy(text))) {
    if (written.length > MAX_LINE_UNITS || lines.length === MAX_LINES) {
      throw new InputError(
        `line ${line} is past the limit of ${count(MAX_LINES, "line")} of ${count(MAX_LINE_UNITS, "character")}. Give one tree, with a line for each answer.`,
      );
    }
    const words = wordsOf(written, lexicon);
    if (words.length > 0) lines.push({ line, words });
  }
  return lines;
}

/** Refuses the forms in which solvers draw a tree, whose lines are not whole games. */
function refuseDrawn(text: string, lexicon: Lexicon): void {
  const head = tidy(text.slice(0, 16_384));
  const lines = head.split("\n").filter((line) => /\S/.test(line));
  const pattern = new RegExp(
    `(?<![\\p{L}\\d])(?:[GYB012⬛⬜🟨🟩_.-],? ?){${lexicon.length}}(?!\\p{L})`,
    "gu",
  );
  const isBranch = (line: string): boolean =>
    line
      .match(pattern)
      ?.some((found) => /[^\s_.,-]/.test(found) && !lexicon.find(found.trim().replace(",", ""))) ||
    (/^[\s│├└]/.test(line) && line.match(/\p{L}+/gu)?.length === 1);
  const form = /^[\s[]*\{[^]*[{[]/.test(head)
    ? "a nested tree in JSON"
    : lines.length > 1 &&
      mostly(lines, isBranch) &&
      "an outline of a tree, or a tree with patterns";
  if (form) throw new InputError(`it is ${form}, which we don't read. ${FORM}`);
}

export function readTreeFile(file: UserFile, lexicon: Lexicon): TreeFile {
  return readFile(file, (text, notes) => {
    refuseDrawn(text, lexicon);
    const all = treeLines(text, lexicon);
    const isComment = ({ words: [first] }: TreeLine): boolean =>
      first.startsWith("#") && lexicon.find(first) === undefined;
    const uncommented = all.filter((line) => !isComment(line));
    const opener = lexicon.find(uncommented[uncommented.length >> 1]?.words[0] ?? "");
    // A game with a slip in it is no heading, so any one sign of a game will do.
    const isGame = ({ words }: TreeLine): boolean =>
      (opener !== undefined && lexicon.find(words[0]) === opener) ||
      words.every((word) => lexicon.lengthOf(word) === lexicon.length) ||
      (lexicon.isAnswer(lexicon.spell(words.at(-1)!)) && !words.some((word) => word.endsWith(":")));
    const first = uncommented.findIndex(isGame);
    if (first < 0) {
      throw new InputError(`it has no line of ${lexicon.length}-letter guesses. ${FORM}`);
    }
    const lines = uncommented.slice(first, uncommented.findLastIndex(isGame) + 1);
    for (const { line } of difference(all, lines))
      notes.at(line, "Skipped LINES, as a heading, a footer or a comment.");
    return { lines, notes: notes.sentences().map((note) => problemOf(note).problem) };
  });
}
