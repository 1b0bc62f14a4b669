import type { Perfect } from "../analysis/perfect.ts";
import { REPORT_MODES } from "../analysis/strategies.ts";
import { alphabetical } from "../game/spelling.ts";
import { pathsOf, type Tree } from "../strategy/tree.ts";

/** A line for each candidate: its guesses, comma-separated, as public leaderboards take them. */
export function treeText(tree: Tree): string {
  return pathsOf(tree)
    .sort((a, b) => alphabetical(a.at(-1)!, b.at(-1)!))
    .map((path) => `${path.join(",")}\n`)
    .join("");
}

/** By path: the strategies from the best opener, and from the simulated strategies' opener. */
export function treeFilesOf(perfect: Perfect): Map<string, Tree> {
  return new Map(
    (["best", "optimal"] as const).flatMap((which) =>
      REPORT_MODES.flatMap((mode): [string, Tree][] => {
        const tree = perfect[mode][which]?.tree;
        return tree ? [[`trees/${which}-${mode}.txt`, tree]] : [];
      }),
    ),
  );
}
