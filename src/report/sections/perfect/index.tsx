import type { JSX } from "preact";
import { searchLeftOut } from "../../../engine/host/budget.ts";
import { figuresOf, type Recommendation, STATUS_TEXT } from "../../../engine/search/valued.ts";
import { tryFigures, type Valued } from "../../../engine/search/valued.ts";
import { meanOf } from "../../../game/chance.ts";
import type { Speller } from "../../../game/speller.ts";
import { HEURISTICS } from "../../../strategy/heuristics.ts";
import { type Described, OPTIMAL } from "../../../strategy/strategy.ts";
import { agree } from "../../../text/lists.ts";
import { amount, count, fixed, guesses, signed, whole } from "../../../text/numbers.ts";
import { REPORT_MODES, type ReportMode } from "../../modes.ts";
import { type FromSections, type PackedStrategy, treePacker } from "../../page-data.ts";
import { DataTable, figure, text } from "../../parts/data-table.tsx";
import { Figure } from "../../parts/figure.tsx";
import { pathsFor } from "../../paths.ts";
import type { Props, Report, ReportSection } from "../../report.ts";
import { findRun, type Run } from "../strategies/run.ts";
import { allRuns } from "../strategies/all-runs.ts";
import { costCharts, splitsChart } from "./charts.ts";
import { CribSheet } from "./crib-sheet.tsx";
import { bestTryFinding } from "./fairness.ts";
import { bestOpenerFinding, ruleOfThumbFindings } from "./findings.ts";
import { type Perfect, searchPerfect } from "./search.ts";
import { perfectTables, treeFiles, TREES } from "./tables.ts";

const MOST_ROWS = 10;

interface PerfectProps extends Props {
  readonly perfect: Perfect;
  readonly runs: readonly Run[];
}

function OpenersTable({ report, perfect }: PerfectProps): JSX.Element {
  const { show } = report;
  const ranks = new Map(report.openers.map((row) => [row.guess, row.rank]));
  const hard = new Map(perfect.hard.openers.map((row) => [row.guess, row]));
  const meanText = (row?: Valued): string => {
    if (!row) return "not searched";
    if (row.mean === null) return STATUS_TEXT[row.status];
    return fixed(row.mean, 3) + (row.status === "proved" ? "" : " (best found)");
  };
  const rows = perfect.normal.openers.filter(
    ({ guess, status }, i) =>
      (i < MOST_ROWS && status !== "unknown") || report.options.words.includes(guess),
  );
  return (
    <DataTable<Valued>
      caption={"Mean guesses with best play, for the best openers searched and the chosen words"}
      rows={rows}
      columns={[
        text("Opener", (row) => show(row.guess)),
        figure("Normal", meanText),
        figure("Hard", (row) => meanText(hard.get(row.guess))),
        figure("Worst, normal", (row) => row.worst ?? "–"),
        figure("Entropy rank", (row) => whole(ranks.get(row.guess)!)),
      ]}
    />
  );
}

function GivenAway({
  report: { options, show, strategies },
  perfect,
  runs,
}: PerfectProps): JSX.Element {
  const gap = (rule: Described, mode: ReportMode): string => {
    const [own, optimal] = [rule, OPTIMAL].map((each) => findRun(runs, each, mode).summary);
    if (!optimal) return "–";
    return (
      signed(own!.mean - optimal.mean, 3) +
      (own!.failures ? ` (loses ${whole(own!.failures)})` : "")
    );
  };
  const [normal, hard] = REPORT_MODES.map((mode) => STATUS_TEXT[perfect[mode].optimal.status]);
  const basis =
    normal === hard ? `${normal} in both modes` : `${normal} in normal mode, ${hard} in hard mode`;
  if (REPORT_MODES.every((mode) => perfect[mode].optimal.total === null)) {
    return (
      <p>
        There is no optimal strategy from {show(options.opener)} to measure the rules of thumb
        against ({basis}).
      </p>
    );
  }
  return (
    <>
      <p>
        These are the guesses a game that each rule takes beyond the optimal strategy from the same
        opener, {show(options.opener)} ({basis}).
        {runs.some(({ summary }) => summary?.failures) &&
          " The optimal strategy must win every game, so a rule that loses some can even come out ahead."}
      </p>
      <DataTable<Described>
        caption="Guesses a game given away"
        rows={[...HEURISTICS, ...strategies]}
        columns={[
          text("Strategy", (rule) => rule.id),
          figure("Normal", (rule) => gap(rule, "normal")),
          figure("Hard", (rule) => gap(rule, "hard")),
        ]}
      />
    </>
  );
}

function hardPrice(report: Report, perfect: Perfect): string {
  const { normal, hard } = perfect;
  if (!hard.best) {
    return [bestOpenerFinding, bestTryFinding]
      .map((find) => find(report, perfect, "hard").text)
      .join(" ");
  }
  const { headline, text } = bestOpenerFinding(report, perfect, "hard", "");
  const price = meanOf(
    report.lexicon,
    hard.best.total! - normal.best!.total!,
    report.lexicon.answers,
  );
  const proved = normal.status === "proved" && hard.status === "proved";
  return `In hard mode, ${headline}. ${text} So ${proved ? "the true price of hard mode" : "between the best strategies found, the difference"} is ${amount(price)} guesses a game.`;
}

function trappedOpeners({ options, wordList }: Report, { hard }: Perfect): string {
  const having = (status: string): string[] =>
    hard.openers.filter((row) => row.status === status).map(({ guess }) => guess);
  const [trapped, unknown] = [having("impossible"), having("unknown")];
  const rest = unknown.length > 0 ? ` For ${whole(unknown.length)}, time ran out.` : "";
  const searched = `Of the ${count(hard.openers.length, "opener")} searched one by one`;
  const win = `always win within ${guesses(options.maxGuesses)} in hard mode`;
  if (trapped.length === hard.openers.length) return `${searched}, none can ${win}.`;
  if (trapped.length > 0) {
    return `${searched}, ${whole(trapped.length)} can't ${win}, however well ${agree(trapped, "it is", "they are")} followed up: ${wordList(trapped, 12)}.${rest}`;
  }
  return `${searched}, ${unknown.length > 0 ? whole(hard.openers.length - unknown.length) : "each"} can ${win}.${rest}`;
}

function guarantee({ show }: Speller, perfect: Perfect, mode: ReportMode): string {
  const { limit, opener, familiar, least, tried } = perfect[mode].leastLimit;
  const can = `In ${mode} mode, every game can be won within ${guesses(limit)}, for instance from ${show(familiar ?? opener)}${familiar ? "" : " (no familiar opener was found that can)"}.`;
  if (limit === 1) return can;
  if (!least) return `${can} Time ran out on whether ${limit - 1} would do.`;
  const who = tried ? `none of the top ${tried} openers by entropy` : "no opener";
  return `${can} It is proved that ${who} can promise ${limit - 1}.`;
}

function Searched(props: PerfectProps): JSX.Element {
  const { report, perfect } = props;
  const { show } = report;
  const finding = bestOpenerFinding(report, perfect, "normal");
  const cribs = REPORT_MODES.flatMap((mode) =>
    perfect[mode].cribs.filter(({ rows }) => rows.length > 0).map((crib) => ({ mode, crib })),
  );
  return (
    <>
      <p class="lead">
        {finding.headline}. {finding.text}
      </p>
      {perfect.normal.bestTry && <p>{bestTryFinding(report, perfect, "normal").text}</p>}
      <p>
        Entropy looks one guess ahead. <dfn>Perfect play</dfn> looks to the end: it has the fewest
        guesses, {report.lexicon.weights ? "on average" : "summed over all answers"}, of any
        strategy that always wins within {guesses(report.options.maxGuesses)}.
      </p>
      {costCharts(report, perfect).map((chart) => (
        <Figure chart={chart} />
      ))}
      {perfect.normal.best && <OpenersTable {...props} />}

      <h3>What each rule of thumb gives away</h3>
      <GivenAway {...props} />

      <h3>The true price of hard mode</h3>
      <p>{hardPrice(report, perfect)}</p>
      {perfect.hard.status !== "impossible" && <p>{trappedOpeners(report, perfect)}</p>}

      <h3>How few guesses can be promised?</h3>
      <p>{REPORT_MODES.map((mode) => guarantee(report, perfect, mode)).join(" ")}</p>

      <h3>How often does perfect play split?</h3>
      {perfect.normal.splits?.length ? (
        <>
          <p>
            These are the positions that perfect play meets after {show(perfect.normal.best!.guess)}{" "}
            in normal mode. With one or two candidates, it always guesses one.
          </p>
          <Figure chart={splitsChart(perfect.normal.splits)} />
        </>
      ) : (
        <p>
          {perfect.normal.splits
            ? "Never, after the opener: no more than two candidates are ever left."
            : "That needs a proved strategy, and this run has none, or ran out of time to look."}
        </p>
      )}

      {cribs.length > 0 && <h3>What to play second</h3>}
      {cribs.map((each) => (
        <CribSheet lexicon={report.lexicon} {...each} />
      ))}
    </>
  );
}

/** The best opener of each mode, and its strategy where the walk doesn't have it already. */
function forThePage({ lexicon, options, show }: Report, perfect: Perfect): FromSections {
  const pack = treePacker(lexicon);
  const best: Partial<Record<ReportMode, Recommendation>> = {};
  const strategies: PackedStrategy[] = [];
  for (const mode of REPORT_MODES) {
    const { status, best: valued, familiar, bestTry } = perfect[mode];
    if (!valued) {
      best[mode] = { status, ranking: [], familiar: null, bestTry: tryFigures(bestTry!) };
      strategies.push(...pack(`best try from ${show(bestTry!.guess)}`, mode, bestTry!.tree));
      continue;
    }
    best[mode] = {
      status,
      ranking: [figuresOf(valued)],
      familiar: familiar && figuresOf(familiar),
    };
    if (valued.guess === options.opener) continue;
    const name = `${valued.status === "proved" ? "optimal" : "best found"} from ${show(valued.guess)}`;
    strategies.push(...pack(name, mode, valued.tree));
  }
  return { best, strategies };
}

export const perfectSection: ReportSection = {
  id: "perfect",
  title: "How far is that from perfect?",
  paths: ({ options }) => [
    ...pathsFor(Object.keys(perfectTables(null))),
    ...(options.exact === "none"
      ? []
      : [
          ...pathsFor([], ["entropy-and-cost", "entropy-and-cost-all", "splitters"]),
          ...TREES.map(({ path }) => path),
        ]),
  ],
  async compute(report) {
    const { lexicon, options, pool } = report;
    const runs = await report.once(allRuns);
    const perfect = await report.once(searchPerfect);
    const tables = perfectTables(perfect);
    if (!perfect) {
      const text =
        options.exact === "none"
          ? "This report was made with exact search switched off, so it can't say what perfect play costs."
          : searchLeftOut(pool.whyNoSearch!);
      return { body: <p class="lead">{text}</p>, tables };
    }
    const findings = [
      { ...bestOpenerFinding(report, perfect, "normal"), first: true },
      ...(perfect.normal.bestTry
        ? [{ ...bestTryFinding(report, perfect, "normal"), first: true }]
        : []),
      ...ruleOfThumbFindings(report, perfect, runs),
    ];
    return {
      body: <Searched report={report} perfect={perfect} runs={runs} />,
      findings: lexicon.answers.length > 1 ? findings : [],
      tables,
      files: treeFiles(perfect),
      page: forThePage(report, perfect),
    };
  },
};
