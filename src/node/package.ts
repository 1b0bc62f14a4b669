import { readFileSync } from "node:fs";

/** The bundles lie one folder below the package's root, and this file's source two. */
const ROOT = new URL(import.meta.url.endsWith(".ts") ? "../../" : "../", import.meta.url);

export function packageUrl(path: string): URL {
  return new URL(path, ROOT);
}

export function packageText(path: string): string {
  return readFileSync(packageUrl(path), "utf8");
}

export function packageVersion(): string {
  return (JSON.parse(packageText("package.json")) as { version: string }).version;
}
