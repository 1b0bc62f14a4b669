// JSON and source files, as a table for each array or map that could be the list.
import { InputError } from "../../game/input-error.ts";
import { contentsOf, isMap, type Datum } from "../data/datum.ts";
import { readSource } from "../data/source.ts";
import { isNumeric, unwrap } from "../entry.ts";
import { take, tidy } from "../text.ts";
import { profileOf } from "./columns.ts";
import { isWordName } from "./header.ts";
import { MAX_TABLES, SAMPLED, type Table } from "./reading.ts";

const SOURCE =
  /\.(?:json[lc5]?|ndjson|[cm]?[jt]sx?|py|java|kt|swift|rs|go|c|h|cpp|cs|rb|php|dart|lua|r)$/i;
const COMMENTS = /^[ \t]*(?:#|\/\/).*|\/\*[^]{0,4000}?\*\//gm;
const OPENS =
  /^\s*(?:[[{(]\s*["'“]|[[{]\s*[[{(]|\[\s*\d+\s*,|\{\s*[\p{L}\d_]+\s*:|\[\s*\]|\{\s*\})/u;
const HOLDS =
  /^[^"'\n]{0,200}(?:[\p{L}_\]>] ?(?:=|<-|:=)|\breturn|\bdefault)\s*(?:[^"'\n]{0,80}[[{(]\s*(?:["'`[{(]|\w+:)|["'`])|[[{(]\s*"[^"\s]{1,50}",\s*"/mu;

/** More keys than a record would have beside its array of words. */
const RECORD_KEYS = 10;
const MAX_FIELDS = 50;

interface Group {
  readonly form: "array" | "records" | "map";
  readonly path: readonly string[];
  readonly members: Datum[];
}

/** Whether they are records or tuples of one kind, and not lists that happen to be alike. */
function areRows(members: readonly Datum[]): boolean {
  const [first, second] = members.slice(0, RECORD_KEYS).flatMap((one) => contentsOf(one)[0] ?? []);
  if (first === undefined || first.key !== second?.key) return false;
  if (first.key === null) return members[0].key === null;
  // The columns of a data frame are maps with numbers for keys.
  return !isNumeric(first.key) && (members.length > RECORD_KEYS || !Array.isArray(first.value));
}

/** What lies at one path is one group, however many records or calls it is spread over. */
function groupsIn(data: readonly Datum[]): Group[] {
  const groups = new Map<string, Group>();
  const add = (form: Group["form"], path: readonly string[], member: Datum): void => {
    const id = form + path.join(".");
    if (!groups.has(id) && groups.size < MAX_TABLES) groups.set(id, { form, path, members: [] });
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
      const isPart = inRow && isMap(member) && contentsOf(member).length <= RECORD_KEYS;
      if (isPart || (key === null && (hasRows || isMap(member)))) add("records", inner, member);
      else if (!inRow && !isTop && (key !== null || !Array.isArray(value)))
        add(key === null ? "array" : "map", path, member);
      if (Array.isArray(value)) walk(value, inner, hasRows || isPart);
    }
  };
  walk(data, [], false);
  return [...groups.values()];
}

function tableOf({ form, path, members }: Group): Table {
  const isFlat = form === "array" || (form === "map" && !areRows(members));
  const fieldsOf = (row: Datum): Map<string, Datum> =>
    new Map(
      contentsOf(row)
        .slice(0, MAX_FIELDS)
        .map((one, i) => [one.key ?? String(i + 1), one]),
    );
  const found = new Set<string>(isFlat ? ["values"] : []);
  for (const row of isFlat ? [] : members) for (const name of fieldsOf(row).keys()) found.add(name);
  const fields = take(found, MAX_FIELDS);
  const own =
    form === "array" ? [path.at(-1) ?? "list"] : form === "map" ? ["keys", ...fields] : fields;
  const fullName = (name: string): string =>
    [...path, form === "array" ? [] : name].flat().join(".");
  const textOf = (value?: Datum["value"]): string =>
    typeof value !== "string" ? "" : /^\w+$/.test(value) ? value : unwrap(tidy(value));
  return {
    form,
    // Rows that are saved as arrays may have a header.
    names:
      own.every(isNumeric) && form === "records"
        ? undefined
        : own.map((name) => [name, ...path, fullName(name)]),
    *rows() {
      for (const member of members) {
        const { key, value, line } = member;
        const row = isFlat ? null : fieldsOf(member);
        const values = row ? fields.map((name) => row.get(name)?.value) : [value];
        const isAside = form === "array" && typeof value !== "string";
        const cells = isAside
          ? [String(value)]
          : (form === "map" ? [key, ...values] : values).map(textOf);
        yield { cells, line, isAside };
      }
    },
  };
}

/** `json` has the text's values, if it is JSON. Null if it is neither that nor source. */
export function dataTables(
  json: readonly Datum[] | null,
  text: string,
  name: string,
): Table[] | null {
  const head = text.slice(0, 32_768).replace(COMMENTS, "").trimStart();
  const isSure =
    json !== null ||
    OPENS.test(head) ||
    (SOURCE.test(name) && /[[{(]/.test(head) && /["']/.test(head));
  if (!isSure && !HOLDS.test(head)) return null;

  const groups = groupsIn(json ?? readSource(text)).map((group) => {
    const table = tableOf(group);
    const rows = take(table.rows(), SAMPLED);
    const size = group.members.length;
    const isWordy = rows[0].cells.some((_, i) => {
      const { kind, length, varied } = profileOf(rows.map(({ cells }) => cells[i]).filter(Boolean));
      // One record is the file's own description, unless it names a word.
      const isList = size > 1 || group.form !== "records" || isWordName(table.names?.[i][0] ?? "");
      return isList && varied && (kind === "digits" ? group.form === "array" && length! > 2 : kind);
    });
    return { ...group, table, size, isWordy };
  });
  const lists = groups.filter(({ isWordy }) => isWordy);
  const largest = Math.max(0, ...lists.map(({ size }) => size));
  // A map with few keys only holds a list, if there is one.
  const holds = ({ members, path }: Group): boolean =>
    lists.some((one) =>
      one.form === "map"
        ? one.path.length > path.length && isWordName(one.path.at(-1)!)
        : one.size > 1 || one.form === "array" || members.length < 4,
    );
  const tables = groups.filter((one) => {
    if (one.form === "map")
      return one.size * 2 > largest && (one.size > RECORD_KEYS || !holds(one));
    if (one.size > 1 || !one.isWordy) return one.size > 1;
    if (one.form === "records") return largest < 5;
    // In source, a lone string is likelier a call's argument.
    return json ?? lists.every(({ form, size }) => form === "map" || size === 1);
  });
  if (tables.length > 0) return tables.map(({ table }) => table);
  if (!isSure) return null;
  throw new InputError('it has no array or map of words. Give one such as ["crane", "slate"].');
}
