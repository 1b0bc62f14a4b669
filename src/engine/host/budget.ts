import { MB, TABLE_BUDGET } from "./layout.ts";

/** Why there can be no exact search, as the end of a sentence. */
export function overBudget(tableBytes: number): string {
  const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;
  return `its table of every answer against every guess would take ${megabytes(tableBytes)}, and the budget is ${megabytes(TABLE_BUDGET)}`;
}

/** Says that a result goes without exact search, for the reason that `overBudget` gave. */
export function searchLeftOut(reason: string): string {
  return `Exact search was left out: ${reason}.`;
}
