// Checks a user's chart. Vega-Lite draws an empty one for a misspelt field, with no complaint.
import { splitAccessPath } from "vega-util";
import { InputError } from "../../game/input-error.ts";
import { themed } from "../../report/charts/themed.ts";
import { listOf } from "../../text/prose.ts";
import { describe, messageOf, quote } from "../../text/quote.ts";

interface View extends Partial<Record<"layer" | "concat" | "hconcat" | "vconcat", View[]>> {
  readonly data?: { readonly values?: unknown; readonly name?: string } | null;
  readonly datasets?: Record<string, unknown>;
  readonly transform?: object[];
  readonly mark?: string | { readonly type?: string };
  readonly encoding?: Record<string, unknown>;
  readonly facet?: Record<string, unknown>;
  readonly spec?: View;
}

const MARKS = `arc area bar boxplot circle errorband errorbar geoshape image line point rect rule
  square text tick trail`.split(/\s+/);

/** All that a view may have. Vega-Lite passes over any other. */
const PROPERTIES =
  `$schema align autosize background bounds center columns concat config data datasets description
  encoding facet hconcat height layer mark name padding params projection repeat resolve spacing spec title
  transform usermeta vconcat view width`.split(/\s+/);

/** Vega-Lite says this of any chart that is fitted only across and has a row for each value. */
const FALSE_ALARM = /^Dropping "fit-y"/;

/** Transforms that add no field without naming it. */
const EXPLICIT = ["aggregate", "calculate", "filter", "joinaggregate", "sample", "window"];

function fieldsOf({ encoding = {}, facet = {} }: View): string[] {
  return [facet, facet.row, facet.column, ...Object.values(encoding).flat()]
    .map((channel) => Object(channel).field as unknown)
    .filter((field) => typeof field === "string");
}

function whyNoData(view: View): string | undefined {
  const { data, datasets = {}, transform = [] } = view;
  const fields = fieldsOf(view);
  const rows = data?.values ?? datasets[data?.name ?? ""];
  if (!data || Array.isArray(data) || (data.name !== undefined && rows === undefined)) {
    return fields.length > 0 ? "It has no data. Give it data: { values: rows }" : undefined;
  }
  const isExplicit = transform.every((step) => EXPLICIT.some((kind) => kind in step));
  if (!isExplicit || !Array.isArray(rows) || typeof rows[0] !== "object") return undefined;
  const added = JSON.stringify(transform);
  const has = (name: string): boolean =>
    added.includes(`"as":${JSON.stringify(name)}`) || rows.some((row) => name in Object(row));
  // Dots and brackets lead into a row, so only the first step is looked for.
  const names = fields.map((field) => splitAccessPath(field)[0]);
  const missing = names.find((name) => !has(name));
  if (!missing) return undefined;
  return `Its data has no field ${quote(missing)}, only ${listOf(Object.keys(Object(rows[0])))}`;
}

/** A view takes its data, transforms and encoding from those that hold it, unless it has its own. */
function whyEmpty(own: View, outer: View = {}): string | undefined {
  const stranger = Object.keys(own).find((key) => !PROPERTIES.includes(key));
  if (stranger !== undefined)
    return `A view has no property ${quote(stranger)}. Check its spelling`;
  const view: View = {
    data: own.data ?? outer.data,
    datasets: own.datasets ?? outer.datasets,
    transform: [...(outer.transform ?? []), ...(own.transform ?? [])],
    encoding: { ...outer.encoding, ...own.encoding },
  };
  const inner = [own.spec, own.layer, own.concat, own.hconcat, own.vconcat]
    .flat()
    .filter((each) => each !== undefined);
  if (inner.length > 0) {
    return (
      whyNoData({ ...view, encoding: {}, facet: own.facet }) ??
      inner.map((each) => whyEmpty(each, view)).find(Boolean)
    );
  }
  const mark = typeof own.mark === "object" ? own.mark?.type : own.mark;
  if (MARKS.includes(mark!)) return whyNoData(view);
  return `${mark === undefined ? "It has no mark" : `${describe(mark)} is not a mark`}. Choose from ${listOf(MARKS)}`;
}

/** Gives back the spec as plain data, once it is known to draw. */
export async function checkChart(
  given: object,
  role: string,
  warn: (warning: string) => void,
): Promise<object> {
  const { drawChart } = await import("../../report/charts/draw.ts");
  try {
    const text = JSON.stringify(given);
    const fault = whyEmpty(JSON.parse(text));
    if (fault) throw new Error(fault);
    await drawChart(
      themed("", JSON.parse(text)),
      (warning) => FALSE_ALARM.test(warning) || warn(warning),
    );
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${role} is not a Vega-Lite spec that can be drawn: ${messageOf(error)}`);
  }
}
