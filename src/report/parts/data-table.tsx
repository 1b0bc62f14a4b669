import type { ComponentChildren, JSX } from "preact";

export interface Column<Row> {
  readonly title: ComponentChildren;
  readonly cell: (row: Row) => ComponentChildren;
  readonly kind?: "number" | "prose" | "name";
  readonly sorted?: "ascending" | "descending";
  /** What stands under the column, such as its sum. */
  readonly foot?: ComponentChildren;
}

export function text<Row>(title: string, cell: Column<Row>["cell"]): Column<Row> {
  return { title, cell };
}

/** Aligned to the right. */
export function figure<Row>(title: string, cell: Column<Row>["cell"]): Column<Row> {
  return { title, cell, kind: "number" };
}

/** May wrap. */
export function prose<Row>(title: string, cell: Column<Row>["cell"]): Column<Row> {
  return { title, cell, kind: "prose" };
}

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function DataTable<Row>(props: {
  caption: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
}): JSX.Element {
  const { caption, rows, columns } = props;
  return (
    <div class="table">
      <p class="caption" aria-hidden="true">
        {caption}
      </p>
      <div class="scroll" tabIndex={0} role="group" aria-label={caption}>
        <table aria-label={caption}>
          <thead>
            <tr>
              {columns.map(({ title, kind, sorted }) => (
                <th scope="col" class={kind} aria-sort={sorted}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {columns.map(({ cell, kind }) => (
                  <td class={kind}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
          {columns.some(({ foot }) => foot) && (
            <tfoot>
              <tr>
                {columns.map(({ foot, kind }) => (
                  <td class={kind}>{foot}</td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
    </div>
  );
}

/** What it holds is printed even while it is shut, unless that is `bulky`. */
export function Fold(props: {
  title: string;
  bulky?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class={props.bulky ? "bulky" : undefined}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}
