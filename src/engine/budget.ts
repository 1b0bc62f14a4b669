import { InputError } from "../game/input-error.ts";
import type { Crew } from "./crew.ts";
import { TABLE_BUDGET } from "./layout.ts";

/** Why there can be no exact search, as the end of a sentence. */
export function overBudget(tableBytes: number): string {
  const megabytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20)} MB`;
  return `its table of every answer against every guess would take ${megabytes(tableBytes)}, and the budget is ${megabytes(TABLE_BUDGET)}`;
}

export function requireSearch(crew: Crew): Crew {
  if (crew.canSearch) return crew;
  throw new InputError(
    `These lists are too large for exact search: ${overBudget(crew.layout.tableBytes)}. Use fewer answers or guesses.`,
  );
}
