// What `solve` prints.
import type { Ranking, Valued } from "../engine/solver.ts";
import type { Position } from "../game/position.ts";
import { count, fixed, guesses, show, STATUS_TEXT, whole, wordList } from "../report/text.ts";
import { tabulate, tiles, wrap } from "./format.ts";

export interface Solution extends Ranking {
  readonly position: Position;
  /** Whether one given word was valued, rather than the best sought. */
  readonly valuing: boolean;
}

const MOST_NAMED = 60;

export function solutionJson({ position, status, ranking }: Solution): object {
  const { mode, candidates } = position;
  const figures = (result?: Valued): object => ({
    guess: result?.guess ?? null,
    total: result?.total ?? null,
    mean: result?.total ? result.total / candidates.length : null,
    worst: result?.worst ?? null,
  });
  return {
    mode,
    candidates: candidates.length,
    status,
    ...figures(ranking[0]),
    ranking: ranking.map((result) => ({
      ...figures(result),
      status: result.status,
      candidate: candidates.includes(result.guess),
    })),
  };
}

function verdict({ position, status, ranking, valuing }: Solution): string {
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

export function solutionLines(solution: Solution): string[] {
  const { clues, candidates, mode, turns } = solution.position;
  const rows = solution.ranking
    .filter(({ total }) => total !== null)
    .map(({ guess, total, worst, status }) => [
      show(guess),
      fixed(total! / candidates.length, 4),
      String(worst),
      whole(total!),
      candidates.includes(guess) ? "yes" : "no",
      STATUS_TEXT[status],
    ]);
  const heading = ["Guess", "Expected", "Worst", "Total", "Could be it", "Status"];
  return [
    ...clues.map(({ guess, pattern }) => tiles(guess, pattern)),
    `${count(candidates.length, "candidate")} and ${guesses(turns)} left, in ${mode} mode${clues.length > 0 ? ":" : "."}`,
    ...(clues.length > 0 ? wrap(wordList(candidates, MOST_NAMED), "  ") : []),
    ...(rows.length > 0 ? ["", ...tabulate("lrrrll", [heading, ...rows])] : []),
    "",
    ...wrap(verdict(solution)),
  ];
}
