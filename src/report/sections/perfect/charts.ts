import { rollups, sum } from "d3-array";
import { isSettled } from "../../../engine/search/values.ts";
import type { SplitRow } from "../../../study/perfect/splits.ts";
import { count, fixed, inGames, isUnfelt, percent, whole } from "../../../text/prose.ts";
import {
  chart,
  type Chart,
  type Layer,
  NO_ZERO,
  PERCENTS,
  quantity,
  series,
  TIPS,
} from "../../charts/chart.ts";
import { columns } from "../../charts/kinds.ts";
import { COLOURS } from "../../charts/theme.ts";
import type { Report } from "../../report.ts";

/** More points than this would only blot each other out, and swell the page. */
const MAX_POINTS = 300;
const LEADERS = 100;
const MEAN_TITLE = "guesses a game";

interface Point {
  readonly word: string;
  readonly rank: number;
  readonly bits: number;
  readonly mean: number;
  readonly series: "named" | "other" | "not proved";
  readonly tip: string;
}

const HEIGHT = 240;
/** Labels in the margin, and the least that they lie apart as a share of the axis. */
const MAX_LABELS = 8;
const LABEL_GAP = 0.075;

/** Labels stand in the margin, where they can cover no dot at any width, each on a thread to its own. */
function labelLayers(named: readonly Point[], span: number): Layer[] {
  const values: { word: string; bits: number; mean: number; at: number }[] = [];
  for (const { word, bits, mean } of named) {
    const lowest = (values.at(-1)?.at ?? -Infinity) + LABEL_GAP * span;
    values.push({ word, bits, mean, at: Math.max(mean, lowest) });
  }
  const edge = { value: "width" };
  return [
    {
      data: { values },
      mark: { type: "rule", strokeWidth: 0.6 },
      encoding: { x2: edge, y2: { field: "at" } },
    },
    {
      data: { values },
      mark: { type: "text", align: "left", dx: 8 },
      encoding: { x: edge, y: quantity("at", MEAN_TITLE), text: { field: "word" } },
    },
  ];
}

/** `points` are best first. `cited` are those that the claim names. */
function scatter(claim: string, points: readonly Point[], cited: readonly Point[]): Chart {
  const step = Math.ceil(points.length / MAX_POINTS);
  const isNamed = (point: Point): boolean => cited.includes(point) || point.series === "named";
  const named = points.filter(isNamed);
  const others = points.filter((point, i) => !isNamed(point) && i % step === 0);
  const labelled = named.filter((point, i) => i < MAX_LABELS || cited.includes(point));
  const labels = labelLayers(labelled, points.at(-1)!.mean - points[0].mean || 1);

  const color = {
    ...series({ named: COLOURS.amber, other: COLOURS.green, "not proved": COLOURS.muted }),
    legend: null,
  };
  const unproved = points.some(({ series }) => series === "not proved");
  const key = `Each dot is an opener, followed by the best play. Lower is better.${unproved ? " Grey ones have only the best play found, and may lie lower." : ""}${step > 1 ? ` One opener in ${step} is drawn.` : ""}`;
  const caption = { claim, key };
  return chart([...others, ...named], caption, {
    height: HEIGHT,
    encoding: {
      x: quantity("bits", "entropy in bits", NO_ZERO),
      y: quantity("mean", MEAN_TITLE, NO_ZERO),
    },
    layer: [
      ...labels,
      { mark: { type: "point", size: 40, opacity: 0.8 }, encoding: { color, ...TIPS } },
    ],
  });
}

/** The leaders close up, or all the openers if others were searched too. Claims rest on proved totals. */
export function costChart(
  { openers, options, show, perfect }: Report<"perfect">,
  view: "leaders" | "all",
): Chart | null {
  const normal = perfect!.normal;
  const byWord = new Map(openers.map((row) => [row.guess, row]));
  const found = normal.openers
    .filter(({ mean }) => mean !== null)
    .map(({ guess, mean, status }, i): Point => {
      const { rank, entropyBits: bits } = byWord.get(guess)!;
      const word = show(guess);
      const isLead = i === 0 || guess === normal.familiar?.guess;
      const kind = isLead || options.words.includes(guess) ? "named" : "other";
      const series = status === "proved" ? kind : "not proved";
      const tip = `${word}: ${fixed(bits, 3)} bits, ${fixed(mean!, 3)} guesses${status === "proved" ? "" : " or fewer"}`;
      return { word, rank, bits, mean: mean!, series, tip };
    });
  const points = found.filter(({ series }) => series !== "not proved");
  if (points.length < 2) return null;

  const isAll = normal.openers.every(isSettled);
  const [best, worst] = [points[0], points.at(-1)!];
  const differ = (some: readonly Point[]): boolean =>
    some.some(({ bits, mean }) => bits !== best.bits || mean !== best.mean);
  const top = points.find(({ rank }) => rank === 1);
  const isLeader = (point: Point): boolean => point.rank <= LEADERS || point === best;
  const leaders = points.filter(isLeader);
  const isBeaten = top && !isUnfelt(top.mean - best.mean);
  const among = isAll ? "" : " whose figures are exact";
  const close = isBeaten
    ? `Entropy is only a guide: ${top.word} has the most, yet ${best.word} beats it by ${inGames(top.mean - best.mean)}.`
    : `Of the leading openers${among}, none takes fewer guesses than ${best.word}, which ${best.rank === 1 ? "also has the most entropy" : `ranks ${whole(best.rank)} by entropy`}.`;
  const wide = `${worst.word}, the slowest ${isAll ? "of these openers" : "opener whose figure is exact"}, costs ${isUnfelt(worst.mean - best.mean) ? "nothing that you could feel" : inGames(worst.mean - best.mean)} compared with ${best.word}.`;
  if (view === "leaders") {
    return differ(leaders)
      ? scatter(close, found.filter(isLeader), isBeaten ? [best, top] : [best])
      : null;
  }
  return points.length > leaders.length && differ(points)
    ? scatter(wide, points, [best, worst])
    : null;
}

const BANDS = [3, 4, 5, 7, 11, 21];

function bandOf(candidates: number): string {
  const i = BANDS.findLastIndex((start) => candidates >= start);
  if (i === BANDS.length - 1) return `${BANDS[i]}+`;
  return BANDS[i + 1] === BANDS[i] + 1 ? `${BANDS[i]}` : `${BANDS[i]}–${BANDS[i + 1] - 1}`;
}

export function splitsChart({ perfect }: Report<"perfect">): Chart {
  const splits = perfect!.normal.splits!;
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
  return columns(rows, {
    claim: `A word that can't be the answer beats every candidate in ${whole(best)} of the ${count(all, "position")} with three or more (${percent(best / all)}).`,
    x: "candidates left",
    y: "positions that need a split",
    values: { ...PERCENTS, scale: { domain: [0, 1] } },
  });
}
