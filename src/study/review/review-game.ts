import type { Status } from "../../engine/search/values.ts";
import { bitsOf, chanceOf, likeliestFirst, meanOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Mode } from "../../game/mode.ts";
import type { Pattern } from "../../game/pattern.ts";
import { type Labels, labelsOf, type Place, placeOf } from "../../game/played-game.ts";
import { candidatesAfter, partition, type Position } from "../../game/position.ts";
import { greysReused, yellowsUnmoved } from "../../strategy/habits.ts";
import type { Typical } from "../difficulty.ts";
import type { Best, Evaluation, Evaluator } from "./evaluator.ts";
import type { Fault, Judgement } from "./judgement.ts";
import type { Replay } from "./replay.ts";

export type Slip =
  | { readonly kind: "grey-reused" | "yellow-unmoved"; readonly letters: readonly string[] }
  | {
      readonly kind: "hope-over-split" | "certain-win-lost";
      readonly better: string;
      /** A familiar word that does what `better` does, if one is known. */
      readonly familiar: string | null;
    };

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
  /** The best word that a person would think of. The guess itself counts as one. */
  readonly familiar: string;
  /** What that word would have cost. */
  readonly familiarCost: number;
  /** Expected guesses saved by the pattern. */
  readonly luck: number;
  readonly status: Status;
  readonly slips: readonly Slip[];
  /** What a player is told. It is in no document or table. */
  readonly judgement: Judgement;
}

export interface GameReview extends Place, Labels {
  readonly answer: string | null;
  readonly mode: Mode;
  readonly solved: boolean;
  /** Not solved, with guesses still to spare. */
  readonly unfinished: boolean;
  /** The guesses that were played. */
  readonly length: number;
  /** Empty for a game that is known only by its score. */
  readonly patterns: readonly Pattern[];
  /** Empty for a game without words. */
  readonly guesses: readonly string[];
  /** The guesses that were our own hints. */
  readonly hinted: readonly string[];
  readonly added: readonly string[];
  /** Expected guesses before the first. Null where there are no turns. */
  readonly par: number | null;
  /** Empty for a game without words, and for one that there was no time to review. */
  readonly turns: readonly Turn[];
  /** How a typical person does on the answer. Null where that is not known. */
  readonly typical: Typical | null;
}

function slipsOf(
  lexicon: Lexicon,
  { clues: earlier, candidates }: Position,
  guess: string,
  { guess: best, total, familiar }: Best,
): Slip[] {
  if (best === guess) return [];
  const greys = greysReused(lexicon, guess, earlier);
  const yellows = yellowsUnmoved(lexicon, guess, earlier);
  const slips: Slip[] = [];
  if (greys.length > 0) slips.push({ kind: "grey-reused", letters: greys });
  if (yellows.length > 0) slips.push({ kind: "yellow-unmoved", letters: yellows });
  if (earlier.length > 0 && candidates.includes(guess) && !candidates.includes(best)) {
    const serves = familiar.total <= total && !candidates.includes(familiar.guess);
    slips.push({ kind: "hope-over-split", better: best, familiar: serves ? familiar.guess : null });
  }
  return slips;
}

/** So few words can be named, and with so few the chance that a guess wins is what counts. */
const FEW_WORDS = 6;

function faultOf(lexicon: Lexicon, position: Position, guess: string, better: string): Fault {
  const { clues, candidates } = position;
  if (clues.length === 0) return { kind: "other" };
  const [hopes, shouldHope] = [guess, better].map((word) => candidates.includes(word));
  const isFew = candidates.length <= FEW_WORDS;
  if (hopes && !shouldHope) return { kind: "hope" };
  if (hopes) {
    const isRarer = 2 * lexicon.weightOf(guess) <= lexicon.weightOf(better);
    return { kind: (isFew && isRarer) || candidates.length === 2 ? "unlikely" : "other" };
  }
  if (candidatesAfter(lexicon, clues, [guess]).length > 0)
    return { kind: isFew && shouldHope ? "unlisted" : "other" };
  // A good splitter may well waste a tile, so that is a fault only if the better word wastes none,
  // and the guess fails to tell the candidates apart.
  const [greys, yellows, ...excuses] = [guess, better].flatMap((word) =>
    [greysReused, yellowsUnmoved].map((wasted) => wasted(lexicon, word, clues)),
  );
  const { size } = partition(lexicon, guess, candidates);
  if (excuses.flat().length === 0 && size < Math.max(2, candidates.length)) {
    if (greys.length > 0) return { kind: "grey", letters: greys };
    if (yellows.length > 0) return { kind: "yellow", letters: yellows };
  }
  return { kind: isFew && shouldHope ? "caution" : "other" };
}

/** `usual` is the opening of the game's mode with no words added. */
export async function reviewGame(
  lexicon: Lexicon,
  evaluator: Evaluator,
  replay: Replay,
  usual: Position,
  maxGuesses: number,
): Promise<GameReview> {
  const { clues } = replay;
  const positions = replay.positions();
  const played: Evaluation[] = [];
  const bests: Best[] = [];
  const found: Best[] = [];
  for (const [i, position] of positions.entries()) {
    const best = await evaluator.best(position, usual);
    found.push(best);
    if (i < clues.length) played.push(await evaluator.played(position, clues[i].guess));
    // Where the best is not proved, the guess played may even beat it.
    const orPlayed = (other: Evaluation): Evaluation =>
      played[i]?.total <= other.total ? played[i] : other;
    bests.push({ ...orPlayed(best), proved: best.proved, familiar: orPlayed(best.familiar) });
  }
  const expectedAt = (i: number): number => bests[i]?.mean ?? 0;

  const turns: Turn[] = [];
  for (const [i, { guess, pattern }] of clues.entries()) {
    const before = positions[i].candidates;
    const after = positions[i + 1]?.candidates ?? [guess];
    const costOf = ({ total }: Evaluation): number =>
      meanOf(lexicon, total - bests[i].total, before);
    const position = { ...positions[i], clues: clues.slice(0, i) };
    const slips = slipsOf(lexicon, position, guess, bests[i]);
    const yardstick = await evaluator.yardstick(positions[i], maxGuesses - i, played[i], found[i]);
    const safe = await evaluator.safeGuess(positions[i], maxGuesses - i, played[i], bests[i]);
    if (safe) slips.push({ kind: "certain-win-lost", ...safe });
    const proved =
      safe !== undefined && [played[i], ...bests.slice(i, i + 2)].every((each) => each.proved);
    turns.push({
      guess,
      pattern,
      before: before.length,
      after: after.length,
      bitsExpected: evaluator.entropy(positions[i], guess),
      bitsGained: bitsOf(lexicon, after, before),
      best: bests[i].guess,
      cost: costOf(played[i]),
      familiar: bests[i].familiar.guess,
      familiarCost: Math.max(0, costOf(bests[i].familiar)),
      luck: played[i].mean - 1 - expectedAt(i + 1),
      status: proved ? "proved" : "best-found",
      slips,
      judgement: {
        ...yardstick,
        isRough: yardstick.isRough || !proved,
        fault: faultOf(lexicon, position, guess, yardstick.better ?? guess),
        hit: before.includes(guess) ? chanceOf(lexicon, [guess], before) : 0,
        left: after.length <= FEW_WORDS ? likeliestFirst(lexicon, after) : [],
      },
    });
  }
  const par = turns.length > 0 ? expectedAt(0) : null;
  return { ...resultOf(replay, maxGuesses), par, turns };
}

/** What is known of a game with no search. */
export function resultOf(replay: Replay, maxGuesses: number): GameReview {
  const { record, clues, answer, mode, added } = replay;
  const { length, won: solved } = record;
  const guesses = clues.map(({ guess }) => guess);
  const patterns = record.guesses ? clues.map(({ pattern }) => pattern) : (record.patterns ?? []);
  const unfinished = !solved && patterns.length > 0 && length < maxGuesses;
  const hinted = guesses.filter((_, i) => record.hinted?.includes(record.guesses![i]));
  const outcome = { solved, unfinished, length, guesses, patterns, hinted };
  const figures = { par: null, turns: [], typical: null };
  return { ...labelsOf(record), ...placeOf(record), ...outcome, answer, mode, added, ...figures };
}

/** Whether a game has words, but there was no time to review it. */
export function isUnreached({ guesses, turns }: GameReview): boolean {
  return guesses.length > turns.length;
}

export type ReportedTurn = {
  [Field in Exclude<keyof Turn, "judgement">]: Turn[Field] | null;
} & Pick<Turn, "pattern" | "slips">;

/** A game's turns, with null for all that is not known. */
export function reportedTurns({ turns, guesses, patterns }: GameReview): readonly ReportedTurn[] {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It is named to be left out.
  if (turns.length > 0) return turns.map(({ judgement, ...turn }) => turn);
  return patterns.map((pattern, i) => ({
    guess: guesses.at(i) ?? null,
    pattern,
    before: null,
    after: null,
    bitsExpected: null,
    bitsGained: null,
    best: null,
    cost: null,
    familiar: null,
    familiarCost: null,
    luck: null,
    status: guesses.length > 0 ? "unknown" : null,
    slips: [],
  }));
}
