import { oneBoard, solve, solveDocument, type SolveRequest } from "../app/solve.ts";
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { isWin } from "../game/pattern.ts";
import { spellerOf } from "../game/speller.ts";
import { exampleClue, isClue, joinClues } from "../input/clue.ts";
import type { Screenshot } from "../input/screenshot/words.ts";
import { quotePath, readUserFile, userPath } from "../node/files.ts";
import { checkTreeFile, wouldReplace, writeTreeFile } from "../node/write-tree.ts";
import { pathsOf, type Tree, treeText } from "../strategy/tree.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import type { Action } from "./begin.ts";
import type { CommonFlags } from "./flags.ts";
import { print, printJson } from "./print.ts";
import { notice, stopOnInterrupt, wasInterrupted } from "./terminal.ts";

type Flags = Pick<SolveRequest, "mode" | "top"> & {
  boards?: number;
  tree?: string;
  screenshot?: string;
};

/** The clues, and then any words with no colours. */
export function cluesThenWords(
  lexicon: Lexicon,
  args: string[],
): { clues: string[]; opening?: string[] } {
  const bare = args.findIndex((text) => !isClue(text, lexicon));
  if (bare < 0) return { clues: args };
  const opening = args.slice(bare);
  if (!opening.some((text) => isClue(text, lexicon)))
    return { clues: args.slice(0, bare), opening };
  throw new InputError(
    `${quote(args[bare])} has no colours, but a clue follows it. Write a clue like ${exampleClue(lexicon)}, and put words to value last.`,
  );
}

export function noteDefaultList({ listed }: Lexicon, { answers }: CommonFlags): void {
  if (answers !== undefined) return;
  const size = count(listed.length, "everyday word");
  notice(`This assumes that the answer is one of ${size}. The daily puzzle needs --answers daily.`);
}

/** Says what was read, as the user has not typed it. */
async function cluesAt(path: string, lexicon: Lexicon): Promise<Screenshot> {
  const file = readUserFile(path);
  const { screenshotIn } = await import("../node/screenshots.ts");
  const { clues, doubts } = await screenshotIn(file, lexicon);
  notice(`${file.name}: Read as ${spellerOf(lexicon).showClues(clues)}.`);
  for (const doubt of doubts) notice(`${file.name}: ${doubt}`);
  if (isWin(clues.at(-1)!.pattern)) {
    throw new InputError(
      `The game in ${quotePath(path)} is won, so there is no next guess. To review it, give it to "review --games".`,
    );
  }
  return { clues, doubts };
}

async function saveTree(path: string, tree: Tree | null): Promise<void> {
  if (!tree) notice("There is no strategy, so no tree was written.");
  else if (wasInterrupted() && wouldReplace(path))
    notice(`Kept ${quotePath(path)} as it was, since the search was interrupted.`);
  else if (await writeTreeFile(path, treeText(pathsOf(tree))))
    notice(`Replaced ${quotePath(path)}.`);
}

export const solveCommand: Action<Flags> = async ({ context, speller, lists }, args, flags) => {
  const { tree, json, screenshot } = flags;
  const typed = cluesThenWords(context.lexicon, joinClues(context.lexicon, args));
  const seen = screenshot === undefined ? null : await cluesAt(screenshot, context.lexicon);
  const request = { ...flags, ...typed, clues: [...(seen?.clues ?? []), ...typed.clues] };
  const inputs = [...lists.inputs, ...(seen ? [userPath(screenshot!)] : [])];
  if (tree !== undefined) await checkTreeFile(tree, inputs);
  stopOnInterrupt(context);
  // A search is often so brief that loading the layout first would be felt.
  const [solved, text] = await Promise.all([
    solve(context, { ...request, wantsTree: tree !== undefined, compares: true }),
    json ? null : import("./solve-text.ts"),
  ]);
  solved.notes.forEach(notice);
  if (solved.position.clues.length > 0) noteDefaultList(context.lexicon, flags);

  try {
    if (text) await print(text.solutionLines(speller, solved));
    else {
      const document = solveDocument(solved);
      const more = { ...oneBoard(document, flags.boards), ...(seen && { screenshot: seen }) };
      await printJson({ ...document, ...more });
    }
  } finally {
    // Neither output is lost because the other fails.
    if (tree !== undefined) await saveTree(tree, solved.tree);
  }
};
