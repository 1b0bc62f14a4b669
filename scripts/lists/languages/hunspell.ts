// A Hunspell dictionary: its headwords, and the forms that one affix makes of each.
import { readFileSync } from "node:fs";

interface Affix {
  readonly isSuffix: boolean;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
  /** Whether the form may stand alone. */
  readonly isWhole: boolean;
}

export interface Headword {
  readonly word: string;
  /** How many classes of affixes and compounds it takes. */
  readonly classes: number;
  forms(): string[];
}

function linesOf(name: string, file: string): string[] {
  const text = readFileSync(
    new URL(`../../../node_modules/${name}/${file}`, import.meta.url),
    "utf8",
  );
  return text.split(/\r?\n/);
}

export function headwordsOf(name: string): Headword[] {
  const rules = linesOf(name, "index.aff").map((line) => line.trim().split(/\s+/));
  const setting = (key: string): string | undefined => rules.find(([first]) => first === key)?.[1];
  const flag = setting("FLAG") === "long" ? /../gu : /./gu;
  const flagsIn = (text: string = ""): string[] => text.match(flag) ?? [];
  const barred = ["FORBIDDENWORD", "ONLYINCOMPOUND"].map(setting);
  const isBarred = (flags: readonly string[]): boolean => flags.some((one) => barred.includes(one));

  const affixes = new Map<string, Affix[]>();
  for (const [kind, key, strip, added, condition = "."] of rules) {
    if (kind !== "SFX" && kind !== "PFX") continue;
    // The first line of a class only counts its rules.
    if (!affixes.has(key)) {
      affixes.set(key, []);
      continue;
    }
    const [add, further] = added.split("/");
    if (/[^\p{L}0]/u.test(add)) continue;
    affixes.get(key)!.push({
      isSuffix: kind === "SFX",
      strip: strip === "0" ? "" : strip,
      add: add === "0" ? "" : add,
      condition: new RegExp(kind === "SFX" ? `${condition}$` : `^${condition}`),
      isWhole: !isBarred(flagsIn(further)),
    });
  }

  const formOf = (word: string, { isSuffix, strip, add, condition, isWhole }: Affix): string[] => {
    if (!isWhole || !(isSuffix ? word.endsWith(strip) : word.startsWith(strip))) return [];
    if (!condition.test(word)) return [];
    return [
      isSuffix ? word.slice(0, word.length - strip.length) + add : add + word.slice(strip.length),
    ];
  };
  return linesOf(name, "index.dic").flatMap((line) => {
    const [, word, text] = /^(\p{L}+)(?:\/(\S*))?(?:\t|\s*$)/u.exec(line) ?? [];
    const flags = flagsIn(text);
    if (word === undefined || isBarred(flags)) return [];
    const forms = (): string[] =>
      flags.flatMap((key) => affixes.get(key) ?? []).flatMap((affix) => formOf(word, affix));
    return { word, classes: flags.length, forms };
  });
}
