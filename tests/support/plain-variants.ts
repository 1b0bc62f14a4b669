// Plain versions of the searches on several boards and against the adversary.
import { partition } from "../../src/game/position.ts";

/** Every way to give each board an answer of its own, with its weight. */
export function dealsOf(lexicon, [candidates, ...rest]) {
  if (!candidates) return [{ answers: [], weight: 1 }];
  return dealsOf(lexicon, rest).flatMap(({ answers, weight }) =>
    candidates
      .filter((word) => !answers.includes(word))
      .map((word) => ({ answers: [word, ...answers], weight: weight * lexicon.weightOf(word) })),
  );
}

/**
 * Tries every guess on every deal, with no bounds and no theorems. A solved board's answer is null.
 * `total` is Σ weight × guesses, or Infinity if a game can be lost; `won` is the most weight won.
 */
export function bruteBoards(lexicon) {
  const memo = new Map();
  const withGuess = (deals, turns, guess) => {
    const parts = new Map();
    for (const { answers, weight } of deals) {
      const colours = String(answers.map((word) => word && lexicon.pattern(guess, word)));
      const next = { answers: answers.map((word) => (word === guess ? null : word)), weight };
      parts.set(colours, [...(parts.get(colours) ?? []), next]);
    }
    const value = { total: deals.reduce((sum, { weight }) => sum + weight, 0), won: 0 };
    for (const part of parts.values()) {
      const { total, won } = best(part, turns - 1);
      value.total += total;
      value.won += won;
    }
    return value;
  };
  const best = (deals, turns) => {
    const isWon = turns >= 0 && deals[0].answers.every((word) => word === null);
    if (isWon) return { total: 0, won: deals[0].weight };
    if (turns <= 0) return { total: Infinity, won: 0 };
    const key = `${turns} ${deals.map(({ answers, weight }) => `${answers} ${weight}`).join(" ")}`;
    if (!memo.has(key)) {
      const values = lexicon.guesses.map((guess) => withGuess(deals, turns, guess));
      memo.set(key, {
        total: Math.min(...values.map(({ total }) => total)),
        won: Math.max(...values.map(({ won }) => won)),
      });
    }
    return memo.get(key);
  };
  return { best, withGuess };
}

/** The bucket that the adversary keeps, with its pattern. */
export function plainReply(lexicon, guess, candidates) {
  const keyOf = ([pattern, words]) =>
    [1000 - words.length, ...["G", "Y"].map((colour) => 100 + pattern.split(colour).length)]
      .map((number) => String(number).padStart(4, "0"))
      .join() + pattern.replaceAll("G", "Z");
  return [...partition(lexicon, guess, candidates)].sort((a, b) =>
    keyOf(a) < keyOf(b) ? -1 : 1,
  )[0];
}

/** The length of a shortest win, by trying every path. `isLegal` gets a guess and the clues. */
export function plainShortest(lexicon, isLegal) {
  let states = [{ clues: [], candidates: lexicon.answers }];
  for (let length = 1; ; length++) {
    if (states.some(({ candidates }) => candidates.length === 1)) return length;
    states = states.flatMap(({ clues, candidates }) =>
      lexicon.guesses.flatMap((guess) => {
        const [pattern, left] = plainReply(lexicon, guess, candidates);
        const tells = left.length < candidates.length && isLegal(guess, clues);
        return tells ? { clues: [...clues, { guess, pattern }], candidates: left } : [];
      }),
    );
  }
}
