import { sort } from "d3-array";
import type { JSX } from "preact";
import { weightOf } from "../../../game/chance.ts";
import type { Pattern } from "../../../game/pattern.ts";
import { alphabetical } from "../../../game/spelling.ts";
import type { Crib, CribRow } from "../../../study/perfect/crib.ts";
import type { ReportMode } from "../../../study/settings.ts";
import { whole } from "../../../text/prose.ts";
import { Fold } from "../../parts/data-table.tsx";
import { Tiles, useSpeller } from "../../parts/tiles.tsx";
import type { Props } from "../../report.ts";
import { besideText } from "../../wording.ts";

/** Every pattern of a five-letter word. Longer words can have thousands, which the CSV has. */
const MAX_ENTRIES = 243;

/** Grey before yellow before green, so that a pattern is quick to find. */
function lookUpOrder(pattern: Pattern): string {
  return pattern.replaceAll("G", "Z");
}

function Entry({ opener, row }: { opener: string; row: CribRow }): JSX.Element {
  const { show } = useSpeller();
  const { pattern, candidates, guess, familiar, familiarCost } = row;
  const marked = (word: string): string => show(word) + (candidates.includes(word) ? "" : "*");
  return (
    <li>
      <Tiles guess={opener} pattern={pattern} />
      <span>{marked(familiarCost === 0 ? familiar! : guess)}</span>
      <small>({whole(candidates.length)})</small>
      {familiarCost ? (
        <small class="beside">{besideText(marked(familiar!), familiarCost)}</small>
      ) : null}
    </li>
  );
}

export function CribSheet(props: Props & { crib: Crib; mode: ReportMode }): JSX.Element {
  const { report, crib, mode } = props;
  const { lexicon, show } = report;
  const { opener, basis, rows, cutShort } = crib;
  const entries = sort(rows, ({ candidates }) => -weightOf(lexicon, candidates))
    .slice(0, MAX_ENTRIES)
    .sort((a, b) => alphabetical(lookUpOrder(a.pattern), lookUpOrder(b.pattern)));
  return (
    <div class="crib">
      <Fold title={`Crib sheet for ${show(opener)} in ${mode} mode (${basis})`}>
        <p class="note">
          Each pattern, its second guess, and in brackets the candidates left. A * marks a word that
          can't be the answer.
          {entries.some((row) => row.familiarCost) &&
            " Under a rare word is the best familiar one, with the guesses that it adds on average."}
          {cutShort && " Time ran out, so some familiar words may have been missed."}
          {rows.length > entries.length &&
            ` These are the ${entries.length} commonest of ${whole(rows.length)} patterns.`}{" "}
          <button type="button" data-print hidden>
            Print this sheet
          </button>
        </p>
        <ul>
          {entries.map((row) => (
            <Entry opener={opener} row={row} />
          ))}
        </ul>
      </Fold>
    </div>
  );
}
