// Turns records of games into the positions that were met in them.
import { candidatesAfter } from "../../game/candidates.ts";
import { Lexicon } from "../../game/lexicon.ts";
import { type Mode, whyIllegal } from "../../game/mode.ts";
import { type Clue, isWin } from "../../game/pattern.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import { advance, type Barred, keyOf, type Position } from "../../game/position.ts";
import { spellerOf } from "../../game/speller.ts";
import { alphabetical } from "../../game/spelling.ts";
import { option, type Problem, remedy } from "../../text/message.ts";

export interface Replay {
  readonly record: PlayedGame;
  readonly mode: Mode;
  readonly answer: string | null;
  /** Words that the lists lack, which count for this game alone. */
  readonly added: readonly string[];
  readonly clues: readonly Clue[];
  /** Before each clue, and after the last unless it won. Shared between games, with no limit. */
  readonly positions: readonly Position[];
}

/** The lexicon with every word of the games in it; the same one if it lacks none. */
export function widen(base: Lexicon, games: readonly PlayedGame[]): Lexicon {
  const answers = games.flatMap(({ answer }) =>
    answer === null || base.isAnswer(base.spell(answer)) ? [] : base.spell(answer),
  );
  const guesses = games.flatMap((game) => game.guesses ?? []).filter((word) => !base.find(word));
  if (answers.length + guesses.length === 0) return base;
  return new Lexicon({
    answers: [...base.answers, ...answers],
    guesses: [...base.guesses, ...guesses],
    fold: base.fold,
  });
}

/** Replays games in a widened lexicon, where each game may use only its own added words. */
export class Replayer {
  readonly #base: Lexicon;
  readonly #wide: Lexicon;
  readonly #newWords: readonly string[];
  readonly #barred = new Map<string, Barred>();
  readonly #openings = new Map<string, Position>();
  readonly #next = new Map<Position, Map<string, Position>>();
  readonly #positions = new Map<string, Position>();

  constructor(base: Lexicon, wide: Lexicon) {
    this.#base = base;
    this.#wide = wide;
    this.#newWords = wide === base ? [] : wide.guesses.filter((word) => !base.find(word));
  }

  /** The opening with the given words added: by default, that of the lists as they are. */
  opening(mode: Mode, answer: string | null = null, newWords: readonly string[] = []): Position {
    const dictionary = newWords.join(" ");
    const key = [mode, answer, dictionary].join("\n");
    if (!this.#barred.has(dictionary)) {
      const words = this.#newWords.filter((word) => !newWords.includes(word));
      this.#barred.set(dictionary, { key: this.#barred.size + 1, words });
    }
    if (!this.#openings.has(key)) {
      const { answers } = this.#base;
      const candidates = answer === null ? answers : [...answers, answer].sort(alphabetical);
      const barred = this.#barred.get(dictionary);
      this.#openings.set(key, { mode, clues: [], candidates, turns: Infinity, barred });
    }
    return this.#openings.get(key)!;
  }

  /** The game's positions, or the reason why it can't have been played so. */
  replay(record: PlayedGame, mode: Mode): Replay | Problem {
    if (record.guesses === null) {
      return { record, mode, answer: null, added: [], clues: [], positions: [] };
    }
    const wide = this.#wide;
    const { capitals } = spellerOf(wide);
    const guesses = record.guesses.map((word) => wide.find(word)!);
    const answer = record.answer === null ? null : wide.find(record.answer)!;
    const newAnswer = answer !== null && !this.#base.isAnswer(answer) ? answer : null;
    const words = [...new Set(newAnswer === null ? guesses : [...guesses, newAnswer])];
    const newWords = words.filter((word) => !this.#base.find(word)).sort(alphabetical);

    const clues: Clue[] = [];
    const positions = [this.opening(mode, newAnswer, newWords)];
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
      const next = this.#after(positions[i], clues[i]);
      if (next.candidates.length === 0) {
        return {
          problem: `No answer on the list fits ${capitals(guess)}=${pattern}, and the game doesn't name its own. Name it.`,
          remedy: remedy`Or use a longer list such as ${option("answers", "common")}.`,
        };
      }
      positions.push(next);
    }
    const added = words.filter((word) => word === newAnswer || newWords.includes(word));
    return { record, mode, answer, added, clues, positions };
  }

  /** The same object for the same position, however it was reached, so that it is solved once. */
  #after(position: Position, clue: Clue): Position {
    if (!this.#next.has(position)) this.#next.set(position, new Map());
    const known = this.#next.get(position)!;
    const step = `${clue.guess} ${clue.pattern}`;
    if (!known.has(step)) {
      const next = advance(
        position,
        clue,
        candidatesAfter(this.#wide, [clue], position.candidates),
      );
      const key = keyOf(next);
      if (!this.#positions.has(key)) this.#positions.set(key, next);
      known.set(step, this.#positions.get(key)!);
    }
    return known.get(step)!;
  }
}
