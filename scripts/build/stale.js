// Plain JavaScript, so that a run with a fresh build doesn't wait for a TypeScript loader.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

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

/** @type {() => void} */
export function ensureBuilt() {
  if (!isStale(STAMP, ["src", "scripts/build", "package.json"])) return;
  process.stderr.write("Building…\n");
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], {
    stdio: ["ignore", 2, 2],
  });
}
