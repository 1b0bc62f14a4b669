import type { Line } from "./chat.ts";
import { readGrids } from "./grid-words.ts";
import { gridsOf } from "./grid.ts";
import { readLooseLines } from "./loose-lines.ts";
import type { Notes } from "./notes.ts";
import { piecesOf } from "./pieces.ts";
import type { Found, Rules } from "./record.ts";

/** The games in lines of text: share text, and games that are typed. `firstRow` is that of any table. */
export function readLines(
  lines: readonly Line[],
  rules: Rules,
  notes: Notes,
  firstRow?: number,
): Found[] {
  const pieces = piecesOf(lines, rules.lexicon, notes);
  const { records, taken } = readGrids(gridsOf(pieces, rules, notes), pieces, rules, notes);
  const loose = pieces.filter(
    ({ type }, at) => !taken.has(at) && (type === "text" || type === "header"),
  );
  return [...records, ...readLooseLines(loose, pieces, firstRow, rules, notes)];
}
