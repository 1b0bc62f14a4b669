import type { ComponentChildren, JSX } from "preact";
import type { Clue } from "../../game/pattern.ts";
import { Tiles } from "../../report/parts/tiles.tsx";
import { usePage } from "../page.ts";

/** Longer words need a phone's whole width for each board. */
const MAX_SIDE_BY_SIDE = 6;

/** Several boards. Each has low rows, and under them one of full height to type in or to colour. */
export function Grids(props: {
  /** For each board, its low rows. */
  rows: readonly (readonly Clue[])[];
  last: (board: number) => ComponentChildren;
  /** `copied` boards all stay in view, and lose their first rows to do so. `played` ones scroll. */
  look: "copied" | "played";
  children?: ComponentChildren;
}): JSX.Element {
  const { rows, last, look } = props;
  const isWide = usePage().lexicon.length > MAX_SIDE_BY_SIDE;
  return (
    <div class={`board grid several ${look}`}>
      {props.children}
      <ol
        class={isWide ? "wide" : undefined}
        aria-label="Boards"
        tabIndex={look === "played" ? 0 : undefined}
      >
        {rows.map((own, board) => (
          <li aria-label={`Board ${board + 1}`} data-number={board + 1}>
            <div class="earlier">
              {own.map((clue) => (
                <Tiles {...clue} />
              ))}
            </div>
            <div class="last">{last(board)}</div>
          </li>
        ))}
      </ol>
    </div>
  );
}
