// Reads a game from a picture of its board. docs/internals/screenshots.md explains each step.
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { spellerOf } from "../../game/speller.ts";
import { count } from "../../text/prose.ts";
import { alphabetOf } from "../new-words.ts";
import { findGrids } from "./grids.ts";
import { type LetterShapes, readerOf } from "./letters.ts";
import type { Picture } from "./picture.ts";
import { enteredRows, type Row } from "./rows.ts";
import { findSquares } from "./squares.ts";
import { isLegible, type Screenshot, type SeenTile, settleWords } from "./words.ts";

interface Board {
  /** Those that can be read. */
  readonly rows: readonly SeenTile[][];
  /** Why any others can't. */
  readonly doubts: readonly string[];
  /** Whether it has coloured tiles with nothing on them, as a shared grid has. */
  readonly isBare: boolean;
}

/** Enough for a screen that shows several games. */
const MAX_GRIDS = 12;

function boardOf(entered: readonly Row[], shapes: LetterShapes): Board {
  const inks = entered.flat().flatMap((tile) => (tile && tile !== "blank" ? tile.ink : []));
  const read = readerOf(inks, shapes);
  const rows: SeenTile[][] = [];
  const doubts: string[] = [];
  for (const row of entered) {
    const seen = row.map((tile) =>
      tile && tile !== "blank"
        ? { colour: tile.colour, distances: read(tile.ink) }
        : { colour: null, distances: null },
    );
    const which = rows.length === 0 ? "A row at the top" : `The row after row ${rows.length}`;
    if (seen.filter(isLegible).length > row.length / 2 && row.at(-1) !== "blank") rows.push(seen);
    else if (row.at(-1) === "blank") doubts.push(`${which} has not turned over, and is left out.`);
    else doubts.push(`${which} is hidden or cut off, and is left out.`);
  }
  return { rows, doubts, isBare: inks.length > 0 && inks.every(({ box }) => box === null) };
}

function whyNoGame(boards: readonly Board[], { length }: Lexicon): string {
  const other = boards.find(({ rows }) => rows.length > 0)?.rows[0];
  if (other)
    return `its board has rows of ${count(other.length, "tile")}, but the list has words of ${length} letters. Give a picture of one board, and the list that goes with it.`;
  if (boards[0]?.isBare)
    return "its tiles have no letters. Give a picture of the board itself, or the shared grid as text.";
  return "it shows no board with a played guess. Give a screenshot of the board, with nothing over it.";
}

/** Throws an `InputError` if there is no game. */
export function readPicture(lexicon: Lexicon, picture: Picture, shapes: LetterShapes): Screenshot {
  const unknown = [...alphabetOf(lexicon)].find((letter) => !shapes[letter]);
  if (unknown !== undefined) {
    throw new InputError(
      `the list has the letter ${spellerOf(lexicon).show(unknown)}, which can't be read from a picture. Type the game instead.`,
    );
  }
  const grids = findGrids(findSquares(picture), picture).slice(0, MAX_GRIDS);
  const boards = grids.map((grid) => boardOf(enteredRows(picture, grid), shapes));
  const [board, another] = boards.filter(({ rows }) => rows[0]?.length === lexicon.length);
  if (!board) throw new InputError(whyNoGame(boards, lexicon));
  const { clues, doubts } = settleWords(lexicon, board.rows, Object.keys(shapes));
  const more = another ? ["The picture has more than one board, and only one is read."] : [];
  return { clues, doubts: [...board.doubts, ...doubts, ...more] };
}
