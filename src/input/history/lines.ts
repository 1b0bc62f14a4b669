import type { Line } from "./chat.ts";
import { readGrids } from "./grid-words.ts";
import { gridsOf } from "./grid.ts";
import { readLooseLines } from "./loose-lines.ts";
import { piecesOf } from "./pieces.ts";
import type { Found, Reading } from "./record.ts";

/** The games in lines of text: share text, and games that are typed. `firstRow` is that of any table. */
export function readLines(lines: readonly Line[], reading: Reading, firstRow?: number): Found[] {
  const pieces = piecesOf(lines, reading);
  const { records, taken } = readGrids(gridsOf(pieces, reading), pieces, reading);
  const loose = pieces.filter(
    ({ type }, at) => !taken.has(at) && (type === "text" || type === "header"),
  );
  return [...records, ...readLooseLines(loose, pieces, firstRow, reading)];
}
