// Finds the records of games in JSON, however deep they lie. Each inherits the labels above it:
//
//   {"player": "Nadia", "games": {"2026-03-14": ["crane", "watch"]}}
//
// gives one record, with the fields player, date and words. A game's turns become one cell.
import { InputError } from "../../game/input-error.ts";
import { quote } from "../../text/quote.ts";
import { readPattern } from "../colours.ts";
import { childrenOf, type Datum, isMap, readJson } from "../data/json.ts";
import { MAX_TURNS } from "../limits.ts";
import type { Notes } from "../notes.ts";
import { type Table, take } from "../table/table.ts";
import { isDate } from "../dates.ts";
import { isName } from "./labels.ts";
import type { Reading } from "./record.ts";
import { hasRole, keyOf, type Role } from "./sheet.ts";
import { plainText } from "./words.ts";

type Fields = Map<string, string>;
type JsonRecord = { fields: Fields; line: number };

const MAX_FIELDS = 200;

/** The fields that a map passes on to all the games in it. */
const INHERITED: readonly Role[] = ["player", "date", "puzzle", "mode", "answer"];
/** Maps that only group some fields of the record that they are in. */
const WRAPPER_KEY = /^(?:game|gamedata|data|state|result|settings|scores|results|players)$/;
/** Keys over records that sum up the games beside them. */
const SUM_KEY = /^(?:(?:week|month|year)ly|by(?:week|month)|alltime|totals|average|summar|leader)/;
const FIRST_GUESS = /^(?:guess|try|attempt|word|g)1$/;
const TURN_WORD = /^(?:word|guess|text|letters?|char|value|tiles)$/;
const TURN_COLOURS =
  /^(?:pattern|(?:result|evaluation|colou?r)s?|score|state|status|feedback|clue)$/;
const STATES = { G: ["correct", "green"], Y: ["present", "yellow"], B: ["absent", "grey", "gray"] };

const has = (fields: Fields, ...roles: Role[]): boolean =>
  [...fields.keys()].some((heading) => hasRole(heading, ...roles));

/** A guess that is a string, an array of tiles, or a record with its colours. */
function turnOf(datum: Datum, inColours: boolean): { word: string; colours: string } {
  const { key, value } = datum;
  const isColours = inColours || TURN_COLOURS.test(keyOf(key ?? ""));
  if (typeof value === "string") {
    if (!isColours) return { word: value.trim(), colours: "" };
    const named = Object.entries(STATES).find(([, names]) => names.includes(value.toLowerCase()));
    return { word: "", colours: named?.[0] ?? readPattern(value) ?? "" };
  }
  const isPart = ({ key }: Datum): boolean =>
    key === null || TURN_WORD.test(keyOf(key)) || TURN_COLOURS.test(keyOf(key));
  const parts = childrenOf(datum).flatMap((one) => (isPart(one) ? turnOf(one, isColours) : []));
  const words = parts.map(({ word }) => word).filter(Boolean);
  const colours = parts.map((part) => part.colours).join("");
  return { word: words.join(words[0]?.length > 2 ? "=" : ""), colours };
}

/** As in "crane=YBYBB watch". A gap becomes "?", so that the game is refused and not read short. */
function turnsText(datum: Datum, inColours: boolean): string {
  const turns = childrenOf(datum).map((one) => {
    const { word, colours } = turnOf(one, inColours);
    return inColours ? colours : word + (word && colours.length > 2 ? `=${colours}` : "");
  });
  while (turns.at(-1) === "") turns.pop();
  return turns.map((turn) => turn || "?").join(" ");
}

/** Whether it is an array of one game's turns, and not of games. */
function areTurns(datum: Datum): boolean {
  const marksGame = ({ key }: Datum): boolean =>
    hasRole(key, "date", "player", "guesses") && !/^t/i.test(key!);
  const hasGames = childrenOf(datum).some((one) => childrenOf(one).some(marksGame));
  return Array.isArray(datum.value) && !isMap(datum) && !hasGames;
}

/** Whether its key is a date or a puzzle. Small keys over numbers are a histogram of scores. */
function hasLabel({ key, value }: Datum): boolean {
  if (key === null || !/^\d/.test(key)) return false;
  return isDate(key) || (/^\d+$/.test(key) && (Number(key) > MAX_TURNS || Array.isArray(value)));
}

/** A map's own cells, with those of the small maps in it: `author: { name }` gives "author name". */
function fieldsOf(members: readonly Datum[], prefix: string | null = null): Fields {
  const fields: Fields = new Map();
  for (const one of members.slice(0, MAX_FIELDS)) {
    const [heading, { value }] = [(prefix ?? "") + one.key, one];
    if (typeof value === "string") fields.set(heading, value);
    // As a tick or a cross, `false` can't be taken for a word.
    else if (typeof value === "boolean") fields.set(heading, value ? "✓" : "✗");
    else if (hasRole(heading, "guesses", "patterns", "hinted") && areTurns(one))
      fields.set(heading, turnsText(one, !hasRole(heading, "guesses", "hinted")));
    else if (prefix === null && isMap(one) && !childrenOf(one).some(hasLabel)) {
      const path = WRAPPER_KEY.test(keyOf(heading)) ? "" : `${heading} `;
      const inner = fieldsOf(childrenOf(one), path);
      for (const [name, cell] of inner) if (!fields.has(name)) fields.set(name, cell);
    }
  }
  return fields;
}

/** The rows of a map that has an array for each column, as data frames are saved. */
function transposed(columns: readonly Datum[]): JsonRecord[] | null {
  const cells = columns.map(childrenOf);
  const [first, size] = [cells[0][0]?.key, cells[0].length];
  const isColumn = (own: readonly Datum[]): boolean => own.length === size && own[0]?.key === first;
  const isLabels = ({ key }: Datum, i: number): boolean =>
    hasRole(key, "date", "puzzle", "player") && typeof cells[i][0]?.value === "string";
  if (/\D/.test(first ?? "") || !columns[1] || !cells.every(isColumn) || !columns.some(isLabels))
    return null;
  const rowAt = (row: number): Datum[] => columns.map(({ key }, i) => ({ ...cells[i][row], key }));
  return cells[0].map(({ line }, row) => ({ fields: fieldsOf(rowAt(row)), line }));
}

/** `isItem` says that it is one of many: in an array, or under a date or a puzzle's number. */
function recordsIn(datum: Datum, isItem: boolean, notes: Notes): JsonRecord[] {
  const [{ key, value, line }, items] = [datum, childrenOf(datum)];
  const game = (words: string): JsonRecord[] => [{ fields: new Map([["words", words]]), line }];
  if (isMap(datum)) return transposed(items) ?? recordsInMap(datum, isItem, notes);
  if (typeof value === "string") {
    // A browser's storage keeps JSON as strings.
    const inner = readJson(value)?.flatMap((one) => recordsIn({ ...one, key }, isItem, notes));
    if (inner) return inner.map(({ fields }) => ({ fields, line }));
    return isItem && (key !== null || /\S[\s,]+\S/.test(value)) ? game(value) : [];
  }
  const isWord = ({ value }: Datum): boolean =>
    typeof value === "string" && /^[^\s,]{3,}$/.test(value);
  const isGame = isItem || /\d/.test(key!) || key === items.at(-1)?.value;
  if (items.some(isWord) && !items.some(isMap)) return isGame ? game(turnsText(datum, false)) : [];
  const areGames = isItem || !isName(key ?? "");
  const groups = items.map((one) => recordsIn(one, areGames || Array.isArray(one.value), notes));
  if (groups.every(({ length }) => length === 0)) return [];
  // Among games, a record that tells of none is kept, to be named.
  return groups.flatMap((group, i) =>
    group.length === 0 && isMap(items[i]) ? { fields: new Map(), line: items[i].line } : group,
  );
}

function inherit(fields: Fields, shared: Fields): void {
  const lacking = INHERITED.filter((role) => !has(fields, role));
  for (const [heading, cell] of shared) {
    // A file's own title and time are not its games'.
    const isOwn = /^(?:time|ts|created)/i.test(heading) || (heading === "name" && !isName(cell));
    if (hasRole(heading, ...lacking) && !isOwn) fields.set(heading, cell);
  }
}

function recordsInMap(map: Datum, isItem: boolean, notes: Notes): JsonRecord[] {
  const isLabelled = childrenOf(map).some(hasLabel);
  const fields = fieldsOf(isLabelled ? [] : childrenOf(map));
  const own = [{ fields, line: map.line }];
  const cells = [...fields].filter(([key]) => hasRole(key, "guesses"));
  const isMessage = has(fields, "message") && has(fields, "player") && has(fields, "date");
  if (isMessage || cells.some(([, cell]) => !/^\d{0,2}$/.test(cell))) return own;

  const all = childrenOf(map).flatMap((one) => {
    const records = recordsIn(one, isLabelled && /^\d/.test(one.key!), notes);
    return records.length > 0 ? { key: one.key ?? "", records } : [];
  });
  const sums = all.length > 1 ? all.filter(({ key }) => SUM_KEY.test(keyOf(key))) : [];
  for (const { key } of sums) notes.add(`Skipped ${quote(key)}, as it sums up the games.`);
  const groups = all.filter((one) => !sums.includes(one));
  const areNames = groups.length > 1 && groups.every(({ key }) => isName(key) && !/\d/.test(key));
  if (areNames) notes.add("Took the keys that hold games as the names of players.");
  for (const { key, records } of groups) {
    const label = isDate(key) ? "date" : /^\d+$/.test(key) ? "number" : areNames && "player";
    for (const one of records)
      inherit(one.fields, label ? new Map(fields).set(label, key) : fields);
  }
  if (groups.length > 0) return groups.flatMap(({ records }) => records);
  const hasFirst = [...fields.keys()].some((key) => FIRST_GUESS.test(keyOf(key)));
  if (hasFirst || has(fields, "guesses", "oneGuess", "score", "message"))
    return isItem || has(fields, "date", "puzzle", "player", "answer") ? own : [];
  return isItem && (has(fields, "date", "puzzle") || map.key !== null) ? own : [];
}

export function jsonTable(data: readonly Datum[], { lexicon, notes }: Reading): Table {
  const records = data.flatMap((datum) => recordsIn(datum, true, notes));
  if (records.length === 0) {
    throw new InputError(
      'it is JSON, but no record in it has guesses or a score. Give records such as {"date": "2026-03-14", "guesses": ["crane", "plant"]}.',
    );
  }
  const keys = new Set(records.flatMap(({ fields }) => [...fields.keys()]));
  const headings = take(keys, MAX_FIELDS);
  const rows = records.map(({ fields, line }) => {
    return { cells: headings.map((key) => plainText(fields.get(key) ?? "", lexicon).trim()), line };
  });
  return { headings, rows };
}
