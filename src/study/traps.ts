import { greatest, group, index, max, mean, sum } from "d3-array";
import { meanOver } from "../game/chance.ts";
import { familiarTo } from "../game/familiar.ts";
import { familiesOf } from "../game/families.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { alphabetical } from "../game/spelling.ts";
import { HEURISTICS } from "../strategy/heuristics.ts";
import type { Described } from "../strategy/strategy.ts";
import type { GameRow, Run } from "./runs.ts";

/** How the rules of thumb fare on some answers. */
export interface Hardness {
  readonly meanNormal: number;
  readonly meanHard: number;
  readonly worstHard: number;
  readonly failuresHard: number;
}

export const HARDNESS = ["meanNormal", "meanHard", "worstHard", "failuresHard"] as const;

export interface HardAnswerRow extends Hardness {
  readonly answer: string;
}

/** Answers that differ in one place alone. */
export interface FamilyRow extends Hardness {
  /** The shared letters, with _ for the place that varies. */
  readonly family: string;
  readonly size: number;
  readonly words: readonly string[];
}

export interface Traps {
  /** Those that cost most in hard mode first. */
  readonly families: readonly FamilyRow[];
  /** Hardest first. */
  readonly answers: readonly HardAnswerRow[];
  /** The game where hard mode hurts a strategy most. */
  readonly trapped: { readonly hard: GameRow; readonly normal: GameRow } | null;
}

const MIN_FAMILY = 3;

function rateAnswer(answer: string, games: readonly GameRow[]): HardAnswerRow {
  const lengths = (mode: string): number[] =>
    games.filter((game) => game.mode === mode).map((game) => game.guesses);
  return {
    answer,
    meanNormal: mean(lengths("normal"))!,
    meanHard: mean(lengths("hard"))!,
    worstHard: max(lengths("hard"))!,
    failuresHard: games.filter((game) => game.mode === "hard" && !game.solved).length,
  };
}

function findFamilies(lexicon: Lexicon, answers: readonly HardAnswerRow[]): FamilyRow[] {
  const rows = index(answers, (row) => row.answer);
  return familiesOf(lexicon, [...rows.keys()], MIN_FAMILY)
    .map(({ family, words }) => ({
      family,
      size: words.length,
      meanNormal: meanOver(lexicon, words, (word) => rows.get(word)!.meanNormal),
      meanHard: meanOver(lexicon, words, (word) => rows.get(word)!.meanHard),
      worstHard: max(words, (word) => rows.get(word)!.worstHard)!,
      failuresHard: sum(words, (word) => rows.get(word)!.failuresHard),
      words: words.toSorted(alphabetical),
    }))
    .sort(
      (a, b) =>
        b.failuresHard - a.failuresHard ||
        b.worstHard - a.worstHard ||
        b.size - a.size ||
        b.meanHard - a.meanHard ||
        alphabetical(a.family, b.family),
    );
}

/** Answers are rated by these alone, so that no seed, time limit or notebook changes a rating. */
export const RATERS: readonly Described[] = HEURISTICS.filter(({ usesChance }) => !usesChance);

/** What goes wrong in hard mode. */
export function findTraps(lexicon: Lexicon, runs: readonly Run[]): Traps {
  const games = runs
    .filter(({ strategy }) => RATERS.includes(strategy))
    .flatMap((run) => run.games);
  const byAnswer = group(games, (game) => game.answer);
  const answers = Array.from(byAnswer, ([answer, own]) => rateAnswer(answer, own)).sort(
    (a, b) =>
      b.meanHard - a.meanHard || b.worstHard - a.worstHard || alphabetical(a.answer, b.answer),
  );
  const twins = games
    .filter((game) => game.mode === "hard")
    .map((hard) => ({
      hard,
      normal: byAnswer
        .get(hard.answer)!
        .find((game) => game.mode === "normal" && game.strategy === hard.strategy)!,
    }))
    .filter(({ hard, normal }) => hard.guesses > normal.guesses);
  const hurt = ({ hard, normal }: (typeof twins)[number]): number =>
    (!hard.solved && normal.solved ? 1000 : 0) + 1.1 * hard.guesses - normal.guesses;
  // A familiar and likely answer makes a better example, and so, other things being equal, do familiar words.
  const isFamiliar = familiarTo(lexicon, lexicon.answers);
  const rareWords = ({ path }: GameRow): number => sum(path, (word) => Number(!isFamiliar(word)));
  const trapped = greatest(
    twins,
    (twin) =>
      hurt(twin) +
      (isFamiliar(twin.hard.answer) ? 100 : 0) +
      Math.log(twin.hard.weight) -
      (rareWords(twin.hard) + rareWords(twin.normal)) / 1000,
  );
  return { families: findFamilies(lexicon, answers), answers, trapped: trapped ?? null };
}
