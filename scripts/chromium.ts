import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The first program on the PATH with any of these names. */
export function onPath(names: readonly string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const CHROMIUM: string | undefined = process.env.CHROMIUM ?? onPath(NAMES);

export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error("Chromium was not found. Install it, or name it in $CHROMIUM.");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: CHROMIUM, args });
}
