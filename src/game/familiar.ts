// Words that a person would think of.
import { cumsum, max, sort } from "d3-array";
import type { Lexicon, Words } from "./lexicon.ts";
import type { Weights } from "./prior.ts";
import { alphabetical } from "./spelling.ts";

/** The least likely answers are rare, as long as all of them together have less than this chance. */
const RARE_CHANCE = 0.1;

/** For weights that say how ordinary a word is, as those of a built-in list do. */
export function withoutRare(words: Words, weights: Weights): string[] {
  const rising = sort(weights.values());
  const sums = cumsum(rising);
  const least = rising[sums.findIndex((sum) => sum >= RARE_CHANCE * sums.at(-1)!)];
  return words.filter((word) => (weights.get(word) ?? least) >= least);
}

const ranks = new WeakMap<Lexicon, ReadonlyMap<string, number>>();

/** From 0 for the commonest. With no list of familiar words, every answer ranks 0. */
function ranksOf(lexicon: Lexicon): ReadonlyMap<string, number> {
  if (!ranks.has(lexicon)) {
    const { familiar, listed } = lexicon;
    ranks.set(lexicon, new Map((familiar ?? listed).map((word, i) => [word, familiar ? i : 0])));
  }
  return ranks.get(lexicon)!;
}

/**
 * People know their own lists, so any candidate counts too. A weighted built-in list has answers that
 * few have heard of, and there a candidate counts only if no familiar candidate is likelier.
 */
export function familiarTo(lexicon: Lexicon, candidates: Words): (word: string) => boolean {
  const [known, possible] = [ranksOf(lexicon), new Set(candidates)];
  const rivals = lexicon.builtIn ? candidates.filter((word) => known.has(word)) : [];
  const least = max(rivals, (word) => lexicon.weightOf(word)) ?? 0;
  return (word) => known.has(word) || (possible.has(word) && lexicon.weightOf(word) >= least);
}

/** An order of words: the commonest first, then candidates, the likeliest, and alphabetically. */
export function byFamiliarity(
  lexicon: Lexicon,
  candidates: Words = [],
): (a: string, b: string) => number {
  const [known, possible] = [ranksOf(lexicon), new Set(candidates)];
  const rank = (word: string): number => known.get(word) ?? known.size;
  return (a, b) =>
    rank(a) - rank(b) ||
    Number(possible.has(b)) - Number(possible.has(a)) ||
    lexicon.weightOf(b) - lexicon.weightOf(a) ||
    alphabetical(a, b);
}
