import { pathsOf, treeText } from "../../../strategy/tree.ts";
import { REPORT_MODES } from "../../modes.ts";
import type { Table } from "../../section.ts";
import { table } from "../../table.ts";
import type { Perfect } from "./search.ts";

/** Without exact search, each has only its header. */
export function perfectTables(perfect: Perfect | null): Record<string, Table> {
  const valued = REPORT_MODES.flatMap((mode) =>
    (perfect?.[mode].openers ?? []).map((row) => ({
      ...row,
      mode,
      totalGuesses: row.total,
      meanGuesses: row.mean,
    })),
  );
  const cribs = REPORT_MODES.flatMap((mode) => {
    const { cribs = [], best, bestTry } = perfect?.[mode] ?? {};
    const crib = cribs.find(({ opener }) => opener === (best ?? bestTry)?.guess);
    return (crib?.rows ?? []).map((row) => ({ ...row, mode, opener: crib!.opener }));
  });
  const removals = REPORT_MODES.flatMap((mode) => {
    const { guess: opener, lost = [], status } = perfect?.[mode].bestTry ?? {};
    return lost.map((answer) => ({ mode, answer, opener, status }));
  });
  return {
    "optimal-openers": table("The least total of each opener that was searched", valued, [
      "guess",
      "mode",
      "totalGuesses",
      "meanGuesses",
      "worst",
      "status",
    ]),
    splitters: table("How often the best guess can't be the answer", perfect?.normal.splits ?? [], [
      "candidates",
      "positions",
      "splitterBest",
    ]),
    "crib-sheet": table("The second guess for each pattern of the best opener", cribs, [
      "mode",
      "opener",
      "pattern",
      "guess",
      "isCandidate",
      "familiar",
      "familiarCost",
    ]),
    removals: table("Answers without which every game can be won", removals, [
      "mode",
      "answer",
      "opener",
      "status",
    ]),
  };
}

/** The strategies from the best opener or the best try, and from the simulated strategies' opener. */
export const TREES = (["best", "bestTry", "optimal"] as const).flatMap((which) =>
  REPORT_MODES.map((mode) => ({
    which,
    mode,
    path: `trees/${which === "bestTry" ? "best-try" : which}-${mode}.txt`,
  })),
);

export function treeFiles(perfect: Perfect): Record<string, string> {
  return Object.fromEntries(
    TREES.flatMap(({ which, mode, path }) => {
      const tree = perfect[mode][which]?.tree;
      return tree ? [[path, treeText(pathsOf(tree))]] : [];
    }),
  );
}
