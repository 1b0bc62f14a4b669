import { cross } from "d3-array";
import { pathsOf, treeText } from "../../../strategy/tree.ts";
import { isWorthLearning } from "../../../study/plans/plans.ts";
import { REPORT_MODES } from "../../../study/settings.ts";
import type { Report } from "../../report.ts";
import { table, type Table } from "../../table.ts";

type Searched = Report<"perfect">;

function openersTable({ perfect }: Searched): Table {
  const rows = REPORT_MODES.flatMap((mode) =>
    (perfect?.[mode].openers ?? []).map((row) => ({
      ...row,
      mode,
      totalGuesses: row.total,
      meanGuesses: row.mean,
    })),
  );
  return table("The least total of each opener that was searched", rows, [
    "guess",
    "mode",
    "totalGuesses",
    "meanGuesses",
    "worst",
    "status",
  ]);
}

function splittersTable({ perfect }: Searched): Table {
  const about = "How often the best guess can't be the answer";
  return table(about, perfect?.normal.splits ?? [], ["candidates", "positions", "splitterBest"]);
}

/** Every sheet of the page. Those of the best openers come first, as they once stood alone. */
function cribTable({ perfect }: Searched): Table {
  const rows = REPORT_MODES.flatMap((mode) => {
    const { cribs = [], best, bestTry } = perfect?.[mode] ?? {};
    return cribs.flatMap(({ opener, rows }) => {
      const isBest = opener === (best ?? bestTry)?.guess;
      return rows.map((row) => ({ ...row, mode, opener, isBest, toLearn: isWorthLearning(row) }));
    });
  }).sort((a, b) => Number(b.isBest) - Number(a.isBest));
  return table("The second guess for each pattern, on each crib sheet", rows, [
    "mode",
    "opener",
    "pattern",
    "guess",
    "isCandidate",
    "familiar",
    "familiarCost",
    "isBest",
    "toLearn",
  ]);
}

function removalsTable({ perfect }: Searched): Table {
  const rows = REPORT_MODES.flatMap((mode) => {
    const { guess: opener, lost = [], status } = perfect?.[mode].bestTry ?? {};
    return lost.map((answer) => ({ mode, answer, opener, status }));
  });
  const about = "Answers without which every game can be won";
  return table(about, rows, ["mode", "answer", "opener", "status"]);
}

/** Without exact search, each has only its header. */
export const PERFECT_TABLES = {
  "optimal-openers": openersTable,
  splitters: splittersTable,
  "crib-sheet": cribTable,
  removals: removalsTable,
};

/** The strategies from the best opener or the best try, and from the simulated strategies' opener. */
export const TREE_FILES = Object.fromEntries(
  cross(["best", "bestTry", "optimal"] as const, REPORT_MODES, (which, mode) => [
    `trees/${which === "bestTry" ? "best-try" : which}-${mode}.txt`,
    ({ perfect }: Searched): string | null => {
      const tree = perfect?.[mode][which]?.tree;
      return tree ? treeText(pathsOf(tree)) : null;
    },
  ]),
);
