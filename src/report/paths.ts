// Where tables and charts go in the report's folder.

export function csvPath(name: string): string {
  return `csv/${name}.csv`;
}

export function chartPaths(id: string): [svg: string, spec: string] {
  return [`charts/${id}.svg`, `charts/${id}.vl.json`];
}

export function pathsFor(tables: readonly string[], charts: readonly string[] = []): string[] {
  return [...tables.map(csvPath), ...charts.flatMap(chartPaths)];
}
