import * as vega from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { compile } from "vega-lite";
import { quote, withoutControls } from "../../text/quote.ts";
import type { NamedChart } from "./chart.ts";
import { textWidth } from "./text-width.ts";
import { FONT } from "./theme.ts";

function measure(item: { fontSize?: number; limit?: number }, text: unknown): number {
  return Math.min(textWidth(String(text), item.fontSize ?? 11), item.limit || Infinity);
}

// Without a canvas Vega guesses widths badly, and with one they would depend on the machine.
(vega as unknown as { textMetrics: { width: typeof measure } }).textMetrics.width = measure;

const REPEATED = new RegExp(
  ` (?:font-family="${FONT}"|aria-roledescription="[^"<>]*")(?=[^<>]*>)`,
  "g",
);

/** Vega repeats these on every mark. The font is named once instead. */
function withoutRepeats(svg: string): string {
  return svg.replace(REPEATED, "").replace(">", ` font-family="${FONT}">`);
}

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

/**
 * Draws a chart as SVG, or throws. Expressions are interpreted, as the page's policy forbids
 * `eval`, and nothing is loaded, as the page must stand alone.
 */
export async function drawChart(
  { id, spec }: Pick<NamedChart, "id" | "spec">,
  warn: (text: string) => void = () => {},
): Promise<string> {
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
  const svg = await view.toSVG();
  view.finalize();
  if (failures.length > 0) throw failures[0];
  // A label that is cut short may end in half a character.
  const wellFormed = withoutControls(svg).replace(/\p{Cs}/gu, "");
  return roundCoordinates(renameDefinitions(withoutRepeats(wellFormed), id));
}
