// Slow and obvious twins of the engine, which use nothing but the plain rules.
import { expect } from "vitest";
import { partition } from "../../src/game/candidates.ts";
import { Game } from "../../src/game/game.ts";
import { whyIllegal } from "../../src/game/mode.ts";
import { outcomesOf } from "../../src/game/position.ts";

export const legalGuesses = (lexicon, { clues, mode }) =>
  lexicon.guesses.filter((word) => whyIllegal(lexicon, word, clues, mode) === null);

export function plainScore(lexicon, guess, candidates) {
  const counts = [...partition(lexicon, guess, candidates).values()].map((bucket) => bucket.length);
  const n = candidates.length;
  return {
    entropy: counts.reduce((sum, count) => sum + (count / n) * Math.log2(n / count), 0),
    buckets: counts.length,
    largest: Math.max(...counts),
    expectedRemaining: counts.reduce((sum, count) => sum + count * count, 0) / n,
  };
}

/**
 * Tries every legal guess in every position. Infinity means impossible. If `bounded`, it skips a
 * guess that couldn't be better even if each of its buckets went as well as any can.
 */
export function bruteForce(lexicon, { bounded = false } = {}) {
  const known = new Map();
  function least(position) {
    const { candidates, turns } = position;
    if (turns === 0) return Infinity;
    if (candidates.length === 1) return 1;
    const legal = legalGuesses(lexicon, position);
    const key = `${turns} ${candidates} ${position.mode === "normal" ? "" : legal}`;
    if (!known.has(key)) {
      const options = legal.map((guess) => ({
        guess,
        buckets: partition(lexicon, guess, candidates).size,
      }));
      let best = Infinity;
      for (const { guess, buckets } of options.sort((a, b) => b.buckets - a.buckets)) {
        // With no limit, a guess that tells nothing would go round for ever.
        if (buckets === 1 && (bounded || turns === Infinity)) break;
        if (bounded && 3 * candidates.length - buckets - candidates.includes(guess) >= best)
          continue;
        best = Math.min(best, total(position, guess));
      }
      known.set(key, best);
    }
    return known.get(key);
  }
  function total(position, guess) {
    if (position.turns === 0) return Infinity;
    return outcomesOf(lexicon, position, guess).reduce(
      (sum, next) => sum + least(next),
      position.candidates.length,
    );
  }
  function worst(position, guess) {
    let turns = 1;
    while (total({ ...position, turns }, guess) > total(position, guess)) turns++;
    return turns;
  }
  return { least, total, worst };
}

/** Plays each path as a real game, and checks that together they are one strategy. */
export function replay(lexicon, { clues, candidates, mode, turns }, paths) {
  expect(paths.map((path) => path.at(-1)).sort()).toEqual([...candidates].sort());
  const choices = new Map();
  for (const path of paths) {
    const game = new Game(lexicon, path.at(-1), {
      mode,
      maxGuesses: Math.min(1000, turns + clues.length),
    });
    for (const guess of [...clues.map((clue) => clue.guess), ...path]) {
      const seen = JSON.stringify(game.clues);
      if (!choices.has(seen)) choices.set(seen, guess);
      if (choices.get(seen) !== guess) throw new Error(`Two guesses follow ${seen}.`);
      const result = game.guess(guess);
      if (!result.accepted) throw new Error(`${path}: ${result.reason}`);
    }
    expect(game.state).toBe("won");
  }
  return { total: paths.flat().length, worst: Math.max(...paths.map((path) => path.length)) };
}
