import { sort } from "d3-array";
import type { JSX } from "preact";
import { weightOf } from "../../../game/chance.ts";
import type { Pattern } from "../../../game/pattern.ts";
import type { Speller } from "../../../game/speller.ts";
import { alphabetical } from "../../../game/spelling.ts";
import type { Crib, CribRow } from "../../../study/perfect/crib.ts";
import { isWorthLearning } from "../../../study/plans/plans.ts";
import type { ReportMode } from "../../../study/settings.ts";
import { amount, count, whole } from "../../../text/prose.ts";
import { Fold } from "../../parts/data-table.tsx";
import { Tiles, useSpeller } from "../../parts/tiles.tsx";
import type { Props } from "../../report.ts";

/** Every pattern of a five-letter word. Longer words can have thousands, which the CSV has. */
const MAX_ENTRIES = 243;

/** Grey before yellow before green, so that a pattern is quick to find. */
function lookUpOrder(pattern: Pattern): string {
  return pattern.replaceAll("G", "Z");
}

/** An equation has stars of its own. */
const markOf = ({ terms }: Speller): string => (terms ? "†" : "*");

function Entry({ opener, row }: { opener: string; row: CribRow }): JSX.Element {
  const speller = useSpeller();
  const { pattern, candidates, guess, familiar, familiarCost } = row;
  const marked = (word: string): JSX.Element | string => {
    const text = speller.show(word) + (candidates.includes(word) ? "" : markOf(speller));
    return word === familiar && isWorthLearning(row) ? <strong>{text}</strong> : text;
  };
  return (
    <li>
      <Tiles guess={opener} pattern={pattern} />
      <span>{marked(familiarCost === 0 ? familiar! : guess)}</span>
      <small>({whole(candidates.length)})</small>
      {familiarCost ? (
        <small class="beside">
          or {marked(familiar!)} +{amount(familiarCost)}
        </small>
      ) : null}
    </li>
  );
}

export function CribSheet(props: Props & { crib: Crib; mode: ReportMode }): JSX.Element {
  const { report, crib, mode } = props;
  const { lexicon, show, sources } = report;
  const { opener, basis, rows, cutShort } = crib;
  const entries = sort(rows, ({ candidates }) => -weightOf(lexicon, candidates))
    .slice(0, MAX_ENTRIES)
    .sort((a, b) => alphabetical(lookUpOrder(a.pattern), lookUpOrder(b.pattern)));
  const taught = rows.filter(isWorthLearning).length;
  return (
    <div class="crib">
      <Fold
        title={`Crib sheet for ${show(opener)} in ${mode} mode (${basis === "proved" ? "perfect play" : basis})`}
      >
        <p class="note">
          For the {count(lexicon.answers.length, "answer")} of <bdi>“{sources.answers.name}”</bdi>.
          Each pattern, its second guess, and in brackets the candidates left. A {markOf(report)}{" "}
          marks a word that can't be the answer.
          {entries.some((row) => row.familiarCost) &&
            " Under a rare word is the quickest familiar one, with the guesses that it adds on average."}
          {taught > 0 &&
            ` To play from memory, learn the opener and the ${count(taught, "underlined word")}, ${whole(taught + 1)} in all. After any other pattern, guess a word that fits.`}
          {cutShort && " Time ran out, so some familiar words may have been missed."}
          {rows.length > entries.length &&
            ` These are the ${entries.length} commonest of ${whole(rows.length)} patterns; crib-sheet.csv has the rest, and marks those to learn.`}{" "}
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
