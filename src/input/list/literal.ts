// JSON, JSON Lines, and arrays in source files, which are read and never run.
import { InputError } from "../../game/input-error.ts";
import { quote } from "../../text/quote.ts";
import { isNumeric, unwrap } from "../entry.ts";
import { tidy } from "../text.ts";
import { chooseColumns, type Column, likelyColumns, profileOf } from "./columns.ts";
import { type AddEntry, isWordName, tallyBelowHeader } from "./header.ts";
import { forEachValue, MAX_PLACES, type Place } from "./places.ts";
import { noteUnusedNumbers, type Reading, SAMPLED } from "./reading.ts";
import { chooseWeights } from "./weights.ts";

interface SourceColumn extends Column {
  readonly place: Place;
  readonly names: string[];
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

const STRINGS = /[[{(]\s*"[^"\s]{1,50}",\s*"/;

/** More keys than a record would have beside its array of words. */
const RECORD_KEYS = 10;

function namesOf({ role, name, path }: Place): string[] {
  if (role === "keys" || role === "values") return path ? [`${path}.${role}`, role, name] : [role];
  return [name || "list", ...path.split(".").filter(Boolean), path || "list"];
}

function isMap({ place }: SourceColumn): boolean {
  return place.role === "keys" || place.role === "values";
}

function isArray({ place }: SourceColumn): boolean {
  return place.role === "items" || place.role === "arguments";
}

/** Every place in the literal, with its first values. */
function survey(text: string, places: Map<string, Place>): SourceColumn[] {
  const byPlace = new Map<Place, SourceColumn>();
  forEachValue(text, places, (place, value, _, quoted) => {
    let found = byPlace.get(place);
    if (!found) {
      found = { place, names: namesOf(place), sample: [], count: 0, quoted: false };
      byPlace.set(place, found);
    }
    found.quoted ||= quoted;
    if (found.count++ < SAMPLED && isText(place, value, quoted)) found.sample.push(unwrap(value));
  });
  const all = [...byPlace.values()].filter(({ sample }) => sample.length > 0);
  // Arrays that share a name go by their paths.
  const arrays = all.filter(isArray);
  const twins = arrays.filter((one) =>
    arrays.some((other) => other !== one && other.place.name === one.place.name),
  );
  for (const { names } of twins) names.unshift(names.at(-1)!);
  return all;
}

/** False for `true`, `false` and `null`. */
function isText(place: Place, value: string, quoted: boolean): boolean {
  return quoted || place.role === "keys" || isNumeric(value);
}

/** The paths of the maps that are lists. A record has values of several types, or has siblings. */
function listMaps(found: readonly SourceColumn[]): Set<string> {
  const maps = found.filter(({ place }) => place.role === "keys");
  const hasSibling = (keys: SourceColumn): boolean =>
    !isNumeric(keys.sample[0]) &&
    maps.some((other) => other !== keys && other.sample[0] === keys.sample[0]);
  const lists = maps.filter(
    (keys) => keys.count > RECORD_KEYS || (keys.place.valueTypes.size === 1 && !hasSibling(keys)),
  );
  return new Set(lists.map(({ place }) => place.path));
}

/** Drops the places that only a program's other strings, or a file's metadata, would fill. */
function plausible(found: readonly SourceColumn[]): SourceColumn[] {
  const maps = listMaps(found);
  const lists = found.filter((one) => {
    const { role, path, name } = one.place;
    if (isMap(one)) return maps.has(path);
    if (role === "field" && isNumeric(name)) return false;
    if (role === "field") return one.count > 1 || (isWordName(name) && one.quoted);
    return role !== "arguments" || one.count > 1;
  });
  const wordy = lists.filter(({ sample }) => {
    const { kind, varied } = profileOf(sample);
    return kind !== null && kind !== "digits" && varied;
  });
  const largest = Math.max(0, ...wordy.map(({ count }) => count));
  const isWrapper = (map: SourceColumn): boolean =>
    wordy.some((one) => {
      if (isMap(one)) return one.place.path !== map.place.path && isWordName(one.place.name);
      return (
        one.place.role !== "field" ||
        (isWordName(one.place.name) && (one.count > 1 || map.count < 4))
      );
    });
  return lists.filter((one) => {
    if (isMap(one)) return one.count * 2 > largest && (one.count > RECORD_KEYS || !isWrapper(one));
    // The word WORDS may be a key, with its definition as the value.
    return one.place.role !== "field" || one.count > 1 || largest < 4;
  });
}

function choose(columns: readonly SourceColumn[], reading: Reading): readonly SourceColumn[] {
  // A name picks a record's field, but of two arrays of words, either could be meant.
  const arrays = likelyColumns(columns.filter(isArray), reading.length, false);
  const likely = likelyColumns(columns, reading.length, arrays.length < 2);
  // A lone array or map has no columns, so a column that it lacks is for the other list.
  if (!columns.some(({ names }) => names.includes(reading.column ?? ""))) {
    if (columns.length === 1 && columns[0].place.role !== "field") return columns;
    if (likely.length === 1 && likely[0].place.role === "keys") return likely;
  }
  return chooseColumns(columns, likely, reading, likely.every(isArray) ? "array" : "field");
}

function describe({ place: { role, name, path } }: SourceColumn): string {
  if (role === "keys" || role === "values") return `the ${role}${path && ` of ${quote(path)}`}`;
  if (role === "position") return `item ${name} of each row`;
  return `the ${role === "field" ? "field" : "array"} ${quote(name)}`;
}

/** Whether a place has a value for each of the words: the same map's, or the same records'. */
function isBeside(words: Place, { place, count }: SourceColumn): boolean {
  const parentOf = ({ path, name }: Place): string => path.slice(0, -name.length);
  if (words.role === "keys") {
    const isNested = place.role === "field" && place.path.startsWith("*") && count > 1;
    return isNested || (place.role === "values" && place.path === words.path);
  }
  const isRecord = words.role === "field" || words.role === "position";
  return (
    isRecord && place !== words && place.role === words.role && parentOf(place) === parentOf(words)
  );
}

/** The weights as they are written, by their owner. */
function weightsOf(
  text: string,
  places: Map<string, Place>,
  all: readonly SourceColumn[],
  words: Place,
  reading: Reading,
): Map<number, string> {
  const chosen = chooseWeights(
    all.filter((one) => isBeside(words, one)),
    reading,
    "field",
  );
  const weights = new Map<number, string>();
  forEachValue(text, places, (place, value, _line, _quoted, owner) => {
    if (place === chosen.place) weights.set(owner, value.trim());
  });
  return weights;
}

/** Reads the text as a literal and returns true, or returns false if it isn't one. */
export function readLiteral(text: string, reading: Reading): boolean {
  const head = text.slice(0, 32_768).replace(COMMENTS, "").trimStart();
  const opens = OPENS.test(head);
  const isSource = SOURCE.test(reading.name) && /[[{(]/.test(head);
  if (!opens && !isSource && !ASSIGNS.test(head) && !STRINGS.test(head)) return false;

  const places = new Map<string, Place>();
  const all = survey(text, places);
  const columns = plausible(all);
  const hasList = columns.some((one) => one.quoted || one.count > 1);
  if (!hasList && !opens && !(isSource && /["']/.test(head))) return false;
  if (columns.length === 0) {
    throw new InputError('it has no array or map of words. Give one such as ["crane", "slate"].');
  }

  const chosen = choose(columns, reading);
  if (chosen.length > 1 && places.size >= MAX_PLACES) {
    throw new InputError("it has too many arrays to join. Save the words as one array.");
  }
  if (chosen.some(({ place }) => place.name !== "" || place.role !== "items")) {
    const more = chosen.length > 1 ? ` and ${chosen.length - 1} more` : "";
    reading.notes.push(`Used ${describe(chosen[0])}${more}.`);
  }
  const [{ place: first, sample }] = chosen;
  const hasNumbers = all.some((one) => one.sample.every(isNumeric)) && !sample.every(isNumeric);
  if (hasNumbers && first.role !== "items") noteUnusedNumbers(reading);

  const weights =
    reading.weights === undefined ? null : weightsOf(text, places, all, first, reading);
  const wanted = new Set(chosen.map(({ place }) => place));
  const read = (add: AddEntry): void =>
    forEachValue(text, places, (place, value, line, quoted, owner) => {
      if (!wanted.has(place)) return;
      if (!isText(place, value, quoted)) reading.tally.skip(value, line);
      else add(/^[a-z]+$/i.test(value) ? value : tidy(value).trim(), line, weights?.get(owner));
    });
  // Rows saved as arrays may have a header row.
  if (first.role === "position") tallyBelowHeader(reading, false, read);
  else read((value, line, weight) => reading.tally.add(value, line, weight));
  return true;
}
