import { chanceOf, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { alphabetical } from "../game/spelling.ts";

export interface LetterRow {
  readonly letter: string;
  /** The answers that contain it. */
  readonly answers: number;
  /** Of those answers. */
  readonly weight: number;
  readonly share: number;
  /** The answers that have it in each place. */
  readonly places: readonly number[];
  /** And their weight. */
  readonly placeWeights: readonly number[];
}

/** The answers' letters, commonest first. */
export function countLetters(lexicon: Lexicon): LetterRow[] {
  const counts = new Map<string, { words: string[]; places: string[][] }>();
  for (const word of lexicon.answers) {
    Array.from(lexicon.letters(word)).forEach((letter, place, letters) => {
      if (!counts.has(letter)) counts.set(letter, { words: [], places: letters.map(() => []) });
      const { words, places } = counts.get(letter)!;
      places[place].push(word);
      if (letters.indexOf(letter) === place) words.push(word);
    });
  }
  return Array.from(counts, ([letter, { words, places }]) => ({
    letter,
    answers: words.length,
    weight: weightOf(lexicon, words),
    share: chanceOf(lexicon, words, lexicon.answers),
    places: places.map(({ length }) => length),
    placeWeights: places.map((own) => weightOf(lexicon, own)),
  })).sort((a, b) => b.weight - a.weight || alphabetical(a.letter, b.letter));
}
