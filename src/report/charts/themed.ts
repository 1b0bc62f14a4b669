// A user's own Vega-Lite spec, in the report's theme.
import { max } from "d3-array";
import type { Config } from "vega-lite";
import { mergeConfig } from "vega-util";
import { type Chart, FITTED, type NamedChart, SCHEMA } from "./chart.ts";
import { CHART_WIDTH, COLOURS, THEME } from "./theme.ts";

const { muted, green, amber, blue, red } = COLOURS;

// Dark mode swaps only the theme's own colours, so these were chosen to read on either background.
const MORE_COLOURS = ["#9467bd", "#2a9d9f", "#d16ba5", "#8c8c2a", "#a9744f"];
const RAMP = ["#e3c566", "#5aa571", "#3f6fb5"];

/** About as many characters as fit across a phone. */
const MAX_ACROSS = 40;

/** What a user's chart may need, and the built-in ones don't. */
const DEFAULTS: Config = {
  range: { category: [green, amber, blue, red, muted, ...MORE_COLOURS], ramp: RAMP, heatmap: RAMP },
  legend: { columns: 3 },
  header: { labelColor: muted, titleColor: muted, labelFontSize: 12, titleFontSize: 12 },
  axisXDiscrete: { labelOverlap: "greedy" },
  view: { continuousHeight: 200 },
};

type Spec = Record<string, unknown> & {
  data?: { values?: unknown };
  encoding?: { x?: { field?: string } };
  config?: Config;
};

/** Vega-Lite can fit only one view to a width, not several side by side. */
function isSingleView({ mark, layer, encoding = {} }: Spec): boolean {
  return Boolean(mark ?? layer) && !["row", "column", "facet"].some((key) => key in encoding);
}

/** Labels that would run together are set upright, as leaving some out would hide their bars' names. */
function crowding({ data, encoding }: Spec): Config {
  const field = encoding?.x?.field;
  if (!Array.isArray(data?.values) || field === undefined) return {};
  const labels = [...new Set(data.values.map((row) => String(row?.[field])))];
  const across = labels.length * (max(labels, (label) => label.length) ?? 0);
  return across > MAX_ACROSS ? { axisXDiscrete: { labelAngle: -90 } } : {};
}

export function themed(id: string, given: object): NamedChart {
  const own = given as Spec;
  const spec = {
    $schema: SCHEMA,
    ...(isSingleView(own) && { width: CHART_WIDTH, ...FITTED }),
    ...own,
    ...(own.width === "container" && { width: CHART_WIDTH }),
    config: mergeConfig(THEME, DEFAULTS, crowding(own), own.config ?? {}),
  };
  const claim = typeof own.description === "string" ? own.description : "";
  return { id, claim, spec: spec as unknown as Chart["spec"] };
}
