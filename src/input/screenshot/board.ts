// Which rows of a grid are the board, and what is on each tile that has been played.
import { greatest, groups, mean, range } from "d3-array";
import { DEFAULT_MAX_GUESSES } from "../../game/variant.ts";
import { distance, medianOf, type Rgb, rgbAt, SAME } from "./colours.ts";
import type { Grid } from "./grids.ts";
import { type Ink, inkOn, RIM } from "./ink.ts";
import { isPlayed, type Kind, LEVELS, levelsOf, paletteOf, sidesAt } from "./palette.ts";
import { type Box, heightOf, type Picture, widthOf } from "./picture.ts";

export interface Tile {
  /** G, Y or B. */
  readonly colour: string;
  readonly ink: Ink;
}

export interface Board {
  /** The rows that have been entered. A tile is null if it is hidden, and blank if it has yet to turn over. */
  readonly rows: readonly (readonly (Tile | "blank" | null)[])[];
  /** How many rows it has, played or not. Null if it runs to the foot of the picture. */
  readonly height: number | null;
  /** Around those rows, with some of what lies beyond them. */
  readonly box: Box;
}

interface Scan {
  readonly picture: Picture;
  readonly grid: Grid;
  readonly kindOf: (rgb: Rgb) => Kind;
}

/** The fewest heights at which a tile's colour must be seen. */
const MIN_LEVELS = 0.1 * LEVELS;

/** A tile that is covered or on the move shows its colour at only some heights. */
function faceOf({ picture, kindOf }: Scan, tile: Box, floor?: number): { kind: Kind; rgb: Rgb } {
  const samples = levelsOf(picture, tile, floor).flatMap((y) => sidesAt(picture, tile, y));
  const kinds = groups(samples, kindOf).filter(([, { length }]) => length >= 2 * MIN_LEVELS);
  const [kind, colours] = greatest(
    kinds,
    ([kind, { length }]) => length * (isPlayed(kind) ? 3 : Number(kind !== null)),
  ) ?? [null, []];
  return { kind, rgb: medianOf(colours) };
}

/** Whether a tile is at this very place, played or empty. A key has its edges elsewhere. */
function isThere(scan: Scan, tile: Box): boolean {
  const { picture, grid, kindOf } = scan;
  const levels = levelsOf(picture, tile);
  const gaps = [tile.left - grid.gap / 2, tile.right + grid.gap / 2];
  const seen = gaps.filter((x) => x >= 0 && x < picture.width);
  const played = levels.filter((y) => {
    const [left, right] = sidesAt(picture, tile, y);
    const isApart = seen.every((x) => distance(rgbAt(picture, x, y), left) > SAME / 2);
    return isPlayed(kindOf(left)) && kindOf(left) === kindOf(right) && isApart;
  });
  if (played.length >= MIN_LEVELS) return true;
  // The outline of an empty tile is faint in a small picture, but it runs all the way down.
  const hasOutline = (edge: number, side: number): boolean =>
    range(-1, 1 + (RIM * widthOf(tile)) / 2).some((inward) => {
      const x = edge + (side ? -inward : inward);
      const lined = (y: number): number =>
        Number(distance(rgbAt(picture, x, y), sidesAt(picture, tile, y)[side]) > SAME / 3);
      return mean(levels, lined)! > 0.8;
    });
  return faceOf(scan, tile).kind === "blank" && [tile.left, tile.right].every(hasOutline);
}

/** The first and the last row of the board. A spoilt row may lie beyond those that were found. */
function extentOf(scan: Scan): [first: number, last: number] {
  const { rows, found } = scan.grid;
  let [first, last] = found;
  const belongs = (row: readonly Box[] = []): boolean => {
    const there = row.filter((tile) => isThere(scan, tile)).length;
    return there > (last - first + 1 < DEFAULT_MAX_GUESSES ? 0 : 0.8 * row.length);
  };
  while (belongs(rows[first - 1])) first--;
  while (belongs(rows[last + 1])) last++;
  return [first, last];
}

/** Where a tile of the last row really is. Those of a win bounce, and may cover the row above. */
function lifted(scan: Scan, tile: Box): Box {
  const { kind } = faceOf(scan, tile);
  const size = heightOf(tile);
  const kindAt = (y: number): Kind => scan.kindOf(sidesAt(scan.picture, tile, y)[0]);
  const foot = range(tile.bottom, tile.top + 0.4 * size, -1).find((y) => kindAt(y) === kind);
  if (foot === undefined || kindAt(foot + 0.1 * size) !== "blank") return tile;
  const lift = tile.bottom - foot - 1;
  return lift > RIM * size ? { ...tile, top: tile.top - lift, bottom: foot + 1 } : tile;
}

function playedAmong(scan: Scan, rows: Grid["rows"]): Grid["rows"] {
  const kinds = rows.map((row) => row.map((tile) => faceOf(scan, tile).kind));
  // A bounce in the first row reaches into the blank place above it.
  const start = kinds.findIndex(
    (row) => row.filter((kind) => kind === "blank").length < row.length / 3,
  );
  // With no empty tile to compare it with, a last row that is only typed may be of no known kind.
  const end = kinds.findIndex(
    (row, i) =>
      i > start && !row.some(isPlayed) && (row.includes("blank") || i === rows.length - 1),
  );
  const played = rows.slice(Math.max(0, start), end < 0 ? undefined : end);
  return played.map((row) => (row === played.at(-1) ? row.map((tile) => lifted(scan, tile)) : row));
}

export function boardOn(picture: Picture, grid: Grid): Board {
  const scan = { picture, grid, kindOf: paletteOf(picture, grid) };
  const [first, last] = extentOf(scan);
  const places = playedAmong(scan, grid.rows.slice(first, last + 1));
  const faces = places.map((row, i) =>
    row.map((tile, column) => {
      const floor = (places[i + 1]?.[column].top ?? Infinity) - 1;
      return { tile, floor, ...faceOf(scan, tile, floor) };
    }),
  );
  // In high contrast, orange stands for green. Beside a green it can only be a yellow.
  const hasGreen = faces.flat().some(({ kind }) => kind === "green");
  const colours = { green: "G", orange: hasGreen ? "Y" : "G", yellow: "Y", blue: "Y", grey: "B" };
  const rows = faces.map((row) =>
    row.map(({ tile, floor, kind, rgb }) =>
      isPlayed(kind) ? { colour: colours[kind], ink: inkOn(picture, tile, rgb, floor) } : kind,
    ),
  );
  const [foot] = grid.rows[last];
  const hasRoom = foot.bottom + 0.7 * heightOf(foot) < picture.height;
  const [corner, margin] = [grid.rows[first][0], 0.2 * heightOf(foot)];
  const end = (places.at(-1) ?? grid.rows[last]).at(-1)!;
  const box = {
    ...{ left: corner.left - margin, top: corner.top - margin },
    ...{ right: end.right + margin, bottom: end.bottom + 3 * margin },
  };
  return { rows, height: hasRoom ? last - first + 1 : null, box };
}
