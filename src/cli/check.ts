import { check } from "../app/check.ts";
import { joinClues } from "../input/clue.ts";
import { readUserFile } from "../node/files.ts";
import { type Action, windUpOnInterrupt } from "./begin.ts";
import type { CheckFlags } from "./flags.ts";
import { print, printJson } from "./print.ts";
import { BAD_INPUT } from "./status.ts";
import { endProgress, notice } from "./terminal.ts";

export const checkCommand: Action<CheckFlags> = async (
  { context, speller },
  [path, ...typed],
  flags,
) => {
  const { mode, maxGuesses, top, json } = flags;
  const clues = joinClues(context.lexicon, typed);
  const tree = readUserFile(path, flags.encoding);
  windUpOnInterrupt(context);
  const [checked, text] = await Promise.all([
    check(context, { tree, clues, mode, maxGuesses, top }),
    json ? null : import("./check-text.ts"),
  ]);
  endProgress();

  for (const note of checked.notes) notice(`${tree.name}: ${note}`);
  if (text) await print(text.checkLines(speller, tree.name, checked));
  else await printJson(checked);
  if (!checked.valid) process.exitCode = BAD_INPUT;
};
