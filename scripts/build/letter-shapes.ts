// Draws the capitals that screenshots are compared with, from open fonts.
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { max, pairs, range, sum } from "d3-array";
import { type Font, type Glyph, openSync } from "fontkit";
import { CAP_HEIGHT, CAP_LINE, FULL_INK } from "../../src/input/screenshot/letters.ts";

/** One like the daily puzzle's own, one like Arial and Helvetica, Android's, and one whose I has serifs. */
export const FONTS = ["libre-franklin", "arimo", "roboto", "noto-sans"];

const SUBSETS = ["latin", "latin-ext", "greek", "cyrillic"];

/** The capitals of the Latin, Greek and Cyrillic alphabets, and the tiles of number games. */
const DRAWN = /(?=[\0-\u017f\u0218-\u021b\u0386-\u0491])[\p{Lu}ß\d+*/=-]/u;

/** Each way, in one pixel. */
const SUBSAMPLES = 5;

type Point = readonly [x: number, y: number];

/** On the Bézier curve with these control points. */
function along(points: readonly Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const between = (a: Point, b: Point): Point => [
    a[0] + t * (b[0] - a[0]),
    a[1] + t * (b[1] - a[1]),
  ];
  return along(pairs(points, between), t);
}

/** The outline as straight pieces, in pixels. */
function edgesOf({ path, bbox }: Glyph, scale: number): [Point, Point][] {
  const contours: Point[][] = [];
  for (const { command, args } of path.commands) {
    const points = range(0, args.length, 2).map((i): Point => [
      (args[i] - bbox.minX) * scale,
      CAP_LINE + CAP_HEIGHT - args[i + 1] * scale,
    ]);
    const contour = contours.at(-1)!;
    if (command === "moveTo") contours.push(points);
    else if (command === "closePath") contour.push(contour[0]);
    else contour.push(...range(1, 9).map((i) => along([contour.at(-1)!, ...points], i / 8)));
  }
  return contours.flatMap((contour) => pairs(contour));
}

function shapeOf(glyph: Glyph, scale: number): string {
  const edges = edgesOf(glyph, scale);
  const [width, height] = [0, 1].map((i) => Math.ceil(max(edges, ([from]) => from[i])!));
  const within = (pixel: number): number[] =>
    range(SUBSAMPLES).map((i) => pixel + (i + 0.5) / SUBSAMPLES);
  const rows = range(height).map((row) => {
    const lines = within(row).map((y) =>
      edges
        .filter(([a, b]) => a[1] < y !== b[1] < y)
        .map(([a, b]) => ({
          x: a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]),
          winding: Math.sign(b[1] - a[1]),
        })),
    );
    const inked = (x: number): number =>
      lines.filter((line) => sum(line, (each) => (each.x < x ? each.winding : 0)) !== 0).length;
    const cover = range(width).map((column) => sum(within(column), inked) / SUBSAMPLES ** 2);
    return cover.map((share) => Math.round(FULL_INK * share)).join("");
  });
  return rows.map((row) => row.replace(/0+$/, "")).join(" ");
}

function shapesIn(name: string): Map<string, string> {
  const paths = SUBSETS.map(
    (subset) => `node_modules/@fontsource/${name}/files/${name}-${subset}-700-normal.woff`,
  );
  const fonts = paths.filter(existsSync).map((path) => openSync(path) as Font);
  const scale = CAP_HEIGHT / fonts[0].glyphForCodePoint("H".charCodeAt(0)).bbox.maxY;
  const shapes = new Map<string, string>();
  for (const font of fonts) {
    for (const code of font.characterSet) {
      const capital = String.fromCodePoint(code);
      if (DRAWN.test(capital)) shapes.set(capital, shapeOf(font.glyphForCodePoint(code), scale));
    }
  }
  return shapes;
}

export async function buildLetterShapes(path: string): Promise<void> {
  const shapes: Record<string, string[]> = {};
  for (const [capital, shape] of FONTS.flatMap((name) => [...shapesIn(name)]))
    (shapes[capital] ??= []).push(shape);
  await writeFile(path, JSON.stringify(shapes));
}
