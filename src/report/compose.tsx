// Runs the sections in order, and gathers what they give.
import type { JSX } from "preact";
import { spellerOf } from "../game/speller.ts";
import { PlainBody } from "./plain-body.tsx";
import type { BuiltInResult, Report, ReportInput, ReportSection } from "./report.ts";
import type { Finding, SectionResult, Table } from "./section.ts";
import { tableOf } from "./table.ts";

export interface Composed extends Omit<BuiltInResult, keyof SectionResult> {
  readonly id: string;
  readonly title: string;
  readonly body: JSX.Element;
  readonly tables: ReadonlyMap<string, Table>;
  readonly findings: readonly Finding[];
}

export interface Composition {
  readonly report: Report;
  readonly sections: readonly Composed[];
  /** For the terminal and for programs. */
  readonly findings: readonly Placed[];
  /** For the top of the page. */
  readonly takeaways: readonly Placed[];
}

/** With the id of the section that tells the rest. */
type Placed = Finding & { readonly section: string };

function inOrder(
  sections: readonly Composed[],
  findingsOf: (section: Composed) => readonly Finding[],
): Placed[] {
  return sections
    .flatMap((each) => findingsOf(each).map((finding) => ({ ...finding, section: each.id })))
    .sort((a, b) => Number(b.first ?? false) - Number(a.first ?? false));
}

export async function compose(
  input: ReportInput,
  list: readonly ReportSection[],
  onSection: (report: Report, section: Composed) => void = () => {},
): Promise<Composition> {
  const allTables = new Map<string, Table>();
  const done = new Map<unknown, unknown>();
  const report: Report = {
    ...input,
    ...spellerOf(input.lexicon),
    tables: allTables,
    once<T>(work: (report: Report) => T): T {
      if (!done.has(work)) done.set(work, work(report));
      return done.get(work) as T;
    },
  };

  // A failure is heard when its section asks for the work.
  for (const { early } of list) if (early) report.once(early).catch(() => {});

  const sections: Composed[] = [];
  for (const section of list) {
    const { id, title } = section;
    const result = await section.compute(report);
    const tables = new Map(
      Object.entries(result.tables ?? {}).map(([name, given]) => [name, tableOf(given)]),
    );
    for (const [name, table] of tables) {
      // Two sections may offer one table, but not two tables under one name.
      if (!allTables.has(name)) allTables.set(name, { about: title, ...table });
      else if (allTables.get(name)!.rows !== table.rows)
        throw new Error(`Two tables are named ${name}.`);
    }
    const body = result.body ?? <PlainBody section={section} result={result} tables={tables} />;
    sections.push({ ...result, id, title, body, tables, findings: result.findings ?? [] });
    onSection(report, sections.at(-1)!);
  }

  return {
    report,
    sections,
    findings: inOrder(sections, ({ findings }) => findings),
    takeaways: inOrder(sections, ({ takeaways, findings }) => takeaways ?? findings),
  };
}
