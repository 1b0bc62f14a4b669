// Which words the lists may hold.
import { isEdForm, isRegularPlural } from "./forms.ts";
import { isCoarse, OFFENSIVE, SLURS } from "./offensive.ts";
import { scowl, WORD_LIST } from "./sources.ts";

export const SCOWL_STEMS: ReadonlySet<string> = new Set(scowl(60));
const ALL_STEMS = new Set([...SCOWL_STEMS, ...WORD_LIST]);

export function fiveLetters(words: readonly string[]): string[] {
  return [...new Set(words)].filter((word) => /^[a-z]{5}$/.test(word)).sort();
}

export function answersUpTo(size: number): string[] {
  return fiveLetters(scowl(size)).filter(
    (word) =>
      !isRegularPlural(word, SCOWL_STEMS) && !isEdForm(word, SCOWL_STEMS) && !OFFENSIVE.has(word),
  );
}

export const COMMON: readonly string[] = answersUpTo(50);

const ordinary = scowl(60).filter((word) => !isCoarse(word));

/** The dictionary, but for a few words that are only ever guesses. */
export const POLITE: readonly string[] = fiveLetters([...WORD_LIST, ...COMMON, ...ordinary]).filter(
  (word) => !SLURS.has(word),
);

// A word of `common` has passed the tests of its form already.
const isCommon = new Set(COMMON);

/** The words that `daily` is chosen from. */
export const POSSIBLE: readonly string[] = POLITE.filter(
  (word) => isCommon.has(word) || !isRegularPlural(word, ALL_STEMS),
);

/** The game does have answers in -IED, so they don't count. */
export function isPastTense(word: string): boolean {
  return !isCommon.has(word) && isEdForm(word, ALL_STEMS) && !word.endsWith("ied");
}
