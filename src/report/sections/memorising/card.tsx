import type { JSX } from "preact";
import type { Priced } from "../../../study/plans/plans.ts";
import type { PocketRule } from "../../../study/plans/pocket-rule.ts";
import { count, fixed } from "../../../text/prose.ts";
import { colouredFor } from "../../findings/plan.ts";
import type { Props } from "../../report.ts";
import { losesText } from "../../wording.ts";

const FITS = "any word that fits";

function SecondWords({ report, rule }: Props & { rule: PocketRule }): JSX.Element {
  return (
    <li>
      Count its green and yellow tiles, and play:
      <dl>
        {rule.seconds.map((word) => (
          <>
            <dt>{colouredFor(rule, word)}</dt>
            <dd>
              <b>{report.show(word)}</b>
            </dd>
          </>
        ))}
        <dt>otherwise</dt>
        <dd>{FITS}</dd>
      </dl>
    </li>
  );
}

/** A plan in a few lines, to print and keep. */
export function PocketCard(props: Props & { plan: Priced; rule: PocketRule | null }): JSX.Element {
  const { report, plan, rule } = props;
  const { show, sources, lexicon } = report;
  return (
    <div class="pocket">
      <h3>Your pocket card</h3>
      <ol>
        {plan.opening.map((word, i) => (
          <li>
            {i === 0 ? "Open with " : "Whatever the colours, play "}
            <b>{show(word)}</b>.
          </li>
        ))}
        {plan.id === "pocket-rule" && <SecondWords report={report} rule={rule!} />}
        <li>From then on, guess {FITS} every clue.</li>
      </ol>
      <p class="note">
        On the {count(lexicon.answers.length, "answer")} of <bdi>“{sources.answers.name}”</bdi>, in
        normal mode, this takes {fixed(plan.random.mean, 1)} guesses a game, and{" "}
        {losesText(plan.random)}.
      </p>
      <button type="button" data-print hidden>
        Print this card
      </button>
    </div>
  );
}
