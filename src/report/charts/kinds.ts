// The few kinds of chart that the report uses.
import { bin, extent } from "d3-array";
import { count, fixed } from "../../text/numbers.ts";
import { category, type Chart, chart, NO_ZERO, quantity, series, type Tipped } from "./chart.ts";
import { TIPS, WHOLE_NUMBERS } from "./chart.ts";
import { COLOURS } from "./theme.ts";

export const ROW_HEIGHT = 24;

/** They tell lines apart without colour. */
const DASHES = [
  [1, 0],
  [5, 3],
  [2, 2],
  [9, 3, 2, 3],
];

interface Datum extends Tipped {
  readonly label: string;
  readonly value: number;
  readonly series?: string;
}

type Colours = Readonly<Record<string, string>>;

/** Upright bars, side by side where there are series. */
export function columns(
  id: string,
  claim: string,
  rows: readonly Datum[],
  axes: { x: string | null; y: string; values?: object; colours?: Colours },
): Chart {
  const grouped = axes.colours && {
    color: series(axes.colours),
    xOffset: { field: "series", sort: Object.keys(axes.colours) },
  };
  const encoding = {
    x: category("label", axes.x, { axis: { labelOverlap: rows.length > 36 } }),
    y: quantity("value", axes.y, axes.values),
    ...grouped,
    ...TIPS,
  };
  return chart(id, claim, rows, 190, { layer: [{ mark: "bar", encoding }] });
}

/** A row for each label and a dot for each series, for values too close for bars from zero. */
export function dots(
  id: string,
  claim: string,
  rows: readonly Datum[],
  title: string,
  colours: Colours,
): Chart {
  const domain = Object.keys(colours);
  const shape = { ...series(colours), scale: { domain, range: ["circle", "diamond"] } };
  return chart(id, claim, rows, ROW_HEIGHT * new Set(rows.map((row) => row.label)).size, {
    encoding: {
      y: category("label", null, { axis: { grid: true } }),
      x: quantity("value", title, NO_ZERO),
    },
    layer: [
      { mark: { type: "point", size: 90 }, encoding: { color: series(colours), shape, ...TIPS } },
    ],
  });
}

/** Shaded cells, with their values written in if they have `text`. */
export function grid(
  id: string,
  claim: string,
  rows: readonly (Tipped & { x: string; y: string; share: number; text?: string; bad?: boolean })[],
  axes: { x: string | null; y: string | null },
): Chart {
  const shade = {
    opacity: quantity("share", null, {
      scale: { zero: true, range: [0.04, rows[0].text === undefined ? 1 : 0.5] },
      legend: null,
    }),
    color: { condition: { test: "datum.bad", value: COLOURS.red }, value: COLOURS.green },
  };
  const labels = { mark: { type: "text" }, encoding: { text: { field: "text" } } };
  return chart(id, claim, rows, ROW_HEIGHT * new Set(rows.map((row) => row.y)).size, {
    encoding: {
      x: category("x", axes.x, { scale: { paddingInner: 0.04 } }),
      y: category("y", axes.y, { scale: { paddingInner: 0.08 } }),
    },
    layer: [
      { mark: "rect", encoding: { ...shade, ...TIPS } },
      ...(rows[0].text === undefined ? [] : [labels]),
    ],
  });
}

export function histogram(
  id: string,
  claim: string,
  values: readonly number[],
  axes: { x: string; thing: string; bins: number; digits: number },
): Chart {
  const [low, high] = extent(values) as [number, number];
  const bins =
    high - low < 1e-9
      ? bin()
          .domain([low - 0.05, high + 0.05])
          .thresholds([])
      : bin().thresholds(axes.bins);
  const rows = bins(values)
    .filter((each) => each.length > 0)
    .map(({ x0, x1, length }) => ({
      from: x0,
      to: x1,
      count: length,
      tip: `${fixed(x0!, axes.digits)} to ${fixed(x1!, axes.digits)}: ${count(length, axes.thing)}`,
    }));
  const encoding = {
    x: quantity("from", axes.x, { scale: { zero: false }, axis: { grid: false } }),
    x2: { field: "to" },
    y: quantity("count", `${axes.thing}s`, WHOLE_NUMBERS),
    y2: { datum: 0 },
    ...TIPS,
  };
  const mark = { type: "rect", stroke: COLOURS.paper, strokeWidth: 1 };
  return chart(id, claim, rows, 170, { layer: [{ mark, encoding }] });
}

export function lines(
  id: string,
  claim: string,
  rows: readonly (Tipped & { x: number; y: number; series: string })[],
  axes: {
    x: string;
    y: string;
    colours: Colours;
    values?: object;
    times?: object;
    legend?: object;
  },
): Chart {
  const domain = Object.keys(axes.colours);
  const dashes = {
    ...series(axes.colours),
    scale: { domain, range: DASHES.slice(0, domain.length) },
  };
  const legend = domain.length > 1 ? { symbolType: "stroke", ...axes.legend } : null;
  return chart(id, claim, rows, 180, {
    encoding: {
      x: quantity("x", axes.x, {
        ...WHOLE_NUMBERS,
        scale: { zero: false, nice: false, padding: 8 },
        ...axes.times,
      }),
      y: quantity("y", axes.y, { ...NO_ZERO, ...axes.values }),
      color: { ...series(axes.colours), legend },
    },
    layer: [
      { mark: "line", encoding: legend ? { strokeDash: dashes } : {} },
      { mark: { type: "point", size: rows.length > 80 ? 12 : 30 }, encoding: TIPS },
    ],
  });
}
