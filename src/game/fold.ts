import { quote } from "../text/quote.ts";
import { type Alphabet, CHARACTERS } from "./alphabet.ts";
import { InputError } from "./input-error.ts";
import { normalise } from "./spelling.ts";

/** Maps a tile to the letter that it counts as. */
export type Fold = (tile: string) => string;

/** Accents, and Hebrew and Arabic vowel points. The vowel signs of Indic scripts are not accents. */
const ACCENT = /(?=\p{Mn})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u1dc0-\u1dff]/gu;

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(ACCENT, "").normalize("NFC") || text;
}

function parsePair(rule: string, { lengthOf }: Alphabet): [string, string] {
  const sides = rule.split("=").map((side) => normalise(side.trim()));
  if (sides.length !== 2 || sides.some((side) => lengthOf(side) !== 1)) {
    throw new InputError(
      `The fold rule ${quote(rule)} is neither "accents" nor a pair of single letters. Write rules like "accents" or "ς=σ,ё=е".`,
      { option: "fold" },
    );
  }
  return [sides[0], sides[1]];
}

/** Reads comma-separated rules: `accents`, and pairs such as `ς=σ`. `ñ=ñ` shields a letter. */
export function parseFold(text: string, alphabet: Alphabet = CHARACTERS): Fold {
  const rules = text.split(",").filter((rule) => rule.trim() !== "" && rule.trim() !== "none");
  const isAccents = (rule: string): boolean => normalise(rule.trim()) === "accents";
  const pairs = rules.filter((rule) => !isAccents(rule)).map((rule) => parsePair(rule, alphabet));
  const named = new Set(pairs.map(([from]) => from));
  const accents = rules.some(isAccents);
  const plain: Fold = (tile) => (accents && !named.has(tile) ? withoutAccents(tile) : tile);

  // Pairs join classes of letters, so chains and cycles mean what they say.
  const parent = new Map<string, string>();
  const root: Fold = (letter) => (parent.has(letter) ? root(parent.get(letter)!) : letter);
  for (const [from, to] of pairs) {
    const [a, b] = [root(from), root(plain(to))];
    if (a !== b) parent.set(a, b);
  }

  const known = new Map<string, string>();
  return (tile) => {
    if (!known.has(tile)) known.set(tile, root(plain(tile)));
    return known.get(tile)!;
  };
}
