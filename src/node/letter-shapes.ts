import { QWERTY } from "../game/keyboards.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { capitals } from "../game/spelling.ts";
import { alphabetOf } from "../input/new-words.ts";
import type { LetterShapes } from "../input/screenshot/letters.ts";
import { packageText } from "./package.ts";

/** Termo adds a word's accents to its tiles, though they don't count. Our list has none. */
const SHOWN: Readonly<Record<string, string>> = { portuguese: "áâãçéêíóôõú" };

/** The build's shapes for a lexicon's letters. A letter has those of the accented ones that count as it. */
function shapesFor(lexicon: Lexicon): LetterShapes {
  const drawn = JSON.parse(packageText("dist/letter-shapes.json")) as LetterShapes;
  const alphabet = new Set(alphabetOf(lexicon));
  // A guess may have a letter that no word of a short list has.
  if (/[a-z]/.test([...alphabet].join("")))
    for (const letter of QWERTY.join("")) alphabet.add(letter);
  const shapes: Record<string, string[]> = {};
  const accented = lexicon.fold
    ? lexicon.guesses.join("") + (SHOWN[lexicon.builtIn ?? ""] ?? "")
    : "";
  const tiles = new Set([...alphabet, ...accented]);
  for (const tile of tiles) {
    const [letter] = lexicon.lettersOf(tile);
    const forms = drawn[capitals(tile, lexicon.turkic)];
    if (forms) (shapes[letter] ??= []).push(...forms);
  }
  return shapes;
}

const chosen = new WeakMap<Lexicon, LetterShapes>();

export function letterShapes(lexicon: Lexicon): LetterShapes {
  if (!chosen.has(lexicon)) chosen.set(lexicon, shapesFor(lexicon));
  return chosen.get(lexicon)!;
}
