// What a user's notebook may hold.
import type { Lexicon } from "../../game/lexicon.ts";
import type { SectionOf } from "../../report/section.ts";
import type { Strategy } from "../../strategy/strategy.ts";
import type { BucketRow } from "../../study/buckets.ts";
import type { OpenerRow } from "../../study/openers.ts";
import type { GameRow, StrategyRow } from "../../study/runs.ts";
import type { Settings } from "../../study/settings.ts";
import type { Calls } from "../types.ts";

/** The rows of each CSV file so far, by its name, with fields in camel case. */
export type ReportTables = {
  readonly openers: OpenerRow[];
  readonly buckets: BucketRow[];
  readonly strategies: StrategyRow[];
  readonly games: GameRow[];
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Spares users a cast at each field.
} & Readonly<Record<string, Record<string, any>[]>>;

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
