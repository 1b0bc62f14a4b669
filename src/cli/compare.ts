import { groups } from "d3-array";
import {
  compareDocument,
  compareForPeople,
  type HumanRow,
  type NamedLexicon,
} from "../app/compare.ts";
import type { Mode } from "../game/mode.ts";
import { spellerOf } from "../game/speller.ts";
import { lossesText, STATUS_TEXT } from "../report/wording.ts";
import { count, fixed, guesses, inGames, isUnfelt } from "../text/prose.ts";
import { printable } from "../text/quote.ts";
import type { Action } from "./begin.ts";
import { paragraphs, spaced, tabulate } from "./format.ts";
import { print, printJson } from "./print.ts";
import { notice, stopOnInterrupt } from "./terminal.ts";

export const compareCommand: Action<{ mode?: Mode }> = async ({ context, named }, words, flags) => {
  stopOnInterrupt(context);
  const compared = await compareForPeople(context, { ...flags, words, lists: named });
  compared.notes.forEach(notice);
  await (flags.json
    ? printJson(compareDocument(compared))
    : print(comparisonLines(named, compared.rows, flags.maxGuesses)));
};

function statusText({ meanStatus, winStatus, status }: HumanRow): string {
  if (meanStatus === winStatus) return STATUS_TEXT[status];
  return `only ${meanStatus === "proved" ? "Expected" : "Loses"} is proved`;
}

/** For one list and mode, the best first. */
function tableLines({ name, lexicon }: NamedLexicon, rows: readonly HumanRow[]): string[] {
  const { show } = spellerOf(lexicon);
  const ranked = rows.toSorted((a, b) => a.mean - b.mean || b.winChance - a.winChance);
  const loses = lossesText(rows);
  const [{ mean: least, mode }] = ranked;
  return [
    `${printable(name)}, ${count(lexicon.answers.length, "answer")}, in ${mode} mode:`,
    ...tabulate(ranked, [
      ["Opener", "l", (row) => show(row.guess)],
      ["Bits", "r", (row) => fixed(row.entropyBits)],
      ["Expected", "r", (row) => fixed(row.mean, 4)],
      [
        "Behind by",
        "l",
        ({ mean }) =>
          mean === least ? "–" : isUnfelt(mean - least) ? "a tie" : inGames(mean - least),
      ],
      ["Loses", "r", loses],
      ["Person", "r", (row) => fixed(row.humanMean)],
      ["Status", "l", statusText],
    ]),
  ];
}

function comparisonLines(
  lists: readonly NamedLexicon[],
  rows: readonly HumanRow[],
  maxGuesses: number,
): string[] {
  const tables = lists.flatMap((list) => {
    const own = rows.filter((row) => row.list === list.name);
    return groups(own, ({ mode }) => mode).map(([, inMode]) => tableLines(list, inMode));
  });
  const closing = paragraphs(
    `Expected is the average number of guesses if you play to keep it low, with no guess limit. Loses is how often you fail within ${guesses(maxGuesses)} if you play to win instead.`,
    `Person is the average of a simulated person who always opens with the word, where a loss counts as ${maxGuesses + 1}.`,
    rows.some(({ status }) => status !== "proved") &&
      "A figure that is not proved is the best found. A longer --time-limit may lower it.",
  );
  return spaced(...tables, closing);
}
