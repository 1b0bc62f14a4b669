import type { Lexicon } from "../game/lexicon.ts";
import type { ReadGames } from "../input/games.ts";
import type { Strategy } from "../strategy/strategy.ts";
import type { NamedList, OpenerRow } from "./openers.ts";

export type Exact = number | "all" | "none";

/** The report's options, with the defaults filled in. */
export interface Settings {
  readonly words: readonly string[];
  readonly opener: string;
  /** The reader's own fixed openings. */
  readonly openings: readonly (readonly string[])[];
  readonly seed: number;
  readonly maxGuesses: number;
  /** With more than one, the report has a section on so many. */
  readonly boards: number;
  readonly exact: Exact;
  /** In seconds; 0 for none. */
  readonly timeLimit: number;
}

/** The modes that a study compares. */
export const REPORT_MODES = ["normal", "hard"] as const;

export type ReportMode = (typeof REPORT_MODES)[number];

/** What a study is of. */
export interface Subject {
  readonly lexicon: Lexicon;
  readonly options: Settings;
  /** Every guess by entropy, on which the default options depend. */
  readonly openers: readonly OpenerRow[];
  readonly played: ReadGames | null;
  /** The user's own. */
  readonly strategies: readonly Strategy[];
  /** Whether the user chose which openers get exact totals, and so is content to wait for them. */
  readonly namesOpeners: boolean;
  /** The built-in lists to compare it with. */
  readonly otherLists: readonly NamedList[];
  /** Why the lists are too large for exact search, or null. */
  readonly whyNoSearch: string | null;
}
