// Every table that is written as CSV. The columns are a contract: add to them, but drop none.
import { REPORT_MODES } from "../analysis/strategies.ts";
import type { Summary } from "../strategy/lengths.ts";
import { adviceRows } from "./advice-rows.ts";
import { type Table, table } from "./csv.ts";
import type { Report } from "./report.ts";
import { reviewsTable } from "./review/table.ts";

const FIGURES = ["totalGuesses", "meanGuesses", "failures", "worst"] as const;

function figures(summary: Summary | null): Record<(typeof FIGURES)[number], number | null> {
  return {
    totalGuesses: summary?.total ?? null,
    meanGuesses: summary?.mean ?? null,
    failures: summary?.failures ?? null,
    worst: summary?.worst ?? null,
  };
}

function exactTables({ perfect, lexicon }: Report): Table[] {
  const valued = REPORT_MODES.flatMap((mode) =>
    (perfect?.[mode].openers ?? []).map((row) => ({
      ...row,
      mode,
      totalGuesses: row.total,
      meanGuesses: row.total && row.total / lexicon.answers.length,
    })),
  );
  const cribs = REPORT_MODES.flatMap((mode) => {
    const tree = perfect?.[mode].best?.tree;
    return (tree?.branches ?? []).map(([pattern, next]) => ({
      mode,
      opener: tree!.guess,
      pattern,
      guess: next.guess,
      isCandidate: next.wins,
    }));
  });
  return [
    table("optimal-openers", "The least total of each opener that was searched", valued, [
      "guess",
      "mode",
      "totalGuesses",
      "meanGuesses",
      "worst",
      "status",
    ]),
    table("crib-sheet", "The second guess for each pattern of the best opener", cribs, [
      "mode",
      "opener",
      "pattern",
      "guess",
      "isCandidate",
    ]),
    table(
      "splitters",
      "How often the best guess can't be the answer",
      perfect?.normal.splits ?? [],
      ["candidates", "positions", "splitterBest"],
    ),
  ];
}

export function tablesOf(report: Report): Table[] {
  const { lexicon, example, dilemma, traps, history } = report;
  const places = Array.from({ length: lexicon.length }, (_, i) => `place_${i + 1}`);
  const letters = report.letters.map((row): Record<string, unknown> => ({
    ...row,
    ...Object.fromEntries(places.map((key, i) => [key, row.places[i]])),
  }));
  const games = lexicon.answers.length;
  const runs = report.runs.map((run) => ({ ...run, games, ...figures(run.summary) }));
  const lengths = report.runs.flatMap(({ strategy, mode, lengths }) =>
    lengths.map((games, guesses) => ({ strategy, mode, guesses, games })).slice(1),
  );
  const thresholds = report.thresholds.map((row) => ({ ...row, ...figures(row) }));
  const seeds = report.seeds.map((row) => ({ ...row, ...figures(row) }));
  const worked = dilemma ? [...dilemma.hope.buckets, ...dilemma.split.buckets] : [];
  const bucketColumns = ["guess", "pattern", "count", "probability", "bits", "words"] as const;
  const hardness = ["meanNormal", "meanHard", "worstHard", "failuresHard"] as const;

  return [
    table("colouring", "The example of colouring", [example], ["guess", "answer", "pattern"]),
    table("letters", "Each letter of the answers, and its places", letters, [
      "letter",
      "answers",
      "share",
      ...places,
    ]),
    table("openers", "Every guess, ranked by entropy", report.openers, [
      "rank",
      "guess",
      "entropyBits",
      "buckets",
      "largestBucket",
      "expectedRemaining",
      "isAnswer",
    ]),
    table("buckets", "The buckets of the chosen guesses", report.buckets.flat(), bucketColumns),
    table("dilemma", "The buckets of the worked position", worked, bucketColumns),
    table("strategies", "Each strategy in each mode", runs, [
      "strategy",
      "mode",
      "opener",
      "games",
      ...FIGURES,
      "status",
    ]),
    table("games", "Every game of every strategy", report.games, [
      "strategy",
      "mode",
      "answer",
      "guesses",
      "solved",
      "path",
    ]),
    table("distributions", "Each strategy's games by length", lengths, [
      "strategy",
      "mode",
      "guesses",
      "games",
    ]),
    table("seeds", "The random strategy with each seed", seeds, ["seed", ...FIGURES]),
    table("thresholds", "threshold-K for each K", thresholds, ["threshold", "mode", ...FIGURES]),
    table("families", "Answers that differ in one place", traps.families, [
      "family",
      "size",
      ...hardness,
      "words",
    ]),
    table("hardest-answers", "Every answer, hardest first", traps.answers, ["answer", ...hardness]),
    table("advice", "Each piece of advice, and its verdict", adviceRows(report), [
      "advice",
      "verdict",
      "evidence",
    ]),
    ...exactTables(report),
    ...(history ? [reviewsTable(history)] : []),
  ];
}
