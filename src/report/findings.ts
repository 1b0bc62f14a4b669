// The main results as plain sentences, for the top of the page and for the terminal.
import { min } from "d3-array";
import { topOpeners } from "../analysis/openers.ts";
import type { Perfect } from "../analysis/perfect.ts";
import { findForm } from "../analysis/review/form.ts";
import { findRun, type ReportMode, type Run } from "../analysis/strategies.ts";
import type { Study } from "../analysis/study.ts";
import type { Report } from "./report.ts";
import { formSentence } from "./review/sentences.ts";
import { agree, amount, count, fixed, guesses, listOf, show, whole, wordList } from "./text.ts";

export interface Finding {
  readonly headline: string;
  readonly text: string;
  /** The section that tells the rest. */
  readonly section: string;
}

/** The heuristics that tie for the lowest total in a mode. */
export function bestHeuristics({ runs }: Study, mode: ReportMode): Run[] {
  const own = runs.filter((run) => run.mode === mode && run.strategy !== "optimal");
  const lowest = min(own, (run) => run.summary!.total);
  return own.filter((run) => run.summary!.total === lowest);
}

export function bestOpenerFinding(study: Study, perfect: Perfect, mode: ReportMode): Finding {
  const { status, best, ties, moreTies } = perfect[mode];
  const { answers, guesses: dictionary } = study.lexicon;
  const limit = guesses(study.options.maxGuesses);
  const section = "perfect";
  if (!best) {
    if (status === "impossible") {
      const text = `In ${mode} mode, no strategy wins every game within ${limit}. This is proved for every opener.`;
      return { headline: `No opener always wins within ${limit}`, text, section };
    }
    const allFail = perfect.contenders?.every((guess) =>
      perfect[mode].openers.some((row) => row.guess === guess && row.status === "impossible"),
    );
    const text = allFail
      ? `In ${mode} mode, none of the top ${perfect.contenders!.length} openers by entropy wins every game within ${limit}. The rest were not searched.`
      : `In ${mode} mode, time ran out before a strategy was found that wins every game within ${limit}. A higher --time-limit may find one.`;
    return { headline: "The best opener is not known", text, section };
  }

  const word = show(best.guess);
  const play = best.status === "proved" ? "Played perfectly" : "With the best strategy found";
  const result = `${play} in ${mode} mode, it wins in ${fixed(best.total! / answers.length, 3)} guesses on average, and ${best.worst} at worst.`;
  const equal = ties.length
    ? ` ${wordList(ties, 3)} ${agree(ties, "has", "have")} the same total${moreTies ? ", and others may too" : ""}.`
    : "";
  if (status === "proved") {
    const proof = `An exhaustive search of ${count(dictionary.length, "opener")} proves that none does better.`;
    const headline = `${word} is ${ties.length ? "a" : "the"} best opener`;
    return { headline, text: `${result} ${proof}${equal}`, section };
  }
  const allSettled = perfect[mode].openers.every(
    ({ status }) => status === "proved" || status === "impossible",
  );
  const scope = perfect.contenders
    ? `It is the best ${allSettled ? "of" : "found, before time ran out, among"} the top ${perfect.contenders.length} by entropy; with so many answers, the full dictionary is not searched.`
    : "Time ran out before every other opener was ruled out.";
  const [leader] = perfect[mode].openers;
  const beaten =
    leader.total! < best.total!
      ? ` ${show(leader.guess)}, which was also searched, does better: ${fixed(leader.total! / answers.length, 3)}.`
      : "";
  const headline = `${word} is the best opener ${beaten ? "of the contenders" : "found"}`;
  return { headline, text: `${result} ${scope}${equal}${beaten}`, section };
}

function entropyFinding({ openers, lexicon }: Study): Finding {
  const top = topOpeners(openers);
  const [first] = top;
  const size = lexicon.answers.length;
  const names = wordList(
    top.map(({ guess }) => guess),
    2,
  );
  return {
    headline: `${names} ${agree(top, "tells", "tell")} you the most`,
    text: `${show(first.guess)} gives ${fixed(first.entropyBits)} of the ${fixed(Math.log2(size))} bits needed, and on average leaves ${fixed(first.expectedRemaining, 1)} of the ${count(size, "answer")}.`,
    section: "openers",
  };
}

export function splitFinding({ runs, options }: Study): Finding {
  const [hope, split] = ["hopeful", "splitter"].map((id) => findRun(runs, id, "normal").summary!);
  const headline =
    split.total < hope.total
      ? "Splitting the field beats hoping"
      : split.total > hope.total
        ? "Hoping beats splitting the field, on average"
        : "Hoping and splitting come out level";
  const losses =
    hope.failures + split.failures > 0
      ? ` Hoping loses ${count(hope.failures, "game")} and splitting ${whole(split.failures)}.`
      : "";
  return {
    headline,
    text: `After ${show(options.opener)}, always guessing a candidate takes ${fixed(hope.mean, 3)} guesses on average and ${hope.worst} at worst. Playing the most informative word, candidate or not, takes ${fixed(split.mean, 3)} and ${split.worst}.${losses}`,
    section: "strategies",
  };
}

function hardFinding({ runs, perfect, lexicon, traps }: Study): Finding {
  const [normal, hard] = (["normal", "hard"] as const).map(
    (mode) => findRun(runs, "splitter", mode).summary!,
  );
  const exact = perfect?.normal.status === "proved" && perfect.hard.status === "proved";
  const price = exact
    ? (perfect.hard.best!.total! - perfect.normal.best!.total!) / lexicon.answers.length
    : hard.mean - normal.mean;
  const headline =
    price === 0
      ? "Hard mode costs nothing on average"
      : `Hard mode ${price > 0 ? "costs" : "saves"} ${amount(Math.abs(price))} guesses a game`;
  const basis = exact
    ? `That is with perfect play, which in hard mode opens with ${show(perfect.hard.best!.guess)}.`
    : "That is for the splitter strategy.";
  const [family] = traps.families;
  const trap =
    family?.failuresHard > 0 && family.meanHard > family.meanNormal
      ? ` The danger is look-alikes, such as the ${family.size} answers that fit ${show(family.family)}.`
      : "";
  return {
    headline,
    text: `${basis} ${exact ? "The splitter strategy's" : "Its"} longest game is ${guesses(hard.worst)} in hard mode and ${normal.worst} in normal mode.${trap}`,
    section: "hard-mode",
  };
}

function heuristicFinding(study: Study): Finding[] {
  const optimal = study.perfect?.normal.optimal;
  if (optimal?.status !== "proved") return [];
  const best = bestHeuristics(study, "normal");
  const { total, games } = best[0].summary!;
  const gap = total - optimal.total!;
  if (gap < 0 || best.some((run) => run.summary!.failures > 0)) return [];
  const names = listOf(best.map((run) => run.strategy));
  return [
    {
      headline:
        gap === 0
          ? "A rule of thumb is enough for perfect play"
          : `A rule of thumb comes within ${amount(gap / games)} guesses of perfect`,
      text: `From ${show(optimal.guess)}, the ${names} ${agree(best, "strategy takes", "strategies take")} ${guesses(total)} for ${count(games, "game")}. The proved least is ${whole(optimal.total!)}.`,
      section: "perfect",
    },
  ];
}

export function findingsOf(report: Report): Finding[] {
  const { perfect, lexicon, history } = report;
  const form = history && findForm(history.games);
  const yours = form
    ? [
        {
          headline: `Your choices cost ${amount(form.meanCost)} guesses a game`,
          text: formSentence(history, form),
          section: "your-games",
        },
      ]
    : [];
  if (lexicon.answers.length === 1) {
    const text = "Guess it, and you win at once. No opener can tell you anything.";
    const headline = `${show(lexicon.answers[0])} is the only answer`;
    return [{ headline, text, section: "openers" }, ...yours];
  }
  return [
    ...(perfect ? [bestOpenerFinding(report, perfect, "normal")] : []),
    entropyFinding(report),
    splitFinding(report),
    hardFinding(report),
    ...heuristicFinding(report),
    ...yours,
  ];
}
