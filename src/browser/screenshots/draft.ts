// A game that was read from a screenshot, as the player corrects it.
import type { Clue } from "../../game/pattern.ts";
import { findGuess } from "../../input/new-words.ts";
import type { Reading } from "../../input/screenshot/read.ts";
import { guesses } from "../../text/prose.ts";
import { answerOf, type Entry, newEntry, recoloured, whyMiscoloured } from "../board/entry.ts";
import type { Page } from "../page.ts";
import { whyNoGuess } from "../parts/controls.tsx";

export interface Draft {
  readonly entry: Entry;
  /** As they are typed. The entry keeps the last that made sense. */
  readonly words: string;
  /** Empty if it is not known. */
  readonly date: string;
}

const wordsIn = (typed: string): string[] => typed.split(/[\s,]+/).filter(Boolean);

export function draftOf({ capitals }: Page, { clues }: Reading, date: string): Draft {
  const words = clues.map(({ guess }) => capitals(guess)).join(" ");
  return { entry: newEntry("normal", clues), words, date };
}

function whyNoWords({ lexicon, maxGuesses }: Page, typed: string): string | null {
  const words = wordsIn(typed);
  if (words.length === 0) return "Type the guesses, or leave this picture out.";
  if (words.length > maxGuesses) return `A game here has at most ${guesses(maxGuesses)}.`;
  return words.map((word) => whyNoGuess(lexicon, word)).find(Boolean) ?? null;
}

/** Null if it can be used. */
export function faultIn(page: Page, { words, entry }: Draft): string | null {
  return whyNoWords(page, words) ?? whyMiscoloured(page, entry);
}

/** A word keeps its colours, and a new one takes those of the word that it replaces. */
export function withWords(page: Page, draft: Draft, read: readonly Clue[], words: string): Draft {
  if (whyNoWords(page, words)) return { ...draft, words };
  const { lexicon } = page;
  const typed = wordsIn(words).map((word) => findGuess(lexicon, word)!);
  const [now, before] = [draft.entry.clues, [...draft.entry.clues, ...read]];
  const clues = typed.map((guess, i) => {
    const replaced = [now, read].find(({ length }) => length === typed.length)?.[i];
    const kept = before.find((clue) => clue.guess === guess) ?? replaced;
    return { guess, pattern: kept?.pattern ?? "B".repeat(lexicon.length) };
  });
  const entry = newEntry("normal", clues);
  // The colours of a row that the picture lacked follow from the answer.
  const isFilled = typed.length > read.length && answerOf(entry) === typed.at(-1);
  return { ...draft, words, entry: isFilled ? recoloured(page, entry) : entry };
}
