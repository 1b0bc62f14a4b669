export type Exact = number | "all" | "none";

/** The report's options, with the defaults filled in. */
export interface Settings {
  readonly words: readonly string[];
  readonly opener: string;
  /** The reader's own fixed openings. */
  readonly openings: readonly (readonly string[])[];
  readonly seed: number;
  readonly maxGuesses: number;
  readonly exact: Exact;
  /** In seconds; 0 for none. */
  readonly timeLimit: number;
}
