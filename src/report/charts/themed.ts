// A user's own Vega-Lite spec, in the report's theme.
import type { Config } from "vega-lite";
import { mergeConfig } from "vega-util";
import { type Chart, FITTED, SCHEMA } from "./chart.ts";
import { CHART_WIDTH, COLOURS, THEME } from "./theme.ts";

const { ink, muted, green, amber, blue, red } = COLOURS;

/** What a user's chart may need, and the built-in ones don't. */
const DEFAULTS: Config = {
  // The last five read on light and dark paper alike, as the page doesn't swap them.
  range: {
    category: [
      green,
      amber,
      blue,
      red,
      muted,
      "#9467bd",
      "#2a9d9f",
      "#d16ba5",
      "#8c8c2a",
      "#a9744f",
    ],
  },
  title: { color: ink, subtitleColor: muted, anchor: "start", fontSize: 14 },
  header: { labelColor: muted, titleColor: muted, labelFontSize: 12, titleFontSize: 12 },
  axisX: { labelOverlap: "greedy", labelSeparation: 4 },
  view: { continuousHeight: 200 },
};

type Spec = Record<string, unknown> & { encoding?: object; config?: Config };

/** Vega-Lite can fit only one view to a width, not several side by side. */
function isSingleView({ mark, layer, encoding = {} }: Spec): boolean {
  return Boolean(mark ?? layer) && !["row", "column", "facet"].some((key) => key in encoding);
}

export function themed(id: string, given: object): Chart {
  const own = given as Spec;
  const spec = {
    $schema: SCHEMA,
    ...(isSingleView(own) && { width: CHART_WIDTH, ...FITTED }),
    ...own,
    ...(own.width === "container" && { width: CHART_WIDTH }),
    config: mergeConfig(THEME, DEFAULTS, own.config ?? {}),
  };
  const claim = typeof own.description === "string" ? own.description : "";
  return { id, claim, spec: spec as unknown as Chart["spec"] };
}
