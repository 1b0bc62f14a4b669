import type { Lexicon } from "../game/lexicon.ts";
import { alphabetical } from "../game/spelling.ts";

export interface LetterRow {
  readonly letter: string;
  /** The answers that contain it. */
  readonly answers: number;
  readonly share: number;
  /** The answers that have it in each place. */
  readonly places: readonly number[];
}

/** The answers' letters, commonest first. */
export function countLetters(lexicon: Lexicon): LetterRow[] {
  const counts = new Map<string, { answers: number; places: number[] }>();
  for (const word of lexicon.answers) {
    Array.from(lexicon.letters(word)).forEach((letter, place, letters) => {
      if (!counts.has(letter)) counts.set(letter, { answers: 0, places: letters.map(() => 0) });
      const count = counts.get(letter)!;
      count.places[place]++;
      if (letters.indexOf(letter) === place) count.answers++;
    });
  }
  return Array.from(counts, ([letter, { answers, places }]) => ({
    letter,
    answers,
    share: answers / lexicon.answers.length,
    places,
  })).sort((a, b) => b.answers - a.answers || alphabetical(a.letter, b.letter));
}
