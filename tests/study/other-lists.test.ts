import { expect, it } from "vitest";
import { entropyCeiling } from "../../src/engine/pool/rivals.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { leadersOnLists, rankOpeners } from "../../src/study/openers.ts";
import { small } from "../support/lists.ts";
import { plainBuckets, plainEntropy } from "../support/plain.ts";
import { localPool } from "../support/pool.ts";

const { answers, guesses } = small();
const weights = new Map(answers.map((word, i) => [word, 1 + ((i * 37) % 50)]));
const LISTS = [
  { name: "plain", answers },
  { name: "weighted", answers, weights },
  { name: "doubles", answers: guesses.filter((word) => /(.).*\1/.test(word)) },
  { name: "all", answers: guesses },
].map((list) => ({ ...list, guesses }));

it.each(LISTS)("no guess has more entropy than its ceiling, on $name", (list) => {
  const lexicon = new Lexicon({ ...list, guesses });
  const ceiling = entropyCeiling(lexicon);
  const bitsOf = (guess) => plainEntropy(lexicon, plainBuckets(lexicon, [guess], lexicon.answers));
  expect(guesses.filter((guess) => bitsOf(guess) > ceiling(guess) + 1e-9)).toEqual([]);
});

it.each(["trace", "audio", "fuzzy"])("ranks %s as scoring every guess does", async (own) => {
  const leaders = await leadersOnLists(localPool(small()), LISTS, own);
  for (const [i, list] of LISTS.entries()) {
    const ranked = await rankOpeners(localPool(new Lexicon({ ...list, guesses })));
    const ownRank = ranked.find(({ guess }) => guess === own).rank;
    expect(leaders[i]).toMatchObject({ list: list.name, guess: ranked[0].guess, ownRank });
  }
});
