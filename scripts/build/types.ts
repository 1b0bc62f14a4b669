import ts from "typescript";

/** Writes the declarations of the package's exports. Checking them is `npm run lint`'s job. */
export function buildTypes(): void {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  ts.createProgram(["src/index.ts"], {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: "src",
    outDir: "dist/types",
  }).emit();
}
