import * as vega from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile } from "vega-lite";
import { quote } from "../../text/quote.ts";
import type { Chart } from "./chart.ts";

/** In ems, a little generous for Arial. The first that matches counts. */
const WIDTHS: readonly [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijlftrI.,:;'!|() -]/, 0.34],
  [/[mwMW%]/, 0.92],
  [/\p{Lu}/u, 0.72],
  [/[\0-\u08ff\u2000-\u22ff]/, 0.58],
  [/[^]/, 1.1],
];

function textWidth(item: { fontSize?: number; limit?: number }, text: unknown): number {
  let ems = 0;
  for (const character of String(text)) ems += WIDTHS.find(([kind]) => kind.test(character))![1];
  return Math.min(ems * (item.fontSize ?? 11), item.limit || Infinity);
}

// Without a canvas Vega guesses widths badly, and with one they would depend on the machine.
(vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;

/** Hundredths of a pixel are plenty. Only coordinates are touched: words may look like numbers. */
function roundCoordinates(svg: string): string {
  return svg.replace(/ (?:d|transform|x2|y2|opacity)="[^"<>]*"(?=[^<>]*>)/g, (attribute) =>
    attribute.replace(/(\.\d\d)\d+(?!\d*e)/g, "$1"),
  );
}

/** Vega numbers gradients and clips by all that it has drawn, so they could clash within a page. */
function renameDefinitions(svg: string, id: string): string {
  const numbers = new Map<string, number>();
  return svg.replace(/(?<= id="|="url\(#)(?:p_)?(?:gradient_|clip)\d+(?=[^<>]*>)/g, (name) => {
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return `${id}.${numbers.get(name)}`;
  });
}

type Drawable = Pick<Chart, "id" | "spec">;

/** Expressions are interpreted, as the page's policy forbids `eval`, and nothing is loaded. */
async function draw<T>(
  { spec }: Drawable,
  render: (view: vega.View) => Promise<T>,
  warn: (text: string) => void = () => {},
): Promise<T> {
  // Vega logs a failure, and carries on.
  const failures: unknown[] = [];
  const logger = vega.logger(vega.Warn, undefined, (_, level, [...parts]) =>
    level === "ERROR" ? failures.push(parts[0]) : warn(parts.join(" ")),
  );
  const refuse = async (address: string): Promise<never> => {
    failures.push(
      new Error(`It refers to ${quote(String(address))}, but the page makes no requests`),
    );
    throw failures.at(-1);
  };
  const loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };
  const runtime = vega.parse(compile(spec, { logger }).spec, undefined, { ast: true });
  const view = new vega.View(runtime, {
    renderer: "none",
    expr: expressionInterpreter,
    logger,
    loader,
  });
  const drawing = await render(view);
  view.finalize();
  if (failures.length > 0) throw failures[0];
  return drawing;
}

/** Draws a chart as SVG, or throws. */
export async function drawChart(chart: Drawable, warn?: (text: string) => void): Promise<string> {
  const svg = await draw(chart, (view) => view.toSVG(), warn);
  return roundCoordinates(renameDefinitions(svg, chart.id));
}

/** Only in a browser. `scale` is the pixels for each of the chart's own. */
export function paintChart(chart: Drawable, scale: number): Promise<HTMLCanvasElement> {
  return draw(chart, (view) => view.toCanvas(scale));
}
