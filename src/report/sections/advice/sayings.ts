// Each piece of common advice, with its verdict and the evidence for that.
import { greatest, least } from "d3-array";
import type { Summary } from "../../../strategy/tree.ts";
import type {
  Advice,
  Ban,
  CommonLetters,
  Doubles,
  SplitAtFour,
  Verdict,
  Vowels,
} from "../../../study/advice.ts";
import {
  amount,
  chance,
  count,
  fixed,
  guesses,
  inGames,
  isUnfelt,
  percent,
  whole,
} from "../../../text/prose.ts";
import type { Report } from "../../report.ts";

export interface AdviceRow {
  readonly advice: string;
  readonly verdict: Verdict | "untested";
  /** In full, for the CSV file. */
  readonly evidence: string;
  /** In a sentence or two, for the page. */
  readonly gist: string;
  /** Sets a familiar word beside a rare one that the evidence names. */
  readonly familiar?: string | null;
}

type Evidence = Omit<AdviceRow, "advice" | "verdict">;

/** What a change of strategy does, as a player feels it. */
function effect(changed: Summary, base: Summary, same: string = "makes no difference"): string {
  if (changed.total === base.total) return same;
  if (isUnfelt(changed.mean - base.mean)) return "makes no difference that you could feel";
  return `${changed.total > base.total ? "costs" : "saves"} ${inGames(changed.mean - base.mean)}`;
}

/** The same, in exact figures. */
function difference(changed: Summary, base: Summary): string {
  const extra = changed.total - base.total;
  if (extra === 0) return "makes no difference to the total";
  const verb = extra > 0 ? "costs" : "saves";
  if (base.weight > base.games)
    return `${verb} ${amount(Math.abs(extra) / base.weight)} guesses a game`;
  return `${verb} ${guesses(Math.abs(extra))} over the ${count(base.games, "game")}`;
}

function commonLetters({ show, openers }: Report, test: CommonLetters): Evidence {
  const { correlation, commonest, familiar = commonest } = test;
  const isRare = familiar !== commonest;
  const link = { holds: "closely", partly: "loosely", fails: "hardly" }[test.verdict];
  return {
    evidence: `The correlation between how common an opener's letters are and how much it tells you is ${fixed(correlation)}, where 1 is a straight line. The word with the commonest letters, ${show(commonest.guess)}, ranks ${whole(commonest.rank)} of ${whole(openers.length)}.`,
    gist: `An opener's entropy ${link} follows how common its letters are. ${show(familiar.guess)}, the ${isRare ? "familiar " : ""}word with the commonest letters, ranks ${whole(familiar.rank)} of ${whole(openers.length)}.`,
    familiar: isRare
      ? `Among familiar words it is ${show(familiar.guess)}, which ranks ${whole(familiar.rank)}.`
      : null,
  };
}

function vowels({ show }: Report, { rows }: Vowels): Evidence {
  const top = least(rows, (row) => row.best.rank)!;
  const typical = greatest(rows, (row) => row.meanBits)!;
  const { vowels: most, best, familiar = best } = rows.at(-1)!;
  const richest =
    most === top.vowels
      ? "and no word has more"
      : `while the best word with ${whole(most)}, ${show(best.guess)}, ranks ${whole(best.rank)}`;
  return {
    evidence: `On average, openers with ${count(typical.vowels, "different vowel")} tell you most (${fixed(typical.meanBits)} bits). The top opener has ${whole(top.vowels)}, ${richest}.`,
    gist: `The average opener tells most with ${count(typical.vowels, "different vowel")}. ${show(familiar.guess)}, the most telling ${familiar === best ? "" : "familiar "}word with ${whole(most)}, ranks ${whole(familiar.rank)} by entropy.`,
    familiar:
      familiar !== best && best.rank > 1
        ? `The best familiar word with ${whole(most)} is ${show(familiar.guess)}, which ranks ${whole(familiar.rank)}.`
        : null,
  };
}

/** `keeping` and `breaking` say what a word does that heeds the ban, and one that doesn't. */
function ban(keeping: string, breaking: string): (report: Report, test: Ban) => Evidence {
  return ({ show, showClues }, { clue, keepingBits, breakingBits, bound, free }) => ({
    evidence: `After ${showClues([clue])}, the average word that ${keeping} tells you ${fixed(keepingBits)} bits, and one that ${breaking}, ${fixed(breakingBits)}. As an iron rule for the splitter strategy, it ${difference(bound, free)}.`,
    gist: `In a common position after ${show(clue.guess)}, a word that heeds this gives ${fixed(keepingBits, 1)} bits on average, and one that doesn't gives ${fixed(breakingBits, 1)}. Always heeding it ${effect(bound, free, "costs nothing")}.`,
  });
}

function splitAtFour(_: Report, { rule, never, best }: SplitAtFour): Evidence {
  const isOnlyShorter = rule.total === never.total && rule.worst < never.worst;
  const shorter = `takes as many guesses, and cuts the longest game from ${never.worst} to ${rule.worst}`;
  const risk =
    rule.total <= never.total && rule.winChance < never.winChance
      ? ` But within the guess limit it wins only ${chance(rule.winChance)} of games, against ${chance(never.winChance)}.`
      : "";
  const other = best.total < rule.total && `Splitting from ${best.threshold + 1} up`;
  return {
    evidence: `Compared with always guessing a candidate, it ${isOnlyShorter ? "has the same total" : difference(rule, never)}; the longest game is ${guesses(rule.worst)} with the rule and ${never.worst} without.${risk} ${other ? `${other} ${difference(best, rule)}, compared with the rule.` : "No other threshold has a lower total."}`,
    gist: `Compared with always hoping, it ${isOnlyShorter ? shorter : effect(rule, never)}.${risk || (other ? ` ${other} is better.` : " No other cut-off does better.")}`,
  };
}

function doubles(_: Report, test: Doubles): Evidence {
  const { share, ignoring, heeding, meanIgnoring, meanWith, meanWithout } = test;
  const inGamesOf = `In ${percent(share)} of games the answer repeats`;
  const there = `costs ${inGames(meanIgnoring - meanWith)} in those, but overall it only `;
  return {
    evidence: `${heeding.weight > heeding.games ? inGamesOf : `${percent(share)} of the answers repeat`} a letter. The hopeful strategy takes ${fixed(meanWith)} guesses on them and ${fixed(meanWithout)} on the rest. Trying such words last takes ${fixed(meanIgnoring)} on them, and overall it ${difference(ignoring, heeding)}.`,
    gist: `${inGamesOf} a letter. Leaving such words until last ${test.verdict === "partly" ? there : ""}${effect(ignoring, heeding)}.`,
  };
}

const TOO_FEW = "The opener leaves too few candidates for the question to arise.";

/** Why a list can't test a saying. Advice about vowels is not offered where the words have none. */
const UNTESTED: Readonly<Record<keyof Advice, string | null>> = {
  commonLetters: "The openers are too few, or too alike, to compare.",
  vowels: null,
  greys: TOO_FEW,
  yellows: TOO_FEW,
  splitAtFour: "Splitting and hoping come to the same on this list.",
  doubles: "The answers can't be divided into those with a repeated letter and those without.",
};

export function adviceRows(report: Report<"advice">): AdviceRow[] {
  function row<Name extends keyof Advice>(
    advice: string,
    name: Name,
    word: (report: Report, test: NonNullable<Advice[Name]>) => Evidence,
  ): AdviceRow[] {
    const test: Advice[Name] = report.advice[name];
    const why = UNTESTED[name];
    if (test) return [{ advice, verdict: test.verdict, ...word(report, test) }];
    return why ? [{ advice, verdict: "untested", evidence: why, gist: why }] : [];
  }
  return [
    row("Open with common letters", "commonLetters", commonLetters),
    row("Open with vowels", "vowels", vowels),
    row("Don't reuse greys", "greys", ban("avoids the grey letters", "reuses any")),
    row("Move your yellows", "yellows", ban("leaves no yellow where it was", "does")),
    row("Split when four or more remain", "splitAtFour", splitAtFour),
    row("Watch for doubles", "doubles", doubles),
  ].flat();
}
