// What `solve` prints.
import { costOf, type Solved } from "../app/solve.ts";
import { type GuessValue, type Lead, leadOf } from "../engine/search/values.ts";
import { chanceOf } from "../game/chance.ts";
import { longerList } from "../game/longer-list.ts";
import type { Speller } from "../game/speller.ts";
import {
  alsoFitSentence,
  candidateList,
  extraText,
  GAME_OVER,
  randomText,
  scoreText,
  STATUS_TEXT,
  trapSentence,
  winText,
} from "../report/wording.ts";
import { alsoFit } from "../study/clues.ts";
import { amount, chance, count, fixed, guesses, whole } from "../text/prose.ts";
import { paragraphs, spaced, tabulate, tiles, wrap } from "./format.ts";

const MAX_NAMED = 60;

/** What a person should make of an unfamiliar best guess. */
function familiarSentence({ show }: Speller, solved: Solved, { lead, beside }: Lead): string {
  const [best] = solved.ranking;
  if (beside) {
    return `The best familiar word is ${show(beside.guess)}, which ${extraText({ lead, beside }, " on average")}.`;
  }
  if (best.worst! < lead.worst!) {
    return `The rarer ${show(best.guess)} has the same average, and needs only ${best.worst} at worst.`;
  }
  const isSure = !solved.familiar && solved.opening.length === 0 && solved.status === "proved";
  return isSure ? "No familiar word is sure to win in time." : "";
}

/** `proviso` is for a claim that would read as certainty about the real game. */
function verdict({ show, showOpening }: Speller, solved: Solved, proviso: string): string {
  const { position, status, ranking, opening } = solved;
  const valuing = opening.length > 0;
  const word = ranking[0] && show((leadOf(solved)?.lead ?? ranking[0]).guess);
  const strategy = valuing ? `strategy that starts with ${showOpening(opening)}` : "strategy";
  switch (status) {
    case "proved":
      return valuing
        ? `Proved${proviso}: no ${strategy} does better.`
        : `Proved${proviso}: no guess does better than ${word}.`;
    case "best-found":
      return "Best found: a real strategy reaches this, but the search stopped before proving that none does better.";
    case "impossible":
      if (position.turns === 0) return `${GAME_OVER} To play on, raise --max-guesses.`;
      return `No win is certain: it is proved that no ${strategy} always wins within ${guesses(position.turns)}.`;
    case "unknown":
      return `Unknown: the search stopped before finding a ${strategy} that always wins, or proving that none does. Give it longer.`;
  }
}

/** The advice, where no win is certain. */
function bestTryLines(speller: Speller, { bestTry, opening }: Solved): string[] {
  if (!bestTry) return [];
  const subject =
    opening.length > 0
      ? `Played for the best chance, ${speller.showOpening(opening)}`
      : `The best try is ${speller.show(bestTry.guess)}, which`;
  const basis =
    bestTry.status === "proved"
      ? "It is proved that no chance is greater."
      : "That is the best found; a longer --time-limit may improve it.";
  return wrap(`${subject} ${winText(bestTry)}. ${basis}`);
}

/** What else there is to say of the words that were valued. */
function openingLines({ show, showOpening }: Speller, solved: Solved): string[] {
  const { opening, score, random, perfect } = solved;
  if (!score) return [];
  const cost = costOf(solved);
  const best = perfect?.status === "proved" ? "perfect play" : "the best play found";
  return paragraphs(
    `${showOpening(opening)} gives ${scoreText(score)}.`,
    perfect &&
      `It costs ${cost ? `${amount(cost)} guesses a game` : "nothing"} beside ${best}, which starts with ${show(perfect.guess)} and takes ${fixed(perfect.mean!, 4)}.`,
    random && `With any word that fits afterwards, it ${randomText(random)}.`,
  );
}

/** The word to lead with, the rest of the ranking, and the best familiar word if that lacks it. */
function rowsOf({ ranking, familiar }: Solved, lead: Lead | null): GuessValue[] {
  const rows = [lead?.lead ?? [], ranking, familiar ?? []]
    .flat()
    .filter(({ total }) => total !== null);
  return [...new Map(rows.map((row) => [row.guess, row])).values()];
}

export function solutionLines(speller: Speller, solved: Solved): string[] {
  const { lexicon, position, opening, trap } = solved;
  const { clues, candidates, mode, turns } = position;
  const lead = leadOf(solved);
  const nameOf = (guess: string): string => speller.showOpening([guess, ...opening.slice(1)]);
  const couldBe = (guess: string): string => {
    const hopefuls = candidates.filter((word) => word === guess || opening.includes(word));
    if (hopefuls.length === 0) return "no";
    return lexicon.weights ? chance(chanceOf(lexicon, hopefuls, candidates)) : "yes";
  };
  const table = tabulate(rowsOf(solved, lead), [
    [opening.length > 1 ? "Opening" : "Guess", "l", (row) => nameOf(row.guess)],
    ["Expected", "r", (row) => fixed(row.mean!, 4)],
    ["Worst", "r", (row) => String(row.worst)],
    [lexicon.weights ? "Weighted total" : "Total", "r", (row) => whole(row.total!)],
    ["Could be it", "l", (row) => couldBe(row.guess)],
    ["Status", "l", (row) => STATUS_TEXT[row.status]],
  ]);
  const others = alsoFitSentence(lexicon, candidates, alsoFit(lexicon, clues));
  // On the default list, the command has said so already.
  const isShort = lexicon.builtIn !== "everyday" && longerList(lexicon) === "daily";
  const longer = isShort ? " For the daily puzzle, try --answers daily." : "";
  const closing = [
    verdict(speller, solved, others && ", if the answer is on the list"),
    lead && familiarSentence(speller, solved, lead),
  ];
  const top = [
    ...clues.map((clue) => tiles(speller, clue)),
    `${count(candidates.length, "candidate")} and ${guesses(turns)} left, in ${mode} mode${clues.length > 0 ? ":" : "."}`,
    ...(clues.length > 0 ? wrap(candidateList(lexicon, candidates, MAX_NAMED), "  ") : []),
    ...paragraphs(others && others + longer),
  ];
  const trapText = solved.bestTry && trap && trapSentence(speller, trap, opening);
  const reasons = paragraphs(closing.filter(Boolean).join(" "), trapText);
  return spaced(top, table, bestTryLines(speller, solved), [
    ...reasons,
    ...openingLines(speller, solved),
  ]);
}
