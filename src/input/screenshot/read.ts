// Reads a game from a picture of its board. docs/internals/screenshots.md explains each step.
import { DEFAULT_MAX_GUESSES } from "../../game/variant.ts";
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { spellerOf } from "../../game/speller.ts";
import { count } from "../../text/prose.ts";
import { alphabetOf } from "../new-words.ts";
import { type Board, boardOn } from "./board.ts";
import { findGrids } from "./grids.ts";
import { type LetterShapes, readerOf } from "./letters.ts";
import type { Picture } from "./picture.ts";
import { findSquares } from "./squares.ts";
import { isLegible, type SeenTile, type Settled, settleWords } from "./words.ts";

export type Reading = Settled & Pick<Board, "box">;

interface Seen extends Pick<Board, "box"> {
  /** Those that can be read. */
  readonly rows: readonly SeenTile[][];
  /** Why any others can't. */
  readonly doubts: readonly string[];
  /** Whether it has coloured tiles with nothing on them, as a shared grid has. */
  readonly isBare: boolean;
}

/** Enough for a screen that shows several games. */
const MAX_GRIDS = 12;

/** Of a row's letters. A long message covers the middle three of five, and the row still counts as a turn. */
const MIN_LEGIBLE = 0.4;

function legibleShare(tiles: readonly SeenTile[]): number {
  return tiles.filter(isLegible).length / tiles.length;
}

function seenOn({ rows: entered, height, box }: Board, shapes: LetterShapes): Seen {
  const tiles = entered.map((row) => row.map((tile) => (tile === "blank" ? null : tile)));
  const inks = tiles.flat().flatMap((tile) => tile?.ink ?? []);
  const read = readerOf(inks, shapes);
  const rows: SeenTile[][] = [];
  const doubts = new Set<string>();
  let isWon = false;
  for (const [i, row] of tiles.entries()) {
    const seen = row.map((tile) => ({
      colour: tile?.colour ?? null,
      distances: tile && read(tile.ink),
    }));
    const which = rows.length === 0 ? "A row at the top" : `A row after row ${rows.length}`;
    if (entered[i].at(-1) === "blank") doubts.add(`${which} has not turned over, and is left out.`);
    else if (legibleShare(seen) >= MIN_LEGIBLE) rows.push(seen);
    else doubts.add(`${which} is hidden or cut off, and is left out.`);
    isWon = seen.every(({ colour }) => colour === "G");
    if (isWon) break;
  }
  // Some pages show a won game without its empty rows.
  if (height !== null && height < DEFAULT_MAX_GUESSES && !(isWon && height === rows.length))
    doubts.add(`The board shows only ${count(height, "row")}, so a guess may be missing.`);
  const isBare = inks.length > 0 && inks.every((ink) => !ink.box);
  // Marks that are mostly no letters are no game.
  return { rows: legibleShare(rows.flat()) > 0.5 ? rows : [], box, doubts: [...doubts], isBare };
}

function whyNoGame(boards: readonly Seen[], { length }: Lexicon): string {
  const other = boards.find(({ rows }) => rows.length > 0)?.rows[0];
  if (other)
    return `its board has rows of ${count(other.length, "tile")}, but the list has words of ${length} letters. Give a picture of one board, and the list that goes with it.`;
  if (boards[0]?.isBare)
    return "its tiles have no letters. Give a picture of the board itself, or the shared grid as text.";
  return "it shows no board with a played guess. Give a screenshot of the board, with nothing over it.";
}

/** Throws an `InputError` if there is no game. */
export function readPicture(lexicon: Lexicon, picture: Picture, shapes: LetterShapes): Reading {
  const unknown = [...alphabetOf(lexicon)].find((letter) => !shapes[letter]);
  if (unknown !== undefined) {
    throw new InputError(
      `the list has the letter ${spellerOf(lexicon).show(unknown)}, which can't be read from a picture. Type the game instead.`,
    );
  }
  const grids = findGrids(findSquares(picture), picture).slice(0, MAX_GRIDS);
  const boards = grids.map((grid) => seenOn(boardOn(picture, grid), shapes));
  const [board, another] = boards.filter(({ rows }) => rows[0]?.length === lexicon.length);
  if (!board) throw new InputError(whyNoGame(boards, lexicon));
  const settled = settleWords(lexicon, board.rows, Object.keys(shapes));
  const more = another ? ["The picture has more than one board, and only one is read."] : [];
  return { ...settled, box: board.box, doubts: [...board.doubts, ...settled.doubts, ...more] };
}
