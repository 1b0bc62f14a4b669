// A task about another list of answers: which openers tell as much there as a given one.
import { rollup, sum } from "d3-array";
import { weightOf } from "../../game/chance.ts";
import { Lexicon, type PlainLists } from "../../game/lexicon.ts";
import { partition, positionAfter } from "../../game/position.ts";
import type { Scores } from "../../strategy/scores.ts";
import { Kernel } from "../host/kernel.ts";
import { createWorkspace } from "../host/workspace.ts";

/** Far more than rounding, so that no tie is missed. */
const MARGIN = 1e-6;

const bitsIn = (chance: number): number => (chance > 0 ? -chance * Math.log2(chance) : 0);

/** Calls back for each different letter of a word, with a bit for each place that it has. */
function eachLetter(word: string, use: (letter: string, places: number) => void): void {
  for (let first = 0; first < word.length; first++) {
    if (word.indexOf(word[first]) < first) continue;
    let places = 0;
    for (let i = first; i < word.length; i++) places |= Number(word[i] === word[first]) << i;
    use(word[first], places);
  }
}

/**
 * Gives the most entropy that a guess could have. Its letters tell no more together than they do one
 * by one, and a letter's colours depend only on where the answer has that letter.
 */
export function entropyCeiling(lexicon: Lexicon): (guess: string) => number {
  const { answers } = lexicon;
  const whole = weightOf(lexicon, answers);
  const chances = new Map<string, number[]>();
  for (const answer of answers) {
    eachLetter(answer, (letter, places) => {
      if (!chances.has(letter)) chances.set(letter, [1]);
      const [own, chance] = [chances.get(letter)!, lexicon.weightOf(answer) / whole];
      own[places] = (own[places] ?? 0) + chance;
      own[0] -= chance;
    });
  }

  const copies = (places: number): number => places.toString(2).replaceAll("0", "").length;
  const bitsOf = (letter: string, guessed: number): number => {
    const outcomes = rollup(
      (chances.get(letter) ?? []).flatMap((chance, places) => ({ chance, places })),
      (same) => sum(same, ({ chance }) => chance),
      ({ places }) => `${places & guessed} ${Math.min(copies(places), copies(guessed))}`,
    );
    return sum(outcomes.values(), bitsIn);
  };
  const known: Record<string, number[]> = {};
  return (guess) => {
    let bits = 0;
    eachLetter(guess, (letter, places) => {
      bits += (known[letter] ??= [])[places] ??= bitsOf(letter, places);
    });
    return bits;
  };
}

/** Scores only the guesses that could do as well as `own`, or all if it is not one of them. */
export function scoreRivals(_: Kernel, lists: PlainLists, own: string): Scores {
  const bare = new Lexicon({ ...lists, guesses: [] });
  const buckets = partition(bare, own, lists.guesses.includes(own) ? bare.answers : []).values();
  const whole = weightOf(bare, bare.answers);
  const toBeat = sum(buckets, (words) => bitsIn(weightOf(bare, words) / whole));
  const ceiling = entropyCeiling(bare);
  const guesses = lists.guesses.filter((guess) => ceiling(guess) >= toBeat - MARGIN);
  const isWhole = guesses.every((guess) => bare.isAnswer(guess));
  const lexicon = isWhole ? bare : new Lexicon({ ...lists, guesses });
  const kernel = new Kernel(lexicon, createWorkspace(lexicon, 1, 0));
  return kernel.open(positionAfter(lexicon, [], "normal", Infinity)).score(guesses);
}
