// The evidence for each saying in a sentence or two, for the page. `rows.ts` has it in full.
import { greatest } from "d3-array";
import type { Summary } from "../../../strategy/lengths.ts";
import type { Ban, CommonLetters, Doubles, SplitAtFour, Vowels } from "../../../study/advice.ts";
import { chance, count, fixed, inGames, percent, whole } from "../../../text/numbers.ts";
import type { Report } from "../../report.ts";

function effect(changed: Summary, base: Summary, same: string = "makes no difference"): string {
  if (changed.total === base.total) return same;
  return `${changed.total > base.total ? "costs" : "saves"} ${inGames(changed.mean - base.mean)}`;
}

export function commonLetters({ show, openers }: Report, test: CommonLetters): string {
  const { guess, rank } = test.familiar ?? test.commonest;
  const link = { holds: "closely", partly: "loosely", fails: "hardly" }[test.verdict];
  return `An opener's entropy ${link} follows how common its letters are. ${show(guess)}, the ${guess === test.commonest.guess ? "" : "familiar "}word with the commonest letters, ranks ${whole(rank)} of ${whole(openers.length)}.`;
}

export function vowels({ show }: Report, { rows }: Vowels): string {
  const typical = greatest(rows, (row) => row.meanBits)!;
  const most = rows.at(-1)!;
  const { guess, rank } = most.familiar ?? { guess: most.best, rank: most.bestRank };
  return `The average opener does best with ${count(typical.vowels, "different vowel")}. ${show(guess)}, the best ${guess === most.best ? "" : "familiar "}word with ${whole(most.vowels)}, ranks ${whole(rank)}.`;
}

export function ban({ show }: Report, test: Ban): string {
  return `In a common position after ${show(test.clue.guess)}, a word that heeds this gives ${fixed(test.keepingBits, 1)} bits on average, and one that doesn't gives ${fixed(test.breakingBits, 1)}. Always heeding it ${effect(test.bound, test.free, "costs nothing")}.`;
}

/** A sentence, with a space before it, if the rule is quicker but loses more games. */
export function splitRisk({ rule, never }: SplitAtFour): string {
  return rule.total <= never.total && rule.winChance < never.winChance
    ? ` But within the guess limit it wins only ${chance(rule.winChance)} of games, against ${chance(never.winChance)}.`
    : "";
}

export function splitAtFour(test: SplitAtFour): string {
  const { rule, never, best } = test;
  const same =
    rule.worst < never.worst
      ? `takes as many guesses, and cuts the longest game from ${never.worst} to ${rule.worst}`
      : undefined;
  const better =
    best.total < rule.total
      ? ` Splitting from ${best.threshold + 1} up is better.`
      : " No other cut-off does better.";
  return `Compared with always hoping, it ${effect(rule, never, same)}.${splitRisk(test) || better}`;
}

export function doubles(test: Doubles): string {
  const { share, ignoring, heeding, verdict, meanIgnoring, meanWith } = test;
  const there =
    verdict === "partly"
      ? `costs ${inGames(meanIgnoring - meanWith)} in those, but overall it only `
      : "";
  return `In ${percent(share)} of games the answer repeats a letter. Leaving such words until last ${there}${effect(ignoring, heeding)}.`;
}
