import type { JSX } from "preact";
import { overBudget } from "../../engine/budget.ts";
import { Live } from "../parts/slots.tsx";
import { HistoryView } from "../review/history-view.tsx";
import type { Props } from "./section.ts";

export function YourGames({ report: { history, canSearch, tableBytes } }: Props): JSX.Element {
  return (
    <>
      <p class={history ? undefined : "lead"}>
        A game's length is <b>par + cost − luck</b>, exactly.
      </p>
      <p>
        <dfn>Par</dfn> is the guesses that best play expects to need. A guess's <dfn>cost</dfn> is
        how many more you expect after choosing it than after the best guess. Its <dfn>luck</dfn> is
        how many its pattern saved you, compared with the average pattern. All three ignore the
        guess limit.
      </p>
      {history && <HistoryView history={history} />}
      {canSearch ? (
        <Live part="review" title={history ? "Review other games" : "Review your games"}>
          Type a game on each line, with the answer last, or paste share text or rows of a
          spreadsheet. Nothing leaves this page.
        </Live>
      ) : (
        <p>Reviews were left out, as they need exact search: {overBudget(tableBytes)}.</p>
      )}
    </>
  );
}
