import { quote } from "../text/quote.ts";
import { type Fold, parseFold } from "./fold.ts";
import { InputError, requireObject, requireText, requireWords, wrongValue } from "./input-error.ts";
import { colour, type Letters, type Pattern } from "./pattern.ts";
import { alphabetical, lengthOf, normalise, tilesOf } from "./spelling.ts";

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 12;
export const MAX_ANSWERS = 60_000;
export const MAX_GUESSES = 250_000;

export interface WordLists {
  readonly answers: readonly string[];
  /** Further words that may be guessed. The answers always may. */
  readonly guesses?: readonly string[];
  /** Letters that count as one: `accents`, or pairs such as `ς=σ`. */
  readonly fold?: string;
}

/** The answers and the dictionary of one game: validated, lower case, distinct and alphabetical. */
export class Lexicon implements WordLists {
  readonly answers: readonly string[];
  /** Every word that may be guessed, the answers among them. */
  readonly guesses: readonly string[];
  readonly fold: string;
  /** Tiles in each word. */
  readonly length: number;
  /** Whether the words have a dotless ı, as in Turkish, whose capital is I; that of i is İ. */
  readonly turkic: boolean;

  readonly #foldTile: Fold;
  /** A word for each string of letters. Of spellings that fold together, an answer's comes first. */
  readonly #byLetters = new Map<string, string>();
  /** Only for words that can't stand for their own letters, which saves most lists the arrays. */
  readonly #letters = new Map<string, string[]>();
  readonly #answers: ReadonlySet<string>;

  constructor(lists: WordLists) {
    const { answers, guesses = [], fold = "" } = requireObject(lists, "a lexicon's lists");
    requireWords(answers, "the answers");
    requireWords(guesses, "the guesses");
    requireText(fold, "the fold rules");
    if (answers.length === 0) throw new InputError("There are no answers. Give at least one word.");
    this.fold = fold;
    this.#foldTile = parseFold(fold);
    this.length = lengthOf(normalise(answers[0]));
    if (this.length < MIN_LENGTH || this.length > MAX_LENGTH) {
      throw new InputError(
        `${quote(answers[0])} has ${this.length} letters. Use words of ${MIN_LENGTH} to ${MAX_LENGTH}.`,
      );
    }
    this.answers = this.#add(answers);
    this.guesses = [...this.answers, ...this.#add(guesses)].sort(alphabetical);
    this.#answers = new Set(this.answers);
    this.turkic = this.guesses.some((word) => word.includes("ı"));
    if (this.answers.length > MAX_ANSWERS || this.guesses.length > MAX_GUESSES) {
      throw new InputError(
        `${this.answers.length} answers and ${this.guesses.length} guesses are too many. Use at most ${MAX_ANSWERS} and ${MAX_GUESSES}.`,
      );
    }
  }

  /** The dictionary's spelling of what someone typed, if it is a word. */
  find(typed: string): string | undefined {
    requireText(typed, "a word");
    const lookUp = (word: string): string | undefined =>
      this.#byLetters.get(this.lettersOf(word).join(""));
    // People also type KITAP for kitap, where the keyboard has no İ.
    return (
      lookUp(normalise(typed.trim(), this.turkic)) ?? lookUp(normalise(typed.trim(), !this.turkic))
    );
  }

  /** As `find`, but a word that the dictionary lacks is spelt as the dictionary would. */
  spell(typed: string): string {
    return this.find(typed) ?? normalise(typed.trim(), this.turkic);
  }

  isAnswer(word: string): boolean {
    return this.#answers.has(word);
  }

  /** The letters that a normalised word's tiles count as. It need not be in the dictionary. */
  lettersOf(word: string): string[] {
    return tilesOf(requireText(word, "a word")).map(this.#foldTile);
  }

  /** As `lettersOf`, but quick for a word of the dictionary. */
  letters(word: string): Letters {
    if (!this.fold && word.length === this.length) return word;
    return this.#letters.get(word) ?? this.lettersOf(word);
  }

  /** The pattern that one normalised word gets against another. */
  pattern(guess: string, answer: string): Pattern {
    return colour(
      this.letters(requireText(guess, "a guess")),
      this.letters(requireText(answer, "an answer")),
    );
  }

  /** Plain data from which the same lexicon can be made again, in a worker or in the page. */
  toJSON(): Required<WordLists> {
    const guesses = this.guesses.filter((word) => !this.isAnswer(word));
    return { answers: this.answers, guesses, fold: this.fold };
  }

  /** Files the words, and returns those that were new. */
  #add(words: readonly string[]): string[] {
    const added: string[] = [];
    for (const word of words.map((each) => normalise(each)).sort(alphabetical)) {
      const length = lengthOf(word);
      if (length !== this.length) {
        throw new InputError(
          `${quote(word)} has ${length} letters, but the first answer has ${this.length}. Use words of one length.`,
        );
      }
      const letters = this.fold || word.length !== length ? this.lettersOf(word) : null;
      const key = letters ? letters.join("") : word;
      if (this.#byLetters.has(key)) continue;
      this.#byLetters.set(key, word);
      if (letters) this.#letters.set(word, letters);
      added.push(word);
    }
    return added;
  }
}

export function requireLexicon(value: unknown): Lexicon {
  if (value instanceof Lexicon) return value;
  throw wrongValue(value, "the lexicon", "one made by new Lexicon({ answers })");
}
