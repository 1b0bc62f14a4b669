// Plain JavaScript, so that a run with a fresh build doesn't wait for a TypeScript loader.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";

/** Written last by a build. */
export const STAMP = "dist/.built";

/** @type {(path: string) => number} */
function newest(path) {
  const found = statSync(path);
  const inside = found.isDirectory()
    ? readdirSync(path).map((name) => newest(`${path}/${name}`))
    : [];
  return Math.max(found.mtimeMs, ...inside);
}

/** @type {(product: string, sources: string[]) => boolean} */
export function isStale(product, sources) {
  const built = statSync(product, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some((source) => newest(source) > built);
}

/** What a build runs or bundles, beyond the package's own dependencies. */
const BUILD_TOOLS = ["assemblyscript", "esbuild", "fontkit", "tsx", "typescript"];

/**
 * Ends the process, with a plain message, unless all these packages are installed.
 * @type {(names: string[], why: string) => void}
 */
function requirePackages(names, why) {
  const folders = createRequire(import.meta.url).resolve.paths("any") ?? [];
  const missing = names.filter(
    (name) => !folders.some((folder) => existsSync(`${folder}/${name}`)),
  );
  if (missing.length === 0) return;
  process.stderr.write(
    `guesswork: ${why}, and these are not installed: ${missing.join(", ")}. In a checkout, run "npm ci --include=dev". To install the command, see docs/reference/commands.md.\n`,
  );
  process.exit(1);
}

/** @type {() => void} */
export function ensureBuilt() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  requirePackages(Object.keys(dependencies), "It needs some packages to run");
  if (!isStale(STAMP, ["src", "scripts/build", "package.json", "data/vocabulary.json"])) return;
  requirePackages(BUILD_TOOLS, "It must be built, which takes its development dependencies");
  process.stderr.write("Building…\n");
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], {
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(1);
}
