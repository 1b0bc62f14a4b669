import { quote } from "../text/quote.ts";
import { unknownOptions, warn } from "../text/warning.ts";
import { Alphabet, type NamedTiles } from "./alphabet.ts";
import { type Fold, parseFold } from "./fold.ts";
import { InputError, requireObject, requireText, requireWords, wrongValue } from "./input-error.ts";
import { colour, type Letters, type Pattern } from "./pattern.ts";
import { priorOf, readWeights, type Weights } from "./prior.ts";
import { alphabetical, normalise, withoutLigatures } from "./spelling.ts";

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 12;
export const MAX_ANSWERS = 60_000;
export const MAX_GUESSES = 250_000;

const ASCII = /^[a-z]+$/;

export type Words = readonly string[];

export interface WordLists {
  readonly answers: readonly string[];
  /** Further words that may be guessed. The answers always may. */
  readonly guesses?: readonly string[];
  /** Letters that count as one: `accents`, or pairs such as `ς=σ`. */
  readonly fold?: string;
  /** Runs of characters that are one tile, such as the Welsh `ll`. The longest wins, from the left. */
  readonly tiles?: NamedTiles;
  /** How likely each answer is, beside the others. One that weighs 0 can only be guessed. */
  readonly weights?: Weights | Readonly<Record<string, number>> | null;
  /** Past answers, which can be guessed but can't be the answer. */
  readonly exclude?: readonly string[];
  /** The chance, from 0 to below 1, that the answer is one of those after all. */
  readonly repeats?: number;
  /** Words that a person would think of, commonest first. */
  readonly familiar?: readonly string[] | null;
  /** The built-in list that the answers are, if they are one, so that no message advises it. */
  readonly builtIn?: string | null;
}

const LIST_NAMES: readonly (keyof WordLists)[] = [
  "answers",
  "guesses",
  "fold",
  "tiles",
  "weights",
  "exclude",
  "repeats",
  "familiar",
  "builtIn",
];

/** Lists as a lexicon gives them back. */
export type PlainLists = WordLists & Required<Pick<WordLists, "guesses" | "fold">>;

/** The answers and the dictionary of one game: validated, lower case, distinct and alphabetical. */
export class Lexicon implements WordLists {
  /** The words that can be the answer. */
  readonly answers: readonly string[];
  /** The answers as they were listed, before any was excluded or found to weigh 0. */
  readonly listed: readonly string[];
  /** Each answer's weight as a whole number; null if all weigh 1. */
  readonly weights: Weights | null;
  /** The words of the dictionary that were ruled out, each with its weight if it is put back. */
  readonly excluded: Weights;
  /** The total chance of the past answers. It is lowered where the given one would favour them. */
  readonly repeats: number;
  /** The familiar words of the dictionary, commonest first; null for the answers. */
  readonly familiar: readonly string[] | null;
  readonly builtIn: string | null;
  /** Every word that may be guessed, the answers among them. */
  readonly guesses: readonly string[];
  readonly fold: string;
  readonly tiles: readonly string[];
  /** Tiles in each word. */
  readonly length: number;
  /** Whether the words have a dotless ı, as in Turkish, whose capital is I; that of i is İ. */
  readonly turkic: boolean;

  readonly #alphabet: Alphabet;
  readonly #foldTile: Fold;
  /** A word for each string of letters. Of spellings that fold together, an answer's comes first. */
  readonly #byLetters = new Map<string, string>();
  /** Only a word whose letters differ from its code units has an array, so most lists need none. */
  readonly #letters = new Map<string, Letters>();
  readonly #answers: ReadonlySet<string>;
  /** What `toJSON` needs beyond the words. */
  readonly #given: Partial<WordLists>;
  readonly #givenWeights: Weights | null;

  constructor(lists: WordLists) {
    const { answers, guesses = [], fold = "" } = requireObject(lists, "a lexicon's lists");
    const { weights = null, exclude = [], repeats = 0, familiar, builtIn = null } = lists;
    // A lexicon may be spread into the lists of another.
    const names = [...LIST_NAMES, ...("listed" in lists ? Object.keys(this) : [])];
    unknownOptions(lists, [...new Set(names)], "a Lexicon").forEach(warn);
    requireWords(answers, "the answers");
    requireWords(guesses, "the guesses");
    requireWords(exclude, "the excluded words");
    requireText(fold, "the fold rules");
    if (answers.length === 0) throw new InputError("There are no answers. Give at least one word.");
    this.fold = fold;
    this.#alphabet = new Alphabet(lists.tiles ?? []);
    this.tiles = this.#alphabet.named;
    this.#foldTile = parseFold(fold, this.#alphabet);
    this.length = this.lengthOf(normalise(answers[0]));
    if (this.length < MIN_LENGTH || this.length > MAX_LENGTH) {
      throw new InputError(
        `${quote(answers[0])} has ${this.length} letters. Use words of ${MIN_LENGTH} to ${MAX_LENGTH}.`,
      );
    }
    this.listed = this.#add(answers);
    const further = [...this.#add(guesses), ...this.#add(exclude)];
    this.guesses = [...this.listed, ...further].sort(alphabetical);
    this.turkic = this.guesses.some((word) => word.includes("ı"));
    if (this.listed.length > MAX_ANSWERS || this.guesses.length > MAX_GUESSES) {
      throw new InputError(
        `${this.listed.length} answers and ${this.guesses.length} guesses are too many. Use at most ${MAX_ANSWERS} and ${MAX_GUESSES}.`,
      );
    }

    const find = (word: string): string | undefined => this.#byLetters.get(word) ?? this.find(word);
    const known = (words: readonly string[]): string[] =>
      [...new Set(words.map(find))].filter((word) => word !== undefined);
    const given = weights === null ? null : readWeights(weights, this.listed, find);
    const past = known(exclude);
    const prior = priorOf(this.listed, given, past, repeats);
    this.answers = prior.answers;
    this.weights = prior.weights;
    this.excluded = prior.excluded;
    this.repeats = prior.repeats;
    this.#answers = new Set(this.answers);
    this.familiar = familiar ? known(requireWords(familiar, "the familiar words")) : null;
    this.builtIn = builtIn;
    this.#givenWeights = given;
    this.#given = {
      ...(this.tiles.length > 0 && { tiles: this.tiles }),
      ...(past.length > 0 && { exclude: past, repeats }),
      ...(this.familiar && { familiar: this.familiar }),
      ...(builtIn && { builtIn }),
    };
  }

  /** The dictionary's spelling of what someone typed, if it is a word. */
  find(typed: string): string | undefined {
    requireText(typed, "a word");
    const lookUp = (word: string): string | undefined =>
      this.#byLetters.get(this.lettersOf(word).join(""));
    const word = normalise(typed.trim(), this.turkic);
    // People also type KITAP for kitap, where the keyboard has no İ, and CŒUR for coeur.
    return (
      lookUp(word) ??
      lookUp(normalise(typed.trim(), !this.turkic)) ??
      lookUp(withoutLigatures(word))
    );
  }

  /** As `find`, but a word that the dictionary lacks is spelt as the dictionary would. */
  spell(typed: string): string {
    return this.find(typed) ?? normalise(typed.trim(), this.turkic);
  }

  isAnswer(word: string): boolean {
    return this.#answers.has(word);
  }

  /** 0 for a word that can't be the answer. */
  weightOf(word: string): number {
    return this.weights ? (this.weights.get(word) ?? 0) : Number(this.#answers.has(word));
  }

  get alphabet(): Alphabet {
    return this.#alphabet;
  }

  /** A word's tiles, as they are written. It need not be in the dictionary. */
  tilesOf(word: string): string[] {
    return this.#alphabet.tilesOf(requireText(word, "a word"));
  }

  /** The number of tiles in a word. */
  lengthOf(word: string): number {
    return this.#alphabet.lengthOf(word);
  }

  /** The letters that a normalised word's tiles count as. It need not be in the dictionary. */
  lettersOf(word: string): string[] {
    return this.tilesOf(word).map(this.#foldTile);
  }

  /** As `lettersOf`, but quick for a word of the dictionary. */
  letters(word: string): Letters {
    if (!this.fold && word.length === this.length) return word;
    return this.#letters.get(word) ?? this.lettersOf(word);
  }

  /** The pattern that one normalised word gets against another. */
  pattern(guess: string, answer: string): Pattern {
    const guessed = this.letters(requireText(guess, "a guess"));
    return colour(guessed, this.letters(requireText(answer, "an answer")));
  }

  /** Plain data from which the same lexicon can be made again, in a worker or in the page. */
  toJSON(): PlainLists {
    const listed = new Set(this.listed);
    const guesses = this.guesses.filter((word) => !listed.has(word));
    const weights = this.#givenWeights && { weights: Object.fromEntries(this.#givenWeights) };
    return { answers: this.listed, guesses, fold: this.fold, ...weights, ...this.#given };
  }

  /** Adds words to the dictionary, and returns those that were new. */
  #add(words: readonly string[]): string[] {
    const added: string[] = [];
    const isAsciiKept = [..."abcdefghijklmnopqrstuvwxyz"].every((a) => this.#foldTile(a) === a);
    for (const word of words.map((each) => normalise(each)).sort(alphabetical)) {
      const length = this.lengthOf(word);
      if (length !== this.length) {
        throw new InputError(
          `${quote(word)} has ${length} letters, but the first answer has ${this.length}. Use words of one length.`,
        );
      }
      const isPlain = word.length === length && (!this.fold || (isAsciiKept && ASCII.test(word)));
      const letters = isPlain ? word : this.lettersOf(word);
      const key = typeof letters === "string" ? letters : letters.join("");
      if (this.#byLetters.has(key)) continue;
      this.#byLetters.set(key, word);
      if (this.fold || !isPlain) this.#letters.set(word, letters);
      added.push(word);
    }
    return added;
  }
}

export function requireLexicon(value: unknown): Lexicon {
  if (value instanceof Lexicon) return value;
  throw wrongValue(value, "the lexicon", "one made by new Lexicon({ answers })");
}
