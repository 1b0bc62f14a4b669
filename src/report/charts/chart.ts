import type { TopLevelSpec } from "vega-lite";
import { CHART_WIDTH, THEME } from "./theme.ts";

export interface Caption {
  /** The one thing that it shows, as a sentence. A user's chart may have none. */
  readonly claim: string;
  /** How to read it, where the axes don't say. */
  readonly key?: string;
}

export interface Chart extends Caption {
  readonly spec: TopLevelSpec;
}

/** The files are charts/<id>.svg and charts/<id>.vl.json. */
export type NamedChart = Chart & { readonly id: string };

/** What a mark says of itself: the page's tooltip, and its label for a screen reader. */
export interface Tipped {
  readonly tip: string;
}

/** A colour for each series, by its name. */
export type Colours = Readonly<Record<string, string>>;

export type Layer = Record<string, unknown>;

export const TIPS = { description: { field: "tip" }, tooltip: { field: "tip" } };

export const SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json";

/** Fitting the width, labels and all, lets the page draw the chart again for a narrow screen. */
export const FITTED = {
  autosize: { type: "fit-x", contains: "padding" },
  padding: { left: 4, right: 12, top: 6, bottom: 4 },
};

interface View {
  readonly height: number;
  readonly encoding?: object;
  readonly layer: readonly Layer[];
  /** For a chart with a size of its own. */
  readonly width?: number;
  readonly autosize?: string;
  readonly padding?: number;
}

/** Users' words go in `rows` alone, never in a field's name or an expression. */
export function chart(rows: readonly Tipped[], { claim, key }: Caption, view: View): Chart {
  const spec = {
    $schema: SCHEMA,
    description: claim,
    width: CHART_WIDTH,
    ...FITTED,
    data: { values: rows },
    ...view,
    config: THEME,
  };
  return { claim, key, spec: spec as unknown as TopLevelSpec };
}

export function quantity(field: string, title: string | null, more: object = {}): object {
  return { field, type: "quantitative", title, ...more };
}

/** Kept in the order of the rows. */
export function category(field: string, title: string, more: object = {}): object {
  return { field, type: "ordinal", title, sort: null, ...more };
}

/** Tells the rows' `series` apart, with a legend: by their colours, or else by the given `range`. */
export function series(
  colours: Colours,
  range: readonly unknown[] = Object.values(colours),
): object {
  return { field: "series", type: "nominal", scale: { domain: Object.keys(colours), range } };
}

export const WHOLE_NUMBERS = { axis: { format: ",d", tickMinStep: 1 } };
export const PERCENTS = { axis: { format: ".0%" } };
export const NO_ZERO = { scale: { zero: false, padding: 14 } };
