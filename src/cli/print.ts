import { snakeCase } from "../text/names.ts";

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** With fields in snake case and fractions to nine places, as in the CSV files. */
export function printJson(document: object): void {
  const convert = (_: string, value: unknown): unknown => {
    if (typeof value === "number") return Number(value.toFixed(9));
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [snakeCase(key), each]));
  };
  print([JSON.stringify(document, convert, 2)]);
}
