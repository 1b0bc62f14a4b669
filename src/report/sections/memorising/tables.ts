import type { Table } from "../../section.ts";
import { table } from "../../table.ts";
import type { Ladder } from "./ladder.ts";
import type { TwoStepRow } from "./two-step.ts";

/** Without a ladder, each has only its header. */
export function planTables(
  ladder: Ladder | null,
  twoSteps: readonly TwoStepRow[],
): Record<string, Table> {
  const { plans = [], openings = [], rule, crib, safest } = ladder ?? {};
  const priced = plans.map(({ id, opening, wordsToRemember, random, optimal }) => ({
    plan: id,
    words: opening,
    wordsToRemember,
    randomMean: random.mean,
    randomError: random.error,
    randomWinChance: random.winChance,
    saved: plans[0].random.mean - random.mean,
    optimalMean: optimal?.mean,
    optimalError: optimal?.mean ? optimal.error : null,
    optimalWinChance: optimal?.winChance,
    status: optimal?.status,
  }));
  const isSafest = (words: readonly string[]): boolean => String(words) === String(safest?.opening);
  return {
    plans: table("Plans, from least to most to remember", priced, [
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
    ]),
    "pocket-rule": table(
      "The second word for each number of coloured tiles",
      rule?.rows.map((row) => ({ ...row, opener: rule.opener })) ?? [],
      ["opener", "coloured", "guess", "probability", "saved"],
    ),
    "familiar-crib": table(
      "The second words of the crib sheet, as a plan in familiar words",
      crib?.rows.map(({ pattern, familiar }) => ({
        opener: crib.opener,
        pattern,
        guess: familiar,
      })) ?? [],
      ["opener", "pattern", "guess"],
    ),
    openings: table(
      "Fixed openings: the leading ones found, and your own",
      openings.map((row) => ({ ...row, isSafest: isSafest(row.words) })),
      [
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
      ],
    ),
    "two-step": table("The leading openers by two-step entropy", twoSteps, [
      "rank",
      "guess",
      "twoStepBits",
      "entropyBits",
      "entropyRank",
    ]),
  };
}
