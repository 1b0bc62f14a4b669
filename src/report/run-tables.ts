import { chanceOfLength, type Summary } from "../strategy/lengths.ts";
import type { StrategyRow } from "../study/runs.ts";
import type { Report } from "./report.ts";
import type { Table } from "./section.ts";
import { table } from "./table.ts";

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
  return table("Every game of every strategy", games, [
    "strategy",
    "mode",
    "answer",
    "guesses",
    "solved",
    "path",
    "weight",
  ]);
}

export function distributionsTable({ runs }: Report<"runs">): Table {
  const rows = runs.flatMap(({ strategy: { id }, mode, lengths }) =>
    lengths
      .map(({ games }, guesses) => ({
        strategy: id,
        mode,
        guesses,
        games,
        probability: chanceOfLength(lengths, guesses),
      }))
      .slice(1),
  );
  return table("Each strategy's games by length", rows, [
    "strategy",
    "mode",
    "guesses",
    "games",
    "probability",
  ]);
}

export function seedsTable({ simulations }: Report<"simulations">): Table {
  const rows = simulations.seeds.map((row) => ({ ...row, ...figures(row) }));
  return table("Playing any word that fits, with each seed", rows, ["seed", ...FIGURES]);
}

export function thresholdsTable({ simulations }: Report<"simulations">): Table {
  const rows = simulations.thresholds.map((row) => ({ ...row, ...figures(row) }));
  return table("Splitting and then hoping, for each point of switching", rows, [
    "threshold",
    "mode",
    ...FIGURES,
  ]);
}
