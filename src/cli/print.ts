import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { promisify } from "node:util";
import { isFull } from "../node/files.ts";
import { snakeCase } from "../text/prose.ts";
import { withoutControls } from "../text/quote.ts";
import { endProgress } from "./terminal.ts";

/** Ends the progress bar, and writes all of the lines to stdout, or throws. */
export async function print(lines: readonly string[]): Promise<void> {
  const text = `${lines.join("\n")}\n`;
  const { stdout } = process;
  endProgress();
  try {
    // Node's stream for a file takes a short write for a whole one, as when the disk fills up.
    if (stdout instanceof Socket) await promisify<string, void>(stdout.write.bind(stdout))(text);
    else writeFileSync(1, text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may close the pipe early, which is no fault of ours.
    if (code === "EPIPE") return;
    const cause = isFull(code)
      ? "there is no space left for them. Free some, or send them elsewhere"
      : message;
    throw new Error(`Can't write the results: ${cause}.`, { cause: error });
  }
}

/** With fields in snake case and fractions to nine places, as in the CSV files. */
export function printJson(document: object): Promise<void> {
  const convert = (_: string, value: unknown): unknown => {
    if (typeof value === "number") return Number(value.toFixed(9));
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [snakeCase(key), each]));
  };
  // JSON leaves some control characters as they are. Escaped, they have the same value.
  return print([withoutControls(JSON.stringify(document, convert, 2))]);
}
