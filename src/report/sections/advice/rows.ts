import { greatest, least } from "d3-array";
import type { Speller } from "../../../game/speller.ts";
import type { Summary } from "../../../strategy/lengths.ts";
import type { Advice, Ban, CommonLetters, Doubles, SplitAtFour } from "../../../study/advice.ts";
import type { Verdict, Vowels } from "../../../study/advice.ts";
import { amount, count, fixed, guesses, percent, whole } from "../../../text/numbers.ts";
import type { Report } from "../../report.ts";
import * as gists from "./gists.ts";

export interface AdviceRow {
  readonly advice: string;
  readonly verdict: Verdict | "untested";
  readonly evidence: string;
  /** The evidence in short. */
  readonly gist: string;
  /** A familiar word to set beside a rare one that the evidence names. */
  readonly familiar: string | null;
}

function difference(changed: Summary, base: Summary): string {
  const extra = changed.total - base.total;
  if (extra === 0) return "makes no difference to the total";
  const verb = extra > 0 ? "costs" : "saves";
  if (base.weight > base.games)
    return `${verb} ${amount(Math.abs(extra) / base.weight)} guesses a game`;
  return `${verb} ${guesses(Math.abs(extra))} over the ${count(base.games, "game")}`;
}

function commonLetters(
  { show, openers }: Report,
  { correlation, commonest }: CommonLetters,
): string {
  return `The correlation between how common an opener's letters are and how much it tells you is ${fixed(correlation)}, where 1 is a straight line. The word with the commonest letters, ${show(commonest.guess)}, ranks ${whole(commonest.rank)} of ${whole(openers.length)}.`;
}

function vowels({ show }: Speller, { rows }: Vowels): string {
  const top = least(rows, (row) => row.bestRank)!;
  const typical = greatest(rows, (row) => row.meanBits)!;
  const most = rows.at(-1)!;
  const richest =
    most === top
      ? "and no word has more"
      : `while the best word with ${whole(most.vowels)}, ${show(most.best)}, ranks ${whole(most.bestRank)}`;
  return `On average, openers with ${count(typical.vowels, "different vowel")} tell you most (${fixed(typical.meanBits)} bits). The top opener has ${whole(top.vowels)}, ${richest}.`;
}

function familiarLetters({ show }: Speller, { commonest, familiar }: CommonLetters): string | null {
  if (!familiar || familiar === commonest) return null;
  return `Among familiar words it is ${show(familiar.guess)}, which ranks ${whole(familiar.rank)}.`;
}

function familiarVowels({ show }: Speller, { rows }: Vowels): string | null {
  const { best, bestRank, familiar, vowels } = rows.at(-1)!;
  if (!familiar || familiar.guess === best || bestRank === 1) return null;
  return `The best familiar word with ${whole(vowels)} is ${show(familiar.guess)}, which ranks ${whole(familiar.rank)}.`;
}

function ban({ showClues }: Speller, test: Ban, keeping: string, breaking: string): string {
  return `After ${showClues([test.clue])}, the average word that ${keeping} tells you ${fixed(test.keepingBits)} bits, and one that ${breaking}, ${fixed(test.breakingBits)}. As an iron rule for the splitter strategy, it ${difference(test.bound, test.free)}.`;
}

function splitAtFour(test: SplitAtFour): string {
  const { rule, never, best } = test;
  const effect =
    rule.total === never.total && rule.worst < never.worst
      ? "has the same total"
      : difference(rule, never);
  const better =
    best.total < rule.total
      ? `Splitting from ${best.threshold + 1} up ${difference(best, rule)}, compared with the rule.`
      : "No other threshold has a lower total.";
  return `Compared with always guessing a candidate, it ${effect}; the longest game is ${guesses(rule.worst)} with the rule and ${never.worst} without.${gists.splitRisk(test)} ${better}`;
}

function doubles(test: Doubles): string {
  return `${test.heeding.weight > test.heeding.games ? `In ${percent(test.share)} of games the answer repeats` : `${percent(test.share)} of the answers repeat`} a letter. The hopeful strategy takes ${fixed(test.meanWith)} guesses on them and ${fixed(test.meanWithout)} on the rest. Trying such words last takes ${fixed(test.meanIgnoring)} on them, and overall it ${difference(test.ignoring, test.heeding)}.`;
}

function row<Test extends { verdict: Verdict }>(
  advice: string,
  test: Test | null,
  evidence: (test: Test) => string,
  gist: (test: Test) => string,
  untested: string,
  familiar: (test: Test) => string | null = () => null,
): AdviceRow {
  return test
    ? {
        advice,
        verdict: test.verdict,
        evidence: evidence(test),
        gist: gist(test),
        familiar: familiar(test),
      }
    : { advice, verdict: "untested", evidence: untested, gist: untested, familiar: null };
}

export function adviceRows(report: Report, advice: Advice): AdviceRow[] {
  const tooFew = "The opener leaves too few candidates for the question to arise.";
  const rows = [
    row(
      "Open with common letters",
      advice.commonLetters,
      (test) => commonLetters(report, test),
      (test) => gists.commonLetters(report, test),
      "The openers are too few, or too alike, to compare.",
      (test) => familiarLetters(report, test),
    ),
    row(
      "Open with vowels",
      advice.vowels,
      (test) => vowels(report, test),
      (test) => gists.vowels(report, test),
      "",
      (test) => familiarVowels(report, test),
    ),
    row(
      "Don't reuse greys",
      advice.greys,
      (test) => ban(report, test, "avoids the grey letters", "reuses any"),
      (test) => gists.ban(report, test),
      tooFew,
    ),
    row(
      "Move your yellows",
      advice.yellows,
      (test) => ban(report, test, "leaves no yellow where it was", "does"),
      (test) => gists.ban(report, test),
      tooFew,
    ),
    row(
      "Split when four or more remain",
      advice.splitAtFour,
      splitAtFour,
      gists.splitAtFour,
      "Splitting and hoping come to the same on this list.",
    ),
    row(
      "Watch for doubles",
      advice.doubles,
      doubles,
      gists.doubles,
      "The answers can't be divided into those with a repeated letter and those without.",
    ),
  ];
  // Advice about vowels isn't offered where the words have none that we know of.
  return rows.filter(({ evidence }) => evidence !== "");
}
