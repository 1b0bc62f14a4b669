// The report's one answer to "which word?", for each kind of player.
import { groups } from "d3-array";
import type { RandomPlay } from "../../engine/search/openings/value.ts";
import type { Pattern } from "../../game/pattern.ts";
import type { Speller } from "../../game/speller.ts";
import { summaryOf } from "../../strategy/tree.ts";
import type { Priced } from "../../study/plans/plans.ts";
import type { PocketRule } from "../../study/plans/pocket-rule.ts";
import { capitalised, fixed, listOf, spelt } from "../../text/prose.ts";
import type { Report, ReportFinding } from "../report.ts";
import { dictionaryText, losesText } from "../wording.ts";
import { openersToName } from "./perfect.ts";

export type WhichWordParts = "plans" | "perfect";

export interface Choice {
  readonly player: "one-word" | "three-words" | "hard-mode" | "never-slips";
  /** To follow "If you". */
  readonly who: string;
  /** The words that are played in every game. With none, any word that fits will do. */
  readonly opening: readonly string[];
  /** What comes next, in a sentence. */
  readonly then: string;
  /** What the opener is picked for. */
  readonly purpose: string;
  readonly play: RandomPlay;
  /** The section that tells the rest. */
  readonly section: string;
}

/** The numbers of coloured tiles at which the rule plays a word: "0, 1 or 2". */
export function colouredFor({ rows }: PocketRule, word: string): string {
  const numbers = rows
    .filter(({ guess }) => guess === word)
    .map(({ coloured }) => String(coloured));
  return listOf(numbers).replace(" and ", " or ");
}

/** The patterns after which a rule for hard mode plays a word of its own. */
export function cuedRows({ rows }: PocketRule): { pattern: Pattern; guess: string }[] {
  return rows.flatMap(({ pattern, guess }) => (pattern && guess ? { pattern, guess } : []));
}

/** For a pattern with one coloured tile at most: "all are grey", "just the E is yellow". */
function cueText({ lexicon, show }: Report, opener: string, pattern: Pattern): string {
  const place = pattern.search(/[GY]/);
  if (place < 0) return "all are grey";
  const tiles = Array.from(lexicon.letters(opener));
  const isTwice = tiles.indexOf(tiles[place]) !== tiles.lastIndexOf(tiles[place]);
  const tile = isTwice ? `tile ${place + 1}` : `the ${show(tiles[place])}`;
  return `just ${tile} is ${pattern[place] === "G" ? "green" : "yellow"}`;
}

function thenText(report: Report, { rule }: Priced): string {
  if (!rule) return "Then guess any word that fits.";
  const cued = cuedRows(rule).map((row) => [cueText(report, rule.opener, row.pattern), row.guess]);
  const counted = rule.seconds.map((word, i) => {
    const coloured = colouredFor(rule, word);
    if (i > 0) return [coloured === "0" ? "none" : coloured, word];
    const tiles = { 0: "no tile is", 1: "1 tile is" }[coloured] ?? `${coloured} tiles are`;
    return [`${tiles} coloured`, word];
  });
  const seconds = (cued.length > 0 ? cued : counted).map(
    ([cue, word], i) => `if ${cue}, ${i > 0 ? "" : "play "}${report.show(word)}`,
  );
  return `${capitalised(seconds.join("; "))}. Otherwise, any word that fits.`;
}

function neverSlipping(report: Report<WhichWordParts>): Choice[] {
  const { lexicon, options, perfect, show } = report;
  if (!perfect) return [];
  const named = openersToName(perfect.normal);
  const { guess, tree } = named?.lead ?? perfect.normal.bestTry!;
  const { mean, winChance } = summaryOf(lexicon, tree!, options.maxGuesses);
  const tie = named?.isTie ? ` ${show(named.other!.guess)} ties with it.` : "";
  const isOpen = named && perfect.normal.status !== "proved";
  return [
    {
      player: "never-slips",
      who: "never slip",
      opening: [guess],
      then: `Then play every move perfectly.${tie}${isOpen ? " There was no time to try every opener." : ""}`,
      purpose: "perfect play",
      play: { mean, winChance, error: 0 },
      section: "perfect",
    },
  ];
}

/** Empty if the report has no plans. */
export function choicesOf(report: Report<WhichWordParts>): Choice[] {
  const { plans } = report;
  if (!plans) return [];
  const { all, recommended, hard } = plans;
  const byPlan = (plan: Priced): Pick<Choice, "opening" | "then" | "purpose" | "play"> => ({
    opening: plan.opening,
    then: plan.id === "nothing" ? "No opener is worth learning." : thenText(report, plan),
    purpose: plan.wordsToRemember > 1 ? "the words that go with it" : "what it does alone",
    play: plan.random,
  });
  const alone = byPlan(recommended.id === "nothing" ? recommended : all[1]);
  const most = spelt(Math.max(3, recommended.wordsToRemember));
  const upTo = recommended.wordsToRemember < 3 ? "up to " : "";
  return [
    { player: "one-word", who: "learn one word", ...alone, section: "memorising" },
    {
      player: "three-words",
      who: `learn ${upTo}${most} words`,
      ...byPlan(recommended),
      section: "memorising",
    },
    { player: "hard-mode", who: "play hard mode", ...byPlan(hard), section: "hard-mode" },
    ...neverSlipping(report),
  ];
}

export function openingText({ showOpening }: Speller, { opening }: Choice): string {
  return opening.length > 0 ? showOpening(opening) : "any word";
}

/** Why the words differ, and what they were picked from. */
export function whySentences(report: Report, choices: readonly Choice[]): string {
  const opened = choices.filter(({ opening }) => opening.length > 0);
  const purposes = groups(opened, ({ opening }) => opening[0]).map(
    ([word, [{ purpose }]], i) => `${report.show(word)} ${i > 0 ? "" : "is picked "}for ${purpose}`,
  );
  const why =
    purposes.length > 1
      ? `The words differ because what follows them does: ${listOf(purposes)}.`
      : "What differs is how you go on.";
  const among = choices.some(({ player }) => player === "never-slips")
    ? `, or for perfect play among ${dictionaryText(report)}`
    : "";
  return `${why} Each takes the fewest guesses that we found among familiar words${among}.`;
}

/** For the terminal and for programs. The page has a table in its place. */
export function whichWordFinding(report: Report<WhichWordParts>): ReportFinding {
  const choices = choicesOf(report);
  const sentences = choices.map(
    (choice) =>
      `If you ${choice.who}, open with ${openingText(report, choice)}. ${choice.then} That takes ${fixed(choice.play.mean)} guesses a game, and ${losesText(choice.play)}.`,
  );
  const openers = [...new Set(choices.flatMap(({ opening }) => opening.slice(0, 1)))];
  const named = listOf(openers.map(report.show)).replace(" and ", " or ");
  return {
    headline: openers.length > 0 ? `Open with ${named}` : "Guess any word that fits",
    text: `${sentences.join(" ")} ${whySentences(report, choices)}`,
    offPage: true,
  };
}
