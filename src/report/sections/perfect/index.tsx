import type { JSX } from "preact";
import { searchLeftOut } from "../../../engine/host/budget.ts";
import { figuresOf, type Recommendation, STATUS_TEXT } from "../../../engine/search/valued.ts";
import { tryFigures, type Valued } from "../../../engine/search/valued.ts";
import type { Speller } from "../../../game/speller.ts";
import { OPTIMAL } from "../../../strategy/strategy.ts";
import { agree } from "../../../text/lists.ts";
import { count, fixed, guesses, whole } from "../../../text/numbers.ts";
import { REPORT_MODES, type ReportMode } from "../../modes.ts";
import { type FromSections, type PackedStrategy, treePacker } from "../../page-data.ts";
import { DataTable, figure, Fold, text } from "../../parts/data-table.tsx";
import { Figure } from "../../parts/figure.tsx";
import { pathsFor } from "../../paths.ts";
import type { Props, Report, ReportSection } from "../../report.ts";
import { nameOf } from "../strategies/names.ts";
import type { Run } from "../strategies/run.ts";
import { allRuns } from "../strategies/all-runs.ts";
import { costCharts, splitsChart } from "./charts.ts";
import { CribSheet } from "./crib-sheet.tsx";
import { bestTryFinding } from "./fairness.ts";
import { bestOpenerFinding, perfectTakeaway, ruleOfThumbFindings } from "./findings.ts";
import { GIVEN_AWAY_CHART, GivenAway } from "./given-away.tsx";
import { type Perfect, searchPerfect } from "./search.ts";
import { perfectTables, treeFiles, TREES } from "./tables.ts";

const MAX_ROWS = 10;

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
      (i < MAX_ROWS && status !== "unknown") ||
      report.options.words.includes(guess) ||
      guess === perfect.hard.best?.guess,
  );
  return (
    <DataTable<Valued>
      caption="Guesses a game with the best play afterwards"
      rows={rows}
      columns={[
        text("Opener", (row) => show(row.guess)),
        figure("Normal mode", meanText),
        figure("Hard mode", (row) => meanText(hard.get(row.guess))),
        figure("Longest, normal", (row) => row.worst ?? "–"),
        figure("Entropy rank", (row) => whole(ranks.get(row.guess)!)),
      ]}
    />
  );
}

function inHardMode(report: Report, perfect: Perfect): string {
  if (!perfect.hard.best) {
    return [bestOpenerFinding, bestTryFinding]
      .map((find) => find(report, perfect, "hard").text)
      .join(" ");
  }
  const { headline, text } = bestOpenerFinding(report, perfect, "hard", "");
  return `In hard mode, ${headline}. ${text}`;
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

function Splits({ report, perfect: { normal } }: PerfectProps): JSX.Element | null {
  if (!normal.splits?.length) return null;
  return (
    <Fold title="How often does perfect play split?">
      <p>
        These are the positions that it meets after {report.show(normal.best!.guess)}, in normal
        mode. With one or two candidates, it always guesses one.
      </p>
      <Figure chart={splitsChart(normal.splits)} />
    </Fold>
  );
}

function Searched(props: PerfectProps): JSX.Element {
  const { report, perfect, runs } = props;
  const finding = bestOpenerFinding(report, perfect, "normal");
  const charts = costCharts(report, perfect);
  const cribs = REPORT_MODES.flatMap((mode) =>
    perfect[mode].cribs.filter(({ rows }) => rows.length > 0).map((crib) => ({ mode, crib })),
  );
  return (
    <>
      <p class="lead">
        Entropy looks one guess ahead. <dfn>Perfect play</dfn> looks to the end: of all strategies
        that always win within {guesses(report.options.maxGuesses)}, it takes the fewest on average.
      </p>
      <p>
        <b>{finding.headline}.</b> {finding.text}
      </p>
      {perfect.normal.bestTry && <p>{bestTryFinding(report, perfect, "normal").text}</p>}
      {charts.leaders && <Figure chart={charts.leaders} />}
      <GivenAway report={report} runs={runs} />
      {perfect.normal.best && (
        <Fold title="What does each opener cost?">
          <OpenersTable {...props} />
          {charts.all && <Figure chart={charts.all} />}
        </Fold>
      )}
      <Fold title="What is the best opener in hard mode?">
        <p>{inHardMode(report, perfect)}</p>
        {perfect.hard.status !== "impossible" && <p>{trappedOpeners(report, perfect)}</p>}
      </Fold>
      <Fold title="How few guesses can be promised?">
        <p>{REPORT_MODES.map((mode) => guarantee(report, perfect, mode)).join(" ")}</p>
      </Fold>
      <Splits {...props} />
      {cribs.length > 0 && <h3>What does it play second?</h3>}
      {cribs.map((each) => (
        <CribSheet lexicon={report.lexicon} {...each} />
      ))}
    </>
  );
}

/** The best opener of each mode, and its strategy unless the walk has that already. */
function forThePage({ lexicon, options, show }: Report, perfect: Perfect): Partial<FromSections> {
  const pack = treePacker(lexicon);
  const best: Partial<Record<ReportMode, Recommendation>> = {};
  const isNew = REPORT_MODES.some((mode) => perfect[mode].best?.guess !== options.opener);
  const strategies = REPORT_MODES.map((mode): PackedStrategy => {
    const { status, best: valued, familiar, bestTry } = perfect[mode];
    best[mode] = valued
      ? { status, ranking: [figuresOf(valued)], familiar: familiar && figuresOf(familiar) }
      : { status, ranking: [], familiar: null, bestTry: tryFigures(bestTry!) };
    const { guess, tree } = valued ?? bestTry!;
    const name = valued ? nameOf({ strategy: OPTIMAL, status: valued.status }) : "The best try";
    // No user's strategy can have an empty id.
    return { id: "", name: `${name}, from ${show(guess)}`, mode, guesses: pack(tree) };
  });
  return { best, strategies: isNew ? strategies : [] };
}

export const perfectSection: ReportSection = {
  id: "perfect",
  title: "What would perfect play do?",
  paths: ({ options }) => [
    ...pathsFor(Object.keys(perfectTables(null))),
    ...(options.exact === "none"
      ? []
      : [
          ...pathsFor(
            [],
            ["entropy-and-cost", "entropy-and-cost-all", "splitters", GIVEN_AWAY_CHART],
          ),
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
      // A list that can't always be won must say so first, in full.
      takeaways:
        perfect.normal.best && lexicon.answers.length > 1
          ? [perfectTakeaway(report, perfect)]
          : undefined,
      tables,
      files: treeFiles(perfect),
      page: forThePage(report, perfect),
    };
  },
};
