import { InputError } from "../../game/input-error.ts";
import { count } from "../../text/numbers.ts";
import { MAX_DEPTH, MAX_VALUES } from "../limits.ts";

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
