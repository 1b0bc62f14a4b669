// The words that the model of a player knows.
import { extent, quantile } from "d3-array";
import BANDS from "../../../data/vocabulary.json" with { type: "json" };
import type { Lexicon } from "../../game/lexicon.ts";
import { charactersOf, isSimple } from "../../game/spelling.ts";

export interface Vocabulary {
  /** By folded word. Each step up is half as familiar, from 0 for the commonest. */
  readonly rarity: ReadonlyMap<string, number>;
  /** A word that is rarer than this is rare: many people don't know it. */
  readonly rare: number;
  /** The rarity of any other word. */
  readonly unknown: number;
  /** Whether it is five-letter English, on which the model was fitted. */
  readonly isFitted: boolean;
  readonly lettersOf: (word: string) => string[];
}

/** How much rarer an answer is for being missing from a list of familiar words. */
const UNFAMILIAR = 8;
/** The last band of English words that most people know. */
const RARE_BAND = 17;
/** Of a list's own words, at least this share are not rare. */
const KNOWN_SHARE = 2 / 3;

/** The model knows a word by its letters, so spellings that fold together are one word to it. */
export function folded(lexicon: Lexicon, word: string): string {
  const letters = lexicon.fold ? lexicon.lettersOf(word).join("") : word;
  // Joined, they may read as other tiles: DŽ without its accent is D and Z.
  return lexicon.tiles.length > 0 && lexicon.lengthOf(letters) !== lexicon.length ? word : letters;
}

function englishWords(spell: (word: string) => string): Vocabulary {
  const rarity = new Map<string, number>();
  BANDS.forEach((band, i) => {
    for (const word of band.split(" ").map(spell)) if (!rarity.has(word)) rarity.set(word, i);
  });
  return {
    rarity,
    rare: RARE_BAND,
    unknown: BANDS.length + 2,
    isFitted: true,
    lettersOf: charactersOf,
  };
}

/** The listed answers, as familiar as they are likely, and any words that are said to be familiar. */
function ownWords(lexicon: Lexicon): Vocabulary {
  const { listed, familiar, excluded } = lexicon;
  const weightOf = (word: string): number => lexicon.weightOf(word) || (excluded.get(word) ?? 0);
  const [lightest, heaviest] = extent(listed, weightOf) as [number, number];
  const isFamiliar = new Set(familiar ?? listed);
  const rarityOf = (word: string): number =>
    Math.log2(heaviest / (weightOf(word) || lightest)) + (isFamiliar.has(word) ? 0 : UNFAMILIAR);
  const words = [...new Set([...listed, ...isFamiliar])];
  return {
    rarity: new Map(words.map((word) => [folded(lexicon, word), rarityOf(word)])),
    rare: Math.max(UNFAMILIAR - 1, quantile(words, KNOWN_SHARE, rarityOf)!),
    unknown: Math.log2(heaviest / lightest) + UNFAMILIAR,
    isFitted: false,
    lettersOf: (word) => lexicon.lettersOf(word),
  };
}

let unfolded: Vocabulary | undefined;

/** A game is in English if most of its dictionary is in our vocabulary, or it has most of that. */
function choose(lexicon: Lexicon): Vocabulary {
  // Named tiles of Latin letters would split the English words otherwise.
  if (lexicon.tiles.some(isSimple)) return ownWords(lexicon);
  const spell = (word: string): string => folded(lexicon, word);
  const english = lexicon.fold ? englishWords(spell) : (unfolded ??= englishWords(spell));
  const { guesses } = lexicon;
  const shared = guesses.filter((word) => english.rarity.has(spell(word))).length;
  return 2 * shared > Math.min(guesses.length, english.rarity.size) ? english : ownWords(lexicon);
}

const chosen = new WeakMap<Lexicon, Vocabulary>();

export function vocabularyOf(lexicon: Lexicon): Vocabulary {
  if (!chosen.has(lexicon)) chosen.set(lexicon, choose(lexicon));
  return chosen.get(lexicon)!;
}
