// Layout for a terminal. Its libraries are slow to load, so `--json` does without this file.
import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Clue, squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { tilesOf } from "../game/spelling.ts";

const STYLES: Readonly<Record<string, Parameters<typeof styleText>[0]>> = {
  G: ["bold", "whiteBright", "bgGreen"],
  Y: ["bold", "black", "bgYellow"],
  B: ["bold", "whiteBright", "bgGray"],
};
const LINE_WIDTH = 96;

/** Coloured tiles on a terminal, with the pattern spelt out too; elsewhere, squares. */
export function tiles({ show, capitals }: Speller, { guess, pattern }: Clue): string {
  if (!process.stdout.isTTY || !process.stdout.hasColors())
    return `${squares(pattern)} ${show(guess)}`;
  const cells = tilesOf(guess).map((tile, i) =>
    styleText(STYLES[pattern[i]], ` ${capitals(tile)} `),
  );
  return `${cells.join("")} ${pattern}`;
}

/** Lines up rows in columns. `sides` has an `l` or an `r` for each. */
export function tabulate(sides: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...sides].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[i])), 0),
  );
  const pad = (cell: string, i: number): string => {
    const space = " ".repeat(widths[i] - stringWidth(cell));
    return sides[i] === "r" ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Breaks a paragraph into lines for a terminal. Other readers get it on one line, to search. */
export function wrap(text: string, indent: string = ""): string[] {
  if (!process.stdout.isTTY) return [indent + text];
  const width = Math.min(LINE_WIDTH, process.stdout.columns || LINE_WIDTH) - indent.length - 1;
  return wrapAnsi(text, width)
    .split("\n")
    .map((line) => indent + line);
}
