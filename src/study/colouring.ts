import { greatest } from "d3-array";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { hasDouble } from "../strategy/habits.ts";

export interface ColouringExample extends Clue {
  readonly answer: string;
}

/** Words looked at on each side when an example has to be found. */
const SAMPLE = 150;

/** A guess and an answer that show how repeated letters are coloured, as far as the list can. */
export function colouringExample(lexicon: Lexicon): ColouringExample {
  const pair = (guess: string, answer: string): ColouringExample => ({
    guess,
    answer,
    pattern: lexicon.pattern(guess, answer),
  });
  if (lexicon.find("eerie") === "eerie" && lexicon.isAnswer("three")) return pair("eerie", "three");

  const sample = (words: readonly string[]): string[] =>
    words.filter((_, i) => i % Math.ceil(words.length / SAMPLE) === 0);
  // A built-in list may have answers that few have heard of.
  const familiar = lexicon.builtIn && lexicon.familiar?.filter((word) => lexicon.isAnswer(word));
  const known =
    familiar && familiar.length > SAMPLE ? familiar.slice(0, 4 * SAMPLE) : lexicon.answers;
  const doubles = known.filter((word) => hasDouble(lexicon, word));
  const answers = sample(known);
  const pairs = [...sample(doubles), ...answers].flatMap((guess) =>
    answers.map((answer) => pair(guess, answer)),
  );
  return greatest(pairs, ({ guess, pattern }) => {
    const letters = Array.from(lexicon.letters(guess));
    const runsOut = letters.some(
      (letter, i) =>
        pattern[i] === "B" && letters.some((other, j) => other === letter && pattern[j] !== "B"),
    );
    return new Set(pattern).size + (runsOut ? 1.5 : 0);
  })!;
}
