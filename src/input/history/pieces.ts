// Looks at one line for share text: a header, and rows of a grid. These are all headers:
//
//   Wordle 1,729 3/6*     Guesswork 3/6     Le Mot (@WordleFR) #12 X/6     Daily Quordle 400
import type { Lexicon } from "../../game/lexicon.ts";
import type { Pattern } from "../../game/pattern.ts";
import { readPattern, SQUARE } from "../colours.ts";
import { dateIn, MONTH } from "../dates.ts";
import { type GameLine, isReadable, type Line, readGameLine } from "./game-line.ts";
import { isName, NUMBER, OWN_NAME, readPuzzle } from "./labels.ts";
import { readScore, type Score } from "./outcome.ts";
import { asWord, isTitled, tokensOf } from "./words.ts";

export interface Header {
  /** Null where it names no game, as "4/6" and "Day 12 4/6" don't. */
  readonly name: string | null;
  readonly puzzle: number | null;
  /** Null for a title, which has only a name and a number. */
  readonly score: Score | null;
  readonly hard: boolean;
  /** Whether the line says nothing else. */
  readonly isAlone: boolean;
}

export interface GridRow {
  readonly pattern: Pattern;
  /** The words on either side of it, if they have the game's length. */
  readonly before: string | null;
  readonly after: string | null;
  /** Whether it is in a shape that this game never gives. */
  readonly isForeign: boolean;
}

export interface Piece extends GameLine {
  readonly header: Header | null;
  /** Some chats put a whole grid on one line. */
  readonly rows: readonly GridRow[];
  /** Whether its row is a typed clue, such as crane=YBYBB, and no squares. */
  readonly isClue: boolean;
}

/** Blank lines, rules, links and comments. "#Wordle 1,729 3/6" is no comment. */
export const BLANK = /^[\s,;|"`:=-]*$|^\s*(?:#(?![\d,;\t]|\p{L}.*\d)|\/\/|"?sep=|<?https?:\S+$)/u;
/** A star after it is hard mode, and Markdown may escape the star. */
const SCORE = /(?<![\p{L}\d/])((?:[xX]|[1-9]\d?)\/[12]?\d)(?![\d/])(\\?\*)?/u;
/** The number before a score. An emoji may stand between them. */
const NUMBERED = new RegExp(`(?<=#\\p{L}{0,20}|[^\\d,;|] )(${NUMBER})[^\\p{L}\\d]{1,6}$`, "u");
/** A title's number has two digits or a "#", and no prose follows it. */
const TITLED = new RegExp(`(?:#| (?=\\d\\S?\\d))(${NUMBER})(?![:.-]\\d|.*\\p{Ll}{3})`, "u");
/** What ends a label or a remark, so that a game's name may start after it. */
const BREAK = /[:!?,;>\]|]|[.\d] | [-–—] |\p{ExtPict}\ufe0f?/u;
/** Markup before a name, and what brings in the number after it. */
const TRIM = new RegExp(
  `^[\\s#*_~"\`]+|(?:^| )(?:n[or]\\.?|puzzle|day|game|round|${MONTH})? ?#?$`,
  "gi",
);
/** A remark may run into the name, as in "Nadia your Wordle". */
const PROSE = /(?:^| )\p{Ll}+ | [Ww]ordle$/u;

/** Squares, perhaps with spaces between. Fewer than three are decoration. */
const RUN = new RegExp(`(${SQUARE}(?: ?${SQUARE}){2,})`, "u");
/** Two boards side by side, unless they are a win in two that was pasted on one line. */
const BOARDS = new RegExp(`^${SQUARE}{3,12} {1,9}(?!(?<![🟩🟧]{5} )[🟩🟧]+$)${SQUARE}{3,12}$`, "u");
/** Geography games end their rows in an arrow, or a cheer. */
const POINTER = new RegExp(`${SQUARE} ?(?:[⬅⬆⬇➡↖↗↘↙🎉]\\ufe0f?|:arrow_\\w+:|:tada:)$`, "u");
/** What stands beside a row and is no word: a count of the words left, or the row's number. */
const COUNT = /\d (?:words? )?left\b|(?<!\S)(?:[:=]|\d{1,2}[.):]?)(?!\S)/g;

/** A question mark counts, as "Wordle 1,729 3/6?" is a reply. */
const lettersIn = (text: string): string => text.replace(/:\w+:|[^\p{L}?]/gu, "");

function readHeader(line: string): Header | null {
  if (!/\d/.test(line)) return null;
  const text = line.slice(0, 400).replace(dateIn(line) ?? /^$/, ";");
  const scored = SCORE.exec(text);
  const [before, , , after = ""] = text.split(SCORE, 4);
  const numbered = (scored ? NUMBERED : TITLED).exec(before);
  if (!numbered && (!scored || /[\p{L}\d]/u.test(after))) return null;
  const lead = before.slice(0, numbered?.index).replace(TRIM, "");
  const parts = lead.endsWith(":") ? [] : lead.split(BREAK);
  const named = parts.findLast(lettersIn)?.trim().replace(TRIM, "") ?? "";
  if (!scored && !isTitled(named) && !text.includes("#")) return null;
  // With no number, only one word is taken for a name: "Scoredle 3/6", but not "I got 3/6".
  const isWord = /^\p{Lu}\S+$/u.test(named) && (OWN_NAME.test(named) || isName(named));
  const name = ((numbered || isWord) && named) || null;
  // In chat markup, *Wordle 1,005 5/6* is bold.
  const isBold = /(?:^|\s)\*\p{L}[^*]*$/u.test(before) && !after.startsWith("*");
  const isAlone = !!name && !PROSE.test(name) && lettersIn(lead + after) === lettersIn(name);
  const [puzzle, score] = [readPuzzle(numbered?.[1] ?? ""), readScore(scored?.[1] ?? "")];
  return { name, puzzle, score, hard: !!scored?.[2] && !isBold, isAlone };
}

/** Whether text was surely pasted from a game's Share button. */
export function hasShareText(text: string): boolean {
  return RUN.test(text) || (SCORE.test(text) && (readHeader(text)?.puzzle ?? null) !== null);
}

function wordIn(text: string, at: number, lexicon: Lexicon): string | null {
  const token = tokensOf(text.replace(COUNT, " ")).at(at);
  return token ? asWord(token.replace(/^[:=]|[:=]$/g, ""), lexicon) : null;
}

export function pieceOf(line: Line, lexicon: Lexicon): Piece {
  const game = readGameLine(line, lexicon);
  const { turns, answer, text } = game;
  const hasClues = isReadable(game) && turns.some(({ pattern }) => pattern);
  // Text and runs of squares take turns, with text first and last.
  const parts = hasClues && turns.length > 1 ? [text] : text.trim().split(RUN);
  const found = readHeader(parts[0]);
  // A score after a game's words is the game's own.
  const header = turns.length > 1 && !found?.puzzle && !isTitled(text.trim()) ? null : found;
  // A clue alone on its line is a row of a longer game.
  if (parts.length === 1 && hasClues && turns.length === 1 && answer === null && !found?.score) {
    const row = {
      pattern: turns[0].pattern!,
      before: turns[0].guess,
      after: null,
      isForeign: false,
    };
    return { header: null, rows: [row], isClue: true, ...game };
  }
  const rows = parts.flatMap((part, i) => {
    if (i % 2 === 0) return [];
    const [colours, { length }] = [readPattern(part)!, lexicon];
    const width = colours.length % length === 0 ? length : colours.length;
    const isForeign = width !== length || BOARDS.test(part) || POINTER.test(text);
    const [before, after] = [wordIn(parts[i - 1], -1, lexicon), wordIn(parts[i + 1], 0, lexicon)];
    const patterns = colours.match(new RegExp(`.{${width}}`, "g"))!;
    return patterns.map((pattern) => ({ pattern, before, after, isForeign }));
  });
  return Object.assign(game, { header, rows, isClue: false });
}
