// Shows each section in turn, as soon as its parts of the study are ready.
import { sort } from "d3-array";
import type { JSX } from "preact";
import { spellerOf } from "../game/speller.ts";
import type { PendingStudy } from "../study/study.ts";
import type { Message } from "../text/message.ts";
import { makeAll } from "./outputs.ts";
import { ChartsContext } from "./parts/figure.tsx";
import { PlainBody } from "./plain-body.tsx";
import type { OwnSection, Part, Report, ReportFinding, ReportInput, View } from "./report.ts";
import { rewordData } from "./reword.ts";
import { type Table, tableOf } from "./table.ts";

export interface Composed {
  readonly id: string;
  readonly title: string;
  /** Whether a user wrote it, so that its prose is left as it is. */
  readonly isOwn?: boolean;
  readonly body: JSX.Element;
  readonly tables: ReadonlyMap<string, Table>;
  /** Other files to write and offer, by path. */
  readonly files: ReadonlyMap<string, string>;
  readonly findings: readonly ReportFinding[];
  /** For whoever made the report, not for its readers. */
  readonly notices: readonly Message[];
}

/** With the id of the section that tells the rest. */
type Placed = ReportFinding & { readonly section: string };

export interface Composition {
  readonly report: Report<Part>;
  readonly sections: readonly Composed[];
  /** For the terminal and for programs. */
  readonly findings: readonly Placed[];
  /** The same findings as the top of the page has them. */
  readonly takeaways: readonly Placed[];
}

function showView(view: View, report: Report<Part>): Composed {
  const { id, title, Body } = view;
  const { tables, charts = {}, files } = view.outputs?.(report) ?? {};
  const body = (
    <ChartsContext.Provider value={(chart) => charts[chart](report)}>
      <Body report={report} />
    </ChartsContext.Provider>
  );
  const findings = rewordData(view.findings?.(report) ?? [], report.reword);
  const made = { tables: makeAll(tables, report), files: makeAll(files, report) };
  return { id, title, body, ...made, findings, notices: [] };
}

async function showOwn(section: OwnSection, report: Report): Promise<Composed> {
  const { id, title } = section;
  const result = await section.compute(report);
  const { findings = [], notices } = result;
  const tables = new Map(
    Object.entries(result.tables ?? {}).map(([name, given]) => [name, tableOf(given)]),
  );
  const body = <PlainBody section={section} result={result} tables={tables} />;
  return { id, title, isOwn: true, body, tables, files: new Map(), findings, notices };
}

export async function compose(
  input: ReportInput,
  study: PendingStudy,
  list: readonly (View | OwnSection)[],
  onSection: (report: Report, section: Composed) => void = () => {},
): Promise<Composition> {
  const tables = new Map<string, Table>();
  const report = { ...input, ...spellerOf(input.lexicon), tables } as unknown as Report<Part>;
  const awaitParts = async (parts: readonly Part[]): Promise<void> => {
    for (const part of parts) Object.assign(report, { [part]: await study[part] });
  };

  const sections: Composed[] = [];
  for (const section of list) {
    await awaitParts("uses" in section ? section.uses : (Object.keys(study) as Part[]));
    const shown = "uses" in section ? showView(section, report) : await showOwn(section, report);
    // Two sections may offer the same table.
    for (const [name, table] of shown.tables) tables.set(name, { about: shown.title, ...table });
    sections.push(shown);
    onSection(report, shown);
  }
  await awaitParts(Object.keys(study) as Part[]);

  const placed = sort(
    sections.flatMap(({ id, findings }) => findings.map((each) => ({ ...each, section: id }))),
    ({ first }) => !first,
  );
  const findings = placed.map((each) => ({
    ...each,
    text: each.detail ? `${each.text} ${each.detail}` : each.text,
  }));
  const takeaways = placed.filter(({ offPage }) => !offPage);
  return { report, sections, findings, takeaways };
}
