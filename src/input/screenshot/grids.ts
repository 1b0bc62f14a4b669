// From squares to the grids that they lie on. A grid also places the tiles that are hidden or moving.
import { max, median, min, pairs, range } from "d3-array";
import { MIN_LENGTH } from "../../game/lexicon.ts";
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

/** The fewest keys in a row of a keyboard. */
const MIN_KEYS = 7;

function isNear(a: number, b: number, share: number): boolean {
  return Math.abs(a - b) <= share * Math.max(a, b) + 1;
}

function runsOf(squares: readonly Box[], { width }: Picture): Run[] {
  const isCut = ({ left, right }: Box): boolean => left < 1 || right > width - 1;
  const follows = (a: Box, b: Box): boolean =>
    b.left >= a.right - 1 &&
    b.left - a.right < 0.45 * heightOf(a) &&
    Math.abs(a.top - b.top) + Math.abs(a.bottom - b.bottom) < 0.2 * heightOf(a) + 2 &&
    (isNear(widthOf(a), widthOf(b), 0.15) || isCut(widthOf(a) < widthOf(b) ? a : b));
  const chains: Box[][] = [];
  for (const square of squares.toSorted((a, b) => a.left - b.left)) {
    const chain = chains.find((each) => follows(each.at(-1)!, square));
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
    const fits = (other: Run): boolean => areStacked(other, run, SPOILT_ROWS) && areInLine(other, run);
    const stack = stacks.find((each) => each.some(fits));
    if (stack) stack.push(run);
    else stacks.push([run]);
  }
  return stacks;
}

/** Where a row of equal steps starts, and its step, from some of its places and a first idea of the step. */
function fitSteps(places: readonly number[], guess: number): [start: number, step: number] {
  const long = pairs(places, (a, b) => b - a).filter((apart) => apart > 0.8 * guess);
  const step = median(long, (apart) => apart / Math.round(apart / guess)) ?? guess;
  const count = (place: number): number => Math.round((place - places[0]) / step);
  const slopes = places.flatMap((a) =>
    places.flatMap((b) => (count(b) > count(a) ? (b - a) / (count(b) - count(a)) : [])),
  );
  const slope = median(slopes) ?? step;
  return [median(places, (place) => place - slope * count(place))!, slope];
}

function gridOf(stack: readonly Run[], picture: Picture): Grid {
  const pitch = median(stack, (run) => run.pitch)!;
  const squares = stack.flatMap((run) => run.squares);
  // An empty tile is found without its outline, and one at the edge may be cut, so the largest are right.
  const largest = (sizes: number[]): number =>
    median(sizes.filter((size) => size >= 0.97 * max(sizes)! - 1))!;
  const width = Math.min(pitch - 1, largest(stack.map((run) => median(run.squares, widthOf)!)));
  const height = largest(stack.map(heightOf));
  const gap = pitch - width;

  const middle = (from: number, to: number, size: number, end: number): number =>
    from < 1 ? to - size / 2 : to > end - 1 ? from + size / 2 : (from + to) / 2;
  const sorted = (places: number[]): number[] => places.sort((a, b) => a - b);
  const xs = sorted(squares.map(({ left, right }) => middle(left, right, width, picture.width)));
  const ys = sorted(stack.map(({ top, bottom }) => middle(top, bottom, height, picture.height)));
  const [x, across] = fitSteps(xs, pitch);
  const [y, down] = fitSteps(ys, height + gap);
  const columns = Math.round((max(xs)! - min(xs)!) / across) + 1;
  const last = Math.round((ys.at(-1)! - y) / down);
  const rows = range(-SPOILT_ROWS, last + SPOILT_ROWS + 1).map((row) =>
    range(columns).map((column) => {
      const [left, top] = [x + column * across - width / 2, y + row * down - height / 2];
      return { left, top, right: left + width, bottom: top + height };
    }),
  );
  return { rows, found: [SPOILT_ROWS, SPOILT_ROWS + last], gap };
}

/** The one with the largest tiles comes first. */
export function findGrids(squares: readonly Box[], picture: Picture): Grid[] {
  const largest = squares.toSorted((a, b) => heightOf(b) - heightOf(a)).slice(0, MAX_SQUARES);
  return stacksOf(runsOf(largest, picture))
    .map((stack) => gridOf(stack, picture))
    .sort((a, b) => widthOf(b.rows[0][0]) - widthOf(a.rows[0][0]));
}
