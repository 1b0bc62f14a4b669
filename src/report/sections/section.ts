import type { FunctionComponent } from "preact";
import type { Report } from "../report.ts";

export interface Props {
  readonly report: Report;
}

export interface Section {
  /** Its anchor in the page. */
  readonly id: string;
  readonly question: string;
  readonly Body: FunctionComponent<Props>;
}
