import { solve, solveDocument, type SolveRequest } from "../app/solve.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { exampleClue, isClue } from "../input/clue.ts";
import { writeUserFile } from "../node/files.ts";
import { pathsOf, treeText } from "../strategy/tree.ts";
import { quote } from "../text/quote.ts";
import { type Action, windUpOnInterrupt } from "./begin.ts";
import type { SolveFlags } from "./flags.ts";
import { print, printJson } from "./print.ts";
import { endProgress, notice } from "./terminal.ts";

/** The clues, and a last word with no colours if there is one. */
function readArguments(
  lexicon: Lexicon,
  args: readonly string[],
): Pick<SolveRequest, "clues" | "word"> {
  const bare = args.findIndex((text) => !isClue(text, lexicon));
  if (bare < 0) return { clues: args };
  if (bare === args.length - 1) return { clues: args.slice(0, bare), word: args[bare] };
  throw new InputError(
    `${quote(args[bare])} has no colours, but only the last word may go without. Write a clue like ${exampleClue(lexicon)}.`,
  );
}

export const solveCommand: Action<SolveFlags> = async ({ context, speller }, args, flags) => {
  const { mode, maxGuesses, top, tree, json } = flags;
  const request = { ...readArguments(context.lexicon, args), mode, maxGuesses, top };
  windUpOnInterrupt(context);
  const [solved, text] = await Promise.all([
    solve(context, { ...request, wantsTree: tree !== undefined }),
    json ? null : import("./solve-text.ts"),
  ]);
  endProgress();

  if (text) print(text.solutionLines(speller, solved));
  else printJson(solveDocument(solved));
  if (solved.tree) writeUserFile(tree!, treeText(pathsOf(solved.tree)));
  else if (tree !== undefined) notice("There is no strategy, so no tree was written.");
};
