import { rollups, sum } from "d3-array";
import type { Perfect, SplitRow } from "../../analysis/perfect.ts";
import type { Study } from "../../analysis/study.ts";
import { type Chart, chart, NO_ZERO, PERCENTS, quantity, series, TIPS } from "../charts/chart.ts";
import { columns } from "../charts/forms.ts";
import { COLOURS } from "../charts/theme.ts";
import { amount, count, fixed, percent, show, STATUS_TEXT, whole } from "../text.ts";

/** More points than this would only blot each other out, and swell the page. */
const MOST_POINTS = 300;

/** Null if fewer than two openers have a total. */
export function costChart({ openers, lexicon, options }: Study, perfect: Perfect): Chart | null {
  const size = lexicon.answers.length;
  const byWord = new Map(openers.map((row) => [row.guess, row]));
  const valued = perfect.normal.openers.filter(({ total }) => total !== null);
  if (valued.length < 2) return null;
  const [best] = valued;
  const step = Math.ceil(valued.length / MOST_POINTS);
  const isNamed = (guess: string): boolean => guess === best.guess || options.words.includes(guess);
  const rows = valued
    .filter(({ guess }, i) => isNamed(guess) || i % step === 0)
    .map(({ guess, total, status }) => ({
      bits: byWord.get(guess)!.entropyBits,
      mean: total! / size,
      series: isNamed(guess) ? "best or chosen" : "other",
      word: show(guess),
      tip: `${show(guess)}: ${fixed(byWord.get(guess)!.entropyBits, 3)} bits, ${fixed(total! / size, 3)} guesses (${STATUS_TEXT[status]})`,
    }))
    .sort((a, b) => Number(a.series !== "other") - Number(b.series !== "other"));

  // A label is given only where it has room.
  const bits = rows.map((row) => row.bits);
  const [low, span] = [Math.min(...bits), Math.max(...bits) - Math.min(...bits)];
  const labelled: typeof rows = [];
  for (const row of rows.filter(({ series }) => series !== "other")) {
    if (labelled.every((other) => Math.abs(other.bits - row.bits) > span / 4)) labelled.push(row);
  }
  const labels = (["left", "right"] as const).map((align) => ({
    data: { values: labelled.filter((row) => row.bits < low + span / 2 === (align === "left")) },
    mark: { type: "text", align, dx: align === "left" ? 8 : -8, dy: 8 },
    encoding: { text: { field: "word" } },
  }));

  const top = valued.find(({ guess }) => guess === openers[0].guess);
  const gap = top ? (top.total! - best.total!) / size : 0;
  const claim =
    gap > 0
      ? `${show(top!.guess)} has the most entropy, yet takes ${amount(gap)} guesses more than ${show(best.guess)}, which ranks ${whole(byWord.get(best.guess)!.rank)} by entropy.`
      : `${show(best.guess)}, which ranks ${whole(byWord.get(best.guess)!.rank)} by entropy, has the lowest mean of the openers searched.`;
  const color = series({ "best or chosen": COLOURS.amber, other: COLOURS.green });
  return chart(
    "entropy-and-cost",
    claim + (step > 1 ? ` One opener in ${step} is drawn.` : ""),
    rows,
    280,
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

const BANDS = [3, 4, 5, 6, 8, 11, 16, 26];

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
