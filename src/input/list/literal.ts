// JSON, JSON Lines, and arrays in source files, which are read and never run.
import { InputError, quote } from "../../game/input-error.ts";
import { isNumeric, unwrap } from "../entry.ts";
import { tidy } from "../text.ts";
import { chooseColumns, type Column, likelyColumns, profileOf } from "./columns.ts";
import { type AddEntry, isWordName, tallyBelowHeader } from "./header.ts";
import { forEachValue, MAX_PLACES, type Place } from "./places.ts";
import { noteOnce, NUMBERS_UNUSED, type Reading, SAMPLED } from "./reading.ts";

interface Found extends Column {
  readonly place: Place;
  readonly sample: string[];
  count: number;
  quoted: boolean;
}

const SOURCE =
  /\.(?:json[lc5]?|ndjson|[cm]?[jt]sx?|py|java|kt|swift|rs|go|c|h|cpp|cs|rb|php|dart|lua|r)$/i;
const COMMENTS = /^[ \t]*(?:#|\/\/).*|\/\*[^]{0,4000}?\*\//gm;
const OPENS =
  /^\s*(?:[[{(]\s*["'“]|[[{]\s*[[{(]|\[\s*\d+\s*,|\{\s*[\p{L}\d_]+\s*:|\[\s*\]|\{\s*\})/u;
const ASSIGNS =
  /^[^"'\n]{0,200}(?:[\p{L}_\]>] ?(?:=|<-|:=)|\breturn|\bdefault)\s*(?:[^"'\n]{0,80}[[{(]\s*(?:["'`[{(]|\w+:)|["'`])/mu;

/** More keys than a record would have beside its array of words. */
const RECORD_KEYS = 10;

function namesOf({ role, name, path }: Place): string[] {
  if (role === "keys" || role === "values") {
    return path ? [`${path}.${role}`, role, name] : [role];
  }
  return [...new Set([name || "list", path || "list"])];
}

/** Drops the places that only a program's other strings, or a file's metadata, would fill. */
function plausible(found: readonly Found[]): Found[] {
  const mapKeys = new Map(
    found.filter(({ place }) => place.role === "keys").map((keys) => [keys.place.path, keys]),
  );
  const isMap = ({ place }: Found): boolean => place.role === "keys" || place.role === "values";
  const lists = found.filter((one) => {
    const { role, path, name } = one.place;
    if (isMap(one)) return mapKeys.get(path)?.place.valueTypes.size === 1;
    if (role === "field") return one.count > 1 || (isWordName(name) && one.quoted);
    return role !== "arguments" || one.count > 1;
  });
  const wordy = lists.filter(({ sample }) => {
    const { kind, varied } = profileOf(sample);
    return kind !== null && kind !== "digits" && varied;
  });
  const largest = Math.max(0, ...wordy.map(({ count }) => count));
  const hasList = wordy.some((one) => !isMap(one) && one.place.role !== "field");
  const hasField = wordy.some(({ place }) => place.role === "field" && isWordName(place.name));
  const hasInner = (keys: Found): boolean =>
    keys.place.valueTypes.has("{") &&
    wordy.some((one) => isMap(one) && one !== keys && isWordName(one.place.name));
  return lists.filter((one) => {
    // The word WORDS may be a key, with its definition as the value.
    if (!isMap(one)) return one.place.role !== "field" || one.count > 1 || largest <= RECORD_KEYS;
    if (one.count > RECORD_KEYS) return one.count * 2 > largest;
    return one.count * 2 > largest && !hasList && !hasField && !hasInner(one);
  });
}

function describe({ place: { role, name, path } }: Found): string {
  if (role === "keys" || role === "values") return `the ${role}${path && ` of ${quote(path)}`}`;
  if (role === "position") return `item ${name} of each row`;
  return `the ${role === "field" ? "field" : "array"} ${quote(name)}`;
}

/** Reads the text as a literal and returns true, or returns false if it isn't one. */
export function readLiteral(text: string, reading: Reading): boolean {
  const head = text.slice(0, 32_768).replace(COMMENTS, "").trimStart();
  const opens = OPENS.test(head);
  const isSource = SOURCE.test(reading.name) && /[[{(]/.test(head);
  if (!opens && !isSource && !ASSIGNS.test(head)) return false;

  const places = new Map<string, Place>();
  const byPlace = new Map<Place, Found>();
  let hasNumbers = false;
  forEachValue(text, places, (place, value, _, quoted) => {
    let found = byPlace.get(place);
    if (!found) {
      found = { place, names: namesOf(place), sample: [], count: 0, quoted: false };
      byPlace.set(place, found);
    }
    found.quoted ||= quoted;
    if (found.count++ >= SAMPLED) return;
    hasNumbers ||= isNumeric(value);
    if (quoted || place.role === "keys" || isNumeric(value)) found.sample.push(unwrap(value));
  });

  const all = [...byPlace.values()];
  const columns = plausible(all).filter(({ sample }) => sample.length > 0);
  if (!opens && !columns.some(({ quoted, place }) => quoted || place.role === "keys")) {
    if (!columns.some(({ count }) => count > 1)) {
      if (!isSource || !/["']/.test(head)) return false;
    }
  }
  if (columns.length === 0) {
    throw new InputError('it has no array or map of words. Give one such as ["crane", "slate"].');
  }

  // A name picks a record's field, but of two arrays of words, either could be meant.
  const arrays = columns.filter(({ place }) => ["items", "arguments"].includes(place.role));
  const likely = likelyColumns(
    columns,
    reading.length,
    likelyColumns(arrays, reading.length, false).length < 2,
  );
  const isOnly = columns.length === 1 && columns[0].place.role !== "field";
  const noun = likely.every((one) => arrays.includes(one)) ? "array" : "field";
  const isFlat = isOnly || (likely.length === 1 && likely[0].place.role === "keys");
  const isAsked = columns.some(({ names }) => names.includes(reading.column ?? ""));
  const chosen =
    isFlat && !isAsked
      ? isOnly
        ? columns
        : likely
      : chooseColumns(columns, likely, reading, noun);
  if (chosen.length > 1 && places.size >= MAX_PLACES) {
    throw new InputError("it has too many arrays to join. Save the words as one array.");
  }
  if (chosen.some(({ place }) => place.name !== "" || place.role !== "items")) {
    const more = chosen.length > 1 ? ` and ${chosen.length - 1} more` : "";
    reading.notes.push(`Used ${describe(chosen[0])}${more}.`);
  }
  const [{ place: first, sample }] = chosen;
  if (hasNumbers && first.role !== "items" && !sample.every(isNumeric))
    noteOnce(reading, NUMBERS_UNUSED);

  const wanted = new Set(chosen.map(({ place }) => place));
  const read = (add: AddEntry): void =>
    forEachValue(text, places, (place, value, line, quoted) => {
      if (!wanted.has(place)) return;
      if (!quoted && place.role !== "keys" && !isNumeric(value)) reading.tally.skip(value, line);
      else add(/^[a-z]+$/i.test(value) ? value : tidy(value).trim(), line);
    });
  // Rows saved as arrays may have a header row.
  if (first.role === "position") tallyBelowHeader(reading, false, read);
  else read((value, line) => reading.tally.add(value, line));
  return true;
}
