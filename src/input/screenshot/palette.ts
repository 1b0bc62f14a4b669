// What a colour is on one board. Its background and its grey are learnt, so no theme has to be known.
import { range } from "d3-array";
import { distance, type Hue, hueOf, lumaOf, medianOf, type Rgb, rgbAt, SAME } from "./colours.ts";
import type { Grid } from "./grids.ts";
import { inkOn, RIM } from "./ink.ts";
import { type Box, heightOf, type Picture, widthOf } from "./picture.ts";

/** Null for what is no part of a board, such as a message. */
export type Kind = Hue | "grey" | "blank" | null;

export const isPlayed = (kind: Kind): kind is Hue | "grey" => kind !== null && kind !== "blank";

/** A whole tile is sampled at so many heights. */
export const LEVELS = 40;

/** How far in from a tile's side its colour is taken, clear of its outline and of its letter. */
const SIDE = 0.12;

/** Those that are in the picture, and above `floor`. */
export function levelsOf({ height }: Picture, tile: Box, floor: number = Infinity): number[] {
  const inset = RIM * heightOf(tile);
  const levels = range(
    tile.top + inset,
    tile.bottom - inset,
    (heightOf(tile) - 2 * inset) / LEVELS,
  );
  return levels.filter((y) => y >= 0 && y < Math.min(height, floor));
}

export function sidesAt(picture: Picture, tile: Box, y: number): Rgb[] {
  const inset = SIDE * widthOf(tile);
  return [tile.left + inset, tile.right - inset].map((x) => rgbAt(picture, x, y));
}

export function paletteOf(picture: Picture, { rows, found, gap }: Grid): (rgb: Rgb) => Kind {
  const inside = rows.slice(found[0], found[1] + 1);
  const corners = inside.flatMap((row) => row.slice(1));
  const blanks = [
    medianOf(corners.map(({ left, bottom }) => rgbAt(picture, left - gap / 2, bottom + gap / 2))),
  ];
  const seen = inside.map((row) =>
    row.map((tile) => {
      const rgb = medianOf(levelsOf(picture, tile).flatMap((y) => sidesAt(picture, tile, y)));
      return { tile, rgb, hue: hueOf(rgb) };
    }),
  );
  // Some games fill their empty tiles.
  const last = seen.at(-1)!;
  if (last.every(({ tile, rgb, hue }) => !hue && !inkOn(picture, tile, rgb).box))
    blanks.push(medianOf(last.map(({ rgb }) => rgb)));
  const isBlank = (rgb: Rgb): boolean => blanks.some((blank) => distance(rgb, blank) < 0.75 * SAME);

  // A row that is only typed may have a grey of its own, so the coloured rows are asked first.
  const greys = [seen.filter((row) => row.some(({ hue }) => hue)), seen]
    .map((some) => some.flat().flatMap(({ rgb, hue }) => (hue || isBlank(rgb) ? [] : [rgb])))
    .find(({ length }) => length > 1);
  const grey = greys && medianOf(greys);
  // A message is nearly black or nearly white.
  const isGrey = (rgb: Rgb): boolean =>
    grey ? distance(rgb, grey) < SAME : lumaOf(...rgb) > 30 && lumaOf(...rgb) < 200;
  return (rgb) => (isBlank(rgb) ? "blank" : (hueOf(rgb) ?? (isGrey(rgb) ? "grey" : null)));
}
