import * as vega from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile, type TopLevelSpec } from "vega-lite";

/** In ems, a little generous for Arial. The first that matches counts. */
const WIDTHS: readonly [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijlftrI.,:;'!|() -]/, 0.34],
  [/[mwMW%]/, 0.92],
  [/\p{Lu}/u, 0.72],
  [/[\0-\u08ff\u2000-\u22ff]/, 0.58],
  [/[^]/, 1.1],
];

function textWidth(item: { fontSize?: number }, text: unknown): number {
  let ems = 0;
  for (const character of String(text)) ems += WIDTHS.find(([kind]) => kind.test(character))![1];
  return ems * (item.fontSize ?? 11);
}

// Without a canvas Vega guesses widths badly, and with one they would depend on the machine.
(vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;

/** Draws a chart as SVG. Expressions are interpreted, as the page's policy forbids `eval`. */
export async function drawChart(
  spec: TopLevelSpec,
  logger?: vega.LoggerInterface,
): Promise<string> {
  logger ??= vega.logger(vega.Error);
  const runtime = vega.parse(compile(spec, { logger }).spec, undefined, { ast: true });
  const view = new vega.View(runtime, { renderer: "none", expr: expressionInterpreter, logger });
  const svg = await view.toSVG();
  view.finalize();
  // Hundredths of a pixel are plenty. Only coordinates are touched: words may look like numbers.
  return svg.replace(/ (?:d|transform|x2|y2|opacity)="[^"<>]*"(?=[^<>]*>)/g, (attribute) =>
    attribute.replace(/(\.\d\d)\d+(?!\d*e)/g, "$1"),
  );
}
