// How unlike each letter some ink is. Shapes are compared by which way their edges face, zone by
// zone, as that depends little on the font or its weight.
import { median, range } from "d3-array";
import { type Bitmap, boxOf, type Ink } from "./ink.ts";
import { type Box, heightOf, widthOf } from "./picture.ts";

/**
 * For each letter, its capital in a few fonts. A shape is rows of digits, from 0 for bare to
 * `FULL_INK`, with spaces between them. `CAP_LINE` rows lie above the top of an H.
 */
export type LetterShapes = Readonly<Record<string, readonly string[]>>;

export const [CAP_LINE, CAP_HEIGHT, FULL_INK] = [7, 20, 3];

/** For each letter, from 0 for the same shape. Null if too little is seen to say. */
export type Distances = ReadonlyMap<string, number> | null;

const [SAMPLES, ZONES, DIRECTIONS] = [24, 6, 8];
const EDGES = ZONES * ZONES * DIRECTIONS;

/** Samples on each side of the ink's box, so that its outer edges count. */
const MARGIN = 2;

/** Beside the height of a capital. An I isn't stretched to a block. */
const MIN_WIDTH = 0.5;

/** What a difference in the logarithm of the width, or of the height, counts for. */
const [BY_WIDTH, BY_HEIGHT] = [0.4, 1];

/** The least share of a letter's height that is worth reading. */
const MIN_SEEN = 0.25;

/** Between pixels, it is a blend of the nearest two. */
function blend(values: readonly number[], at: number): number {
  const i = Math.floor(at - 0.5);
  const inside = (j: number): number => (j >= 0 && j < values.length ? values[j] : 0);
  return inside(i) + (at - 0.5 - i) * (inside(i + 1) - inside(i));
}

/** With room at the end for the size. */
function edgesOf(bitmap: Bitmap, box: Box, width: number): Float32Array {
  const places = range(SAMPLES).map((i) => (i + 0.5 - SAMPLES / 2) / (SAMPLES - 2 * MARGIN));
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const columns = places.map((place) => bitmap.map((row) => blend(row, x + place * width)));
  const samples = places.map((place) =>
    columns.map((column) => blend(column, y + place * heightOf(box))),
  );
  const edges = new Float32Array(EDGES + 2);
  const zone = (i: number): number => ((i + 0.5) * (ZONES - 1)) / (SAMPLES - 1);
  /** The part of an edge that goes to the nearest place below it (0), or above it (1). */
  const part = (at: number, side: number): number => (side ? at % 1 : 1 - (at % 1));
  for (let row = 0; row < SAMPLES - 1; row++) {
    const [above, below] = [samples[row], samples[row + 1]];
    for (let i = 0; i < SAMPLES - 1; i++) {
      const across = above[i + 1] + below[i + 1] - above[i] - below[i];
      const down = below[i] + below[i + 1] - above[i] - above[i + 1];
      const strength = Math.sqrt(across * across + down * down);
      if (strength < 0.15) continue;
      const turn = DIRECTIONS * (1 + Math.atan2(down, across) / (2 * Math.PI));
      // It is shared among the nearest two directions, and the nearest two zones each way.
      for (let corner = 0; corner < 8; corner++) {
        const a = corner & 1,
          b = (corner >> 1) & 1,
          c = corner >> 2;
        const at = ((zone(row) + a) | 0) * ZONES + ((zone(i) + b) | 0);
        edges[at * DIRECTIONS + (((turn + c) | 0) % DIRECTIONS)] +=
          strength * part(zone(row), a) * part(zone(i), b) * part(turn, c);
      }
    }
  }
  const total = edges.reduce((sum, each) => sum + each, 0);
  return edges.map((each) => Math.sqrt(each / total));
}

/** A point whose distance from another says how unlike their shapes are. */
function featuresOf(bitmap: Bitmap, capHeight: number): Float32Array | null {
  const box = boxOf(bitmap);
  if (!box) return null;
  const width = Math.max(widthOf(box), MIN_WIDTH * capHeight);
  const size = [
    BY_WIDTH * Math.log(width / capHeight),
    BY_HEIGHT * Math.log(heightOf(box) / capHeight),
  ];
  const features = edgesOf(bitmap, box, width);
  features.set(size, EDGES);
  return features;
}

function squaredDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
  return sum;
}

type Template = readonly [letter: string, features: Float32Array | null];

/** Of the rows of each shape from one height to another, in rows below the cap line. */
function templatesOf(shapes: LetterShapes, from: number, to: number): Template[] {
  return Object.entries(shapes).flatMap(([letter, forms]) =>
    forms.map((form) => {
      const rows = form.split(" ").slice(Math.max(0, CAP_LINE + from), CAP_LINE + to);
      const bitmap = rows.map((row) => row.split("").map((ink) => Number(ink) / FULL_INK));
      return [letter, featuresOf(bitmap, CAP_HEIGHT)] as const;
    }),
  );
}

const wholeTemplates = new WeakMap<LetterShapes, Template[]>();

function isWhole({ bitmap, box }: Ink): boolean {
  return box !== null && box.top >= 1 && box.bottom <= bitmap.length - 1;
}

/** `inks` are those of one board, as the letters that are whole tell how much of another is covered. */
export function readerOf(inks: readonly Ink[], shapes: LetterShapes): (ink: Ink) => Distances {
  const whole = inks.filter(isWhole);
  const capHeight = median(whole, ({ box }) => heightOf(box!));
  const capLine = median(whole, ({ box, offset }) => offset + box!.top)!;
  if (!wholeTemplates.has(shapes))
    wholeTemplates.set(shapes, templatesOf(shapes, -Infinity, Infinity));
  const cutTemplates = new Map<string, Template[]>();
  /** A side that has room to spare is not cut at all, so that letters can share their templates. */
  const cutAt = (from: number, to: number): Template[] => {
    const ends = [
      from < -2 ? -Infinity : Math.round(from),
      to > CAP_HEIGHT + 5 ? Infinity : Math.round(to),
    ] as const;
    if (!cutTemplates.has(String(ends)))
      cutTemplates.set(String(ends), templatesOf(shapes, ...ends));
    return cutTemplates.get(String(ends))!;
  };

  return (ink) => {
    if (capHeight === undefined || !ink.box) return null;
    const [from, to] = [0, ink.bitmap.length].map((y) => (ink.offset + y - capLine) / capHeight);
    const isCut = !isWhole(ink) || heightOf(ink.box) < 0.8 * capHeight;
    if (isCut && Math.min(to, 1) - Math.max(from, 0) < MIN_SEEN) return null;
    const own = featuresOf(ink.bitmap, capHeight)!;
    const distances = new Map<string, number>();
    // Just where a letter is cut is not known to the pixel, nor is it the same in every font.
    const templates = isCut
      ? [-1.5, 0, 1.5].flatMap((shift) => cutAt(from * CAP_HEIGHT + shift, to * CAP_HEIGHT + shift))
      : wholeTemplates.get(shapes)!;
    for (const [letter, features] of templates) {
      const apart = features ? squaredDistance(own, features) : Infinity;
      distances.set(letter, Math.min(apart, distances.get(letter) ?? Infinity));
    }
    return distances;
  };
}
