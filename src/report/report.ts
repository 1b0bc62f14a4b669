import type { History } from "../analysis/review/review-games.ts";
import type { Study } from "../analysis/study.ts";

/** Where a word list came from. */
export interface Source {
  /** A built-in list's name, or a file's name without its folder. */
  readonly name: string;
  readonly builtIn: boolean;
  readonly size: number;
  /** Of the words, in alphabetical order, each followed by a line feed. */
  readonly sha256: string;
  /** How the file was read. */
  readonly notes: readonly string[];
}

/** All that the page and its files are made from. */
export interface Report extends Study {
  readonly version: string;
  readonly sources: { readonly answers: Source; readonly guesses: Source };
  /** In seconds; 0 for none. */
  readonly timeLimit: number;
  readonly history: History | null;
}
