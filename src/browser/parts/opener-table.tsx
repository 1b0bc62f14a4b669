import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { OPENER_COLUMNS } from "../../report/parts/columns.tsx";
import { type Column, DataTable } from "../../report/parts/data-table.tsx";
import type { OpenerRow } from "../../study/openers.ts";
import { count, whole } from "../../text/prose.ts";
import { useReply } from "../page.ts";
import type { OpenerQuery } from "../worker/methods.ts";
import { Button, Message, Toggle, waiting, WordField } from "./controls.tsx";

const FIRST_ROWS = 5;
const MORE_ROWS = 25;

/** Columns in which more is better, so that the first press puts the best on top. */
const LARGEST_FIRST: readonly (keyof OpenerRow)[] = ["entropyBits", "buckets", "isAnswer"];

export function OpenerTable(): JSX.Element {
  const [query, setQuery] = useState<OpenerQuery>({
    text: "",
    answersOnly: false,
    by: "rank",
    descending: false,
    most: FIRST_ROWS,
  });
  const change = (part: Partial<OpenerQuery>): void => setQuery({ ...query, ...part });
  const reply = useReply("openers", query);
  // The old rows stay until the new ones come, so that the table doesn't flicker.
  const shown = useRef(reply.value);
  shown.current = reply.value ?? shown.current;
  const { rows = [], matches = 0 } = shown.current ?? {};

  const columnOf = (by: keyof OpenerRow): Column<OpenerRow> => {
    const column = OPENER_COLUMNS[by];
    const active = by === query.by;
    const descending = active ? !query.descending : LARGEST_FIRST.includes(by);
    return {
      ...column,
      sorted: active ? (query.descending ? "descending" : "ascending") : undefined,
      title: <Button onClick={() => change({ by, descending })}>{column.title}</Button>,
    };
  };
  const columns = (Object.keys(OPENER_COLUMNS) as (keyof OpenerRow)[]).map(columnOf);
  return (
    <>
      <div class="controls">
        <WordField label="Search" value={query.text} onInput={(text) => change({ text })} />
        <Toggle
          label="Possible answers only"
          checked={query.answersOnly}
          onChange={(answersOnly) => change({ answersOnly })}
        />
      </div>
      <DataTable caption="All openers" rows={rows} columns={columns} />
      <div class="controls">
        <Message>
          {shown.current
            ? `Showing ${whole(rows.length)} of ${count(matches, "opener")}.`
            : waiting(reply)}
        </Message>
        {rows.length < matches && (
          <Button onClick={() => change({ most: query.most + MORE_ROWS })}>Show more</Button>
        )}
      </div>
    </>
  );
}
