// The opener with the most entropy on each built-in list.
import { groups, rollup, sum } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import { weightOf } from "../game/chance.ts";
import { Lexicon, type WordLists, type Words } from "../game/lexicon.ts";
import { positionAfter } from "../game/position.ts";
import { type OpenerRow, rankByEntropy } from "./openers.ts";

export interface NamedList extends Pick<WordLists, "answers" | "weights"> {
  readonly name: string;
}

export interface ListLeader extends Pick<OpenerRow, "guess" | "entropyBits"> {
  readonly list: string;
  readonly answers: number;
  /** Where this report's own leader stands on that list, if it is in the dictionary. */
  readonly ownRank: number | null;
}

/** Far more than rounding, so that no tie is missed. */
const MARGIN = 1e-6;

/** Calls back for each different letter of a word, with a bit for each place that it has. */
function eachLetter(word: string, use: (letter: string, places: number) => void): void {
  for (let first = 0; first < word.length; first++) {
    if (word.indexOf(word[first]) < first) continue;
    let places = 0;
    for (let i = first; i < word.length; i++) places |= Number(word[i] === word[first]) << i;
    use(word[first], places);
  }
}

/**
 * Gives the most entropy that a guess could have. Its letters tell no more together than they do one
 * by one, and a letter's colours depend only on where the answer has that letter.
 */
export function entropyCeiling(lexicon: Lexicon, answers: Words): (guess: string) => number {
  const whole = weightOf(lexicon, answers);
  const chances = new Map<string, number[]>();
  for (const answer of answers) {
    eachLetter(answer, (letter, places) => {
      if (!chances.has(letter)) chances.set(letter, [1]);
      const [own, chance] = [chances.get(letter)!, lexicon.weightOf(answer) / whole];
      own[places] = (own[places] ?? 0) + chance;
      own[0] -= chance;
    });
  }

  const copies = (places: number): number => places.toString(2).replaceAll("0", "").length;
  const bitsOf = (letter: string, guessed: number): number => {
    const outcomes = rollup(
      (chances.get(letter) ?? []).flatMap((chance, places) => ({ chance, places })),
      (same) => sum(same, ({ chance }) => chance),
      ({ places }) => `${places & guessed} ${Math.min(copies(places), copies(guessed))}`,
    );
    return sum(outcomes.values(), (chance) => (chance > 0 ? -chance * Math.log2(chance) : 0));
  };
  const known: Record<string, number[]> = {};
  return (guess) => {
    let bits = 0;
    eachLetter(guess, (letter, places) => {
      bits += (known[letter] ??= [])[places] ??= bitsOf(letter, places);
    });
    return bits;
  };
}

/** Only the guesses that could do as well as `own` are scored. */
async function leaderOn(
  pool: Pool,
  { name, answers }: NamedList,
  own: string,
): Promise<ListLeader> {
  const { lexicon } = pool;
  const position = { ...positionAfter(lexicon, [], "normal", Infinity), candidates: answers };
  const rank = (words: readonly string[]): Promise<OpenerRow[]> =>
    rankByEntropy(pool, position, words, () => {});
  const [toBeat] = await rank(lexicon.find(own) === own ? [own] : []);
  const [ceiling, floor] = [entropyCeiling(lexicon, answers), (toBeat?.entropyBits ?? 0) - MARGIN];
  const ranked = await rank(lexicon.guesses.filter((guess) => ceiling(guess) >= floor));
  const ownRank = ranked.find(({ guess }) => guess === own)?.rank ?? null;
  return { ...ranked[0], list: name, answers: answers.length, ownRank };
}

/** `own` is the report's leader. If there are any lists, the last is the whole dictionary. */
export async function leadersOnLists(
  pool: Pool,
  lists: readonly NamedList[],
  own: string,
): Promise<ListLeader[]> {
  const leaders = new Map<NamedList, ListLeader>();
  // The lists without weights are all parts of the dictionary, so one lexicon does for them.
  for (const [weights, alike] of groups(lists, (list) => list.weights)) {
    const guesses = lists.at(-1)!.answers;
    const lexicon = new Lexicon({
      answers: weights ? alike[0].answers : guesses,
      guesses,
      weights,
    });
    await pool.with(lexicon, async (lent) => {
      for (const list of alike) leaders.set(list, await leaderOn(lent, list, own));
    });
  }
  return lists.map((list) => leaders.get(list)!);
}
