import { sum } from "d3-array";
import type { JSX } from "preact";
import { type Planned, STATUS_TEXT } from "../../../engine/search/valued.ts";
import type { Pattern } from "../../../game/pattern.ts";
import { alphabetical } from "../../../game/spelling.ts";
import { lengthsOf } from "../../../strategy/lengths.ts";
import { whole } from "../../../text/numbers.ts";
import type { ReportMode } from "../../modes.ts";
import { Fold } from "../../parts/data-table.tsx";
import { useSpeller } from "../../parts/speller.ts";
import { Tiles } from "../../parts/tiles.tsx";

/** Every pattern of a five-letter word. Longer words can have thousands, which the CSV has. */
const MOST_ENTRIES = 243;

/** Grey before yellow before green, so that a pattern is quick to find. */
function lookUpOrder(pattern: Pattern): string {
  return pattern.replaceAll("G", "Z");
}

export function CribSheet({ best, mode }: { best: Planned; mode: ReportMode }): JSX.Element {
  const { show } = useSpeller();
  const all = best.tree!.branches.map(([pattern, next]) => ({
    pattern,
    next,
    candidates: sum(lengthsOf(next)),
  }));
  const entries = all
    .sort((a, b) => b.candidates - a.candidates)
    .slice(0, MOST_ENTRIES)
    .sort((a, b) => alphabetical(lookUpOrder(a.pattern), lookUpOrder(b.pattern)));
  return (
    <div class="crib">
      <Fold
        title={`Crib sheet for ${show(best.guess)} in ${mode} mode (${STATUS_TEXT[best.status]})`}
      >
        <p class="note">
          Each pattern, its second guess, and the candidates left. A * marks a word that can't be
          the answer.
          {all.length > entries.length &&
            ` These are the ${entries.length} commonest of ${whole(all.length)} patterns.`}{" "}
          <button type="button" data-print hidden>
            Print this sheet
          </button>
        </p>
        <ul>
          {entries.map(({ pattern, next, candidates }) => (
            <li>
              <Tiles guess={best.guess} pattern={pattern} />
              <span>
                {show(next.guess)}
                {!next.wins && "*"}
              </span>
              <small>{whole(candidates)}</small>
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}
