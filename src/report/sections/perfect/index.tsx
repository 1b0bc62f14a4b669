import type { JSX } from "preact";
import { searchLeftOut } from "../../../engine/host/layout.ts";
import type { Speller } from "../../../game/speller.ts";
import type { Perfect } from "../../../study/perfect/search.ts";
import { REPORT_MODES, type ReportMode } from "../../../study/settings.ts";
import { guesses } from "../../../text/prose.ts";
import { quickestSentences, sureSentences } from "../../findings/hard-mode.ts";
import { bestOpenerFinding, bestTryFinding, ruleOfThumbFindings } from "../../findings/perfect.ts";
import { Fold } from "../../parts/data-table.tsx";
import { Plot } from "../../parts/figure.tsx";
import type { Props, Report, View } from "../../report.ts";
import { costChart, splitsChart } from "./charts.ts";
import { CribSheet } from "./crib-sheet.tsx";
import { GivenAway, givenAwayChart } from "./given-away.tsx";
import { popularChart, RatingsTable, ratingsTable } from "./ratings.tsx";
import { PERFECT_TABLES, TREE_FILES } from "./tables.ts";

type Uses = "perfect" | "runs" | "ratings";

interface PerfectProps extends Props<Uses> {
  readonly perfect: Perfect;
}

/** The advice comes first, as being sure of a win may hang on answers that hardly ever come up. */
function inHardMode(report: Report<Uses>, perfect: Perfect): string[] {
  const { best, status } = perfect.hard;
  const { headline, text, detail = "" } = bestOpenerFinding(report, perfect, "hard");
  const sure = best
    ? [`${headline}.`, text, detail]
    : [sureSentences(report, perfect), status === "impossible" ? text : ""];
  return [quickestSentences(report), sure.join(" ")].filter(Boolean);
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
      <Plot id="splitters" />
    </Fold>
  );
}

function Searched(props: PerfectProps): JSX.Element {
  const { report, perfect } = props;
  const finding = bestOpenerFinding(report, perfect, "normal");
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
        <b>{finding.headline}.</b> {finding.text} {finding.detail}
      </p>
      {perfect.normal.bestTry && <p>{bestTryFinding(report, perfect, "normal").text}</p>}
      <Plot id="popular-openers" />
      <Fold title="What does each opener cost?">
        <RatingsTable report={report} />
        <Plot id="entropy-and-cost-all" />
      </Fold>
      <Plot id="entropy-and-cost" />
      <GivenAway report={report} />
      <Fold title="What would it open with in hard mode?">
        {inHardMode(report, perfect).map((text) => (
          <p>{text}</p>
        ))}
      </Fold>
      <Fold title="How few guesses can be promised?">
        <p>{REPORT_MODES.map((mode) => guarantee(report, perfect, mode)).join(" ")}</p>
      </Fold>
      <Splits {...props} />
      {cribs.length > 0 && <h3>What does it play second?</h3>}
      {cribs.map((each) => (
        <CribSheet report={report} {...each} />
      ))}
    </>
  );
}

function PerfectPlay({ report }: Props<Uses>): JSX.Element {
  const { perfect, options, whyNoSearch } = report;
  if (perfect) return <Searched report={report} perfect={perfect} />;
  const text =
    options.exact === "none"
      ? "This report was made with exact search switched off, so it can't say what perfect play costs."
      : searchLeftOut(whyNoSearch!);
  return <p class="lead">{text}</p>;
}

export const perfectSection: View<Uses> = {
  id: "perfect",
  title: "What would perfect play do?",
  uses: ["perfect", "runs", "ratings"],
  outputs: ({ options }) => ({
    tables: { ...PERFECT_TABLES, compare: ratingsTable },
    ...(options.exact !== "none" && {
      files: TREE_FILES,
      charts: {
        "entropy-and-cost": (report) => costChart(report, "leaders"),
        "entropy-and-cost-all": (report) => costChart(report, "all"),
        "popular-openers": popularChart,
        splitters: splitsChart,
        "given-away": givenAwayChart,
      },
    }),
  }),
  Body: PerfectPlay,
  findings(report) {
    const { lexicon, perfect, runs } = report;
    if (!perfect || lexicon.answers.length === 1) return [];
    const leading = [bestOpenerFinding(report, perfect, "normal")];
    if (perfect.normal.bestTry) leading.push(bestTryFinding(report, perfect, "normal"));
    return [
      ...leading.map((each) => ({ ...each, first: true })),
      ...ruleOfThumbFindings(report, perfect, runs),
    ];
  },
};
