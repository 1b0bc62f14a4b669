// The layout of a section that gives none of its own: its text, its charts and then its tables.
import type { JSX } from "preact";
import { amount, capitalised, count, fixed, snakeCase, whole } from "../text/prose.ts";
import { themed } from "./charts/themed.ts";
import { type Column, DataTable, figure, Fold, prose, text } from "./parts/data-table.tsx";
import { Figure } from "./parts/figure.tsx";
import type { SectionResult } from "./section.ts";
import { type Cell, type Row, rowsOf, type Table } from "./table.ts";

/** Beyond this, the rows are only in the CSV file. */
const MAX_ROWS = 200;
const MAX_UNFOLDED = 30;

function columnOf(key: string, rows: readonly Row[]): Column<Row> {
  const cells = rows.map((row) => row[key]).filter((cell) => cell !== null && cell !== undefined);
  const title = capitalised(snakeCase(key).replaceAll("_", " "));
  if (cells.every((cell) => typeof cell === "number")) {
    // A fraction has three decimals, unless it would then read as nothing.
    const number = (value: number): string =>
      Math.abs(value) < 0.0005 && value !== 0 ? amount(value) : fixed(value, 3);
    const format = cells.every(Number.isInteger) ? (value: number) => fixed(value, 0) : number;
    return figure(title, (row) => (typeof row[key] === "number" ? format(row[key]) : "–"));
  }
  const textOf = (cell: Cell): string =>
    typeof cell === "boolean" ? (cell ? "yes" : "no") : [cell ?? "–"].flat().join(" ");
  const kind = cells.some((cell) => textOf(cell).length > 24) ? prose : text;
  return kind(title, (row) => <bdi>{textOf(row[key])}</bdi>);
}

function PlainTable({ name, table }: { name: string; table: Table }): JSX.Element {
  const { about = name, columns } = table;
  const size = table.rows.length;
  if (size === 0) return <p class="note">The table “{name}” has no rows.</p>;
  const rows = rowsOf({ ...table, rows: table.rows.slice(0, MAX_ROWS) });
  const caption =
    size > MAX_ROWS ? `${about} (the first ${MAX_ROWS} of ${whole(size)} rows)` : about;
  const shown = (
    <DataTable caption={caption} rows={rows} columns={columns.map((key) => columnOf(key, rows))} />
  );
  return size > MAX_UNFOLDED ? (
    <Fold title={`${about}: ${count(size, "row")}`}>{shown}</Fold>
  ) : (
    shown
  );
}

export function PlainBody(props: {
  section: { id: string; title: string };
  result: SectionResult;
  tables: ReadonlyMap<string, Table>;
}): JSX.Element {
  const { section, result, tables } = props;
  const paragraphs = [result.text ?? []]
    .flat()
    .flatMap((text) => text.split(/\n\s*\n/))
    .filter((text) => text.trim() !== "");
  return (
    <>
      {paragraphs.map((paragraph, i) => (
        <p class={i === 0 ? "lead" : undefined}>{paragraph}</p>
      ))}
      {result.charts?.map((spec, i) => (
        <Figure chart={themed(`${section.id}-${i + 1}`, spec)} about={section.title} />
      ))}
      {Array.from(tables, ([name, table]) => (
        <PlainTable name={name} table={table} />
      ))}
    </>
  );
}
