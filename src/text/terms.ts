// Our prose speaks of words and letters. A game of equations or numbers has it reworded as it is shown:
//
//   "Play a word that tests letters."   "Play an equation that tests symbols."

/** What a game calls a guess, and one of its tiles. */
export interface Terms {
  readonly word: string;
  readonly letter: string;
}

export type Reword = (text: string) => string;

export const AS_WRITTEN: Reword = (text) => text;

/**
 * What a message quotes is the user's text. So is a term that is part of a flag, a path or a name,
 * as in --words, my-words.txt and The Word Nerd.
 */
const TERM =
  /"[^"]*"|(?<![\p{L}\d_/\\#]|\S\.|\D-)(?:([Aa]) )?(word|letter|dictionary|(?<![\p{L},] )(?:Word|Letter)(?!s? \p{Lu}))(s?)(?![\p{L}\d_/\\]|[-.]\p{L})/gu;

export function rewording(terms: Terms | null): Reword {
  if (!terms) return AS_WRITTEN;
  const all: Readonly<Record<string, string>> = { ...terms, dictionary: "list" };
  return (text) =>
    text
      .replace(/\bdictionary (?=word)/g, "listed ")
      .replace(TERM, (found, article?: string, term?: string, plural?: string) => {
        if (!term) return found;
        const own = all[term.toLowerCase()];
        const cased = /^[A-Z]/.test(term) ? own[0].toUpperCase() + own.slice(1) : own;
        return `${article ? `${article}${/^[aeiou]/.test(own) ? "n" : ""} ` : ""}${cased}${plural}`;
      });
}

/** The elements that hold users' text, names in files, or licences. */
export const VERBATIM: readonly string[] = ["bdi", "code", "pre", "textarea", "h1"];
/** The attributes that are read or spoken. */
export const SPOKEN: readonly string[] = ["aria-label", "placeholder", "title"];
