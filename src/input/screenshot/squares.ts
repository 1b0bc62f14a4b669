// The patches of one colour that could be tiles, by flood fill.
import { SAME, squaredChange } from "./colours.ts";
import type { Box, Picture } from "./picture.ts";

/** A larger picture is searched at every second or third pixel. Its tiles are larger too. */
const SEARCHED_PIXELS = 700_000;

const MIN_SIDE = 12;

/** A tile may be half cut off. */
const MAX_ASPECT = 2.2;

/** The share of a tile that its letter leaves. */
const MIN_FILL = 0.5;

export function findSquares({ width, height, data }: Picture): Box[] {
  const step = Math.max(1, Math.floor(Math.sqrt((width * height) / SEARCHED_PIXELS)));
  const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
  const isTaken = new Uint8Array(columns * rows);
  const queue = new Int32Array(columns * rows);
  const offset = (x: number, y: number): number => 4 * step * (y * width + x);
  const change = (i: number, j: number): number =>
    squaredChange(data[i] - data[j], data[i + 1] - data[j + 1], data[i + 2] - data[j + 2]);

  let [seed, size] = [0, 0];
  const reach = (x: number, y: number): void => {
    if (isTaken[y * columns + x] || change(seed, offset(x, y)) > SAME ** 2) return;
    isTaken[y * columns + x] = 1;
    queue[size++] = y * columns + x;
  };
  const fill = (startX: number, startY: number): Box => {
    let [left, top, right, bottom] = [startX, startY, startX, startY];
    size = 0;
    reach(startX, startY);
    for (let i = 0; i < size; i++) {
      const y = (queue[i] / columns) | 0;
      const x = queue[i] - y * columns;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      if (x > 0) reach(x - 1, y);
      if (x < columns - 1) reach(x + 1, y);
      if (y > 0) reach(x, y - 1);
      if (y < rows - 1) reach(x, y + 1);
    }
    // An edge lies somewhere between the last pixel that was reached and the next.
    const edge = (at: number): number => Math.max(0, (at - 0.5) * step + 0.5);
    return { left: edge(left), top: edge(top), right: edge(right + 1), bottom: edge(bottom + 1) };
  };

  const squares: Box[] = [];
  for (let y = 0; y < rows - 2; y++) {
    for (let x = 0; x < columns - 2; x++) {
      if (isTaken[y * columns + x]) continue;
      // A fill that began on a blurred edge would take in both of its sides.
      seed = offset(x, y);
      const slope = Math.max(change(seed, offset(x + 2, y)), change(seed, offset(x, y + 2)));
      if (slope > (SAME / 3) ** 2) continue;
      const box = fill(x, y);
      const [across, down] = [box.right - box.left, box.bottom - box.top];
      const [short, long] = [Math.min(across, down), Math.max(across, down)];
      const isFull = size * step * step >= MIN_FILL * across * down;
      if (short >= MIN_SIDE && long <= MAX_ASPECT * short && isFull) squares.push(box);
    }
  }
  return squares;
}
