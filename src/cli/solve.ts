import { solve, solveDocument, type SolveRequest } from "../app/solve.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { exampleClue, isClue, joinClues } from "../input/clue.ts";
import { quotePath } from "../node/files.ts";
import { checkTreeFile, wouldReplace, writeTreeFile } from "../node/write-tree.ts";
import { pathsOf, type Tree, treeText } from "../strategy/tree.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { Action } from "./begin.ts";
import { print, printJson } from "./print.ts";
import { notice, stopOnInterrupt, wasInterrupted } from "./terminal.ts";

type Flags = Pick<SolveRequest, "mode" | "top"> & { tree?: string };

/** The clues, and then any words with no colours. */
function readArguments(lexicon: Lexicon, typed: readonly string[]): SolveRequest {
  const args = joinClues(lexicon, typed);
  const bare = args.findIndex((text) => !isClue(text, lexicon));
  if (bare < 0) return { clues: args };
  const opening = args.slice(bare);
  if (!opening.some((text) => isClue(text, lexicon)))
    return { clues: args.slice(0, bare), opening };
  throw new InputError(
    `${quote(args[bare])} has no colours, but a clue follows it. Write a clue like ${exampleClue(lexicon)}, and put words to value last.`,
  );
}

async function saveTree(path: string, tree: Tree | null): Promise<void> {
  if (!tree) notice("There is no strategy, so no tree was written.");
  else if (wasInterrupted() && wouldReplace(path))
    notice(`Kept ${quotePath(path)} as it was, since the search was interrupted.`);
  else if (await writeTreeFile(path, treeText(pathsOf(tree))))
    notice(`Replaced ${quotePath(path)}.`);
}

export const solveCommand: Action<Flags> = async ({ context, speller, lists }, args, flags) => {
  const { tree, json } = flags;
  const request = { ...flags, ...readArguments(context.lexicon, args) };
  if (tree !== undefined) await checkTreeFile(tree, lists.inputs);
  stopOnInterrupt(context);
  // A search is often so brief that loading the layout first would be felt.
  const [solved, text] = await Promise.all([
    solve(context, { ...request, wantsTree: tree !== undefined, compares: true }),
    json ? null : import("./solve-text.ts"),
  ]);
  solved.notes.forEach(notice);
  if (flags.answers === undefined && solved.position.clues.length > 0) {
    const size = count(context.lexicon.listed.length, "everyday word");
    notice(
      `This assumes that the answer is one of ${size}. The daily puzzle needs --answers daily.`,
    );
  }

  try {
    await (text ? print(text.solutionLines(speller, solved)) : printJson(solveDocument(solved)));
  } finally {
    // Neither output is lost because the other fails.
    if (tree !== undefined) await saveTree(tree, solved.tree);
  }
};
