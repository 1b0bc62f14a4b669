import type { Lexicon } from "./lexicon.ts";

export const QWERTY: readonly string[] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

const NATIONAL: Readonly<Record<string, readonly string[]>> = {
  spanish: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  french: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
};

/** The rows of keys that players of this game are used to. They need not have all its letters. */
export function keysFor({ builtIn, answers: [word] }: Lexicon): readonly string[] {
  if (/^\d+$/.test(word)) return ["1234567890"];
  if (/^[\d+\-*/=]+$/.test(word)) return ["1234567890", "+-*/="];
  return NATIONAL[builtIn ?? ""] ?? QWERTY;
}
