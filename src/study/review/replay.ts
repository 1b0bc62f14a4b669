// Turns records of games into the positions that were met in them.
import type { Lexicon } from "../../game/lexicon.ts";
import { longerListRemedy } from "../../game/longer-list.ts";
import { type Mode, whyIllegal } from "../../game/mode.ts";
import { type Clue, isWin } from "../../game/pattern.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import {
  advance,
  type Barred,
  candidatesAfter,
  keyOf,
  type Position,
  PositionCache,
} from "../../game/position.ts";
import { spellerOf } from "../../game/speller.ts";
import { alphabetical } from "../../game/spelling.ts";
import { withWords } from "../../game/with-words.ts";
import type { Problem } from "../../text/message.ts";

export interface Replay {
  readonly record: PlayedGame;
  readonly mode: Mode;
  readonly answer: string | null;
  /** Words that the lists lack, which count for this game alone. */
  readonly added: readonly string[];
  readonly clues: readonly Clue[];
  /**
   * The position before each clue, and after the last unless it won. They have no guess limit, and
   * games share them. They are made on demand, as a long history has no time for them all.
   */
  positions(): readonly Position[];
}

/**
 * The answers that a game needs beyond the lexicon's: its own, or else any excluded ones that fit
 * it when no other does.
 */
function answersNeeded(base: Lexicon, { answer, guesses, patterns }: PlayedGame): string[] {
  if (guesses === null) return [];
  if (answer !== null) return [base.spell(answer)].filter((word) => !base.isAnswer(word));
  if (base.excluded.size === 0) return [];
  const clues = guesses.map((word, i) => ({ guess: base.spell(word), pattern: patterns![i] }));
  if (candidatesAfter(base, clues).length > 0) return [];
  return candidatesAfter(base, clues, [...base.excluded.keys()]);
}

/** The lexicon with every word of the games in it; the same one if it lacks none. */
export function widen(base: Lexicon, games: readonly PlayedGame[]): Lexicon {
  const answers = games.flatMap((game) => answersNeeded(base, game));
  const guesses = games.flatMap((game) => game.guesses ?? []).filter((word) => !base.find(word));
  return withWords(base, answers, guesses);
}

/** Replays games in a widened lexicon, where each game may use only its own added words. */
export class Replayer {
  readonly #base: Lexicon;
  readonly #wide: Lexicon;
  readonly #newWords: readonly string[];
  readonly #barred = new Map<string, Barred>();
  readonly #openings = new Map<string, Position>();
  readonly #next = new PositionCache<Position>();
  readonly #positions = new Map<string, Position>();

  constructor(base: Lexicon, wide: Lexicon) {
    this.#base = base;
    this.#wide = wide;
    this.#newWords = wide === base ? [] : wide.guesses.filter((word) => !base.find(word));
  }

  /** The opening with the given words added: by default, that of the lists as they are. */
  opening(
    mode: Mode,
    newAnswers: readonly string[] = [],
    newWords: readonly string[] = [],
  ): Position {
    const dictionary = newWords.join(" ");
    const key = [mode, newAnswers, dictionary].join("\n");
    if (!this.#barred.has(dictionary)) {
      const words = this.#newWords.filter((word) => !newWords.includes(word));
      this.#barred.set(dictionary, { key: this.#barred.size + 1, words });
    }
    if (!this.#openings.has(key)) {
      const { answers } = this.#base;
      const candidates =
        newAnswers.length === 0 ? answers : [...answers, ...newAnswers].sort(alphabetical);
      const barred = this.#barred.get(dictionary);
      this.#openings.set(key, { mode, clues: [], candidates, turns: Infinity, barred });
    }
    return this.#openings.get(key)!;
  }

  /** The game's positions, or the reason why it can't have been played so. */
  replay(record: PlayedGame, mode: Mode): Replay | Problem {
    if (record.guesses === null) {
      return { record, mode, answer: record.answer, added: [], clues: [], positions: () => [] };
    }
    const wide = this.#wide;
    const { capitals } = spellerOf(wide);
    const guesses = record.guesses.map((word) => wide.find(word)!);
    const answer = record.answer === null ? null : wide.find(record.answer)!;
    const newAnswers = answersNeeded(this.#base, record).map((word) => wide.find(word)!);
    const words = [...new Set([...guesses, ...newAnswers])];
    const newWords = words.filter((word) => !this.#base.find(word)).sort(alphabetical);

    const clues: Clue[] = [];
    const positions = (): Position[] => {
      const met = [this.opening(mode, newAnswers, newWords)];
      for (const clue of clues) if (!isWin(clue.pattern)) met.push(this.#after(met.at(-1)!, clue));
      return met;
    };
    for (const [i, guess] of guesses.entries()) {
      const rule = whyIllegal(wide, guess, clues, mode);
      if (rule) {
        return {
          problem: `${capitals(guess)} breaks ${mode} mode: ${rule}. Check the words and the mode.`,
        };
      }
      const pattern = answer === null ? record.patterns![i] : wide.pattern(guess, answer);
      clues.push({ guess, pattern });
      if (isWin(pattern)) break;
      if (answer === null && positions().at(-1)!.candidates.length === 0) {
        return {
          problem: `No answer on the list fits ${capitals(guess)}=${pattern}, and the game doesn't name its own. Name it.`,
          remedy: longerListRemedy(this.#base, "Or"),
        };
      }
    }
    const unknown = [...newWords, ...newAnswers.filter((word) => !this.#base.excluded.has(word))];
    const added = words.filter((word) => unknown.includes(word));
    return { record, mode, answer, added, clues, positions };
  }

  /** The same object for the same position, however it was reached, so that it is solved once. */
  #after(position: Position, clue: Clue): Position {
    return this.#next.get(position, `${clue.guess} ${clue.pattern}`, () => {
      const candidates = candidatesAfter(this.#wide, [clue], position.candidates);
      const next = advance(position, clue, candidates);
      const key = keyOf(next);
      if (!this.#positions.has(key)) this.#positions.set(key, next);
      return this.#positions.get(key)!;
    });
  }
}
