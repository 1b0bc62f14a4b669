// The answer may not be on the list, so a list's last few candidates are never the whole story.
import { byFamiliarity } from "../game/familiar.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { candidatesAfter } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import { agree } from "../text/prose.ts";

/** With more candidates than this, nobody takes them for all that there are. */
const FEW = 10;
const MAX_NAMED = 12;

/** The dictionary words that fit the clues but can't be the answer, familiar ones first. */
export function alsoFit(lexicon: Lexicon, clues: readonly Clue[]): string[] {
  if (clues.length === 0) return [];
  const others = lexicon.guesses.filter((word) => !lexicon.isAnswer(word));
  return candidatesAfter(lexicon, clues, others).sort(byFamiliarity(lexicon));
}

/** Empty unless few candidates are left, and other words fit too. */
export function alsoFitSentence(
  lexicon: Lexicon,
  candidates: readonly string[],
  others: readonly string[],
): string {
  if (candidates.length > FEW) return "";
  const { wordList } = spellerOf(lexicon);
  const sentence = (isExcluded: boolean, one: string, many: string): string[] => {
    const words = others.filter((word) => lexicon.excluded.has(word) === isExcluded);
    return words.length > 0 ? [`${wordList(words, MAX_NAMED)} ${agree(words, one, many)}.`] : [];
  };
  return [
    ...sentence(
      false,
      "fits too, but is not on the list of answers",
      "fit too, but are not on the list of answers",
    ),
    ...sentence(true, "fits too, but is excluded", "fit too, but are excluded"),
  ].join(" ");
}
