import { check, type CheckRequest } from "../app/check.ts";
import { joinClues } from "../input/clue.ts";
import { readUserFile } from "../node/files.ts";
import type { Action } from "./begin.ts";
import { print, printJson } from "./print.ts";
import { EXIT, notice, stopOnInterrupt } from "./terminal.ts";

type Flags = Pick<CheckRequest, "mode" | "top">;

export const checkCommand: Action<Flags> = async ({ context, speller }, args, flags) => {
  const [path, ...typed] = args;
  const clues = joinClues(context.lexicon, typed);
  const tree = readUserFile(path, flags.encoding);
  stopOnInterrupt(context);
  const [checked, text] = await Promise.all([
    check(context, { ...flags, tree, clues }),
    flags.json ? null : import("./check-text.ts"),
  ]);

  for (const note of checked.notes) notice(`${tree.name}: ${note}`);
  if (text) await print(text.checkLines(speller, tree.name, checked));
  else await printJson(checked);
  if (!checked.valid) process.exitCode = EXIT.badInput;
};
