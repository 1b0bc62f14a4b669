// How words are split into tiles:
//
//   new Alphabet("ll,ch").tilesOf("llech")   ["ll", "e", "ch"]
import { quote } from "../text/quote.ts";
import { InputError, requireWords } from "./input-error.ts";
import { charactersOf, isSimple, normalise } from "./spelling.ts";

/** Runs of characters that are one tile: in an array, or with commas between. */
export type NamedTiles = string | readonly string[];

/** Counts a word's tiles. */
export type Measure = (word: string) => number;

/** Scripts in which a letter with no mark is always one code unit and one character. */
const UNJOINED =
  /^[ -~\xc0-\u02af\u0391-\u0481\u05d0-\u05ea\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;

const MAX_REMEMBERED = 100_000;

/** For the start of a character and the code point after it, whether they are still one. */
const joins = new Map<string, boolean>();

/** It remembers, as the segmenter is too slow for a dictionary of millions. */
function characterCount(word: string): number {
  if (UNJOINED.test(word)) return word.length;
  if (joins.size > MAX_REMEMBERED) joins.clear();
  let [count, character] = [0, ""];
  for (const point of word) {
    const longer = character + point;
    let joined = character === "" ? false : joins.get(longer);
    if (joined === undefined) joins.set(longer, (joined = charactersOf(longer).length === 1));
    if (!joined) count++;
    character = joined ? longer : point;
  }
  return count;
}

function readTiles(given: NamedTiles): string[] {
  const typed = typeof given === "string" ? given.split(/[\s,]+/) : given;
  const tiles = requireWords(typed, "the tiles").map((tile) => normalise(tile.trim()));
  const odd = tiles.find((tile) => /[\s,;]/.test(tile));
  if (odd === undefined) return [...new Set(tiles)].filter(Boolean);
  throw new InputError(
    `${quote(odd)} can't be one tile. Name each tile apart, with commas between, as in ll,ch,dd.`,
    { option: "tiles" },
  );
}

/** A tile is the longest named run that fits, from the left, or else one character. */
export class Alphabet {
  readonly named: readonly string[];
  readonly #named: ReadonlySet<string>;
  /** Of the named tiles in code units, longest first. */
  readonly #sizes: readonly number[];

  constructor(tiles: NamedTiles = []) {
    this.named = readTiles(tiles);
    this.#named = new Set(this.named);
    this.#sizes = [...new Set(this.named.map((tile) => tile.length))].sort((a, b) => b - a);
  }

  /** The word may be in any case, which its tiles keep. */
  readonly tilesOf = (word: string): string[] => {
    if (this.named.length === 0) return charactersOf(word);
    const tiles: string[] = [];
    const isPlain = isSimple(word);
    for (let rest = word; rest !== "";) {
      const size = this.#sizes.find((each) => this.#named.has(rest.slice(0, each).toLowerCase()));
      const tile = size ? rest.slice(0, size) : isPlain ? rest[0] : charactersOf(rest)[0];
      const isStrayMark = !size && !isPlain && tiles.length > 0 && /^\p{M}/u.test(tile);
      tiles.push(isStrayMark ? tiles.pop() + tile : tile);
      rest = rest.slice(tile.length);
    }
    return tiles;
  };

  readonly lengthOf: Measure = (word) =>
    this.named.length === 0 ? characterCount(word) : this.tilesOf(word.normalize()).length;

  /** Whether typing on could give so many tiles or fewer, as C' may yet become the Breton C'H. */
  fits(typed: string, most: number): boolean {
    const tiles = this.tilesOf(normalise(typed));
    const last = tiles.slice(most - 1).join("");
    return tiles.length <= most || this.named.some((tile) => tile.startsWith(last));
  }
}

/** With no named tiles. */
export const CHARACTERS: Alphabet = /* @__PURE__ */ new Alphabet();
