// A program's lexicon doesn't say where its words came from, so they are compared with our lists.
import { Lexicon } from "../game/lexicon.ts";
import { loweredRepeatsNote } from "../input/past-answers.ts";
import { BUILT_IN_NAMES, builtInList, type BuiltInName, familiarWords } from "../node/built-in.ts";
import { warn } from "../text/warning.ts";

export interface Recognised {
  readonly answers: BuiltInName | undefined;
  readonly guesses: BuiltInName | "answers" | undefined;
}

export function recognise(lexicon: Lexicon): Recognised {
  const { listed, guesses, excluded } = lexicon;
  const isMadeOf = (words: readonly string[], ...parts: Iterable<string>[]): boolean => {
    const whole = new Set(parts.flatMap((part) => [...part]));
    return whole.size === words.length && words.every((word) => whole.has(word));
  };
  const names = lexicon.length === 5 ? BUILT_IN_NAMES : [];
  const lists = names.map((name) => ({ name, words: builtInList(name) }));
  const dictionaries = [{ name: "answers" as const, words: [] }, ...lists];
  return {
    answers: lists.find(({ words }) => words.length === listed.length && isMadeOf(listed, words))
      ?.name,
    guesses: dictionaries.find(({ words }) => isMadeOf(guesses, words, listed, excluded.keys()))
      ?.name,
  };
}

const completed = new WeakMap<Lexicon, Lexicon>();

/** Adds what the commands add to the same lists: the familiar words, and a built-in list's name. */
export function withDefaults(lexicon: Lexicon): Lexicon {
  if (completed.has(lexicon)) return completed.get(lexicon)!;
  const lowered = loweredRepeatsNote(lexicon);
  if (lowered) warn(lowered);
  const { answers, guesses } = recognise(lexicon);
  const isOurs = guesses === "all" || answers === "all";
  const familiar = lexicon.familiar ?? (isOurs ? familiarWords() : null);
  const isSame = familiar === lexicon.familiar && !answers;
  const made = isSame ? lexicon : new Lexicon({ ...lexicon.toJSON(), familiar, builtIn: answers });
  completed.set(lexicon, made);
  return made;
}
