// Checks what a user's section gives back, so that a slip is named and not written into the report.
import { groups } from "d3-array";
import {
  InputError,
  requireObject,
  requireText,
  requireWords,
  wrongValue,
} from "../../game/input-error.ts";
import type { Finding, SectionResult } from "../../report/section.ts";
import { rowsOf, type Table, tableOf } from "../../report/table.ts";
import { listOf, snakeCase } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { checkChart } from "./chart.ts";

export const NAME_RULE = 'up to 60 letters from a to z, digits, "-" and "_"';

/** Safe in a file's name and in an address. */
export function isName(value: unknown): value is string {
  return typeof value === "string" && /^[a-z\d][\w-]{0,59}$/i.test(value);
}

const FIELDS: readonly (keyof SectionResult)[] = ["text", "tables", "charts", "findings"];

function requireArray(value: unknown, role: string): unknown[] {
  if (!Array.isArray(value)) throw wrongValue(value, role, "an array");
  return [...value];
}

/** A Map would pass for an object with nothing in it. */
function requireFields(value: unknown, role: string): Record<string, unknown> {
  if (Symbol.iterator in Object(value)) throw wrongValue(value, role, "a plain object");
  return requireObject(value, role) as Record<string, unknown>;
}

function isCell(value: unknown): boolean {
  const isPlain = (each: unknown): boolean => typeof each === "string" || Number.isFinite(each);
  if (Array.isArray(value)) return value.every(isPlain);
  return isPlain(value) || typeof value === "boolean" || value === null || value === undefined;
}

function checkTable(name: string, given: unknown): Table {
  const role = `the table ${quote(name)}`;
  const { rows, columns, about } = Array.isArray(given)
    ? ({ rows: given } as Record<string, unknown>)
    : requireFields(given, role);
  if (!Array.isArray(rows))
    throw wrongValue(given, role, "an array of rows, or { about, columns, rows }");
  const fields = Array.from(rows, (row, i) => requireFields(row, `row ${i + 1} of ${role}`));
  const table = {
    columns:
      columns === undefined
        ? tableOf(fields).columns
        : requireWords(columns, `the columns of ${role}`),
    rows: fields,
    ...(about !== undefined && { about: requireText(about, `the "about" of ${role}`) }),
  };
  const [twice] = groups(table.columns, snakeCase).find(([, same]) => same.length > 1) ?? [];
  if (twice !== undefined) {
    throw new InputError(`Two fields of ${role} would be the column ${quote(twice)}. Rename one.`);
  }
  for (const column of table.columns) {
    const i = fields.findIndex((row) => !isCell(row[column]));
    if (i >= 0) {
      throw wrongValue(
        fields[i][column],
        `${quote(column)} in row ${i + 1} of ${role}`,
        "text, a finite number, true, false, null or an array of words",
      );
    }
    if (fields.length > 0 && !fields.some((row) => column in row)) {
      throw new InputError(
        `No row of ${role} has a field ${quote(column)}. Spell columns as the rows' fields are.`,
      );
    }
  }
  // A copy, as a later section could change the rows before they are written.
  return { ...table, rows: rowsOf(table) };
}

function checkTables(given: unknown, names: readonly string[]): Record<string, Table> {
  // Some disks don't tell names apart by case.
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const tables = Object.entries(requireFields(given, "its tables")).map(([name, table]) => {
    if (!isName(name)) throw wrongValue(name, "the name of a table", NAME_RULE);
    if (taken.has(name.toLowerCase())) {
      throw new InputError(
        `The report already has a table ${quote(name)}. Give yours another name.`,
      );
    }
    taken.add(name.toLowerCase());
    return [name, checkTable(name, table)];
  });
  return Object.fromEntries(tables);
}

function checkFinding(given: unknown, i: number): Finding {
  const role = `finding ${i + 1}`;
  const { headline, text, first } = requireFields(given, role);
  return {
    headline: requireText(headline, `the headline of ${role}`).replace(/\.$/, ""),
    text: requireText(text, `the text of ${role}`),
    first: first === true,
  };
}

/** `taken` holds the names of the report's tables so far. */
export async function checkResult(
  id: string,
  given: unknown,
  taken: readonly string[],
): Promise<SectionResult & { notices: string[] }> {
  const result = requireFields(given, "what compute returns");
  const stranger = Object.keys(result).find((key) => !FIELDS.includes(key as keyof SectionResult));
  if (stranger !== undefined) {
    throw new InputError(
      `It returned ${quote(stranger)}, which means nothing here. A section can return ${listOf(FIELDS)}.`,
    );
  }
  const text = [result.text ?? []].flat().map((each) => requireText(each, "its text"));
  const tables = checkTables(result.tables ?? {}, taken);
  const findings = requireArray(result.findings ?? [], "its findings").map(checkFinding);
  const charts: object[] = [];
  const notices: string[] = [];
  for (const [i, spec] of requireArray(result.charts ?? [], "its charts").entries()) {
    const warn = (warning: string): void =>
      void notices.push(`Chart ${i + 1} of the section ${quote(id)}: ${warning}`);
    charts.push(await checkChart(requireFields(spec, `chart ${i + 1}`), `Chart ${i + 1}`, warn));
  }
  return { text, tables, charts, findings, notices: [...new Set(notices)] };
}
