// From squares to the grids that they lie on. A grid also places the tiles that are hidden or moving.
import { greatest, least, mean, median, pairs, quantile, range, sum } from "d3-array";
import { MAX_LENGTH, MIN_LENGTH } from "../../game/lexicon.ts";
import { MAX_TURNS } from "../limits.ts";
import { type Box, heightOf, type Picture, widthOf } from "./picture.ts";

export interface Grid {
  /** The places of the tiles. They go on for some rows above and below those that were found. */
  readonly rows: readonly (readonly Box[])[];
  /** The first and the last row in which squares were found. */
  readonly found: readonly [first: number, last: number];
  /** Between two columns. */
  readonly gap: number;
}

/** Like squares, side by side. */
interface Run extends Box {
  readonly squares: readonly Box[];
  /** From the start of one square to the start of the next. */
  readonly pitch: number;
  /** Of a gap between two squares. */
  readonly middle: number;
}

/** A win's bounce spoils two rows, and a message can spoil a third. */
const SPOILT_ROWS = 3;

/** More than any screen has. It bounds the work on a picture of graph paper. */
const MAX_SQUARES = 1000;

/** Two boards side by side are still named as the cause. */
const MAX_COLUMNS = 2 * MAX_LENGTH;

/** The fewest keys in a row of a keyboard. */
const MIN_KEYS = 7;

function isNear(a: number, b: number, share: number): boolean {
  return Math.abs(a - b) <= share * Math.max(a, b) + 1;
}

function runsOf(squares: readonly Box[], { width }: Picture): Run[] {
  const isCut = ({ left, right }: Box): boolean => left < 1 || right > width - 1;
  const isBeside = (a: Box, b: Box): boolean =>
    b.left >= a.right - 1 &&
    b.left - a.right < 0.45 * heightOf(a) &&
    (isNear(widthOf(a), widthOf(b), 0.15) || isCut(widthOf(a) < widthOf(b) ? a : b));
  // A tile may have its top or its bottom covered, or be in the middle of a bounce.
  const shift = (a: Box, b: Box): number =>
    Math.min(Math.abs(a.top - b.top), Math.abs(a.bottom - b.bottom)) / heightOf(a);
  const isLevel = (a: Box, b: Box): boolean =>
    shift(a, b) < (isNear(heightOf(a), heightOf(b), 0.1) ? 0.6 : 0.1);
  const chains: Box[][] = [];
  for (const square of squares.toSorted((a, b) => a.left - b.left)) {
    const open = chains.filter(
      (each) => isBeside(each.at(-1)!, square) && isLevel(each.at(-1)!, square),
    );
    const chain = least(open, (each) => shift(each.at(-1)!, square));
    if (chain) chain.push(square);
    else chains.push([square]);
  }
  return chains
    .filter(({ length }) => length >= MIN_LENGTH)
    .map((chain) => {
      const middles = pairs(chain, (a, b) => (a.right + b.left) / 2);
      return {
        ...{ squares: chain, left: chain[0].left, right: chain.at(-1)!.right },
        top: median(chain, ({ top }) => top)!,
        bottom: median(chain, ({ bottom }) => bottom)!,
        pitch: (middles.at(-1)! - middles[0]) / (middles.length - 1),
        middle: middles[0],
      };
    });
}

/** Whether two runs have the same spacing, and one is at most so many rows above the other. */
function areStacked(a: Run, b: Run, rows: number): boolean {
  const apart = Math.max(a.top - b.bottom, b.top - a.bottom);
  return (
    isNear(a.pitch, b.pitch, 0.05) &&
    a.left < b.right &&
    b.left < a.right &&
    apart < (rows + 0.5) * Math.max(heightOf(a), heightOf(b))
  );
}

function areInLine(a: Run, b: Run): boolean {
  const shift = (a.middle - b.middle) / a.pitch;
  return Math.abs(shift - Math.round(shift)) < 0.12;
}

/** A keyboard's rows are staggered. */
function isKeyboard(run: Run, runs: readonly Run[]): boolean {
  const isStaggered = (other: Run): boolean =>
    other.squares.length >= MIN_KEYS &&
    areStacked(run, other, 2) &&
    isNear(heightOf(run), heightOf(other), 0.05) &&
    !areInLine(run, other);
  return run.squares.length >= MIN_KEYS && runs.some(isStaggered);
}

function stacksOf(runs: readonly Run[]): Run[][] {
  const stacks: Run[][] = [];
  for (const run of runs.filter((each) => !isKeyboard(each, runs)).sort((a, b) => a.top - b.top)) {
    const fits = (other: Run): boolean =>
      areStacked(other, run, SPOILT_ROWS) && areInLine(other, run);
    const stack = stacks.find((each) => each.some(fits));
    if (stack) stack.push(run);
    else stacks.push([run]);
  }
  return stacks;
}

/** The equal steps that most of some places lie on, from the first place to the last. */
function stepsThrough(
  places: readonly number[],
  likely: number,
): { first: number; count: number; step: number } {
  const marks = [...new Set(places.map(Math.round))].sort((a, b) => a - b);
  const steps = marks
    .flatMap((a) => marks.map((b) => b - a))
    .filter((step) => isNear(step, likely, 0.2));
  const lines = marks.flatMap((mark) =>
    [likely, ...new Set(steps)].map((step) => {
      const on = places
        .map((place) => ({ place, n: Math.round((place - mark) / step) }))
        .filter(({ place, n }) => Math.abs(place - mark - n * step) < 0.03 * step + 1);
      // One stray row mustn't set a step of its own.
      return { on, step, score: on.length - (isNear(step, likely, 0.03) ? 0 : 5) };
    }),
  );
  const { on, ...line } = greatest(lines, ({ score }) => score)!;
  const [n, place] = [mean(on, (each) => each.n)!, mean(on, (each) => each.place)!];
  const step =
    sum(on, (each) => (each.n - n) * (each.place - place)) / sum(on, (each) => (each.n - n) ** 2) ||
    line.step;
  const [from, to] = [marks[0], marks.at(-1)!].map((mark) => Math.round(n + (mark - place) / step));
  return { first: place + (from - n) * step, count: to - from + 1, step };
}

/** An empty tile is found without its outline, so the larger of the usual sizes is right. */
function sizeOf(sizes: readonly number[]): number {
  const usual = sizes.toSorted((a, b) => a - b)[sizes.length >> 1];
  return quantile(
    sizes.filter((size) => isNear(size, usual, 0.15)),
    0.85,
  )!;
}

/** Of a tile that is whole, or is cut only by the edge of the picture. */
function middleOf(from: number, to: number, size: number, end: number): number | never[] {
  if (to - from < size && from < 1) return to - size / 2;
  if (to - from < size && to > end - 1) return from + size / 2;
  return isNear(to - from, size, 0.15) ? (from + to) / 2 : [];
}

function gridOf(stack: readonly Run[], picture: Picture): Grid {
  const pitch = median(stack, (run) => run.pitch)!;
  const squares = stack.flatMap((run) => run.squares);
  const width = Math.min(pitch - 1, sizeOf(squares.map(widthOf)));
  const height = sizeOf(squares.map(heightOf));
  const gap = pitch - width;
  const across = stepsThrough(
    squares.flatMap(({ left, right }) => middleOf(left, right, width, picture.width)),
    pitch,
  );
  const down = stepsThrough(
    squares.flatMap(({ top, bottom }) => middleOf(top, bottom, height, picture.height)),
    height + gap,
  );
  const rows = range(-SPOILT_ROWS, down.count + SPOILT_ROWS).map((row) =>
    range(across.count).map((column) => {
      const left = across.first + column * across.step - width / 2;
      const top = down.first + row * down.step - height / 2;
      return { left, top, right: left + width, bottom: top + height };
    }),
  );
  return { rows, found: [SPOILT_ROWS, SPOILT_ROWS + down.count - 1], gap };
}

/** The one with the largest tiles comes first. */
export function findGrids(squares: readonly Box[], picture: Picture): Grid[] {
  const largest = squares.toSorted((a, b) => heightOf(b) - heightOf(a)).slice(0, MAX_SQUARES);
  return stacksOf(runsOf(largest, picture))
    .filter(
      (stack) =>
        stack.length <= MAX_TURNS && stack.every(({ squares }) => squares.length <= MAX_COLUMNS),
    )
    .map((stack) => gridOf(stack, picture))
    .sort((a, b) => widthOf(b.rows[0][0]) - widthOf(a.rows[0][0]));
}
