import type { JSX } from "preact";
import type { Priced } from "../../study/plans/plans.ts";
import type { PocketRule } from "../../study/plans/pocket-rule.ts";
import type { ReportMode } from "../../study/settings.ts";
import { count, fixed } from "../../text/prose.ts";
import { colouredFor, cuedRows } from "../findings/which-word.ts";
import type { Props } from "../report.ts";
import { losesText } from "../wording.ts";
import { Tiles } from "./tiles.tsx";

const FITS = "any word that fits";

function SecondWords(props: Props & { rule: PocketRule }): JSX.Element {
  const { report, rule } = props;
  const cued = cuedRows(rule);
  const entries: [cue: JSX.Element | string, word: string][] =
    cued.length > 0
      ? cued.map((row) => [<Tiles guess={rule.opener} pattern={row.pattern} />, row.guess])
      : rule.seconds.map((word) => [colouredFor(rule, word), word]);
  return (
    <li>
      {cued.length > 0 ? "Look at its colours" : "Count its green and yellow tiles"}, and play:
      <dl>
        {entries.map(([cue, word]) => (
          <>
            <dt>{cue}</dt>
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
export function PocketCard(props: Props & { plan: Priced; mode: ReportMode }): JSX.Element {
  const { report, plan, mode } = props;
  const { show, sources, lexicon } = report;
  return (
    <div class="pocket">
      <h3>Your pocket card{mode === "hard" && " for hard mode"}</h3>
      <ol>
        {plan.opening.map((word, i) => (
          <li>
            {i === 0 ? "Open with " : "Whatever the colours, play "}
            <b>{show(word)}</b>.
          </li>
        ))}
        {plan.rule && <SecondWords report={report} rule={plan.rule} />}
        <li>From then on, guess {FITS} every clue.</li>
      </ol>
      <p class="note">
        On the {count(lexicon.answers.length, "answer")} of <bdi>“{sources.answers.name}”</bdi>, in{" "}
        {mode} mode, this takes {fixed(plan.random.mean)} guesses a game, and{" "}
        {losesText(plan.random)}.
      </p>
      <button type="button" data-print hidden>
        Print this card
      </button>
    </div>
  );
}
