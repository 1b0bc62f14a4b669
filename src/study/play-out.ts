import type { Pool } from "../engine/pool/pool.ts";
import type { Pattern } from "../game/pattern.ts";
import { outcomesOf, type Position } from "../game/position.ts";
import type { Player } from "../strategy/heuristics.ts";
import { addLengths, type Lengths, lengthsOf, type Tree } from "../strategy/tree.ts";

/** Enough tasks to keep the threads evenly busy. */
const TASKS_PER_THREAD = 8;

/** Plays a guess and then each player on from it: trees for `grown`, only lengths for `counted`. */
export async function playOut(
  pool: Pool,
  position: Position,
  guess: string,
  grown: readonly Player[],
  counted: readonly Player[] = [],
  tell?: (done: number) => void,
): Promise<{ trees: Tree[]; lengths: Lengths[] }> {
  const outcomes = outcomesOf(pool.lexicon, position, guess);
  const wins = position.candidates.includes(guess);
  const bySize = [...outcomes].sort((a, b) => b.candidates.length - a.candidates.length);
  const count = Math.min(outcomes.length, pool.size * TASKS_PER_THREAD);
  const batches = Array.from({ length: count }, (_, i) => bySize.filter((_, j) => j % count === i));

  const won = lengthsOf(pool.lexicon, { guess, wins, branches: [] }, position.clues.length + 1);
  let lengths = counted.map(() => won);
  const branches = new Map<Position, Tree[]>();
  let played = 0;
  await pool.map(batches, async (batch) => {
    const result = await pool.run("play", batch, grown, counted);
    batch.forEach((outcome, i) => branches.set(outcome, result.trees[i]));
    lengths = lengths.map((sum, i) => addLengths(sum, result.lengths[i]));
    tell?.(++played / count);
  });

  const trees = grown.map((_, player) => ({
    guess,
    wins,
    branches: outcomes.map((outcome): [Pattern, Tree] => [
      outcome.clues.at(-1)!.pattern,
      branches.get(outcome)![player],
    ]),
  }));
  return { trees, lengths };
}
