// Results as they are printed.
import { stripVTControlCharacters } from "node:util";
import { type Pattern, squares } from "../game/pattern.ts";
import { capitals, lengthOf, tilesOf } from "../game/spelling.ts";
import { show } from "../report/text.ts";

const COLOUR_CODES: Readonly<Record<string, string>> = { G: "97;42", Y: "30;43", B: "97;100" };
const LINE_WIDTH = 96;

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** With fractions to nine places, as in the CSV files. */
export function printJson(document: object): void {
  const round = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(9)) : value;
  print([JSON.stringify(document, round, 2)]);
}

/** Coloured tiles on a terminal, with the pattern spelt out too; elsewhere, squares. */
export function tiles(guess: string | null, pattern: Pattern): string {
  if (guess === null) return squares(pattern);
  if (!process.stdout.isTTY || !process.stdout.hasColors())
    return `${squares(pattern)} ${show(guess)}`;
  const cells = tilesOf(guess).map(
    (tile, i) => `\x1b[1;${COLOUR_CODES[pattern[i]]}m ${capitals(tile)} `,
  );
  return `${cells.join("")}\x1b[0m ${pattern}`;
}

function widthOf(text: string): number {
  const visible = stripVTControlCharacters(text).replace(/[\u2068\u2069]/g, "");
  const wide = visible.match(/[\p{Emoji_Presentation}\u2e80-\u9fff\uac00-\ud7a3\uff01-\uff60]/gu);
  return lengthOf(visible) + (wide?.length ?? 0);
}

/** Lines up rows in columns. `sides` has an `l` or an `r` for each. */
export function tabulate(sides: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...sides].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 0),
  );
  const pad = (cell: string, i: number): string => {
    const space = " ".repeat(widths[i] - widthOf(cell));
    return sides[i] === "r" ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Breaks a paragraph into lines for a terminal. Other readers get it on one line, to search. */
export function wrap(text: string, indent: string = ""): string[] {
  if (!process.stdout.isTTY) return [indent + text];
  const width = Math.min(LINE_WIDTH, process.stdout.columns || LINE_WIDTH) - indent.length - 1;
  const lines = [""];
  for (const word of text.split(" ")) {
    const last = lines.at(-1)!;
    if (last && widthOf(`${last} ${word}`) > width) lines.push(word);
    else lines[lines.length - 1] = last ? `${last} ${word}` : word;
  }
  return lines.map((line) => indent + line);
}
