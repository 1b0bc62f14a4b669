// What `solve` prints.
import type { Solved } from "../app/solve.ts";
import { STATUS_TEXT } from "../engine/search/valued.ts";
import type { Speller } from "../game/speller.ts";
import { count, fixed, guesses, whole } from "../text/numbers.ts";
import { tabulate, tiles, wrap } from "./format.ts";

const MOST_NAMED = 60;

function verdict({ show }: Speller, { position, status, ranking, valuing }: Solved): string {
  const word = ranking[0] && show(ranking[0].guess);
  const strategy = valuing ? `strategy that starts with ${word}` : "strategy";
  switch (status) {
    case "proved":
      return valuing
        ? `Proved: no ${strategy} does better.`
        : `Proved: no guess does better than ${word}.`;
    case "best-found":
      return "Best found: a real strategy reaches this, but the search stopped before proving that none does better.";
    case "impossible":
      return `Impossible: it is proved that no ${strategy} always wins within ${guesses(position.turns)}. Try a higher --max-guesses.`;
    case "unknown":
      return `Unknown: the search stopped before finding a ${strategy} that always wins, or proving that none does. Give it longer.`;
  }
}

export function solutionLines(speller: Speller, solution: Solved): string[] {
  const { show, wordList } = speller;
  const { clues, candidates, mode, turns } = solution.position;
  const rows = solution.ranking
    .filter(({ total }) => total !== null)
    .map(({ guess, total, mean, worst, status }) => [
      show(guess),
      fixed(mean!, 4),
      String(worst),
      whole(total!),
      candidates.includes(guess) ? "yes" : "no",
      STATUS_TEXT[status],
    ]);
  const heading = ["Guess", "Expected", "Worst", "Total", "Could be it", "Status"];
  return [
    ...clues.map((clue) => tiles(speller, clue)),
    `${count(candidates.length, "candidate")} and ${guesses(turns)} left, in ${mode} mode${clues.length > 0 ? ":" : "."}`,
    ...(clues.length > 0 ? wrap(wordList(candidates, MOST_NAMED), "  ") : []),
    ...(rows.length > 0 ? ["", ...tabulate("lrrrll", [heading, ...rows])] : []),
    "",
    ...wrap(verdict(speller, solution)),
  ];
}
