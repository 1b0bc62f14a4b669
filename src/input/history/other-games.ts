// Finds the grids of other games in a chat, which look like Wordle's but mean something else.
import { range } from "d3-array";
import { SQUARE } from "../colours.ts";
import type { Notes } from "../notes.ts";
import type { Line } from "./chat.ts";

const NAMES =
  "worldle|quordle|octordle|dordle|sedecordle|duotrigordle|tridle|dueto|quarteto|connections|strands|globle|flagle|tradle|travle|statele|heardle|framed|waffle";

/** The name with a number or a score, or alone. "Did you do Connections?" is talk. */
const OTHER_HEADER = new RegExp(
  `(?<!\\p{L})(?:${NAMES})[^\\p{L}\\d]{0,4}(?:\\d|x/|(?:puzzle|no\\.?) ?#?\\d)|(?:^|: )[^\\p{L}\\d]{0,4}(?:daily )?(?:${NAMES})[^\\p{L}\\d?]{0,4}$`,
  "iu",
);
const SCORED = /(?<![\p{L}\d/])(?:x|[1-9]\d?)\/\d{1,2}(?![\d/])/iu;
export const OWN_NAME = /wordle|guesswork/i;
const OWN_HEADER = /(?:wordle|guesswork)[^\p{L}]{1,20}(?:x|\d)\/\d/iu;
const ROW = new RegExp(`${SQUARE}(?: ?${SQUARE}){2}`, "u");
const BOARDS = new RegExp(`^(?:[^:]{1,40}: )?${SQUARE}{3,12}\\s+${SQUARE}{3,12}$`, "u");
const ARROW = new RegExp(`${SQUARE} ?(?:[⬅⬆⬇➡↖↗↘↙]\\ufe0f?|:arrow_\\w+:)$`, "u");
const PARTY = new RegExp(`${SQUARE} ?(?:🎉|:tada:)$`, "u");

/** Scores and links may stand between a header and its grid, on up to this many lines. */
const MAX_GAP = 8;

function looksForeign(rows: readonly string[], header: string): boolean {
  const boards = rows.filter((row) => BOARDS.test(row));
  // A win in two may be pasted on one line.
  const areWins = boards.every((row) => /\s[🟩🟧]+$/u.test(row) && !/^[🟩🟧]+\s/u.test(row));
  if (boards.length > 1 && !areWins) return true;
  if (rows.some((row) => ARROW.test(row))) return true;
  // People cheer their own wins too.
  return !OWN_NAME.test(header) && rows.some((row) => PARTY.test(row));
}

/** The places of their headers and rows. */
export function findOtherGames(all: readonly Line[], notes: Notes): Set<number> {
  const found = new Set<number>();
  const note = (i: number): void =>
    notes.at(all[i].line, "Skipped the share text of another game on LINES.");
  const textAt = (i: number): string => all[i]?.text.trim() ?? "";
  const isOther = (text: string): boolean => OTHER_HEADER.test(text) && !OWN_HEADER.test(text);
  const isHeader = (text: string): boolean => SCORED.test(text) || isOther(text);
  let header: { at: number; text: string; other: boolean } | null = null;
  for (let i = 0; i < all.length; i++) {
    const text = textAt(i);
    if (header && i - header.at > MAX_GAP + 1) header = null;
    if (isHeader(text)) {
      // Some games put their score on a line below their name.
      const isOwnScore: boolean = header?.other === true && !/\p{L}{2}/u.test(text);
      if (!isOwnScore) header = { at: i, text, other: isOther(text) };
      if (header?.other) found.add(i);
      if (header?.other && !isOwnScore) note(i);
    }
    if (!ROW.test(text)) continue;

    const start = i;
    const rows = [text];
    while (ROW.test(textAt(i + 1)) && !isHeader(textAt(i + 1))) rows.push(textAt(++i));
    if (header?.other || looksForeign(rows, header?.text ?? "")) {
      if (!header?.other) note(header?.at ?? start);
      for (const at of [header?.at ?? start, ...range(start, i + 1)]) found.add(at);
    }
    header = null;
  }
  return found;
}
