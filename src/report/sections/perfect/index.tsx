import type { JSX } from "preact";
import { searchLeftOut } from "../../../engine/host/layout.ts";
import type { GuessValue } from "../../../engine/search/values.ts";
import type { Speller } from "../../../game/speller.ts";
import type { Perfect } from "../../../study/perfect/search.ts";
import { REPORT_MODES, type ReportMode } from "../../../study/settings.ts";
import { agree, count, fixed, guesses, whole } from "../../../text/prose.ts";
import { bestOpenerFinding, bestTryFinding, ruleOfThumbFindings } from "../../findings/perfect.ts";
import { DataTable, figure, Fold, text } from "../../parts/data-table.tsx";
import { Plot } from "../../parts/figure.tsx";
import type { Props, Report, View } from "../../report.ts";
import { STATUS_TEXT } from "../../wording.ts";
import { costChart, splitsChart } from "./charts.ts";
import { CribSheet } from "./crib-sheet.tsx";
import { GivenAway, givenAwayChart } from "./given-away.tsx";
import { PERFECT_TABLES, TREE_FILES } from "./tables.ts";

const MAX_ROWS = 10;

type Uses = "perfect" | "runs";

interface PerfectProps extends Props<Uses> {
  readonly perfect: Perfect;
}

function OpenersTable({ report, perfect }: PerfectProps): JSX.Element {
  const { show } = report;
  const ranks = new Map(report.openers.map((row) => [row.guess, row.rank]));
  const hard = new Map(perfect.hard.openers.map((row) => [row.guess, row]));
  const meanText = (row?: GuessValue): string => {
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
    <DataTable<GuessValue>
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
  const { headline, text, detail = "" } = bestOpenerFinding(report, perfect, "hard");
  return perfect.hard.best
    ? `${headline}. ${text} ${detail}`
    : `${text} ${bestTryFinding(report, perfect, "hard").text}`;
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
      <Plot id="entropy-and-cost" />
      <GivenAway report={report} />
      {perfect.normal.best && (
        <Fold title="What does each opener cost?">
          <OpenersTable {...props} />
          <Plot id="entropy-and-cost-all" />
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
  uses: ["perfect", "runs"],
  outputs: ({ options }) => ({
    tables: PERFECT_TABLES,
    ...(options.exact !== "none" && {
      files: TREE_FILES,
      charts: {
        "entropy-and-cost": (report) => costChart(report, "leaders"),
        "entropy-and-cost-all": (report) => costChart(report, "all"),
        splitters: splitsChart,
        "given-away": givenAwayChart,
      },
    }),
  }),
  Body: PerfectPlay,
  findings(report, digits) {
    const { lexicon, perfect, runs } = report;
    if (!perfect || lexicon.answers.length === 1) return [];
    const leading = [bestOpenerFinding(report, perfect, "normal", digits)];
    if (perfect.normal.bestTry) leading.push(bestTryFinding(report, perfect, "normal"));
    return [
      ...leading.map((each) => ({ ...each, first: true })),
      ...ruleOfThumbFindings(report, perfect, runs),
    ];
  },
};
