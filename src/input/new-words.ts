// Guesses that the dictionary lacks. The real game accepts more words than any list of ours.
import { byFamiliarity, familiarTo } from "../game/familiar.ts";
import { withoutAccents } from "../game/fold.ts";
import { keysFor } from "../game/keyboards.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { spellerOf } from "../game/speller.ts";

const alphabets = new WeakMap<Lexicon, ReadonlySet<string>>();

/** The letters of the dictionary's words. */
export function alphabetOf(lexicon: Lexicon): ReadonlySet<string> {
  if (!alphabets.has(lexicon)) {
    const letters = new Set<string>();
    for (const word of lexicon.guesses) {
      const own = lexicon.letters(word);
      for (let i = 0; i < own.length; i++) letters.add(own[i]);
    }
    alphabets.set(lexicon, letters);
  }
  return alphabets.get(lexicon)!;
}

/** The first tile of a word that no word of the dictionary has, if there is one. */
export function unknownTile(lexicon: Lexicon, word: string): string | undefined {
  return lexicon.tilesOf(word).find((tile) => !alphabetOf(lexicon).has(lexicon.lettersOf(tile)[0]));
}

/** Any string of the list's letters and length, as the dictionary spells it or would. */
export function findGuess(lexicon: Lexicon, typed: string): string | undefined {
  const word = lexicon.spell(typed);
  if (lexicon.lengthOf(word) !== lexicon.length) return undefined;
  return lexicon.find(word) ?? (unknownTile(lexicon, word) === undefined ? word : undefined);
}

function areNeighbours(rows: readonly string[], a: string, b: string): boolean {
  const [one, other] = [a, b].map((key) => {
    const row = rows.findIndex((keys) => keys.includes(key));
    return { row, across: row < 0 ? NaN : rows[row].indexOf(key) + row / 2 };
  });
  return Math.abs(one.row - other.row) <= 1 && Math.abs(one.across - other.across) <= 1;
}

/** The words of the dictionary that differ from this one only in their accents. */
export function accentedTwins(lexicon: Lexicon, word: string): string[] {
  const bare = withoutAccents(word);
  return lexicon.guesses.filter((each) => each !== word && withoutAccents(each) === bare);
}

/** The word that may have been meant: an accent left off, two letters swapped, a key missed, or one letter changed. */
export function nearWord(lexicon: Lexicon, word: string): string | undefined {
  const letters = lexicon.lettersOf(word);
  const found = (spellings: readonly string[][]): string[] =>
    spellings.flatMap((each) => lexicon.find(each.join("")) ?? []).sort(byFamiliarity(lexicon));
  const changed = (allows: (from: string, to: string) => boolean): string[][] =>
    letters.flatMap((from, i) =>
      [...alphabetOf(lexicon)].filter((to) => allows(from, to)).map((to) => letters.with(i, to)),
    );
  const swapped = letters.slice(1).map((next, i) => letters.toSpliced(i, 2, next, letters[i]));
  const slips = found([...swapped, ...changed((a, b) => areNeighbours(keysFor(lexicon), a, b))]);
  const nearest = accentedTwins(lexicon, word)[0] ?? slips[0];
  return nearest ?? found(changed(() => true)).find(familiarTo(lexicon, []));
}

/** A notice for each of the words that the dictionary lacks. */
export function newWordNotices(lexicon: Lexicon, words: readonly string[]): string[] {
  const { show } = spellerOf(lexicon);
  return [...new Set(words)]
    .filter((word) => lexicon.find(word) === undefined)
    .map((word) => {
      const near = nearWord(lexicon, word);
      const hint = near === undefined ? "" : ` Did you mean ${show(near)}?`;
      return `${show(word)} is not in the dictionary, but is taken as a guess.${hint}`;
    });
}
