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
    const crib = perfect?.[mode].cribs.find(({ opener }) => opener === perfect[mode].best);
    return (crib?.rows ?? []).map((row) => ({ ...row, mode, opener: crib!.opener.guess }));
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
  };
}

/** The strategies from the best opener, and from the simulated strategies' opener. */
export const TREES = (["best", "optimal"] as const).flatMap((which) =>
  REPORT_MODES.map((mode) => ({ which, mode, path: `trees/${which}-${mode}.txt` })),
);

export function treeFiles(perfect: Perfect): Record<string, string> {
  return Object.fromEntries(
    TREES.flatMap(({ which, mode, path }) => {
      const tree = perfect[mode][which]?.tree;
      return tree ? [[path, treeText(pathsOf(tree))]] : [];
    }),
  );
}
