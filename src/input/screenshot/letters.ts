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

/** Samples on each side of the ink's box, so that its outer edges count. */
const MARGIN = 2;

/** Beside the height of a capital. An I isn't stretched to a block. */
const MIN_WIDTH = 0.5;

/** What a difference in the logarithm of the width, or of the height, counts for. */
const [BY_WIDTH, BY_HEIGHT] = [0.4, 1];

/** The least share of a letter's height that is worth reading. */
const MIN_SEEN = 0.25;

function valueAt(bitmap: Bitmap, x: number, y: number): number {
  const [column, row] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [right, down] = [x - 0.5 - column, y - 0.5 - row];
  const along = (values: readonly number[] = []): number =>
    (values[column] ?? 0) * (1 - right) + (values[column + 1] ?? 0) * right;
  return along(bitmap[row]) * (1 - down) + along(bitmap[row + 1]) * down;
}

function edgesOf(bitmap: Bitmap, box: Box, width: number): Float32Array {
  const place = (i: number): number => (i + 0.5 - SAMPLES / 2) / (SAMPLES - 2 * MARGIN);
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const samples = range(SAMPLES).map((row) =>
    range(SAMPLES).map((i) => valueAt(bitmap, x + place(i) * width, y + place(row) * heightOf(box))),
  );
  const edges = new Float32Array(ZONES * ZONES * DIRECTIONS);
  /** An edge is shared between the two nearest zones each way, and the two nearest directions. */
  const nearest = (at: number): [number, number][] => [
    [Math.floor(at), 1 - (at % 1)],
    [Math.floor(at) + 1, at % 1],
  ];
  const zones = range(SAMPLES - 1).map((i) => nearest(((i + 0.5) * (ZONES - 1)) / (SAMPLES - 1)));
  for (let row = 0; row < SAMPLES - 1; row++) {
    const [above, below] = [samples[row], samples[row + 1]];
    for (let i = 0; i < SAMPLES - 1; i++) {
      const across = above[i + 1] + below[i + 1] - above[i] - below[i];
      const down = below[i] + below[i + 1] - above[i] - above[i + 1];
      const strength = Math.hypot(across, down);
      if (strength < 0.15) continue;
      const turn = DIRECTIONS * (1 + Math.atan2(down, across) / (2 * Math.PI));
      for (const [direction, a] of nearest(turn))
        for (const [zoneY, b] of zones[row])
          for (const [zoneX, c] of zones[i])
            edges[(zoneY * ZONES + zoneX) * DIRECTIONS + (direction % DIRECTIONS)] += strength * a * b * c;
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
  const size = [BY_WIDTH * Math.log(width / capHeight), BY_HEIGHT * Math.log(heightOf(box) / capHeight)];
  return Float32Array.of(...edgesOf(bitmap, box, width), ...size);
}

function squaredDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
  return sum;
}

type Templates = readonly (readonly [letter: string, features: Float32Array | null])[];

/** Of the rows of each shape from one height to another, where a capital goes from 0 to 1. */
function templatesOf(shapes: LetterShapes, from: number, to: number): Templates {
  const cover = (y: number): number =>
    Math.max(0, Math.min(y + 1, CAP_LINE + to * CAP_HEIGHT) - Math.max(y, CAP_LINE + from * CAP_HEIGHT));
  return Object.entries(shapes).flatMap(([letter, forms]) =>
    forms.map((form) => {
      const bitmap = form.split(" ").map((row, y) => Array.from(row, (ink) => (cover(y) * Number(ink)) / FULL_INK));
      return [letter, featuresOf(bitmap, CAP_HEIGHT)] as const;
    }),
  );
}

const wholeTemplates = new WeakMap<LetterShapes, Templates>();

function isWhole({ bitmap, box }: Ink): boolean {
  return box !== null && box.top >= 1 && box.bottom <= bitmap.length - 1;
}

/** `inks` are those of one board, as the letters that are whole tell how much of another is covered. */
export function readerOf(inks: readonly Ink[], shapes: LetterShapes): (ink: Ink) => Distances {
  const whole = inks.filter(isWhole);
  const capHeight = median(whole, ({ box }) => heightOf(box!));
  const capLine = median(whole, ({ box, offset }) => offset + box!.top)!;
  if (!wholeTemplates.has(shapes)) wholeTemplates.set(shapes, templatesOf(shapes, -1, 2));

  return (ink) => {
    if (capHeight === undefined || !ink.box) return null;
    const [from, to] = [0, ink.bitmap.length].map((y) => (ink.offset + y - capLine) / capHeight);
    const isCut = !isWhole(ink) || heightOf(ink.box) < 0.8 * capHeight;
    if (isCut && Math.min(to, 1) - Math.max(from, 0) < MIN_SEEN) return null;
    const own = featuresOf(ink.bitmap, capHeight)!;
    const distances = new Map<string, number>();
    for (const [letter, features] of isCut ? templatesOf(shapes, from, to) : wholeTemplates.get(shapes)!) {
      const apart = features ? squaredDistance(own, features) : Infinity;
      distances.set(letter, Math.min(apart, distances.get(letter) ?? Infinity));
    }
    return distances;
  };
}
