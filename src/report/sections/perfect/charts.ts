import { extent, rollups, sum } from "d3-array";
import { isSettled, STATUS_TEXT } from "../../../engine/search/valued.ts";
import { amount, count, fixed, percent, whole } from "../../../text/numbers.ts";
import { type Chart, chart, NO_ZERO, PERCENTS, quantity, series } from "../../charts/chart.ts";
import { TIPS } from "../../charts/chart.ts";
import { columns } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import type { Report } from "../../report.ts";
import type { Perfect } from "./search.ts";
import type { SplitRow } from "./splits.ts";

/** More points than this would only blot each other out, and swell the page. */
const MOST_POINTS = 300;
const LEADERS = 100;

interface Point {
  readonly word: string;
  readonly rank: number;
  readonly bits: number;
  readonly mean: number;
  readonly series: "best or chosen" | "other" | "not proved";
  readonly tip: string;
}

/** `points` are best first. */
function scatter(id: string, claim: string, points: readonly Point[]): Chart {
  const step = Math.ceil(points.length / MOST_POINTS);
  const isNamed = ({ series }: Point): boolean => series === "best or chosen";
  const named = points.filter(isNamed);
  const others = points.filter((point, i) => !isNamed(point) && i % step === 0);

  // A label is given only where it has room, even on a phone.
  const [low, high] = extent(points, (point) => point.bits) as [number, number];
  const [width, height] = [high - low, points.at(-1)!.mean - points[0].mean];
  const isClear = (a: Point, b: Point): boolean =>
    Math.abs(a.bits - b.bits) > width / 2 || Math.abs(a.mean - b.mean) > height / 14;
  const labelled: Point[] = [];
  for (const point of named)
    if (labelled.every((other) => isClear(point, other))) labelled.push(point);
  const labels = (["left", "right"] as const).map((align) => ({
    data: { values: labelled.filter(({ bits }) => bits < low + width / 2 === (align === "left")) },
    mark: { type: "text", align, dx: align === "left" ? 6 : -6, dy: 9 },
    encoding: { text: { field: "word" } },
  }));

  const color = series({
    "best or chosen": COLOURS.amber,
    other: COLOURS.green,
    ...(points.some(({ series }) => series === "not proved") && { "not proved": COLOURS.muted }),
  });
  return chart(
    id,
    claim + (step > 1 ? ` One opener in ${step} is drawn.` : ""),
    [...others, ...named],
    240,
    {
      encoding: {
        x: quantity("bits", "entropy in bits", NO_ZERO),
        y: quantity("mean", "mean guesses with best play", NO_ZERO),
      },
      layer: [
        { mark: { type: "point", size: 40, opacity: 0.8 }, encoding: { color, ...TIPS } },
        ...labels.filter(({ data }) => data.values.length > 0),
      ],
    },
  );
}

/** The leaders close up; then, if others were searched too, all of them. Claims rest on proved totals. */
export function costCharts({ openers, options, show }: Report, perfect: Perfect): Chart[] {
  const byWord = new Map(openers.map((row) => [row.guess, row]));
  const found = perfect.normal.openers
    .filter(({ mean }) => mean !== null)
    .map(({ guess, mean, status }, i): Point => {
      const { rank, entropyBits: bits } = byWord.get(guess)!;
      const word = show(guess);
      const kind = i === 0 || options.words.includes(guess) ? "best or chosen" : "other";
      const series = status === "proved" ? kind : "not proved";
      const tip = `${word}: ${fixed(bits, 3)} bits, ${fixed(mean!, 3)} guesses (${STATUS_TEXT[status]})`;
      return { word, rank, bits, mean: mean!, series, tip };
    });
  const points = found.filter(({ series }) => series !== "not proved");
  if (points.length < 2) return [];

  const isAll = perfect.normal.openers.every(isSettled);
  const [best, worst] = [points[0], points.at(-1)!];
  const differ = (some: readonly Point[]): boolean =>
    some.some(({ bits, mean }) => bits !== best.bits || mean !== best.mean);
  const top = points.find(({ rank }) => rank === 1);
  const isLeader = (point: Point): boolean => point.rank <= LEADERS || point === best;
  const leaders = points.filter(isLeader);
  const close =
    top && top.mean > best.mean
      ? `${top.word} has the most entropy, yet takes ${amount(top.mean - best.mean)} guesses more than ${best.word}, which ranks ${whole(best.rank)} by entropy.`
      : `Of the leading openers${isAll ? "" : " whose totals are proved"}, none has a lower mean than ${best.word}, which ranks ${whole(best.rank)} by entropy.`;
  const wide = `The costliest opener ${isAll ? "searched" : "whose total is proved"}, with ${fixed(worst.bits)} bits, takes ${amount(worst.mean - best.mean)} guesses more than ${best.word}.`;
  return [
    ...(differ(leaders) ? [scatter("entropy-and-cost", close, found.filter(isLeader))] : []),
    ...(points.length > leaders.length && differ(points)
      ? [scatter("entropy-and-cost-all", wide, points)]
      : []),
  ];
}

const BANDS = [3, 4, 5, 7, 11, 21];

function bandOf(candidates: number): string {
  const i = BANDS.findLastIndex((start) => candidates >= start);
  if (i === BANDS.length - 1) return `${BANDS[i]}+`;
  return BANDS[i + 1] === BANDS[i] + 1 ? `${BANDS[i]}` : `${BANDS[i]}–${BANDS[i + 1] - 1}`;
}

export function splitsChart(splits: readonly SplitRow[]): Chart {
  const add = (rows: readonly SplitRow[]): [number, number] => [
    sum(rows, (row) => row.splitterBest),
    sum(rows, (row) => row.positions),
  ];
  const rows = rollups(splits, add, (row) => bandOf(row.candidates)).map(
    ([label, [best, all]]) => ({
      label,
      value: best / all,
      tip: `${label} candidates: ${whole(best)} of ${count(all, "position")}`,
    }),
  );
  const [best, all] = add(splits);
  return columns(
    "splitters",
    `A word that can't be the answer beats every candidate in ${whole(best)} of the ${count(all, "position")} with three or more (${percent(best / all)}).`,
    rows,
    {
      x: "candidates left",
      y: "positions needing a splitter",
      values: { ...PERCENTS, scale: { domain: [0, 1] } },
    },
  );
}
