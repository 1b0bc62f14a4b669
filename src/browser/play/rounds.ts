// The mode, and the round that is under way, in local storage. See docs/reference/outputs.md.
import { drawFrom } from "../../game/chance.ts";
import { Game } from "../../game/game.ts";
import type { ReportMode } from "../../study/settings.ts";
import type { Page } from "../page.ts";
import { type Store, Stored } from "../storage.ts";

const ROUND_VERSION = 1;

interface Round {
  readonly mode: ReportMode;
  /** Null between rounds. */
  readonly answer: string | null;
  readonly guesses: readonly string[];
}

type Rules = Pick<Page, "lexicon" | "listId" | "maxGuesses">;

export function isUnderWay(game: Game): boolean {
  return game.state === "playing" && game.clues.length > 0;
}

/** A round outlasts a reload. Otherwise a player could reload to save a streak. */
export class Rounds {
  readonly stored: Stored<Round>;
  readonly #rules: Rules;

  constructor(rules: Rules, store?: Store) {
    this.stored = new Stored(`guesswork:round:${rules.listId}`, ROUND_VERSION, store);
    this.#rules = rules;
  }

  deal(mode: ReportMode): Game {
    const { lexicon, maxGuesses } = this.#rules;
    const answer = drawFrom(lexicon, lexicon.answers, Math.random());
    return new Game(lexicon, answer, { mode, maxGuesses });
  }

  /** The stored round, or a new one in the stored mode if there is none that this report allows. */
  resume(): Game {
    const { lexicon, maxGuesses } = this.#rules;
    const { mode: named, answer, guesses } = this.stored.read();
    const mode = named === "hard" ? "hard" : "normal";
    if (!answer || !lexicon.isAnswer(answer) || !Array.isArray(guesses)) return this.deal(mode);
    const game = new Game(lexicon, answer, { mode, maxGuesses });
    const isWhole = guesses.every((word) => game.guess(String(word)).accepted);
    return isWhole && isUnderWay(game) ? game : this.deal(mode);
  }

  /** `mode` is that of the next round, if this one is over. */
  save(game: Game, mode: ReportMode): void {
    const round = isUnderWay(game)
      ? { answer: game.answer, guesses: game.clues.map(({ guess }) => guess) }
      : { answer: null, guesses: [] };
    this.stored.write({ mode, ...round });
  }
}
