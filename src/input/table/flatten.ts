// Turns the values of JSON or source code into tables. These are the three forms:
//
//   array    ["crane", "slate"]            one column, named after its key
//   map      {"crane": 9}                  the columns "keys" and "values"
//   records  [{"word": "crane", "n": 9}]   a column for each field
import { childrenOf, type Datum, isMap } from "../data/json.ts";
import { isNumeric } from "../entry.ts";
import type { Row, Table } from "./table.ts";

/** The values that become the rows of one table. */
export interface Group {
  readonly form: "array" | "records" | "map";
  /** The keys that lead to it. */
  readonly path: readonly string[];
  readonly members: Datum[];
}

/** A map with an array under each word has a group for each word, so only the first are kept. */
export const MAX_GROUPS = 2000;

/** A map with more keys than this is data in its own right, and not a record. */
export const MAX_RECORD_KEYS = 10;

/** Whether they are records or tuples of one kind, and not lists that happen to be alike. */
function areRows(members: readonly Datum[]): boolean {
  const sample = members.slice(0, MAX_RECORD_KEYS);
  const [first, second] = sample.flatMap((one) => childrenOf(one)[0] ?? []);
  if (first === undefined || first.key !== second?.key) return false;
  if (first.key === null) return members[0].key === null;
  // The columns of a data frame are maps with numbers for keys.
  return !isNumeric(first.key) && (members.length > MAX_RECORD_KEYS || !Array.isArray(first.value));
}

/** What lies at one path is one group, however many records or calls it is spread over. */
export function groupsIn(data: readonly Datum[]): Group[] {
  const groups = new Map<string, Group>();
  const add = (form: Group["form"], path: readonly string[], member: Datum): void => {
    const id = form + path.join(".");
    if (!groups.has(id) && groups.size < MAX_GROUPS) groups.set(id, { form, path, members: [] });
    groups.get(id)?.members.push(member);
  };
  const walk = (members: readonly Datum[], path: readonly string[], inRow: boolean): void => {
    const isTop = members === data;
    const hasRows =
      !inRow && areRows(members) && (!isTop || (members[0].key === null && isMap(members[0])));
    for (const member of members) {
      const { key, value } = member;
      const inner = key === null || hasRows ? path : [...path, key];
      // A small map in a record is more of that record.
      const isPart = inRow && isMap(member) && childrenOf(member).length <= MAX_RECORD_KEYS;
      if (isPart || (key === null && (hasRows || isMap(member)))) add("records", inner, member);
      else if (!inRow && !isTop && (key !== null || !Array.isArray(value)))
        add(key === null ? "array" : "map", path, member);
      if (Array.isArray(value)) walk(value, inner, hasRows || isPart);
    }
  };
  walk(data, [], false);
  return [...groups.values()];
}

/** The column of each field, in the order of first use. A tuple's fields are named 1, 2 and so on. */
function columnsOf(records: readonly Datum[], maxColumns: number): Map<string, number> {
  const columns = new Map<string, number>();
  for (const record of records) {
    for (const [i, { key }] of childrenOf(record).entries()) {
      const name = key ?? String(i + 1);
      if (!columns.has(name)) columns.set(name, columns.size);
      if (columns.size === maxColumns) return columns;
    }
  }
  return columns;
}

/** `clean` turns a string into a cell. Any other value gives an empty one. */
export function flatten(group: Group, maxColumns: number, clean: (text: string) => string): Table {
  const { form, path, members } = group;
  const hasFields = form === "records" || (form === "map" && areRows(members));
  const columns = columnsOf(hasFields ? members : [], maxColumns);
  const names = hasFields ? [...columns.keys()] : ["values"];
  const cellOf = (value: Datum["value"]): string => (typeof value === "string" ? clean(value) : "");
  const fieldsOf = (record: Datum): string[] => {
    const cells = names.map(() => "");
    for (const [i, { key, value }] of childrenOf(record).entries()) {
      const column = columns.get(key ?? String(i + 1));
      if (column !== undefined) cells[column] = cellOf(value);
    }
    return cells;
  };
  function* rows(): Generator<Row> {
    for (const member of members) {
      const { key, value, line } = member;
      const isAside = form === "array" && typeof value !== "string";
      const cells = hasFields ? fieldsOf(member) : [isAside ? String(value) : cellOf(value)];
      yield { cells: form === "map" ? [cellOf(key), ...cells] : cells, line, isAside };
    }
  }
  const headings = { array: [path.at(-1) ?? "list"], map: ["keys", ...names], records: names };
  return { headings: headings[form], rows: { [Symbol.iterator]: rows } };
}
