// What a built-in section is given, and what more than a user's section it may give back.
import type { JSX } from "preact";
import type { OpenerRow } from "../study/openers.ts";
import type { Progress } from "../study/progress.ts";
import type { Pool } from "../engine/pool/pool.ts";
import type { Lexicon, PlainLists, WordLists } from "../game/lexicon.ts";
import type { Speller } from "../game/speller.ts";
import type { ReadGames } from "../input/games.ts";
import type { Strategy } from "../strategy/strategy.ts";
import type { Message } from "../text/message.ts";
import type { FromSections } from "./page-data.ts";
import type { Finding, SectionOf, SectionResult, Table } from "./section.ts";
import type { Settings } from "./settings.ts";

/** Where a word list came from. */
export interface Origin {
  /** A built-in list's name, or a file's name without its folder. */
  readonly name: string;
  readonly builtIn: boolean;
  /** How the file was read. */
  readonly notes: readonly Message[];
}

export interface Source extends Origin {
  readonly size: number;
  /** Of the words, in alphabetical order, each followed by a line feed. */
  readonly sha256: string;
}

export interface BuiltInAnswers extends Pick<WordLists, "answers" | "weights"> {
  readonly name: string;
}

/** All that is known before the first section. */
export interface ReportInput {
  readonly lexicon: Lexicon;
  readonly options: Settings;
  readonly version: string;
  /** The text of a licence in data/licences. */
  readonly licence: (name: string) => string;
  /** For the page, which can switch to the daily puzzle. */
  readonly dailyLists: () => PlainLists;
  /** The answers of each built-in list, for the report to compare their best openers. */
  readonly builtInAnswers: () => readonly BuiltInAnswers[];
  readonly sources: { readonly answers: Source; readonly guesses: Source };
  /** Every guess by entropy, on which the defaults depend. */
  readonly openers: readonly OpenerRow[];
  readonly played: ReadGames | null;
  /** The user's own. */
  readonly strategies: readonly Strategy[];
  /** Whether the user chose which openers get exact totals, and so is content to wait for them. */
  readonly namesOpeners: boolean;
  readonly pool: Pool;
  readonly progress: Progress;
}

export interface Report extends ReportInput, Speller {
  /** By name, the tables of the sections so far. */
  readonly tables: ReadonlyMap<string, Table>;
  /** The result of work that several sections need. It is done for the first to ask. */
  once<T>(work: (report: Report) => T): T;
}

export interface BuiltInResult extends SectionResult {
  /** Stands in for the plain layout of text, charts and tables. */
  readonly body?: JSX.Element;
  /** What the top of the page tells a player, in place of the findings and with no term to learn. */
  readonly takeaways?: readonly Finding[];
  /** The picture that the page opens with. */
  readonly picture?: JSX.Element;
  /** Other files to write and offer, by path. */
  readonly files?: Readonly<Record<string, string>>;
  /** For the interactive parts. */
  readonly page?: Partial<FromSections>;
  /** For whoever made the report, not for its readers. */
  readonly notices?: readonly Message[];
}

export interface ReportSection extends SectionOf<Report, BuiltInResult> {
  /** The files that it may write, so that one in the way is found before any search. */
  paths?(input: ReportInput): readonly string[];
  /** Work for `report.once` that begins before any section, to overlap with the search. */
  readonly early?: (report: Report) => Promise<unknown>;
}

export interface Props<Given extends Report = Report> {
  readonly report: Given;
}
