// What a section is given, and what a built-in one is made of.
import type { JSX } from "preact";
import type { PlainLists } from "../game/lexicon.ts";
import type { Speller } from "../game/speller.ts";
import type { Subject } from "../study/settings.ts";
import type { Study } from "../study/study.ts";
import type { Message } from "../text/message.ts";
import type { Chart } from "./charts/chart.ts";
import type { Finding, SectionOf, SectionResult } from "./section.ts";
import type { Table } from "./table.ts";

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

/** All that is known before the study starts. */
export interface ReportInput extends Subject {
  readonly version: string;
  /** What the user calls the report. */
  readonly title?: string;
  /** The text of a licence in data/licences. */
  readonly licence: (name: string) => string;
  /** For the page, which can switch to the daily puzzle. */
  readonly dailyLists: () => PlainLists;
  readonly sources: { readonly answers: Source; readonly guesses: Source };
}

interface Shared extends ReportInput, Speller {
  /** By name, the tables of the sections so far. */
  readonly tables: ReadonlyMap<string, Table>;
}

export type Part = keyof Study;

/** What a view is given: the input, and some parts of the study. */
export type Report<Uses extends Part = never> = Shared & Pick<Study, Uses>;

export interface Props<Uses extends Part = never> {
  readonly report: Report<Uses>;
}

/** A finding is worded once, for the top of the page, the terminal and programs. */
export interface ReportFinding extends Finding {
  /** Figures for the terminal and for programs, to follow the text. */
  readonly detail?: string;
  /** Whether the top of the page goes without it. */
  readonly offPage?: boolean;
}

/**
 * How to make each file of a section, by its name. The names are known before any search, so that a
 * file in the way is found early. A maker gives null where there is nothing to show.
 */
export interface Outputs<Uses extends Part> {
  readonly tables?: Readonly<Record<string, (report: Report<Uses>) => Table | null>>;
  readonly charts?: Readonly<Record<string, (report: Report<Uses>) => Chart | null>>;
  /** By path. */
  readonly files?: Readonly<Record<string, (report: Report<Uses>) => string | null>>;
}

/** A built-in section, which is a view of the study. */
export interface View<Uses extends Part = Part> {
  /** Its anchor in the page. */
  readonly id: string;
  readonly title: string;
  /** It is shown as soon as these parts are ready. */
  readonly uses: readonly Uses[];
  outputs?(input: ReportInput): Outputs<Uses>;
  Body(props: Props<Uses>): JSX.Element;
  findings?(report: Report<Uses>): ReportFinding[];
}

/** A user's section, which computes what it shows. */
export type OwnSection = SectionOf<
  Report,
  SectionResult & { readonly notices: readonly Message[] }
>;
