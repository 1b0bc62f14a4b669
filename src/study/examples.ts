// Games that read like a person's, for the top of the page and for the tools to open with.
import { least } from "d3-array";
import { MAX_SMALL_LIST } from "../engine/search/choices.ts";
import { likeliestFirst } from "../game/chance.ts";
import { byFamiliarity } from "../game/familiar.ts";
import type { Opening } from "../game/opening.ts";
import { familiarOpeners } from "./openers.ts";
import type { Subject } from "./settings.ts";

/** The commonest answers are tried, as far as so many patterns allow. */
const MAX_TRIED = 80;
const MAX_PATTERNS = 100_000;

/**
 * The guesses of a game that plays its opening out and then the commonest word that fits. It is
 * chosen to be near a given length, to end in no fluke, and to show a long opening and every colour.
 */
export function exampleGame(
  { lexicon, options }: Subject,
  openingFor: (answer: string) => Opening,
  length: number,
): string[] {
  const answers = likeliestFirst(lexicon, lexicon.answers.toSorted(byFamiliarity(lexicon)));
  const tried = answers.slice(0, Math.min(MAX_TRIED, Math.ceil(MAX_PATTERNS / answers.length)));
  const games = tried.map((answer) => {
    const [opening, path] = [openingFor(answer), [] as string[]];
    let [candidates, last] = [answers, answers.length];
    while (path.at(-1) !== answer) {
      const guess = opening[path.length] ?? candidates[0];
      const pattern = lexicon.pattern(guess, answer);
      path.push(guess);
      last = candidates.length;
      candidates = candidates.filter((word) => lexicon.pattern(guess, word) === pattern);
    }
    const isLost = path.length > options.maxGuesses;
    const colours = new Set(
      path.slice(0, -1).flatMap((guess) => [...lexicon.pattern(guess, answer)]),
    );
    const shows = opening.length / 2 + colours.size / 5;
    const flaws = Math.abs(path.length - length) + Math.log10(last) / 2 - shows;
    return { path, flaws: flaws + (isLost ? 100 : 0) };
  });
  return least(games, ({ flaws }) => flaws)!.path;
}

export interface Examples {
  readonly opener: string;
  /** From that opener. The last guess is the answer. */
  readonly game: readonly string[];
}

/** A middling opener leaves most to say, but on a large list only a good one is quick to value. */
export function examplesOf(subject: Subject): Examples {
  const { lexicon, openers, options } = subject;
  const familiar = familiarOpeners(lexicon, openers);
  const chosen = familiar.filter(({ guess, rank }) => rank > 1 && options.words.includes(guess));
  const aim = lexicon.answers.length > MAX_SMALL_LIST ? 0 : openers.length / 2;
  const { guess } = least(chosen.length > 0 ? chosen : familiar, ({ rank }) =>
    Math.abs(rank - aim),
  )!;
  return { opener: guess, game: exampleGame(subject, () => [guess], 4) };
}
