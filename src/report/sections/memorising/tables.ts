import { planOf, savedBy } from "../../../study/plans/compare.ts";
import { choicesOf, type WhichWordParts } from "../../findings/which-word.ts";
import type { Report } from "../../report.ts";
import { table, type Table } from "../../table.ts";

type WithPlans = Report<WhichWordParts | "twoSteps">;

function plansTable({ plans }: WithPlans): Table {
  // The hard-mode rule is in which-word.csv, so that this file keeps its released rows.
  const listed = plans?.all.filter(({ id }) => id !== "hard-rule") ?? [];
  const rows = listed.map(({ random, optimal, ...plan }) => ({
    ...plan,
    plan: plan.id,
    words: plan.opening,
    randomMean: random.mean,
    randomError: random.error,
    randomWinChance: random.winChance,
    saved: savedBy(plans!, { random }),
    optimalMean: optimal?.mean,
    optimalError: optimal?.mean ? optimal.error : null,
    optimalWinChance: optimal?.winChance,
    status: optimal?.status,
  }));
  return table("Plans, from least to most to remember", rows, [
    "plan",
    "words",
    "wordsToRemember",
    "randomMean",
    "randomError",
    "randomWinChance",
    "saved",
    "optimalMean",
    "optimalError",
    "optimalWinChance",
    "status",
  ]);
}

function pocketRuleTable({ plans }: WithPlans): Table {
  const rule = plans && planOf(plans, "pocket-rule")?.rule;
  const rows = rule?.rows.map((row) => ({ ...row, opener: rule.opener })) ?? [];
  const about = "The second word for each number of coloured tiles";
  return table(about, rows, ["opener", "coloured", "guess", "probability", "saved"]);
}

function familiarCribTable({ plans }: WithPlans): Table {
  const { opener, rows = [] } = plans?.crib ?? {};
  const about = "The second words of the crib sheet, as a plan in familiar words";
  const seconds = rows.map(({ pattern, familiar }) => ({ opener, pattern, guess: familiar }));
  return table(about, seconds, ["opener", "pattern", "guess"]);
}

function openingsTable({ plans }: WithPlans): Table {
  const { openings = [], safest } = plans ?? {};
  const rows = openings.map((row) => ({
    ...row,
    isSafest: String(row.words) === String(safest?.opening),
  }));
  return table("Fixed openings: the leading ones found, and your own", rows, [
    "words",
    "entropyBits",
    "buckets",
    "largestBucket",
    "total",
    "mean",
    "worst",
    "status",
    "randomMean",
    "randomError",
    "randomWinChance",
    "isSafest",
  ]);
}

function twoStepTable({ twoSteps }: WithPlans): Table {
  const about = "The leading openers by two-step entropy";
  return table(about, twoSteps, ["rank", "guess", "twoStepBits", "entropyBits", "entropyRank"]);
}

function whichWordTable(report: WithPlans): Table {
  const rows = choicesOf(report).map(({ player, opening, play }) => ({ player, opening, ...play }));
  const about = "What each kind of player should open with";
  return table(about, rows, ["player", "opening", "mean", "error", "winChance"]);
}

/** Without plans, each has only its header. */
export const PLAN_TABLES = {
  "which-word": whichWordTable,
  plans: plansTable,
  "pocket-rule": pocketRuleTable,
  "familiar-crib": familiarCribTable,
  openings: openingsTable,
  "two-step": twoStepTable,
};
