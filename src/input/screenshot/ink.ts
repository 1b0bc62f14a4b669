// The letter on a tile, as far as it can be seen.
import { range } from "d3-array";
import { lumaOf, type Rgb, SAME, squaredChange } from "./colours.ts";
import { type Box, heightOf, type Picture, widthOf } from "./picture.ts";

/** Rows of pixels, from 0 for bare to 1 for inked. */
export type Bitmap = readonly (readonly number[])[];

export interface Ink {
  /** The band of the tile that nothing covers. */
  readonly bitmap: Bitmap;
  /** Where that band starts, below the top of the tile. */
  readonly offset: number;
  /** Around the ink, within the bitmap. Null if there is none. */
  readonly box: Box | null;
}

/** The share of a tile, at each edge, that may be its outline. */
export const RIM = 0.06;

/** The share of a tile, each way, that is an upper corner. */
const CORNER = 0.33;

/** A letter differs from its tile by more than this in luma, and JPEG's noise by less. */
const MIN_CONTRAST = 28;

/** To a fraction of a pixel, which matters in a small picture. */
function extent(peaks: readonly number[]): [from: number, to: number] {
  const first = peaks.findIndex((peak) => peak >= 0.5);
  const last = peaks.findLastIndex((peak) => peak >= 0.5);
  return [
    first + 1 - peaks[first] - (peaks[first - 1] ?? 0),
    last + peaks[last] + (peaks[last + 1] ?? 0),
  ];
}

export function boxOf(bitmap: Bitmap): Box | null {
  const rows = bitmap.map((row) => Math.max(0, ...row));
  if (!rows.some((peak) => peak >= 0.5)) return null;
  const columns: number[] = [];
  for (const row of bitmap) row.forEach((ink, x) => (columns[x] = Math.max(columns[x] ?? 0, ink)));
  const [left, right] = extent(columns);
  const [top, bottom] = extent(rows);
  return { left, top, right, bottom };
}

/** Each pixel's luma beside the tile's, or null if something other than a letter crosses this row. */
function contrastsIn({ data }: Picture, offsets: readonly number[], face: Rgb): number[] | null {
  const { length } = offsets;
  // The edges of a message's own letters pass through the tile's colour, but only for a pixel.
  const minRun = Math.ceil(0.05 * length);
  let [first, last, bare, run] = [length, -1, 0, 0];
  const contrasts = offsets.map((i, x) => {
    const red = data[i] - face[0];
    const green = data[i + 1] - face[1];
    const blue = data[i + 2] - face[2];
    run = squaredChange(red, green, blue) < (1.3 * SAME) ** 2 ? run + 1 : 0;
    bare += Math.sign(run);
    if (run >= minRun) {
      first = Math.min(first, x + 1 - run);
      last = x;
    }
    return lumaOf(red, green, blue);
  });
  const isOpen = bare > 0.22 * length && Math.max(first, length - 1 - last) <= 0.3 * length;
  return isOpen ? contrasts.fill(0, 0, first).fill(0, last + 1) : null;
}

/** The start and the end of the longest stretch that has no null. */
function longestStretch(rows: readonly unknown[]): [from: number, to: number] {
  let longest: [number, number] = [0, 0];
  for (let from = 0, to = 1; to <= rows.length; to++) {
    if (rows[to - 1] === null) from = to;
    else if (to - from > longest[1] - longest[0]) longest = [from, to];
  }
  return longest;
}

/** Without the ink that lies wholly in a corner, where some games repeat the colour as a mark. */
function withoutMarks(bitmap: Bitmap, isCorner: (x: number, y: number) => boolean): Bitmap {
  const kept = bitmap.map((row, y) => row.map((ink, x) => (isCorner(x, y) ? 0 : ink)));
  const spread = (x: number, y: number): void => {
    for (const [i, j] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
    ]) {
      if (kept[j]?.[i] !== 0 || bitmap[j][i] === 0) continue;
      kept[j][i] = bitmap[j][i];
      if (kept[j][i] > 0.5) spread(i, j);
    }
  };
  for (const [y, row] of kept.entries()) row.forEach((ink, x) => ink > 0.5 && spread(x, y));
  return kept;
}

/** `face` is the colour of the tile, and nothing of it is seen below `floor`. */
export function inkOn(picture: Picture, tile: Box, face: Rgb, floor: number = Infinity): Ink {
  // A large tile has more pixels than its letter needs.
  const step = Math.ceil(heightOf(tile) / 80);
  const inside = (from: number, to: number, size: number, end: number): number[] =>
    range(Math.max(0, Math.ceil(from + RIM * size)), Math.min(end, to - RIM * size - 0.5), step);
  const xs = inside(tile.left, tile.right, widthOf(tile), picture.width);
  const ys = inside(tile.top, tile.bottom, heightOf(tile), Math.min(floor, picture.height));
  const rows = ys.map((y) =>
    contrastsIn(
      picture,
      xs.map((x) => 4 * (y * picture.width + x)),
      face,
    ),
  );
  const [from, to] = longestStretch(rows);
  // The row beside a cover may have some of its colour.
  const start = from + Number(from > 0);
  const open = rows.slice(start, Math.max(start, to - Number(to < rows.length))) as number[][];
  const [darkest, lightest] = [Math.min, Math.max].map((most) =>
    most(0, ...open.map((row) => most(...row))),
  );
  const ink = lightest > -darkest ? lightest : darkest;
  const isCorner = (x: number, y: number): boolean =>
    ys[start + y] < tile.top + CORNER * heightOf(tile) &&
    Math.min(xs[x] - tile.left, tile.right - xs[x]) < CORNER * widthOf(tile);
  const inked = open.map((row) => row.map((contrast) => Math.max(0, contrast / ink || 0)));
  const bitmap = withoutMarks(inked, isCorner);
  const offset = ((ys[start] ?? tile.top) - tile.top) / step;
  return { bitmap, offset, box: Math.abs(ink) > MIN_CONTRAST ? boxOf(bitmap) : null };
}
