import { sum } from "d3-array";
import { check, type CheckDocument, type CheckRequest } from "../app/check.ts";
import type { Speller } from "../game/speller.ts";
import { joinClues } from "../input/clue.ts";
import { readUserFile } from "../node/files.ts";
import { STATUS_TEXT } from "../report/wording.ts";
import { amount, chance, count, fixed, guesses, whole } from "../text/prose.ts";
import { printable } from "../text/quote.ts";
import type { Action } from "./begin.ts";
import { paragraphs, spaced, tabulate, wrap } from "./format.ts";
import { print, printJson } from "./print.ts";
import { EXIT, notice, stopOnInterrupt } from "./terminal.ts";

type Flags = Pick<CheckRequest, "mode" | "top">;

export const checkCommand: Action<Flags> = async ({ context, speller }, args, flags) => {
  const [path, ...typed] = args;
  const clues = joinClues(context.lexicon, typed);
  const tree = readUserFile(path, flags.encoding);
  stopOnInterrupt(context);
  const checked = await check(context, { ...flags, tree, clues });
  for (const note of checked.notes) notice(`${tree.name}: ${note}`);
  await (flags.json ? printJson(checked) : print(checkLines(speller, tree.name, checked)));
  if (!checked.valid) process.exitCode = EXIT.badInput;
};

const MAX_PROBLEMS = 20;

function problemLines({ problems, total }: CheckDocument): string[] {
  const rest = problems.length - MAX_PROBLEMS;
  const hint =
    total === null
      ? " If the tree is for other lists, name them with --answers and --guesses. If it starts after some clues, give them too."
      : "";
  const lines = problems
    .slice(0, MAX_PROBLEMS)
    .flatMap(({ line, reason }) => wrap(line === null ? reason : `Line ${line}: ${reason}`, "  "));
  const more = rest > 0 && `And ${whole(rest)} more, which --json lists.${hint}`;
  return spaced(lines, paragraphs(more));
}

function headline(checked: CheckDocument): string {
  const { valid, problems, candidates, mode, worst, failures, winChance } = checked;
  if (failures === null) {
    return `is not a strategy for these ${count(candidates, "answer")} in ${mode} mode. It has ${count(problems.length, "problem")}:`;
  }
  return valid
    ? `is a valid strategy in ${mode} mode. It wins ${candidates === 1 ? "its game" : `all ${whole(candidates)} games`}, in ${guesses(worst!)} at worst.`
    : `is a strategy in ${mode} mode, but it loses ${whole(failures)} of ${count(candidates, "game")}, so its chance of winning is ${chance(winChance!)}:`;
}

const UNLIMITED = "These figures ignore the guess limit, so a lost game counts in full.";

function verdict(opener: string, checked: CheckDocument): string {
  const { total, optimalTotal, status, losses, weight, candidates } = checked;
  const gap = total! - optimalTotal!;
  const proved = status === "proved";
  if (gap === 0) {
    return proved
      ? `Proved: no strategy that starts with ${opener} does better.`
      : "No better strategy was found, but the search stopped before proving that there is none.";
  }
  const named = sum(losses, ({ loss }) => loss);
  const where =
    losses.length === 0
      ? ""
      : ` It loses ${named < gap ? `${whole(named)} of them` : gap === 1 ? "it" : "them all"} here:`;
  const extra =
    weight === candidates
      ? guesses(gap)
      : `${count(gap, "weighted guess", "weighted guesses")}, or ${amount(gap / weight)} a game,`;
  return `It takes ${proved ? "" : "at least "}${extra} more than it needs to from ${opener}.${where}`;
}

function checkLines(speller: Speller, file: string, checked: CheckDocument): string[] {
  const { show, showClues } = speller;
  const { valid, total, mean, optimalTotal, optimalMean, status } = checked;
  const top = spaced(wrap(`${printable(file)} ${headline(checked)}`), problemLines(checked));
  if (total === null) return top;
  const opener = show(checked.opener!);
  const own = { name: "This tree", total, mean, status: null };
  const best = { name: `Best from ${opener}`, total: optimalTotal, mean: optimalMean, status };
  const totals = tabulate(optimalTotal === null ? [own] : [own, best], [
    ["", "l", (row) => row.name],
    ["Total", "r", (row) => whole(row.total!)],
    ["Mean", "r", (row) => fixed(row.mean!, 4)],
    ["", "l", (row) => (row.status ? STATUS_TEXT[row.status] : "")],
  ]);
  const losses = tabulate(checked.losses, [
    ["Loses", "r", (row) => whole(row.loss)],
    ["Plays", "l", (row) => show(row.guess)],
    ["Better", "l", (row) => show(row.better)],
    ["Candidates", "r", (row) => whole(row.candidates)],
    ["Line", "r", (row) => String(row.line)],
    ["After", "l", (row) => showClues(row.clues)],
  ]);
  const closing = optimalTotal === null ? [] : wrap(verdict(opener, checked));
  return spaced(top, paragraphs(!valid && UNLIMITED), totals, closing, losses);
}
