// `solve --host adversary`.
import { type AdversaryRequest, solveAdversary } from "../app/adversary.ts";
import { joinClues } from "../input/clue.ts";
import { guesses, whole } from "../text/prose.ts";
import type { Action } from "./begin.ts";
import { spaced, tabulate, tiles, wrap } from "./format.ts";
import { print, printJson } from "./print.ts";
import { cluesThenWords } from "./solve.ts";
import { notice, stopOnInterrupt } from "./terminal.ts";

export const adversaryCommand: Action<AdversaryRequest> = async (
  { context, speller },
  args,
  flags,
) => {
  const { lexicon } = context;
  const typed = cluesThenWords(lexicon, joinClues(lexicon, args));
  stopOnInterrupt(context);
  const won = await solveAdversary(context, { ...flags, ...typed });
  won.notes.forEach(notice);
  if (flags.json) return printJson(won);

  const { status, length, path, patterns, candidates, opening } = won;
  const [, ...rows] = tabulate(path, [
    ["", "l", (guess, i) => tiles(speller, { guess, pattern: patterns[i] })],
    ["", "r", (_, i) => (i < length - 1 ? `${whole(candidates[i])} left` : "")],
    ["", "l", (_, i) => (i < opening.length ? "given" : "")],
  ]);
  const after = opening.length > 0 ? ` after ${speller.wordList(opening)}` : "";
  const verdict =
    opening.length === length
      ? `These words win, in ${guesses(length)}.`
      : status === "proved"
        ? `Proved: a win${after} takes ${guesses(length)}${after && " in all"}, and none is shorter.`
        : `Best found: this wins in ${guesses(length)}, but the search stopped before proving that no win${after} is shorter.`;
  await print(spaced(rows, wrap(verdict)));
};
