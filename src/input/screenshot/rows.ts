// What stands at each place of a grid: a played tile with its ink, a blank one, or neither.
import { greatest, groups, range } from "d3-array";
import { distance, type Hue, hueOf, lumaOf, medianOf, type Rgb, rgbAt, SAME } from "./colours.ts";
import type { Grid } from "./grids.ts";
import { type Ink, inkOn, RIM } from "./ink.ts";
import { type Box, heightOf, type Picture, widthOf } from "./picture.ts";

export interface Tile {
  /** G, Y or B. */
  readonly colour: string;
  readonly ink: Ink;
}

/** A row that has been entered. A tile is null if it is hidden, and "blank" if it has yet to turn over. */
export type Row = readonly (Tile | "blank" | null)[];

/** Null for what is no part of a board, such as a message. */
type Kind = Hue | "grey" | "blank" | null;

interface Face {
  readonly kind: Kind;
  readonly rgb: Rgb;
}

/** How far in from a tile's side its colour is taken, clear of its outline and of its letter. */
const SIDE = 0.12;

/** The least share of a tile's height that must be seen for its colour to count. */
const MIN_SEEN = 0.1;

/** The heights in a tile at which it is sampled. */
function levelsOf({ height }: Picture, tile: Box, floor: number = Infinity): number[] {
  const size = heightOf(tile);
  const levels = range(tile.top + RIM * size, tile.bottom - RIM * size, size / 50);
  return levels.filter((y) => y >= 0 && y < Math.min(height, floor));
}

function sidesAt(picture: Picture, tile: Box, y: number): Rgb[] {
  const inset = SIDE * widthOf(tile);
  return [tile.left + inset, tile.right - inset].map((x) => rgbAt(picture, x, y));
}

/** Learns the board's own background and grey, so that no theme has to be known. */
function kindsOn(picture: Picture, { rows, found, gap }: Grid): (rgb: Rgb) => Kind {
  const inside = rows.slice(found[0], found[1] + 1);
  const corners = inside.flatMap((row) => row.slice(1));
  const paper = medianOf(
    corners.map(({ left, bottom }) => rgbAt(picture, left - gap / 2, bottom + gap / 2)),
  );
  const seen = inside.map((row) =>
    row.map((tile) => {
      const rgb = medianOf(levelsOf(picture, tile).flatMap((y) => sidesAt(picture, tile, y)));
      return { tile, rgb, hue: hueOf(rgb) };
    }),
  );
  const empty = seen.at(-1)!.every(({ tile, rgb, hue }) => !hue && !inkOn(picture, tile, rgb).box) ? seen.at(-1)! : [];
  const blanks = empty.length > 0 ? [paper, medianOf(empty.map(({ rgb }) => rgb))] : [paper];
  const isBlank = (rgb: Rgb): boolean => blanks.some((blank) => distance(rgb, blank) < 0.75 * SAME);
  // A row that is only typed may have a grey of its own.
  const coloured = seen.filter((row) => row.some(({ hue }) => hue));
  const greys = [coloured, seen]
    .map((some) => some.flat().flatMap(({ rgb, hue }) => (hue || isBlank(rgb) ? [] : [rgb])))
    .find(({ length }) => length > 1);
  const grey = greys && medianOf(greys);
  const isGrey = (rgb: Rgb): boolean =>
    grey ? distance(rgb, grey) < SAME : Math.abs(lumaOf(...rgb) - 115) < 85;
  return (rgb) => (isBlank(rgb) ? "blank" : (hueOf(rgb) ?? (isGrey(rgb) ? "grey" : null)));
}

/** The rows of a board that have been entered, from the top. */
export function enteredRows(picture: Picture, grid: Grid): Row[] {
  const { rows, found, gap } = grid;
  const kindOf = kindsOn(picture, grid);
  const isPlayed = (kind: Kind): boolean => kind !== null && kind !== "blank";

  /** A tile that is covered or on the move shows its colour at only some heights. */
  const faceOf = (tile: Box, floor?: number): Face => {
    const samples = levelsOf(picture, tile, floor).flatMap((y) => sidesAt(picture, tile, y));
    const kinds = groups(samples, kindOf).filter(([, { length }]) => length >= 100 * MIN_SEEN);
    const score = ([kind, { length }]: (typeof kinds)[0]): number =>
      length * (isPlayed(kind) ? 3 : Number(kind !== null));
    const [kind, colours] = greatest(kinds, score) ?? [null, []];
    return { kind, rgb: medianOf(colours) };
  };
  /** Beyond the rows that were found, a keyboard could pass for tiles, but its gaps are elsewhere. */
  const isFramed = (tile: Box): boolean => {
    const framed = levelsOf(picture, tile).filter((y) => {
      const [left, right] = sidesAt(picture, tile, y);
      const gaps = [tile.left - gap / 2, tile.right + gap / 2].map((x) => rgbAt(picture, x, y));
      const isApart = gaps.every((beside) => distance(beside, left) > SAME / 2);
      return isPlayed(kindOf(left)) && kindOf(left) === kindOf(right) && isApart;
    });
    return framed.length >= 50 * MIN_SEEN;
  };
  const isOnBoard = (row: readonly Box[]): boolean => row.filter(isFramed).length >= 0.4 * row.length;
  let [first, last] = found;
  while (first > 0 && isOnBoard(rows[first - 1])) first--;
  while (last < rows.length - 1 && isOnBoard(rows[last + 1])) last++;
  const kinds = rows.slice(first, last + 1).map((row) => row.map((tile) => faceOf(tile).kind));
  // A tile that bounces in the first row reaches into the place above it.
  const start = kinds.findIndex((row) => isPlayed(row[0]) || row.every((kind) => kind !== "blank"));
  const after = kinds.findIndex((row, i) => i >= start && !row.some(isPlayed));
  const board = start < 0 ? [] : rows.slice(first + start, after < 0 ? last + 1 : first + after);

  /** The tiles of a win bounce, and may cover some of the row above. */
  const lifted = (tile: Box): Box => {
    const { kind } = faceOf(tile);
    const size = heightOf(tile);
    const kindAt = (y: number): Kind => kindOf(sidesAt(picture, tile, y)[0]);
    const foot = range(tile.bottom, tile.top + 0.4 * size, -1).find((y) => kindAt(y) === kind);
    if (foot === undefined || kindAt(foot + 0.1 * size) !== "blank") return tile;
    const lift = tile.bottom - foot - 1;
    return lift > RIM * size ? { ...tile, top: tile.top - lift, bottom: foot + 1 } : tile;
  };
  const places = board.map((row, i) => (i === board.length - 1 ? row.map(lifted) : row));
  const floorOf = (i: number, column: number): number => (places[i + 1]?.[column].top ?? Infinity) - 1;
  const faces = places.map((row, i) => row.map((tile, column) => faceOf(tile, floorOf(i, column))));

  // In high contrast, orange stands for green. Beside a green it can only be a yellow.
  const hasGreen = faces.flat().some(({ kind }) => kind === "green");
  const colours = { green: "G", orange: hasGreen ? "Y" : "G", yellow: "Y", blue: "Y", grey: "B" };
  return faces.map((row, i) =>
    row.map(({ kind, rgb }, column) =>
      kind === null || kind === "blank"
        ? kind
        : { colour: colours[kind], ink: inkOn(picture, places[i][column], rgb, floorOf(i, column)) },
    ),
  );
}
