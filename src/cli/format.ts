// Layout for a terminal. Its libraries are slow to load, so they wait until the threads have started.
import { styleText } from "node:util";
import { max, transpose } from "d3-array";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Clue, squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { reword } from "./terminal.ts";

const STYLES: Readonly<Record<string, Parameters<typeof styleText>[0]>> = {
  G: ["bold", "whiteBright", "bgGreen"],
  Y: ["bold", "black", "bgYellow"],
  B: ["bold", "whiteBright", "bgGray"],
};
const LINE_WIDTH = 96;

/** Coloured tiles on a terminal, with the pattern spelt out too; elsewhere, squares. */
export function tiles({ show, showTiles }: Speller, { guess, pattern }: Clue): string {
  if (!process.stdout.isTTY || !process.stdout.hasColors())
    return `${squares(pattern)} ${show(guess)}`;
  const cells = showTiles(guess).map((tile, i) => styleText(STYLES[pattern[i]], ` ${tile} `));
  return `${cells.join("")} ${pattern}`;
}

/** `side` is the one that the cells line up on. */
export type Column<Row> = [title: string, side: "l" | "r", cell: (row: Row, i: number) => string];

/** The library takes seconds over a long history, most of which is ASCII. */
const widthOf = (text: string): number => (/[^ -~]/.test(text) ? stringWidth(text) : text.length);

/** Lines up a table under its titles. With no rows there is no table. */
export function tabulate<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  if (rows.length === 0) return [];
  const padded = columns.map(([title, side, cell]) => {
    const cells = [title, ...rows.map(cell)].map(reword);
    const width = max(cells, widthOf)!;
    const space = (text: string): string => " ".repeat(width - widthOf(text));
    return cells.map((text) => (side === "r" ? space(text) + text : text + space(text)));
  });
  return transpose<string>(padded).map((cells) => cells.join("  ").trimEnd());
}

/** Breaks a paragraph into lines for a terminal. Other readers get it on one line, to search. */
export function wrap(text: string, indent: string = ""): string[] {
  if (!process.stdout.isTTY) return [indent + reword(text)];
  const width = Math.min(LINE_WIDTH, process.stdout.columns || LINE_WIDTH) - indent.length - 1;
  return wrapAnsi(reword(text), width)
    .split("\n")
    .map((line) => indent + line);
}

/** Wraps each text that there is, starting it on a new line. */
export function paragraphs(...texts: (string | false | null | undefined)[]): string[] {
  return texts.flatMap((text) => (text ? wrap(text) : []));
}

/** Puts a blank line between the blocks that have any lines. */
export function spaced(...blocks: string[][]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
