/** Latin, Greek and Cyrillic without marks, where one code unit is always one character. */
const SIMPLE = /^[\x20-\x7e\xa0-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f]*$/;

export function isSimple(word: string): boolean {
  return SIMPLE.test(word);
}

let segmenter: Intl.Segmenter | undefined;

/** A word's user-perceived characters. They are its tiles, unless an `Alphabet` names others. */
export function charactersOf(word: string): string[] {
  if (isSimple(word)) return word.split("");
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}

/** The one spelling that stands for a word in any case, composed or not. */
export function normalise(word: string, turkic: boolean = false): string {
  return (turkic ? word.toLocaleLowerCase("tr") : word.toLowerCase()).normalize("NFC");
}

const LIGATURES: Readonly<Record<string, string>> = {
  ...{ œ: "oe", æ: "ae", ĳ: "ij" },
  ...{ "×": "*", "÷": "/", "−": "-" },
};

/** With the letters and signs of a plain keyboard, for those that print has one character for. */
export function withoutLigatures(word: string): string {
  return word.replace(/[œæĳ×÷−]/g, (each) => LIGATURES[each]);
}

/** Null if the capitals would read back as other letters, as those of ß and of a lone ς do. */
function faithfulCapitals(text: string, turkic: boolean): string | null {
  const upper = turkic ? text.toLocaleUpperCase("tr") : text.toUpperCase();
  // Georgian has capitals in Unicode, but doesn't write words in them.
  const faithful = normalise(upper, turkic) === text && !/\p{Script=Georgian}/u.test(text);
  return faithful ? upper : null;
}

/** A word or a tile in capitals, as far as they keep its spelling and its length. */
export function capitals(word: string, turkic: boolean): string {
  return (
    faithfulCapitals(word, turkic) ??
    Array.from(word, (each) => faithfulCapitals(each, turkic) ?? each).join("")
  );
}

/** Whether a word is written from right to left. */
export function isRightToLeft(word: string): boolean {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(
    word,
  );
}

/** Orders by code point, which `<` doesn't do beyond the Basic Multilingual Plane. */
export function alphabetical(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return a.codePointAt(i)! - b.codePointAt(i)!;
  }
  return a.length - b.length;
}
