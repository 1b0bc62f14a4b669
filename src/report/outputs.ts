// A section's tables, charts and files, and where they go in the report's folder.
import type { ReportInput, View } from "./report.ts";

export function csvPath(name: string): string {
  return `csv/${name}.csv`;
}

export function chartPaths(id: string): [svg: string, spec: string] {
  return [`charts/${id}.svg`, `charts/${id}.vl.json`];
}

/** The files that a built-in section may write. */
export function outputPaths(view: View, input: ReportInput): string[] {
  const { tables = {}, charts = {}, files = {} } = view.outputs?.(input) ?? {};
  return [
    ...Object.keys(tables).map(csvPath),
    ...Object.keys(charts).flatMap(chartPaths),
    ...Object.keys(files),
  ];
}

/** The outputs by name, without those whose makers have nothing to show. */
export function makeAll<Given, Output>(
  makers: Readonly<Record<string, (given: Given) => Output | null>> | undefined,
  given: Given,
): Map<string, Output> {
  const made = Object.entries(makers ?? {}).map(([name, make]) => [name, make(given)] as const);
  return new Map(made.filter((entry): entry is [string, Output] => entry[1] !== null));
}
