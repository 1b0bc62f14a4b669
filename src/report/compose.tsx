// Runs the sections in order, and gathers what they give.
import type { JSX } from "preact";
import { spellerOf } from "../game/speller.ts";
import { PlainBody } from "./plain-body.tsx";
import type { Answer, Report, ReportInput, ReportSection } from "./report.ts";
import type { Finding, SectionResult, Table } from "./section.ts";
import { tableOf } from "./table.ts";

export interface Composed extends Omit<Answer, keyof SectionResult> {
  readonly id: string;
  readonly title: string;
  readonly body: JSX.Element;
  readonly tables: ReadonlyMap<string, Table>;
  readonly findings: readonly Finding[];
}

export interface Composition {
  readonly report: Report;
  readonly sections: readonly Composed[];
  /** In the order that they are shown, each with the id of the section that tells the rest. */
  readonly findings: readonly (Finding & { readonly section: string })[];
}

export async function compose(
  input: ReportInput,
  list: readonly ReportSection[],
): Promise<Composition> {
  const allTables = new Map<string, Table>();
  const done = new Map<unknown, Promise<unknown>>();
  const report: Report = {
    ...input,
    ...spellerOf(input.lexicon),
    tables: allTables,
    once<T>(work: (report: Report) => Promise<T>): Promise<T> {
      if (!done.has(work)) done.set(work, work(report));
      return done.get(work) as Promise<T>;
    },
  };

  const sections: Composed[] = [];
  for (const section of list) {
    const { id, title } = section;
    const answer = await section.compute(report);
    const tables = new Map(
      Object.entries(answer.tables ?? {}).map(([name, given]) => [name, tableOf(given)]),
    );
    for (const [name, table] of tables) allTables.set(name, { about: title, ...table });
    const body = answer.body ?? <PlainBody section={section} result={answer} tables={tables} />;
    sections.push({ ...answer, id, title, body, tables, findings: answer.findings ?? [] });
  }

  const findings = sections
    .flatMap(({ id, findings }) => findings.map((finding) => ({ ...finding, section: id })))
    .sort((a, b) => Number(b.first ?? false) - Number(a.first ?? false));
  return { report, sections, findings };
}
