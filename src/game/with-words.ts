import { Lexicon, type Words } from "./lexicon.ts";
import { lightestOf } from "./prior.ts";

/** The lexicon with further answers and guesses; the same one if there are none. */
export function withWords(base: Lexicon, answers: Words, guesses: Words): Lexicon {
  if (answers.length + guesses.length === 0) return base;
  // An excluded answer gets its own weight back, and an unknown one is as rare as any.
  const lightest = lightestOf(base.weights);
  const added = answers.map((word) => [word, base.excluded.get(word) ?? lightest] as const);
  return new Lexicon({
    ...base,
    answers: [...base.answers, ...answers],
    guesses: [...base.guesses, ...guesses],
    weights: base.weights && new Map([...base.weights, ...added]),
  });
}
