import { readdirSync, readFileSync } from "node:fs";
import type { Metafile } from "esbuild";
import { FONTS } from "./letter-shapes.ts";

/** The licences of the packages in some bundles, and of the fonts, as a comment. Equal terms are given once. */
export function noticesOf(metafiles: readonly Metafile[]): string {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])
    .concat(FONTS.map((name) => `node_modules/@fontsource/${name}`));
  const namesByText = new Map<string, string[]>();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : `Licence: ${license}`;
    const tidy = text.replaceAll("\r", "").replaceAll("*/", "* /").trim();
    // The fonts' licences differ only in their first lines.
    const [, holder = "", terms] = /^(.*\n\n(?=This Font))?([^]*)/.exec(tidy)!;
    namesByText.set(terms, [
      ...(namesByText.get(terms) ?? []),
      holder ? `${name}: ${holder.trim()}` : name,
    ]);
  }
  const notices = Array.from(namesByText, ([text, names]) => `${names.join("\n")}\n\n${text}`);
  return `/*! This build includes the following packages.\n\n${notices.join("\n\n---\n\n")}\n*/\n`;
}
