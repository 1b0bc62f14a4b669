// Gathers share text into games: each header with the rows under it, and rows that have no header.
import { isWin } from "../../game/pattern.ts";
import { isLone, isReadable, isWordless } from "./game-line.ts";
import { OWN_NAME } from "./labels.ts";
import type { GridRow, Header, Piece } from "./pieces.ts";
import type { Reading } from "./record.ts";
import { isTitled } from "./words.ts";

export interface Grid {
  readonly header: Header | null;
  readonly rows: GridRow[];
  /** The lines of its header and its rows. */
  readonly lines: Piece[];
  /** The other lines: up to the grid before it, among its own, and down to the next grid. */
  readonly text: { above: Piece[]; among: Piece[]; below: Piece[] };
}

/** Remarks and counts may stand between a header and its rows, on up to this many lines. */
const MAX_GAP = 4;

/** Whether a line's rows belong to the grid above them. */
function continues({ header, rows, lines, text }: Grid, piece: Piece, limit: number): boolean {
  const [last, gap, score] = [lines.at(-1)!, text.below, header?.score];
  // As in "wow 🟩🟩🟩🟩🟩 well done".
  const isCheer = piece.strays.length > 2;
  const isNext = !isCheer && gap.length === 0 && piece.date === last.date;
  if (piece.message !== last.message && !isNext) return false;
  if (gap.length > MAX_GAP + (rows.length === 0 && score ? limit : 0)) return false;
  if (rows.length === 0) return !!(header!.puzzle ?? header!.name) || gap.every(isWordless);
  const touches = piece.at - last.at === 1;
  if (rows[0].isForeign && gap.length === 0) return touches || piece.rows[0].isForeign;
  // A grid that breaks its score or the limit is kept whole, to be left out whole.
  if (isWin(rows.at(-1)!.pattern)) return touches && rows.length < (score?.guesses ?? 0);
  if (rows.length >= (score?.limit ?? limit))
    return touches && !!score && !isCheer && isWin(piece.rows[0].pattern);
  if (touches || score) return true;
  // Rows may all be a blank line or a word apart, but a new gap starts a new game.
  if (rows.length > 1 && piece.at - last.at > last.at - (lines.at(-2)?.at ?? 0)) return false;
  return gap.length < 2 && gap.every((line) => isReadable(line) && isLone(line));
}

/** Whether what looks like a header is a remark under one, as "Streak 12" or a bare score may be. */
function isAside({ header: own, message, at }: Piece, { header, rows, lines }: Grid): boolean {
  if (!header?.puzzle || rows.length > 0 || lines[0].message !== message) return false;
  return own!.score ? !(own!.name ?? own!.puzzle) : !!header.score && at === lines[0].at + 1;
}

/** Whether a header with no grid is a game, and is no typed game such as "#12 2/6 crane watch". */
function isScore({ header, lines: [line] }: Grid, limit: number): boolean {
  const { name, puzzle, score, isAlone } = header!;
  if (puzzle === null || score === null) return false;
  const hasGuesses = line.turns.length >= (score.guesses ?? limit);
  if (isReadable(line) && (line.puzzle ? hasGuesses : !isTitled(name ?? ""))) return false;
  const isOwn = OWN_NAME.test(name ?? "") || (line.puzzle !== null && line.strays.length === 0);
  return isOwn || (isAlone && score.limit === limit);
}

export function gridsOf(pieces: readonly Piece[], { lexicon, maxGuesses }: Reading): Grid[] {
  const grids: Grid[] = [];
  let gap: Piece[] = [];
  for (const piece of pieces) {
    const last = grids.at(-1);
    const header = piece.header && !(last && isAside(piece, last)) ? piece.header : null;
    if (!header && piece.rows.length === 0) gap.push(piece);
    else if (!header && last && continues(last, piece, maxGuesses)) {
      last.text.among.push(...gap.splice(0));
      last.rows.push(...piece.rows);
      last.lines.push(piece);
    } else {
      const text = { above: gap, among: [], below: (gap = []) };
      grids.push({ header, rows: [...piece.rows], lines: [piece], text });
    }
  }
  return grids.filter((grid) => {
    const { header, rows, lines } = grid;
    if (rows.length === 0) return isScore(grid, maxGuesses);
    // One row in a sentence, or alone in a message, is a cheer.
    const isBare = lines[0].message === null && !/\p{L}/u.test(lines[0].text);
    return header || rows[1] || isBare || lexicon.find(rows[0].before ?? rows[0].after ?? "");
  });
}
