// Checks a user's chart. Vega-Lite draws an empty one for a misspelt field, with no complaint.
import { splitAccessPath } from "vega-util";
import { InputError } from "../game/input-error.ts";
import { themed } from "../report/charts/themed.ts";
import { describe, messageOf, quote } from "../text/quote.ts";

interface View {
  readonly data?: { readonly values?: unknown } | null;
  readonly transform?: unknown;
  readonly mark?: string | { readonly type?: string };
  readonly encoding?: Record<string, unknown>;
  readonly spec?: View;
  readonly layer?: View[];
  readonly concat?: View[];
  readonly hconcat?: View[];
  readonly vconcat?: View[];
}

const MARKS =
  "arc area bar boxplot circle errorband errorbar geoshape image line point rect rule square text tick trail".split(
    " ",
  );

/** A view takes its data, transforms and encoding from those that hold it, unless it has its own. */
function whyEmpty(own: View, outer: View = {}): string | undefined {
  const encoding = { ...outer.encoding, ...own.encoding };
  const transform = own.transform ?? outer.transform;
  const view = { data: own.data ?? outer.data, transform, encoding };
  const inner = [own.spec, own.layer, own.concat, own.hconcat, own.vconcat]
    .flat()
    .filter((each) => each !== undefined);
  if (inner.length > 0) return inner.map((each) => whyEmpty(each, view)).find(Boolean);

  const mark = typeof own.mark === "object" ? own.mark?.type : own.mark;
  if (!MARKS.includes(mark!)) {
    return `${mark === undefined ? "It has no mark" : `${describe(mark)} is not a mark`}. Choose from ${MARKS.join(", ")}`;
  }
  const fields = Object.values(encoding)
    .flat()
    .map((channel) => Object(channel).field as unknown)
    .filter((field) => typeof field === "string");
  if (!view.data)
    return fields.length > 0 ? "It has no data. Give it data: { values: rows }" : undefined;
  const rows = view.data.values;
  if (transform || !Array.isArray(rows) || typeof rows[0] !== "object") return undefined;
  // Dots and brackets lead into a row, so only the first step is looked for.
  const steps = fields.map((field) => splitAccessPath(field)[0]);
  const missing = steps.find((step) => !rows.some((row) => step in Object(row)));
  return (
    missing &&
    `Its data has no field ${quote(missing)}. Choose from ${Object.keys(Object(rows[0])).join(", ")}`
  );
}

/** Gives back the spec as plain data, once it is known to draw. */
export async function checkChart(
  given: object,
  role: string,
  warn: (warning: string) => void,
): Promise<object> {
  const { drawChart } = await import("../report/charts/draw.ts");
  try {
    const text = JSON.stringify(given);
    const fault = whyEmpty(JSON.parse(text));
    if (fault) throw new Error(fault);
    await drawChart(themed("", JSON.parse(text)), warn);
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${role} is not a Vega-Lite spec that can be drawn: ${messageOf(error)}`);
  }
}
