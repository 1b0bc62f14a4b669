// What a player in the middle of a game is told: a familiar word, and a letter of it.
import { greatest, sort, sum } from "d3-array";
import type { BoardsAdvice } from "../engine/search/boards/advise.ts";
import type { Recommendation } from "../engine/search/values.ts";
import { type Board, type BoardsClue, boardsAfter } from "../game/boards.ts";
import { chanceOf, likeliestFirst, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { whyIllegal } from "../game/mode.ts";
import { candidatesAfter, type Position } from "../game/position.ts";
import { bestWord } from "../strategy/scores.ts";
import { bucketRows, entropyOf } from "./buckets.ts";

export interface Hint {
  readonly guess: string;
  /** With the best play found from here. Null if the word was chosen by its entropy alone. */
  readonly winChance: number | null;
  /** The guesses still to expect, this one among them. Null unless a win is certain. */
  readonly mean: number | null;
  /** Whether the other way, to hope or to split, is known to do about as well. */
  readonly isClose: boolean;
}

/** Differences in guesses, and in the chance of winning, that are not worth a player's worry. */
const CLOSE = { mean: 0.05, winChance: 0.005 };

/** Null if the search has no word yet. `other` is the best guess of the other way. */
export function hintOf(best: Recommendation, other?: Recommendation): Hint | null {
  const sure = best.familiar ?? best.ranking.at(0);
  const figures = sure
    ? { guess: sure.guess, winChance: 1, mean: sure.mean }
    : best.bestTry && { guess: best.bestTry.guess, winChance: best.bestTry.winChance, mean: null };
  if (!figures) return null;
  const rival = other && hintOf(other);
  const isClose =
    figures.mean === null
      ? figures.winChance - (rival?.winChance ?? -1) < CLOSE.winChance
      : (rival?.mean ?? Infinity) - figures.mean < CLOSE.mean;
  return { ...figures, isClose };
}

/** A rough hint is judged on a sample of the candidates, and works out about so many patterns. */
const MAX_SAMPLE = 300;
const ROUGH_PATTERNS = 6000;

/** How evenly a word's letters part the candidates into those with them and those without. */
function coverage(lexicon: Lexicon, candidates: readonly string[]): (word: string) => number {
  const lettersIn = (word: string): Set<string> => new Set(Array.from(lexicon.letters(word)));
  const whole = weightOf(lexicon, candidates);
  const shares = new Map<string, number>();
  for (const word of candidates) {
    for (const letter of lettersIn(word))
      shares.set(letter, (shares.get(letter) ?? 0) + lexicon.weightOf(word) / whole);
  }
  const spread = (share: number = 0): number => share * (1 - share);
  return (word) => sum(lettersIn(word), (letter) => spread(shares.get(letter)));
}

/** A familiar word with a high entropy. It needs no search and no worker, and so is ready at once. */
export function roughHint(lexicon: Lexicon, { candidates, clues, mode, turns }: Position): Hint {
  const unsearched = { winChance: null, mean: null, isClose: false };
  const likeliest = likeliestFirst(lexicon, candidates);
  if (turns === 1 || candidates.length <= 2) return { guess: likeliest[0], ...unsearched };
  const step = Math.ceil(candidates.length / MAX_SAMPLE);
  const sample = likeliest.filter((_, i) => i % step === 0);
  const merit = coverage(lexicon, sample);
  const familiar = new Set([likeliest[0], ...(lexicon.familiar ?? lexicon.listed)]);
  const tried: string[] = [];
  for (const word of sort(familiar, (one) => -merit(one))) {
    if (tried.length * sample.length >= ROUGH_PATTERNS) break;
    if (!whyIllegal(lexicon, word, clues, mode)) tried.push(word);
  }
  const bits = Float64Array.from(tried, (word) => entropyOf(bucketRows(lexicon, word, sample)));
  return { guess: bestWord(lexicon, tried, bits, candidates), ...unsearched };
}

export interface LetterHint {
  readonly letter: string;
  /** From 0, for a letter that has been played and is worth moving. Null for a new letter. */
  readonly place: number | null;
  /** That the answer has it, and has it there if there is a place. */
  readonly chance: number;
}

/**
 * The letter of a guess that halves the candidates best: a new one, if any could be in the answer.
 * There is none if each has been green in its place.
 */
export function letterToTest(
  lexicon: Lexicon,
  { clues, candidates }: Pick<Position, "clues" | "candidates">,
  guess: string,
): LetterHint | undefined {
  const played = new Set(clues.flatMap((clue) => lexicon.lettersOf(clue.guess)));
  const tests = lexicon.lettersOf(guess).flatMap((letter, i): LetterHint | [] => {
    const isPlaced = clues.some(
      (clue) => clue.pattern[i] === "G" && lexicon.lettersOf(clue.guess)[i] === letter,
    );
    if (isPlaced) return [];
    const place = played.has(letter) ? i : null;
    const having = candidates.filter((word) => {
      const letters = Array.from(lexicon.letters(word));
      return place === null ? letters.includes(letter) : letters[place] === letter;
    });
    return { letter, place, chance: chanceOf(lexicon, having, candidates) };
  });
  return greatest(tests, meritOfTest);
}

export function meritOfTest({ chance, place }: LetterHint): number {
  return chance === 0 ? -1 : chance * (1 - chance) + Number(place === null);
}

/** Where no answer fits a board, the dictionary's words that do are added to the answers. */
export function fittingBoards(
  lexicon: Lexicon,
  count: number,
  clues: readonly BoardsClue[],
): { boards: Board[]; added: string[] } {
  const added: string[] = [];
  const boards = boardsAfter(lexicon, count, clues).map((board) => {
    if (board.solved || board.candidates.length > 0) return board;
    const candidates = candidatesAfter(lexicon, board.clues, lexicon.guesses);
    added.push(...candidates);
    return { ...board, candidates };
  });
  return { boards, added };
}

/** The player of sampled games takes little care of the limit, so only many losses are a warning. */
const AT_RISK = 0.75;

/** Null if the game can't be won. A rare word is named only for the sake of a win. */
export function boardsHintOf({
  ranking,
  familiar,
  bestTry,
}: Omit<BoardsAdvice, "own">): Hint | null {
  const quick = familiar ?? ranking.at(0);
  if (bestTry && (!quick || bestTry.winChance < AT_RISK))
    return { guess: bestTry.guess, winChance: bestTry.winChance, mean: null, isClose: false };
  return quick ? { guess: quick.guess, winChance: null, mean: quick.mean, isClose: false } : null;
}
