import { listOf } from "../text/prose.ts";
import { type Reword, rewording, type Terms } from "../text/terms.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Clue } from "./pattern.ts";
import { capitals, isRightToLeft } from "./spelling.ts";

/** How prose writes the words of one lexicon. The capital of i depends on its language. */
export interface Speller {
  readonly capitals: (word: string) => string;
  /** In capitals, one for each square of a row. */
  readonly showTiles: (word: string) => string[];
  /** In capitals. A word written from the right is isolated, or it would reorder its neighbours. */
  readonly show: (word: string) => string;
  readonly wordList: (words: readonly string[], most?: number) => string;
  /** In the order that they are played: "SLATE + CRONY". Equations have plus signs of their own. */
  readonly showOpening: (words: readonly string[]) => string;
  /** As they are typed: "CRANE=BBGGB SPILT=BYBYG". */
  readonly showClues: (clues: readonly Clue[]) => string;
  /** Null for a game of words, which are the terms that our prose is written in. */
  readonly terms: Terms | null;
  /** Puts prose in the game's own terms, where its guesses are no words. */
  readonly reword: Reword;
}

type Spelt = Pick<Lexicon, "turkic" | "alphabet" | "listed" | "builtIn">;

function termsOf({ listed, builtIn }: Spelt): Terms | null {
  // The list is sorted, and letters come after digits and most signs.
  const ends = [listed[0], listed.at(-1)!];
  if (ends.every((word) => /^\d+$/.test(word)))
    return { word: builtIn === "primel" ? "prime" : "number", letter: "digit" };
  return ends.every((word) => /^\P{L}+=\P{L}+$/u.test(word))
    ? { word: "equation", letter: "symbol" }
    : null;
}

export function spellerOf(lexicon: Spelt): Speller {
  const { turkic, alphabet } = lexicon;
  const terms = termsOf(lexicon);
  const upper = (word: string): string => capitals(word, turkic);
  const show = (word: string): string =>
    isRightToLeft(word) ? `\u2068${upper(word)}\u2069` : upper(word);
  return {
    capitals: upper,
    showTiles: (word) => alphabet.tilesOf(word).map(upper),
    show,
    terms,
    reword: rewording(terms),
    wordList: (words, most) => listOf(words.map(show), most),
    showOpening: (words) => words.map(show).join(terms?.word === "equation" ? ", then " : " + "),
    showClues: (clues) => clues.map(({ guess, pattern }) => `${show(guess)}=${pattern}`).join(" "),
  };
}
