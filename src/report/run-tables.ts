import { range } from "d3-array";
import { chanceOfLength, type Summary } from "../strategy/tree.ts";
import type { StrategyRow } from "../study/runs.ts";
import type { Report } from "./report.ts";
import { table, type Table } from "./table.ts";

const FIGURES = ["totalGuesses", "meanGuesses", "failures", "worst"] as const;

function figures(summary: Summary | null): Record<(typeof FIGURES)[number], number | null> {
  return {
    totalGuesses: summary?.total ?? null,
    meanGuesses: summary?.mean ?? null,
    failures: summary?.failures ?? null,
    worst: summary?.worst ?? null,
  };
}

export function strategiesTable({ lexicon, runs }: Report<"runs">): Table {
  const games = lexicon.answers.length;
  const rows = runs.map((run): StrategyRow => ({
    ...run,
    strategy: run.strategy.id,
    games,
    ...figures(run.summary),
    winChance: run.summary?.winChance ?? null,
  }));
  return table("Each strategy in each mode", rows, [
    "strategy",
    "mode",
    "opener",
    "games",
    ...FIGURES,
    "status",
    "winChance",
  ]);
}

export function gamesTable({ runs }: Report<"runs">): Table {
  const games = runs.flatMap((run) => run.games);
  const about = "Every game of every strategy";
  return table(about, games, ["strategy", "mode", "answer", "guesses", "solved", "path", "weight"]);
}

export function distributionsTable({ runs }: Report<"runs">): Table {
  const rows = runs.flatMap(({ strategy: { id }, mode, lengths }) =>
    range(1, lengths.length).map((guesses) => {
      const probability = chanceOfLength(lengths, guesses);
      return { strategy: id, mode, guesses, games: lengths[guesses].games, probability };
    }),
  );
  const about = "Each strategy's games by length";
  return table(about, rows, ["strategy", "mode", "guesses", "games", "probability"]);
}

export function seedsTable({ simulations }: Report<"simulations">): Table {
  const rows = simulations.seeds.map((row) => ({ ...row, ...figures(row) }));
  return table("Playing any word that fits, with each seed", rows, ["seed", ...FIGURES]);
}

export function thresholdsTable({ simulations }: Report<"simulations">): Table {
  const rows = simulations.thresholds.map((row) => ({ ...row, ...figures(row) }));
  const about = "Splitting and then hoping, for each point of switching";
  return table(about, rows, ["threshold", "mode", ...FIGURES]);
}
