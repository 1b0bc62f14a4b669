import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../../game/input-error.ts";
import { count } from "../../text/prose.ts";
import { MAX_DEPTH, MAX_VALUES } from "../limits.ts";
import { tidy, unfenced } from "../text.ts";

/** A value in JSON or in source. A number is kept as text, and an array or a map as its contents. */
export interface Datum {
  /** Its name in a map, or its variable. Null in an array. */
  readonly key: string | null;
  readonly value: string | boolean | null | readonly Datum[];
  readonly line: number;
}

/** Empty for what is neither an array nor a map. */
export function childrenOf({ value }: Datum): readonly Datum[] {
  return Array.isArray(value) ? value : [];
}

export function isMap(datum: Datum): boolean {
  return typeof childrenOf(datum)[0]?.key === "string";
}

export function checkSize(depth: number, values: number, line: number): void {
  if (depth > MAX_DEPTH) {
    throw new InputError(`line ${line} is nested more than ${MAX_DEPTH} deep. Give a flat array.`);
  }
  if (values > MAX_VALUES) {
    throw new InputError(
      `it has more than ${count(MAX_VALUES, "value")}. Keep only the part that you need.`,
    );
  }
}

const OPENS = /^\s*[[{]\s*["[\]{}\d]/;
const NOT_JSON = new Error("The text is not JSON.");

/**
 * The values of JSON or JSON Lines, or null for other text. Give it the text untidied, as a string
 * may hold what would be a line end elsewhere.
 */
export function readJson(text: string): readonly Datum[] | null {
  if (!OPENS.test(unfenced(text.slice(0, 4096)))) return null;
  // As one array, JSON Lines lack only their commas.
  const whole = `[${text}\n]`;
  const open: Datum[][] = [[]];
  let key: string | null = null;
  let values = 0;
  const add = (value: Datum["value"], row: number): void => {
    open.at(-1)!.push({ key, value, line: row + 1 });
    key = null;
    checkSize(open.length - 2 + Number(Array.isArray(value)), values++, row + 1);
  };
  const begin = (_offset: number, _length: number, row: number): void => {
    const contents: Datum[] = [];
    add(contents, row);
    open.push(contents);
  };
  const end = (): void => void open.pop();
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty: (name) => void (key = (/^\w*$/.test(name) ? name : tidy(name)).trim()),
    onLiteralValue(value, _offset, _length, row) {
      if (open.length === 2) throw NOT_JSON;
      add(typeof value === "number" ? String(value) : value, row);
    },
    onError(code, offset, length) {
      const isBetweenLines = open.length === 2 && printParseErrorCode(code) === "CommaExpected";
      // A code fence, or a mark that can't be seen, is no fault between values.
      const isBlank = length > 0 && unfenced(whole.slice(offset, offset + length)).trim() === "";
      if (!isBetweenLines && !isBlank) throw NOT_JSON;
    },
  };
  try {
    visit(whole, visitor, { allowTrailingComma: true });
  } catch (error) {
    if (error === NOT_JSON) return null;
    throw error;
  }
  return open[0][0].value as Datum[];
}
