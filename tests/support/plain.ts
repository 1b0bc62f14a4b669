// Slow and obvious twins of the engine, which use nothing but the plain rules.
import { expect } from "vitest";
import { Game } from "../../src/game/game.ts";
import { whyIllegal } from "../../src/game/mode.ts";
import { outcomesOf, partition } from "../../src/game/position.ts";
import { IDEAS } from "../../src/strategy/person/games.ts";
import { randomOf, stateOf, stir } from "../../src/strategy/random.ts";

export const legalGuesses = (lexicon, { clues, mode }) =>
  lexicon.guesses.filter((word) => whyIllegal(lexicon, word, clues, mode) === null);

export const plainWeight = (lexicon, words) =>
  words.reduce((sum, word) => sum + lexicon.weightOf(word), 0);

export function plainScore(lexicon, guess, candidates) {
  const buckets = [...partition(lexicon, guess, candidates).values()];
  const chances = buckets.map(
    (words) => plainWeight(lexicon, words) / plainWeight(lexicon, candidates),
  );
  return {
    entropy: chances.reduce((sum, chance) => sum - chance * Math.log2(chance), 0),
    buckets: buckets.length,
    largest: Math.max(...buckets.map(({ length }) => length)),
    expectedRemaining: chances.reduce((sum, chance, i) => sum + chance * buckets[i].length, 0),
  };
}

/** What a guess would total if each bucket's heaviest word were won next, and the rest after it. */
export function plainBound(lexicon, guess, candidates) {
  let bound = plainWeight(lexicon, candidates);
  for (const words of partition(lexicon, guess, candidates).values()) {
    const heaviest = Math.max(...words.map((word) => lexicon.weightOf(word)));
    if (words[0] !== guess) bound += 2 * plainWeight(lexicon, words) - heaviest;
  }
  return bound;
}

/**
 * Tries every legal guess in every position. Infinity means impossible. If `bounded`, it skips a
 * guess that couldn't be better even if each of its buckets went as well as any can.
 */
export function bruteForce(lexicon, { bounded = false } = {}) {
  const known = new Map();
  function least(position) {
    const { candidates, turns } = position;
    if (turns === 0) return Infinity;
    if (candidates.length === 1) return plainWeight(lexicon, candidates);
    const legal = legalGuesses(lexicon, position);
    const key = `${turns} ${candidates} ${position.mode === "normal" ? "" : legal}`;
    if (!known.has(key)) {
      const options = legal.map((guess) => ({
        guess,
        buckets: partition(lexicon, guess, candidates).size,
        bound: bounded ? plainBound(lexicon, guess, candidates) : 0,
      }));
      let best = Infinity;
      for (const { guess, buckets, bound } of options.sort((a, b) => a.bound - b.bound)) {
        // With no limit, a guess that tells nothing would go round for ever.
        if (buckets === 1 && (bounded || turns === Infinity)) continue;
        if (bound >= best) break;
        best = Math.min(best, total(position, guess));
      }
      known.set(key, best);
    }
    return known.get(key);
  }
  function total(position, guess) {
    if (position.turns === 0) return Infinity;
    return outcomesOf(lexicon, position, guess).reduce(
      (sum, next) => sum + least(next),
      plainWeight(lexicon, position.candidates),
    );
  }
  function worst(position, guess) {
    let turns = 1;
    while (total({ ...position, turns }, guess) > total(position, guess)) turns++;
    return turns;
  }
  return { least, total, worst };
}

/** The most weight that can be won in the turns left, trying every legal guess in every position. */
export function bruteWins(lexicon) {
  const known = new Map();
  function most(position) {
    const { candidates, turns, mode } = position;
    if (turns === 0) return 0;
    if (candidates.length === 1) return plainWeight(lexicon, candidates);
    const legal = legalGuesses(lexicon, position);
    const key = `${turns} ${candidates} ${mode === "normal" ? "" : legal}`;
    if (!known.has(key)) known.set(key, Math.max(...legal.map((guess) => after(position, guess))));
    return known.get(key);
  }
  function after(position, guess) {
    const own = position.candidates.includes(guess) ? lexicon.weightOf(guess) : 0;
    return outcomesOf(lexicon, position, guess).reduce((sum, next) => sum + most(next), own);
  }
  return { most, after };
}

/** The candidates by the patterns that they give all of some words. */
export function plainBuckets(lexicon, words, candidates) {
  return words.reduce(
    (sets, word) => sets.flatMap((set) => [...partition(lexicon, word, set).values()]),
    [candidates],
  );
}

export function plainEntropy(lexicon, buckets) {
  const whole = plainWeight(lexicon, buckets.flat());
  const chances = buckets.map((words) => plainWeight(lexicon, words) / whole);
  return chances.reduce((sum, chance) => sum - chance * Math.log2(chance), 0);
}

/** The total of some words played whatever their colours, and of `then` from where they leave a game. */
export function afterOpening(lexicon, position, [word, ...rest], then) {
  if (word === undefined) return then(position);
  if (position.turns <= 0) return Infinity;
  return outcomesOf(lexicon, position, word).reduce(
    (sum, next) => sum + afterOpening(lexicon, next, rest, then),
    plainWeight(lexicon, position.candidates),
  );
}

/**
 * The mean and the chance of a win, over every game that can be played. `fixed` may name the guess
 * after some clues; otherwise each candidate is guessed in turn, by its chance.
 */
export function plainRandomPlay(lexicon, start, fixed) {
  let [mean, winChance] = [0, 0];
  function play(position, chance) {
    const { candidates, clues, turns } = position;
    const word = fixed(clues.slice(start.clues.length));
    const shareOf = (words) => plainWeight(lexicon, words) / plainWeight(lexicon, candidates);
    mean += chance;
    for (const guess of word ? [word] : candidates) {
      const own = word ? chance : chance * shareOf([guess]);
      if (turns > 0 && candidates.includes(guess)) winChance += own * shareOf([guess]);
      for (const next of outcomesOf(lexicon, position, guess))
        play(next, own * shareOf(next.candidates));
    }
  }
  play(start, 1);
  return { mean, winChance };
}

/** Plays each path as a real game, and checks that together they are one strategy. */
export function replay(lexicon, { clues, candidates, mode, turns }, paths) {
  expect(paths.map((path) => path.at(-1)).sort()).toEqual([...candidates].sort());
  const choices = new Map();
  for (const path of paths) {
    const game = new Game(lexicon, path.at(-1), {
      mode,
      maxGuesses: Math.min(1000, turns + clues.length),
    });
    for (const guess of [...clues.map((clue) => clue.guess), ...path]) {
      const seen = JSON.stringify(game.clues);
      if (!choices.has(seen)) choices.set(seen, guess);
      if (choices.get(seen) !== guess) throw new Error(`Two guesses follow ${seen}.`);
      const result = game.guess(guess);
      if (!result.accepted) throw new Error(`${path}: ${result.reason}`);
    }
    expect(game.state).toBe("won");
  }
  const total = paths.reduce((sum, path) => sum + path.length * lexicon.weightOf(path.at(-1)), 0);
  return { total, worst: Math.max(...paths.map((path) => path.length)) };
}

/** One game of the model of a player, as its guesses. A lost game ends without the answer. */
export function plainPersonGame(lexicon, person, answer, game, { mode, seed, turns, opener }) {
  const eases = new Map(person.words.map((word, i) => [word, person.eases[i]]));
  const total = (words) => words.reduce((sum, word) => sum + eases.get(word), 0);
  const draw = (words, random) => {
    let left = random * total(words);
    return words.find((word) => (left -= eases.get(word)) < 0);
  };
  const fits = (clues) => (word) =>
    clues.every(({ guess, pattern }) => lexicon.pattern(guess, word) === pattern);

  const next = (clues, state) => {
    const fitting = person.words.filter(fits(clues));
    const greens = [...answer].filter((_, i) => clues.some(({ pattern }) => pattern[i] === "G"));
    const areRare = fitting.every((word) => person.rarityOf(word) > person.vocabulary.rare);
    const mayBeStuck = mode !== "strict" && clues.length + 1 < turns;
    const stuck = (ease) => (mayBeStuck ? person.stuckChance(greens.length, ease, areRare) : 0);

    let guess = draw(fitting, randomOf(state, -1));
    if (randomOf(state, -2) < stuck(total(fitting))) {
      const keepsColours = (word) => whyIllegal(lexicon, word, clues, mode) === null;
      const allowed = person.words.filter(fits(mode === "hard" ? clues.slice(0, -1) : []));
      const tried = clues.map((clue) => clue.guess).join("");
      const fresh = (word = "") => new Set([...word].filter((one) => !tried.includes(one))).size;
      const legal = allowed.filter(keepsColours);
      const ideas = Array.from({ length: IDEAS }, (_, i) => draw(legal, randomOf(state, -3 - i)));
      const best = ideas.reduce((a, b) => (fresh(b) > fresh(a) ? b : a));
      if (fresh(best) > 0) guess = best;
    }
    if (eases.has(answer)) return guess;
    const ease = total(fitting) + person.easeOf(answer);
    const chance = (person.easeOf(answer) / ease) * (1 - stuck(ease));
    return guess === undefined || randomOf(state, stateOf(answer)) < chance ? answer : guess;
  };

  const clues = [];
  let state = stir(stateOf(String(seed)), game);
  let guess = opener ?? person.openers[game % person.openers.length];
  for (;;) {
    const pattern = lexicon.pattern(guess, answer);
    clues.push({ guess, pattern });
    if (guess === answer || clues.length === turns) return clues.map((clue) => clue.guess);
    state = stir(
      state,
      parseInt(
        [...pattern]
          .map((tile) => "BYG".indexOf(tile))
          .reverse()
          .join(""),
        3,
      ),
    );
    guess = next(clues, state);
  }
}
