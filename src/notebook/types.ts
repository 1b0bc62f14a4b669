// What a user's notebook may hold.
import type { BucketRow } from "../analysis/buckets.ts";
import type { OpenerRow } from "../analysis/openers.ts";
import type { Calls } from "../calls/types.ts";
import type { Status } from "../engine/search/valued.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import type { SectionOf } from "../report/section.ts";
import type { GameRow } from "../report/sections/strategies/run.ts";
import type { Settings } from "../report/settings.ts";
import type { Row } from "../report/table.ts";
import type { Strategy } from "../strategy/strategy.ts";

export interface StrategyRow {
  readonly strategy: string;
  readonly mode: Mode;
  readonly opener: string;
  readonly games: number;
  readonly totalGuesses: number | null;
  readonly meanGuesses: number | null;
  readonly failures: number | null;
  readonly worst: number | null;
  readonly status: Status | null;
}

/** The rows of each CSV file so far, by its name, with fields in camel case. */
export type ReportTables = {
  readonly openers: OpenerRow[];
  readonly buckets: BucketRow[];
  readonly strategies: StrategyRow[];
  readonly games: GameRow[];
} & Readonly<Record<string, Row[]>>;

/** What a section's `compute` is given. The calls use the report's lexicon, threads and options. */
export interface SectionContext extends Calls {
  readonly lexicon: Lexicon;
  readonly options: Settings;
  readonly tables: ReportTables;
}

export type Section = SectionOf<SectionContext>;

export interface Notebook {
  readonly strategies?: readonly Strategy[];
  readonly sections?: readonly Section[];
}
