// What each rule of thumb takes beyond perfect play from the same opener.
import { least, sort } from "d3-array";
import type { JSX } from "preact";
import { OPTIMAL } from "../../../strategy/strategy.ts";
import { findRun, type Run } from "../../../study/runs.ts";
import { agree, capitalised, count, fixed, inGames, isUnfelt, spelt } from "../../../text/prose.ts";
import type { Chart } from "../../charts/chart.ts";
import { bars } from "../../charts/kinds.ts";
import { Plot } from "../../parts/figure.tsx";
import type { Props, Report } from "../../report.ts";
import { nameOf, namesOf } from "../../strategy-names.ts";
import { STATUS_TEXT } from "../../wording.ts";

function rulesAndOptimal(runs: readonly Run[]): [Run[], Run] {
  const optimal = findRun(runs, OPTIMAL, "normal");
  return [runs.filter((run) => run.mode === "normal" && run !== optimal), optimal];
}

export function givenAwayChart({ options, show, runs }: Report<"runs">): Chart {
  const [rules, optimal] = rulesAndOptimal(runs);
  const gap = ({ summary }: Run): number => summary!.mean - optimal.summary!.mean;
  const rows = sort(rules, gap).map((run) => {
    const { failures } = run.summary!;
    const text = fixed(100 * gap(run), 1) + (failures > 0 ? "*" : "");
    const tip = `${nameOf(run)}: ${fixed(gap(run), 3)} more guesses a game, and ${count(failures, "game")} lost`;
    return { label: nameOf(run), value: 100 * gap(run), text, tip };
  });
  const safe = rules.filter(({ summary }) => summary!.failures === 0);
  const best = least(safe, gap);
  const level = safe.filter((run) => gap(run) === gap(best!));
  const names = level.length > 2 ? `${spelt(level.length)} rules of thumb` : namesOf(level);
  const mark = nameOf(optimal).toLowerCase().replace(/^best/, "the best");
  const among = best === sort(rules, gap)[0] ? "" : "Of the rules that never lose, ";
  const claim = !best
    ? `Every rule of thumb loses some games, and ${mark} loses none.`
    : !isUnfelt(gap(best))
      ? `${among}${names} ${agree(level, "comes", "come")} within ${inGames(gap(best))} of ${mark}.`
      : `${among}${names} ${agree(level, "does", "do")} as well as ${mark}.`;
  const losers = safe.length < rules.length ? " A * marks a rule that loses some games." : "";
  return bars(rows, {
    claim: capitalised(claim),
    key: `All open with ${show(options.opener)}, in normal mode.${losers}`,
    x: "extra guesses in 100 games",
    y: "strategy",
  });
}

export function GivenAway({ report }: Props<"runs">): JSX.Element {
  const [rules, optimal] = rulesAndOptimal(report.runs);
  const opener = report.show(report.options.opener);
  if (!optimal.summary) {
    return (
      <p>
        There is no perfect play from {opener} to measure the rules of thumb against (
        {STATUS_TEXT[optimal.status!]}).
      </p>
    );
  }
  return rules.every(({ summary }) => summary!.total === optimal.summary!.total) ? (
    <p>From {opener}, every rule of thumb takes just as many guesses.</p>
  ) : (
    <Plot id="given-away" />
  );
}
