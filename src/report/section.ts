// What a section gives the report. The built-in ones and those of users' notebooks give the same.
import type { GivenTable } from "./table.ts";

/** A main result, for the top of the page and for the terminal. */
export interface Finding {
  /** With no full stop. */
  readonly headline: string;
  readonly text: string;
  /** Whether it goes before the findings of earlier sections. */
  readonly first?: boolean;
}

export interface SectionResult {
  /** Plain text. A blank line, or the next string, starts a paragraph. */
  readonly text?: string | readonly string[];
  /** Each becomes csv/NAME.csv. */
  readonly tables?: Readonly<Record<string, GivenTable>>;
  /** Vega-Lite specs. */
  readonly charts?: readonly object[];
  readonly findings?: readonly Finding[];
}

/** A question, and the way to its answer. */
export interface SectionOf<Given, Result extends SectionResult = SectionResult> {
  /** Its anchor in the page. */
  readonly id: string;
  readonly title: string;
  compute(given: Given): Result | Promise<Result>;
}
