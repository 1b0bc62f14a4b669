// Chooses the arrays, maps and records of JSON or source code that could be the list.
import { CHARACTERS } from "../../game/alphabet.ts";
import { InputError } from "../../game/input-error.ts";
import { readJson } from "../data/json.ts";
import { readSource } from "../data/source.ts";
import { isNumeric, unwrap } from "../entry.ts";
import { flatten, type Group, groupsIn, MAX_RECORD_KEYS } from "../table/flatten.ts";
import { type Table, take } from "../table/table.ts";
import { tidy } from "../text.ts";
import { profileOf } from "./columns.ts";
import { isWordHeading } from "./header.ts";
import { type ListTable, MAX_SAMPLE } from "./reading.ts";

const SOURCE_EXTENSION =
  /\.(?:json[lc5]?|ndjson|[cm]?[jt]sx?|py|java|kt|swift|rs|go|c|h|cpp|cs|rb|php|dart|lua|r)$/i;
const COMMENTS = /^[ \t]*(?:#|\/\/).*|\/\*[^]{0,4000}?\*\//gm;
/** Text that starts with an array or a map is surely data. */
const STARTS_AS_DATA =
  /^\s*(?:[[{(]\s*["'“]|[[{]\s*[[{(]|\[\s*\d+\s*,|\{\s*[\p{L}\d_]+\s*:|\[\s*\]|\{\s*\})/u;
/** Text that assigns or returns a literal may be source code. */
const HAS_LITERAL =
  /^[^"'\n]{0,200}(?:[\p{L}_\]>] ?(?:=|<-|:=)|\breturn|\bdefault)\s*(?:[^"'\n]{0,80}[[{(]\s*(?:["'`[{(]|\w+:)|["'`])|[[{(]\s*"[^"\s]{1,50}",\s*"/mu;

const MAX_FIELDS = 50;

type DataTable = Group & Table;

const cellText = (text: string): string => (/^\w+$/.test(text) ? text : unwrap(tidy(text)));

function tableOf(group: Group): DataTable {
  const { headings, rows } = flatten(group, MAX_FIELDS, cellText);
  // Rows that are saved as arrays have only numbered fields, and may start with a header.
  const isNumbered = group.form === "records" && headings.every(isNumeric);
  return { ...group, headings: isNumbered ? [] : headings, rows };
}

function hasWords({ form, members, headings, rows }: DataTable): boolean {
  const sample = take(rows, MAX_SAMPLE);
  return sample[0].cells.some((_, i) => {
    const column = sample.map(({ cells }) => cells[i]).filter(Boolean);
    const { kind, length, varied } = profileOf(column, CHARACTERS.lengthOf);
    // One record is the file's own description, unless it names a word.
    const isList = members.length > 1 || form !== "records" || isWordHeading(headings[i] ?? "");
    return isList && varied && (kind === "digits" ? form === "array" && length! > 2 : kind);
  });
}

function possibleLists(tables: readonly DataTable[], isJson: boolean): DataTable[] {
  const lists = tables.filter(hasWords);
  const largest = Math.max(0, ...lists.map(({ members }) => members.length));
  // A map with few keys is only a wrapper, if the file has a list besides.
  const isWrapper = ({ members, path }: Group): boolean =>
    members.length <= MAX_RECORD_KEYS &&
    lists.some((list) =>
      list.form === "map"
        ? list.path.length > path.length && isWordHeading(list.path.at(-1)!)
        : list.members.length > 1 || list.form === "array" || members.length < 4,
    );
  return tables.filter((table) => {
    const size = table.members.length;
    if (table.form === "map") return size * 2 > largest && !isWrapper(table);
    if (size > 1 || !lists.includes(table)) return size > 1;
    if (table.form === "records") return largest < 5;
    // In source, a lone string is likelier a call's argument.
    return isJson || lists.every(({ form, members }) => form === "map" || members.length === 1);
  });
}

/** Null if it is neither JSON nor source code. `raw` is the text before it was tidied. */
export function dataTables(raw: string, text: string, name: string): ListTable[] | null {
  const json = readJson(raw);
  const head = text.slice(0, 32_768).replace(COMMENTS, "").trimStart();
  const isSource = SOURCE_EXTENSION.test(name) && /[[{(]/.test(head) && /["']/.test(head);
  const isSure = json !== null || isSource || STARTS_AS_DATA.test(head);
  if (!isSure && !HAS_LITERAL.test(head)) return null;
  const tables = possibleLists(groupsIn(json ?? readSource(text)).map(tableOf), json !== null);
  if (tables.length > 0) return tables;
  if (!isSure) return null;
  throw new InputError('it has no array or map of words. Give one such as ["crane", "slate"].');
}
