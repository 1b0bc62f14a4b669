// What `solve` prints.
import { alsoFit, alsoFitSentence } from "../analysis/also-fit.ts";
import { GAME_OVER, trapSentence, winText } from "../analysis/dead-end.ts";
import type { Solved } from "../app/solve.ts";
import { extraText, type Lead, leadOf, STATUS_TEXT, type Valued } from "../engine/search/valued.ts";
import { candidateList } from "../game/candidate-list.ts";
import { chanceOf } from "../game/chance.ts";
import { longerList } from "../game/longer-list.ts";
import type { Speller } from "../game/speller.ts";
import { chance, count, fixed, guesses, whole } from "../text/numbers.ts";
import { tabulate, tiles, wrap } from "./format.ts";

const MOST_NAMED = 60;

/** What a person should make of an unfamiliar best guess. */
function familiarSentence({ show }: Speller, solved: Solved, { lead, beside }: Lead): string {
  const [best] = solved.ranking;
  if (beside) {
    return `The best familiar word is ${show(beside.guess)}, which ${extraText({ lead, beside }, " on average")}.`;
  }
  if (best.worst! < lead.worst!) {
    return `The rarer ${show(best.guess)} has the same average, and needs only ${best.worst} at worst.`;
  }
  const isSure = !solved.familiar && !solved.valuing && solved.status === "proved";
  return isSure ? "No familiar word is sure to win in time." : "";
}

/** `proviso` is for a claim that would read as certainty about the real game. */
function verdict({ show }: Speller, solved: Solved, proviso: string): string {
  const { position, status, ranking, valuing } = solved;
  const word = ranking[0] && show((leadOf(solved)?.lead ?? ranking[0]).guess);
  const strategy = valuing ? `strategy that starts with ${word}` : "strategy";
  switch (status) {
    case "proved":
      return valuing
        ? `Proved${proviso}: no ${strategy} does better.`
        : `Proved${proviso}: no guess does better than ${word}.`;
    case "best-found":
      return "Best found: a real strategy reaches this, but the search stopped before proving that none does better.";
    case "impossible":
      if (position.turns === 0) return `${GAME_OVER} To play on, raise --max-guesses.`;
      return `Impossible: it is proved that no ${strategy} always wins within ${guesses(position.turns)}.`;
    case "unknown":
      return `Unknown: the search stopped before finding a ${strategy} that always wins, or proving that none does. Give it longer.`;
  }
}

/** The best try and the trap, where no win is certain. */
function deadEndLines(speller: Speller, solved: Solved): string[] {
  const { bestTry, trap, valuing } = solved;
  if (!bestTry) return [];
  const word = speller.show(bestTry.guess);
  const subject = valuing
    ? `Played for the best chance, ${word}`
    : `The best try is ${word}, which`;
  const basis =
    bestTry.status === "proved"
      ? "It is proved that no chance is greater."
      : "That is the best found; a longer --time-limit may improve it.";
  const after = valuing ? bestTry.guess : undefined;
  return [
    "",
    ...wrap(`${subject} ${winText(bestTry)}. ${basis}`),
    ...(trap ? wrap(trapSentence(speller, trap, after)) : []),
  ];
}

/** The word to lead with, the rest of the ranking, and the best familiar word if that lacks it. */
function rowsOf({ ranking, familiar }: Solved, lead: Lead | null): Valued[] {
  const rows = [lead?.lead ?? [], ranking, familiar ?? []]
    .flat()
    .filter(({ total }) => total !== null);
  return [...new Map(rows.map((row) => [row.guess, row])).values()];
}

export function solutionLines(speller: Speller, solved: Solved): string[] {
  const { lexicon, position } = solved;
  const { clues, candidates, mode, turns } = position;
  const lead = leadOf(solved);
  const couldBe = (guess: string): string => {
    if (!candidates.includes(guess)) return "no";
    return lexicon.weights ? chance(chanceOf(lexicon, [guess], candidates)) : "yes";
  };
  const rows = rowsOf(solved, lead).map(({ guess, total, mean, worst, status }) => [
    speller.show(guess),
    fixed(mean!, 4),
    String(worst),
    whole(total!),
    couldBe(guess),
    STATUS_TEXT[status],
  ]);
  const heading = [
    "Guess",
    "Expected",
    "Worst",
    lexicon.weights ? "Weighted total" : "Total",
    "Could be it",
    "Status",
  ];
  const others = alsoFitSentence(lexicon, candidates, alsoFit(lexicon, clues));
  const longer =
    others && longerList(lexicon) === "daily" ? " For the daily puzzle, try --answers daily." : "";
  const closing = [
    verdict(speller, solved, others && ", if the answer is on the list"),
    lead && familiarSentence(speller, solved, lead),
  ];
  return [
    ...clues.map((clue) => tiles(speller, clue)),
    `${count(candidates.length, "candidate")} and ${guesses(turns)} left, in ${mode} mode${clues.length > 0 ? ":" : "."}`,
    ...(clues.length > 0 ? wrap(candidateList(lexicon, candidates, MOST_NAMED), "  ") : []),
    ...(others ? wrap(others + longer) : []),
    ...(rows.length > 0 ? ["", ...tabulate("lrrrll", [heading, ...rows])] : []),
    "",
    ...wrap(closing.filter(Boolean).join(" ")),
    ...deadEndLines(speller, solved),
  ];
}
