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
import { listed, type Notes } from "../notes.ts";
import { flatten } from "../table/flatten.ts";
import type { Table } from "../table/table.ts";
import { tidy } from "../text.ts";
import { isDate } from "./dates.ts";
import { isName } from "./labels.ts";
import type { Reading } from "./record.ts";
import { keyOf, type Role, rolesOf } from "./sheet.ts";
import { plainText } from "./words.ts";

type Fields = Map<string, string>;

interface JsonRecord {
  readonly fields: Fields;
  readonly line: number;
}

/** The fields that a map passes on to all the games in it. */
const INHERITED: readonly Role[] = ["player", "date", "puzzle", "mode", "answer"];
const PLAYED: readonly Role[] = ["guesses", "oneGuess", "score", "message"];
const MESSAGE: readonly Role[] = ["message", "player", "date"];

/** Maps that only group some fields of the record that they are in. */
const WRAPPER_KEY = /^(?:game|gamedata|data|state|result|settings|scores|results|players)$/;

/** Keys over records that sum up the games beside them. */
const SUMS = /week|month|year|season|alltime|total|average|summary|leaderboard|standings/;

const MAX_FIELDS = 200;

const FIRST_GUESS = /^(?:guess|try|attempt|word|g)1$/;
const TURN_WORD = /^(?:word|guess|text|letters?|char|value|tiles)$/;
const TURN_COLOURS =
  /^(?:pattern|results?|evaluations?|score|state|status|feedback|colou?rs?|clue)$/;
const STATES = { G: ["correct", "green"], Y: ["present", "yellow"], B: ["absent", "grey", "gray"] };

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

/** Whether its key is a date or a puzzle. Small keys over numbers are a histogram of scores. */
function hasLabel({ key, value }: Datum): boolean {
  if (key === null || !/^\d/.test(key)) return false;
  return isDate(key) || (/^\d+$/.test(key) && (Number(key) > MAX_TURNS || Array.isArray(value)));
}

function gameAt(line: number, guesses: string): JsonRecord {
  return { fields: new Map([["words", guesses]]), line };
}

class RecordFinder {
  readonly #notes: Notes;
  readonly #roles = new Map<string, Map<Role, number>>();

  constructor(notes: Notes) {
    this.#notes = notes;
  }

  #is(heading: string | null, roles: readonly Role[]): boolean {
    if (heading === null) return false;
    if (!this.#roles.has(heading)) this.#roles.set(heading, rolesOf(heading));
    return roles.some((role) => this.#roles.get(heading)!.has(role));
  }

  #has(fields: Fields, ...roles: Role[]): boolean {
    return [...fields.keys()].some((heading) => this.#is(heading, roles));
  }

  /** Whether it is an array of one game's turns, and not of games. */
  #areTurns(datum: Datum): boolean {
    const marksGame = ({ key }: Datum): boolean =>
      this.#is(key, ["date", "player", "guesses"]) && !/^t/i.test(key!);
    const hasGames = childrenOf(datum).some((one) => childrenOf(one).some(marksGame));
    return Array.isArray(datum.value) && !isMap(datum) && !hasGames;
  }

  /** A map's own cells, with those of the small maps in it: `author: { name }` gives "author name". */
  #fieldsOf(map: Datum, prefix: string | null = null): Fields {
    const fields: Fields = new Map();
    for (const one of childrenOf(map).slice(0, MAX_FIELDS)) {
      const [heading, { value }] = [(prefix ?? "") + one.key, one];
      if (typeof value === "string") fields.set(heading, value);
      // As a tick or a cross, `false` can't be taken for a word.
      else if (typeof value === "boolean") fields.set(heading, value ? "✓" : "✗");
      else if (this.#is(heading, ["guesses", "patterns", "hinted"]) && this.#areTurns(one)) {
        fields.set(heading, turnsText(one, !this.#is(heading, ["guesses", "hinted"])));
      } else if (prefix === null && isMap(one) && !childrenOf(one).some(hasLabel)) {
        const inner = this.#fieldsOf(one, WRAPPER_KEY.test(keyOf(heading)) ? "" : `${heading} `);
        for (const [name, cell] of inner) if (!fields.has(name)) fields.set(name, cell);
      }
    }
    return fields;
  }

  /** The rows of a map that has an array for each column, as data frames are saved. */
  #transposed(map: Datum): JsonRecord[] | null {
    const columns = childrenOf(map);
    const cells = columns.map(childrenOf);
    const isLabels = ({ key }: Datum, i: number): boolean =>
      this.#is(key, ["date", "puzzle", "player"]) && typeof cells[i][0].value === "string";
    const isColumn = (own: readonly Datum[]): boolean =>
      own.length > 0 &&
      own.length === cells[0].length &&
      own[0].key === cells[0][0].key &&
      /^\d*$/.test(own[0].key ?? "");
    if (columns.length < 2 || !cells.every(isColumn) || !columns.some(isLabels)) return null;
    return cells[0].map(({ line }, row) => {
      const value = columns.map(({ key }, i) => ({ ...cells[i][row], key }));
      return { fields: this.#fieldsOf({ key: null, value, line }), line };
    });
  }

  /** `isItem` says that it is one of many: in an array, or under a date or a puzzle's number. */
  recordsIn(datum: Datum, isItem: boolean): JsonRecord[] {
    const { key, value, line } = datum;
    if (isMap(datum)) return this.#transposed(datum) ?? this.#inMap(datum, isItem);
    if (typeof value !== "string") return this.#inArray(datum, isItem);
    // A browser's storage keeps JSON as strings.
    const inner = readJson(value)?.flatMap((one) => this.recordsIn({ ...one, key }, isItem));
    if (inner) return inner.map(({ fields }) => ({ fields, line }));
    return isItem && (key !== null || /\S[\s,]+\S/.test(value)) ? [gameAt(line, value)] : [];
  }

  #inArray(array: Datum, isItem: boolean): JsonRecord[] {
    const { key, line } = array;
    const items = childrenOf(array);
    const isWord = ({ value }: Datum): boolean =>
      typeof value === "string" && /^[^\s,]{3,}$/.test(value);
    if (items.some(isWord) && !items.some(isMap)) {
      const isGame = isItem || /\d/.test(key!) || key === items.at(-1)?.value;
      return isGame ? [gameAt(line, turnsText(array, false))] : [];
    }
    const areGames = isItem || !isName(key ?? "");
    const groups = items.map((one) => this.recordsIn(one, areGames || Array.isArray(one.value)));
    if (groups.every(({ length }) => length === 0)) return [];
    // Among games, a record that tells of none is kept, to be named.
    return groups.flatMap((group, i) =>
      group.length === 0 && isMap(items[i]) ? { fields: new Map(), line: items[i].line } : group,
    );
  }

  #inMap(map: Datum, isItem: boolean): JsonRecord[] {
    const isLabelled = childrenOf(map).some(hasLabel);
    const fields: Fields = isLabelled ? new Map() : this.#fieldsOf(map);
    const own = [{ fields, line: map.line }];
    const cells = [...fields].filter(([heading]) => this.#is(heading, ["guesses"]));
    const hasWords = cells.some(([, cell]) => !/^\d{0,2}$/.test(cell));
    if (hasWords || MESSAGE.every((role) => this.#has(fields, role))) return own;

    const all = childrenOf(map).flatMap((one) => {
      const records = this.recordsIn(one, isLabelled && /^\d/.test(one.key!));
      return records.length > 0 ? { key: one.key ?? "", records } : [];
    });
    const sums = all.filter(({ key }) => SUMS.test(keyOf(key)));
    const groups = sums.length < all.length ? all.filter((one) => !sums.includes(one)) : all;
    if (groups.length < all.length)
      this.#notes.add(
        `Skipped ${listed(sums.map(({ key }) => quote(key)))}, as it sums up the games.`,
      );
    const areNames = groups.length > 1 && groups.every(({ key }) => isName(key) && !/\d/.test(key));
    if (areNames) this.#notes.add("Took the keys that hold games as the names of players.");
    for (const { key, records } of groups) {
      const shared = new Map(fields);
      if (isDate(key)) shared.set("date", key);
      else if (/^\d+$/.test(key)) shared.set("number", key);
      else if (areNames) shared.set("player", key);
      for (const record of records) this.#inherit(record.fields, shared);
    }
    if (groups.length > 0) return groups.flatMap(({ records }) => records);
    const isDated = this.#has(fields, "date", "puzzle");
    const hasFirst = [...fields.keys()].some((key) => FIRST_GUESS.test(keyOf(key)));
    const isGame =
      hasFirst || this.#has(fields, ...PLAYED)
        ? isItem || isDated || this.#has(fields, "player", "answer")
        : isItem && (isDated || map.key !== null);
    return isGame ? own : [];
  }

  #inherit(fields: Fields, shared: Fields): void {
    const lacking = INHERITED.filter((role) => !this.#has(fields, role));
    for (const [heading, cell] of shared) {
      // A file's own title and time are not its games'.
      const isOwn = /^(?:time|ts|created)/i.test(heading) || (heading === "name" && !isName(cell));
      if (this.#is(heading, lacking) && !isOwn) fields.set(heading, cell);
    }
  }
}

function asDatum({ fields, line }: JsonRecord): Datum {
  return { key: null, value: Array.from(fields, ([key, value]) => ({ key, value, line })), line };
}

export function jsonTable(data: readonly Datum[], { lexicon, notes }: Reading): Table {
  const finder = new RecordFinder(notes);
  const members = data.flatMap((datum) => finder.recordsIn(datum, true)).map(asDatum);
  if (members.length === 0) {
    throw new InputError(
      'it is JSON, but no record in it has guesses or a score. Give records such as {"date": "2026-03-14", "guesses": ["crane", "plant"]}.',
    );
  }
  const clean = (text: string): string => plainText(tidy(text), lexicon).trim();
  return flatten({ form: "records", path: [], members }, MAX_FIELDS, clean);
}
