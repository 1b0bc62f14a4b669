import { STOPPED } from "../../engine/crew.ts";
import type { Status } from "../../engine/solver.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Mode } from "../../game/mode.ts";
import { isWin, type Pattern } from "../../game/pattern.ts";
import type { Position } from "../../game/position.ts";
import { greysReused, yellowsUnmoved } from "../../strategy/habits.ts";
import type { Appraisal, Appraiser } from "./appraiser.ts";
import type { Replay } from "./replay.ts";

export type Slip =
  | { readonly kind: "grey-reused" | "yellow-unmoved"; readonly letters: readonly string[] }
  | { readonly kind: "hope-over-split" | "certain-win-lost"; readonly better: string };

export interface Turn {
  readonly guess: string;
  readonly pattern: Pattern;
  readonly before: number;
  readonly after: number;
  readonly bitsExpected: number;
  readonly bitsGained: number;
  /** The guess itself, if none is better. */
  readonly best: string;
  /** Expected guesses given away by the choice. */
  readonly cost: number;
  /** Expected guesses saved by the pattern. */
  readonly luck: number;
  readonly status: Status;
  readonly slips: readonly Slip[];
}

export interface GameReview {
  readonly line: number;
  readonly answer: string | null;
  readonly mode: Mode;
  readonly solved: boolean;
  /** Not solved, with guesses still to spare. */
  readonly unfinished: boolean;
  readonly patterns: readonly Pattern[];
  readonly added: readonly string[];
  /** Expected guesses before the first. Null for a grid without words. */
  readonly par: number | null;
  /** Empty for a grid without words. */
  readonly turns: readonly Turn[];
}

function slipsOf(lexicon: Lexicon, replay: Replay, turn: number, best: string): Slip[] {
  const { guess } = replay.clues[turn];
  if (best === guess) return [];
  const { candidates } = replay.positions[turn];
  const earlier = replay.clues.slice(0, turn);
  const greys = greysReused(lexicon, guess, earlier);
  const yellows = yellowsUnmoved(lexicon, guess, earlier);
  const slips: Slip[] = [];
  if (greys.length > 0) slips.push({ kind: "grey-reused", letters: greys });
  if (yellows.length > 0) slips.push({ kind: "yellow-unmoved", letters: yellows });
  if (turn > 0 && candidates.includes(guess) && !candidates.includes(best)) {
    slips.push({ kind: "hope-over-split", better: best });
  }
  return slips;
}

/** `usual` is the opening of the game's mode with no words added. */
export async function reviewGame(
  lexicon: Lexicon,
  appraiser: Appraiser,
  replay: Replay,
  usual: Position,
  maxGuesses: number,
): Promise<GameReview> {
  const { record, clues, positions, answer, mode, added } = replay;
  const played: Appraisal[] = [];
  const bests: Appraisal[] = [];
  for (const [i, position] of positions.entries()) {
    const best = await appraiser.best(position, usual);
    if (i < clues.length) played.push(await appraiser.played(position, clues[i].guess));
    // Where the best is not proved, the guess played may even beat it.
    bests.push(played[i]?.total <= best.total ? { ...played[i], proved: best.proved } : best);
  }
  const sizeAt = (i: number): number => positions[i]?.candidates.length ?? 1;
  const expectedAt = (i: number): number => (bests[i]?.total ?? 0) / sizeAt(i);

  const turns: Turn[] = [];
  for (const [i, { guess, pattern }] of clues.entries()) {
    const slips = slipsOf(lexicon, replay, i, bests[i].guess);
    const better = await appraiser.safeGuess(positions[i], maxGuesses - i, played[i], bests[i]);
    if (better !== null && better !== STOPPED) slips.push({ kind: "certain-win-lost", better });
    const proved =
      better !== STOPPED && [played[i], ...bests.slice(i, i + 2)].every((each) => each.proved);
    turns.push({
      guess,
      pattern,
      before: sizeAt(i),
      after: sizeAt(i + 1),
      bitsExpected: appraiser.entropy(positions[i], guess),
      bitsGained: Math.log2(sizeAt(i) / sizeAt(i + 1)),
      best: bests[i].guess,
      cost: (played[i].total - bests[i].total) / sizeAt(i),
      luck: played[i].total / sizeAt(i) - 1 - expectedAt(i + 1),
      status: proved ? "proved" : "best-found",
      slips,
    });
  }

  const patterns = record.guesses ? clues.map(({ pattern }) => pattern) : record.patterns!;
  const solved = isWin(patterns.at(-1)!) && patterns.length <= maxGuesses;
  const unfinished = !solved && patterns.length < maxGuesses;
  const par = turns.length > 0 ? expectedAt(0) : null;
  return { line: record.line, answer, mode, solved, unfinished, patterns, added, par, turns };
}
