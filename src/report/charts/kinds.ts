// The few kinds of chart that the report uses.
import { bin, extent, max } from "d3-array";
import { count, fixed } from "../../text/prose.ts";
import {
  type Caption,
  category,
  type Chart,
  chart,
  type Colours,
  type Layer,
  NO_ZERO,
  quantity,
  series,
  type Tipped,
  TIPS,
  WHOLE_NUMBERS,
} from "./chart.ts";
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

/** With the axes' titles. `values` adds to the encoding of the axis that has the values. */
interface Axes extends Caption {
  readonly x: string;
  readonly y: string;
  readonly values?: object;
  readonly colours?: Colours;
}

/** Upright bars, side by side where there are series. */
export function columns(rows: readonly Datum[], axes: Axes): Chart {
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
  return chart(rows, axes, { height: 190, layer: [{ mark: "bar", encoding }] });
}

/** Gives each series smaller marks than the one before, so that both show where they coincide. */
function nested(colours: Colours, sizes: readonly number[]): object {
  return { ...series(colours, sizes), type: "ordinal" };
}

function rowsHigh(rows: readonly { label: string }[], each: number = ROW_HEIGHT): number {
  return each * new Set(rows.map((row) => row.label)).size;
}

/** Level bars, each with its `text` at its end. With `paired`, the series share each label's row. */
export function bars(
  rows: readonly (Datum & { text: string })[],
  axes: Axes & { paired?: boolean; legend?: boolean },
): Chart {
  const { colours, paired } = axes;
  // However small a value is beside the rest, its bar must be seen.
  const least = max(rows, ({ value }) => Math.abs(value))! / 120;
  const drawn = rows.map((row) => {
    const length = Math.sign(row.value) * Math.max(least, Math.abs(row.value));
    return { ...row, length, end: Math.max(0, length) };
  });
  const x = quantity("length", axes.x, { stack: null, ...axes.values });
  const color = colours && { ...series(colours), ...(axes.legend === false && { legend: null }) };
  return chart(drawn, axes, {
    height: rowsHigh(rows, paired ? 38 : 26),
    encoding: {
      y: category("label", axes.y, { scale: { paddingInner: 0.22 } }),
      ...(paired && { yOffset: { field: "series", sort: Object.keys(colours!) } }),
    },
    layer: [
      { mark: "bar", encoding: { x, ...(color && { color }), ...TIPS } },
      {
        mark: { type: "text", align: "left", dx: 5 },
        encoding: { x: quantity("end", axes.x), text: { field: "text" } },
      },
    ],
  });
}

/** A row for each label and a dot for each series, for values too close for bars from zero. */
export function dots(rows: readonly Datum[], axes: Axes & { colours: Colours }): Chart {
  const { x, y, colours } = axes;
  const shape = series(colours, ["circle", "diamond"]);
  const encoding = { color: series(colours), shape, size: nested(colours, [190, 90]), ...TIPS };
  return chart(rows, axes, {
    height: rowsHigh(rows),
    encoding: {
      y: category("label", y, { axis: { grid: true } }),
      x: quantity("value", x, NO_ZERO),
    },
    layer: [{ mark: "point", encoding }],
  });
}

/** Shaded cells, with their values written in if they have `text`. */
export function grid(
  rows: readonly (Tipped & { x: string; y: string; share: number; text?: string; bad?: boolean })[],
  axes: Axes,
): Chart {
  const shade = {
    opacity: quantity("share", null, {
      scale: { zero: true, range: [0.04, rows[0].text === undefined ? 1 : 0.5] },
      legend: null,
    }),
    color: { condition: { test: "datum.bad", value: COLOURS.red }, value: COLOURS.green },
  };
  const labels = { mark: { type: "text", fontSize: 11 }, encoding: { text: { field: "text" } } };
  return chart(rows, axes, {
    height: ROW_HEIGHT * new Set(rows.map((row) => row.y)).size,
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

/** A value that a histogram points out, with its label to one side of its line. */
export interface Pointer {
  readonly at: number;
  readonly text: string;
  readonly align: "left" | "right";
}

/** Each label has a line of its own above the bars, so that none can meet at any width. */
function pointerLayer({ align, ...pointer }: Pointer, line: number): Layer {
  const top = { value: -8 - 15 * line };
  return {
    data: { values: [pointer] },
    encoding: { x: { field: "at", type: "quantitative" }, y: top },
    layer: [
      { mark: { type: "rule", color: COLOURS.ink }, encoding: { y2: { value: "height" } } },
      {
        mark: { type: "text", align, dx: align === "left" ? 4 : -4 },
        encoding: { text: { field: "text" } },
      },
    ],
  };
}

export function histogram(
  values: readonly number[],
  axes: Caption & { x: string; thing: string; bins: number; digits: number; pointers?: Pointer[] },
): Chart {
  const [low, high] = extent(values) as [number, number];
  const bins = bin().thresholds(axes.bins);
  // Values that are all equal get one bar, with some width.
  if (high - low < 1e-9) bins.domain([low - 0.05, high + 0.05]).thresholds([]);
  const filled = bins(values).filter((each) => each.length > 0);
  // A bar for a handful among thousands is drawn just high enough to be seen.
  const least = max(filled, (each) => each.length)! / 60;
  const rows = filled.map(({ x0, x1, length }) => ({
    from: x0,
    to: x1,
    count: length,
    height: Math.max(least, length),
    tip: `${fixed(x0!, axes.digits)} to ${fixed(x1!, axes.digits)}: ${count(length, axes.thing)}`,
  }));
  const encoding = {
    x: quantity("from", axes.x, { scale: { zero: false }, axis: { grid: false } }),
    x2: { field: "to" },
    y: quantity("height", `${axes.thing}s`, WHOLE_NUMBERS),
    y2: { datum: 0 },
    ...TIPS,
  };
  const mark = { type: "rect", stroke: COLOURS.paper, strokeWidth: 1 };
  const pointers = axes.pointers?.map(pointerLayer) ?? [];
  return chart(rows, axes, { height: 170, layer: [{ mark, encoding }, ...pointers] });
}

export function lines(
  rows: readonly (Tipped & { x: number; y: number; series: string })[],
  axes: Axes & {
    colours: Colours;
    times?: object;
    legend?: object;
    /** For two series that may run along the same path. */
    coincide?: boolean;
  },
): Chart {
  const { length } = Object.keys(axes.colours);
  const dashes = series(axes.colours, DASHES.slice(0, length));
  const legend = length > 1 ? { symbolType: "stroke", ...axes.legend } : null;
  return chart(rows, axes, {
    height: 180,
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
      {
        mark: { type: "point", size: rows.length > 80 ? 12 : 30 },
        encoding: { ...(axes.coincide && { size: nested(axes.colours, [100, 22]) }), ...TIPS },
      },
    ],
  });
}
