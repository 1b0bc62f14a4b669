// Buckets as boxes whose areas are their chances. A box shows its tiles if it has room.
import { sum } from "d3-array";
import { hierarchy, treemap, treemapSquarify } from "d3-hierarchy";
import { squares } from "../../game/pattern.ts";
import type { Speller } from "../../game/speller.ts";
import { isRightToLeft } from "../../game/spelling.ts";
import type { BucketRow } from "../../study/buckets.ts";
import { chance, count, whole } from "../../text/prose.ts";
import { type Chart, chart, type Layer, type Tipped, TIPS } from "./chart.ts";
import { textWidth } from "./text-width.ts";
import { COLOURS } from "./theme.ts";

/** Two fit side by side in the page, and one across a phone. */
const WIDTH = 332;
const HEIGHT = 320;

/** With more boxes, the smallest would be too small to touch. Any further buckets share one box. */
const MAX_BOXES = 400;
const MAX_WORDS = 40;

/** Sizes in pixels: of the largest tile, the least that shows, and the least that has a letter. */
const TILE = { most: 30, least: 7, lettered: 10 };
const LINE = 13;
const LABEL_SIZE = 11;

/** Tiles look alike in light and dark, so these are none of the colours that the page swaps. */
const TILE_COLOURS: Readonly<Record<string, { fill: string; ink: string }>> = {
  G: { fill: "#2e734a", ink: "#ffffff" },
  Y: { fill: "#e9c050", ink: "#1d1a10" },
  B: { fill: "#646b74", ink: "#ffffff" },
};
const NOTCHED = "M-1,-1H0.4L1,-0.4V1H-1Z";

interface Cell extends Tipped {
  readonly probability: number;
  /** Null for the buckets that share a box. */
  readonly bucket: BucketRow | null;
  /** The first that fits is written in the box. */
  readonly labels: readonly string[];
}

type Box = Cell & Record<"x0" | "x1" | "y0" | "y1", number>;

function inReadingOrder<T>(guess: string, items: readonly T[]): readonly T[] {
  return isRightToLeft(guess) ? items.toReversed() : items;
}

function cellsOf({ show, wordList }: Speller, buckets: readonly BucketRow[]): Cell[] {
  const cells = buckets.slice(0, MAX_BOXES).map((bucket): Cell => {
    const { guess, pattern, probability, words } = bucket;
    const size = count(words.length, "word");
    const colours = squares(inReadingOrder(guess, [...pattern]).join(""));
    return {
      bucket,
      probability,
      labels: words.length === 1 ? [show(words[0])] : [size, whole(words.length)],
      tip: `${colours} ${size}, ${chance(probability)} of games: ${wordList(words, MAX_WORDS)}`,
    };
  });
  const rest = buckets.slice(MAX_BOXES);
  if (rest.length === 0) return cells;
  const probability = sum(rest, (row) => row.probability);
  const label = count(rest.length, "smaller bucket");
  const tip = `${label}, ${chance(probability)} of games`;
  return [...cells, { bucket: null, probability, labels: [label], tip }];
}

function layOut(cells: readonly Cell[]): Box[] {
  const root = hierarchy<Partial<Cell> & { children?: readonly Cell[] }>({ children: cells });
  return treemap<(typeof root)["data"]>()
    .size([WIDTH, HEIGHT])
    .tile(treemapSquarify.ratio(1))(root.sum(({ probability = 0 }) => probability))
    .leaves()
    .map(({ data, x0, x1, y0, y1 }) => ({ ...(data as Cell), x0, x1, y0, y1 }));
}

const rounded = (value: number): number => Number(value.toFixed(2));

/** A box's tiles and its label, as far as it has room. */
function contentsOf(
  { showTiles }: Speller,
  box: Box,
): { tiles: { text: string }[]; labels: object[] } {
  const { bucket, x0, x1, y0, y1 } = box;
  const [width, height, x, y] = [x1 - x0 - 5, y1 - y0 - 5, (x0 + x1) / 2, (y0 + y1) / 2];
  const { guess = "", pattern = "" } = bucket ?? {};
  const room = Math.floor(Math.min(TILE.most, width / pattern.length, height - LINE));
  const side = bucket && room >= TILE.least ? room : 0;
  const letters = showTiles(guess);
  const tiles = inReadingOrder(guess, side > 0 ? [...letters.keys()] : []).map((place, i) => ({
    x: rounded(x + side * (i - (pattern.length - 1) / 2)),
    y: rounded(y - LINE / 2),
    area: (side - 1) ** 2,
    shape: pattern[place] === "G" ? NOTCHED : "square",
    ...TILE_COLOURS[pattern[place]],
    text: side >= TILE.lettered ? letters[place] : "",
    fontSize: rounded(0.66 * side),
  }));
  const text = box.labels.find((label) => textWidth(label, LABEL_SIZE) <= width && height >= LINE);
  return { tiles, labels: text ? [{ x: rounded(x), y: rounded(y + side / 2 + 1), text }] : [] };
}

/** A field that holds pixels, a colour or a shape as it is to be drawn. */
function raw(field: string, type: string = "quantitative"): object {
  return { field, type, scale: null };
}

export function bucketsMap(speller: Speller, claim: string, buckets: readonly BucketRow[]): Chart {
  const boxes = layOut(cellsOf(speller, buckets));
  const contents = boxes.map((box) => contentsOf(speller, box));
  const tiles = contents.flatMap((each) => each.tiles);
  const labels = contents.flatMap((each) => each.labels);
  const rows = boxes.map(({ x0, x1, y0, y1, bucket, probability, tip }) => ({
    x: rounded(x0),
    x2: rounded(x1),
    y: rounded(y0),
    y2: rounded(y1),
    // One scale for every guess, so that a poor one looks heavier.
    shade: bucket ? rounded(0.16 + 0.4 * Math.sqrt(probability)) : 0.06,
    tip,
  }));
  const layer = (values: readonly object[], mark: object, encoding: object): Layer[] =>
    values.length > 0 ? [{ data: { values }, mark, encoding }] : [];
  const text = { field: "text" };
  const key = "Each box is a bucket: the answers that give one pattern. Its area is its chance.";
  const caption = { claim, key };
  return chart(rows, caption, {
    height: HEIGHT,
    width: WIDTH,
    autosize: "pad",
    padding: 0,
    encoding: { x: raw("x"), y: raw("y") },
    layer: [
      {
        mark: { type: "rect", fill: COLOURS.blue, stroke: COLOURS.paper, strokeWidth: 1.5 },
        encoding: { x2: { field: "x2" }, y2: { field: "y2" }, fillOpacity: raw("shade"), ...TIPS },
      },
      ...layer(
        tiles,
        { type: "point", stroke: COLOURS.paper, strokeWidth: 0.6, aria: false },
        { size: raw("area"), shape: raw("shape", "nominal"), fill: raw("fill", "nominal") },
      ),
      ...layer(
        tiles.filter((tile) => tile.text !== ""),
        { type: "text", fontWeight: "bold", dy: 0.5 },
        { text, size: raw("fontSize"), fill: raw("ink", "nominal") },
      ),
      ...layer(labels, { type: "text", fontSize: LABEL_SIZE }, { text }),
    ],
  });
}
