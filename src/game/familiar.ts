// Words that a person would think of. A candidate always counts as one.
import type { Lexicon, Words } from "./lexicon.ts";
import { alphabetical } from "./spelling.ts";

const ranks = new WeakMap<Lexicon, ReadonlyMap<string, number>>();

/** From 0 for the commonest. With no list of familiar words, every answer ranks 0. */
function ranksOf(lexicon: Lexicon): ReadonlyMap<string, number> {
  if (!ranks.has(lexicon)) {
    const { familiar, listed } = lexicon;
    ranks.set(lexicon, new Map((familiar ?? listed).map((word, i) => [word, familiar ? i : 0])));
  }
  return ranks.get(lexicon)!;
}

export function familiarTo(lexicon: Lexicon, candidates: Words): (word: string) => boolean {
  const [known, possible] = [ranksOf(lexicon), new Set(candidates)];
  return (word) => known.has(word) || possible.has(word);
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
