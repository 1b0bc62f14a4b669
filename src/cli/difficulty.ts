import { difficulty, type DifficultyRequest } from "../app/difficulty.ts";
import { lostText, whyHard } from "../report/people.ts";
import { explain, type Explained, outcomeOn } from "../study/difficulty.ts";
import { count, fixed, guesses, whole } from "../text/prose.ts";
import type { Action } from "./begin.ts";
import { type Column, paragraphs, spaced, tabulate } from "./format.ts";
import { print, printJson } from "./print.ts";
import { notice } from "./terminal.ts";

/** With a higher limit, the chance of each score would make the table too wide. */
const MAX_TURNS_SHOWN = 8;

export const difficultyCommand: Action<DifficultyRequest> = async (begun, words, flags) => {
  const { context, speller } = begun;
  const rated = await difficulty(context, { ...flags, words });
  const { answers, notes } = rated;
  notes.forEach(notice);
  if (flags.json) return printJson(rated);

  const { maxGuesses, mode } = flags;
  const turns = maxGuesses <= MAX_TURNS_SHOWN ? answers[0].distribution : [];
  const table = tabulate(await explain(context.pool, answers), [
    ["Answer", "l", ({ answer }) => speller.show(answer)],
    ["Guesses", "r", ({ mean, error }) => `${fixed(mean)} ± ${fixed(error)}`],
    ["Lost", "r", ({ lossChance }) => lostText(lossChance, "answer")],
    ...turns.map((_, i): Column<Explained> => [
      `In ${i + 1}`,
      "r",
      ({ distribution }) => `${whole(100 * distribution[i])}%`,
    ]),
    ["What makes it hard", "l", (row) => whyHard(speller, row)],
  ]);
  const all = words.length === 0 && outcomeOn(context.lexicon, answers);
  const closing = paragraphs(
    all &&
      `Over the list's ${count(answers.length, "answer")}, a person takes ${fixed(all.mean)} guesses a game, and loses ${lostText(all.lossChance, "list")} of games.`,
    `These are a simulated person's games, in ${mode} mode. A loss counts as ${guesses(maxGuesses + 1)}, and ± is the error from sampling alone.`,
  );
  await print(spaced(table, closing));
};
