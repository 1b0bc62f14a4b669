import { InputError } from "../../game/input-error.ts";
import { MAX_DEPTH } from "../limits.ts";
import { scan, type TokenType } from "./tokens.ts";

/**
 * Where in a literal a value lies. `items` are an array's, and `arguments` a call's. A `field` is
 * one key's values in many records, and a `position` one index of many tuples. `keys` and `values`
 * are those of a single map.
 */
export type Role = "items" | "arguments" | "field" | "position" | "keys" | "values";

export interface Place {
  readonly role: Role;
  readonly name: string;
  readonly path: string;
  /** For a map, the types of its values. A record has several; a map of words has one. */
  readonly valueTypes: Set<string>;
}

/** Values with one `owner` belong together: a key and its value, or the fields of one record. */
export type PlaceVisitor = (
  place: Place,
  text: string,
  line: number,
  quoted: boolean,
  owner: number,
) => void;

interface Bracket {
  readonly opener: string;
  readonly line: number;
  readonly name: string;
  readonly path: string;
  readonly isCall: boolean;
  /** Whether it is one of many: an element of an array, or inside one. */
  readonly repeats: boolean;
  readonly isTuple: boolean;
  /** Of its fields or positions. */
  owner: number;
  index: number;
  /** The key or variable whose value is being read. */
  key: {
    readonly text: string;
    readonly line: number;
    readonly sign: string;
    readonly owner: number;
  } | null;
  lastName: string;
  /** Its own places, once looked up. */
  items?: Place | null;
  keys?: Place | null;
  values?: Place | null;
}

/** A map with a record under each word has places without end. The first ones are enough. */
export const MAX_PLACES = 2000;
const MAX_POSITIONS = 50;

function newBracket(
  opener: string,
  line: number,
  parent?: Bracket,
  isCall: boolean = false,
): Bracket {
  const isElement = !!parent?.opener && !parent.key && !parent.isCall && parent.lastName === "";
  const own = parent?.key?.text ?? (parent?.opener === "" ? parent.lastName : "");
  return {
    opener,
    line,
    name: own || (parent?.name ?? ""),
    path: [parent?.path, own.slice(0, 100)].filter(Boolean).join("."),
    isCall,
    repeats: isElement || (parent?.repeats ?? false),
    isTuple: isElement,
    owner: 0,
    index: 0,
    key: null,
    lastName: "",
  };
}

/** Visits each value of a literal with its place. `places` is filled, and may be used again. */
export function forEachValue(text: string, places: Map<string, Place>, visit: PlaceVisitor): void {
  const stack: Bracket[] = [];
  let bracket = newBracket("", 1);
  /** The last string or bare token: only the next one shows if it is a key or a value. */
  let held: string | null = null;
  let [heldLine, heldQuoted] = [0, false];
  let owners = 0;

  const placeOf = (role: Role, name: string, path: string): Place | null => {
    const id = `${role} ${path}`;
    const known = places.get(id);
    if (known || places.size >= MAX_PLACES) return known ?? null;
    const place = { role, name, path, valueTypes: new Set<string>() };
    places.set(id, place);
    return place;
  };
  const emit = (place: Place | null | undefined, value: string): void => {
    const isEntry = place?.role === "keys" || place?.role === "values";
    if (place)
      visit(place, value, heldLine, heldQuoted, isEntry ? bracket.key!.owner : bracket.owner);
  };

  const takeValue = (): void => {
    if (held === null) return;
    const value = held;
    held = null;
    if (!heldQuoted && !/^(?:[-\d]|(?:true|false|null|none)$)/i.test(value)) {
      bracket.lastName = value;
      return;
    }
    const { key, name, path } = bracket;
    if (bracket.opener === "" || key?.sign === "=") return;
    if (key) {
      bracket.keys?.valueTypes.add("scalar");
      if (!bracket.repeats) emit((bracket.values ??= placeOf("values", name, path)), value);
      // The keys of one map are all different, so they are not worth a place each.
      if (bracket.index < MAX_POSITIONS) {
        const within = bracket.repeats ? path : "*".repeat(stack.length - 1);
        emit(placeOf("field", key.text, within ? `${within}.${key.text}` : key.text), value);
      }
    } else if (bracket.isTuple) {
      const position = String(Math.min(bracket.index, MAX_POSITIONS) + 1);
      emit(placeOf("position", position, `${path}.${position}`), value);
    } else
      emit((bracket.items ??= placeOf(bracket.isCall ? "arguments" : "items", name, path)), value);
  };

  const takeKey = (sign: string, line: number): void => {
    const text = held ?? bracket.lastName;
    held = null;
    // In `words: string[] =`, the name came first.
    const isTyped = sign === "=" && bracket.key?.sign === ":" && bracket.key.line === line;
    bracket.key = { text: isTyped ? bracket.key!.text : text, line, sign, owner: ++owners };
    if (sign === ":" && bracket.opener !== "") {
      emit((bracket.keys ??= placeOf("keys", bracket.name, bracket.path)), text);
    }
  };

  const open = (opener: string, line: number): void => {
    const isCall = opener === "(" && held !== null && !heldQuoted;
    takeValue();
    if (stack.length >= MAX_DEPTH) {
      throw new InputError(
        `line ${line} is nested more than ${MAX_DEPTH} deep. Give a flat array of words.`,
      );
    }
    if (bracket.key) bracket.keys?.valueTypes.add(opener);
    stack.push(bracket);
    const owner = bracket.key?.owner ?? ++owners;
    bracket = newBracket(opener, line, bracket, isCall);
    bracket.owner = owner;
  };

  scan(text, (type: TokenType, token: string, line: number) => {
    if (type !== "mark") {
      takeValue();
      held = token;
      heldLine = line;
      heldQuoted = type === "string";
    } else if (token === ":" || token === "=") takeKey(token, line);
    else if (token === "[" || token === "{" || token === "(") open(token, line);
    else if (token === "unclosed") {
      if (bracket.opener !== "[" && !bracket.items && !bracket.keys) return;
      throw new InputError(`a quotation mark on line ${line} is not closed. Close or remove it.`);
    } else {
      takeValue();
      if (token !== "," && token !== ";") bracket = stack.pop() ?? bracket;
      else {
        bracket.index++;
        bracket.key = null;
        bracket.lastName = "";
      }
    }
  });
  if (bracket.opener !== "") {
    throw new InputError(
      `the "${bracket.opener}" on line ${bracket.line} is not closed, so the file may be cut short. Close it, or save the file again.`,
    );
  }
}
