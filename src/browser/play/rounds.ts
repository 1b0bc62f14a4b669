// The mode, and the round that is under way, in local storage. See docs/outputs.md for the format.
import { drawFrom } from "../../game/chance.ts";
import { Game } from "../../game/game.ts";
import type { ReportMode } from "../../study/settings.ts";
import type { Page } from "../page.ts";
import { readStored, type Store, writeStored } from "../storage.ts";

const ROUND_VERSION = 1;

interface Stored {
  readonly mode: ReportMode;
  /** Null between rounds. */
  readonly answer: string | null;
  readonly guesses: readonly string[];
}

type Rules = Pick<Page, "lexicon" | "listId" | "maxGuesses">;

export function isUnderWay(game: Game): boolean {
  return game.state === "playing" && game.clues.length > 0;
}

/** A round outlasts a reload, which would otherwise be a way to save a streak. */
export class Rounds {
  readonly key: string;

  readonly #rules: Rules;
  readonly #storage: Store;

  constructor(rules: Rules, storage: Store) {
    this.key = `guesswork:round:${rules.listId}`;
    this.#rules = rules;
    this.#storage = storage;
  }

  deal(mode: ReportMode): Game {
    const { lexicon, maxGuesses } = this.#rules;
    const answer = drawFrom(lexicon, lexicon.answers, Math.random());
    return new Game(lexicon, answer, { mode, maxGuesses });
  }

  /** The stored round, or a new one in the stored mode if there is none that this report allows. */
  resume(): Game {
    const { lexicon, maxGuesses } = this.#rules;
    const found = readStored<Stored>(this.#storage, this.key);
    const {
      mode: named,
      answer,
      guesses,
    } = found?.version === ROUND_VERSION ? found : ({} as Partial<Stored>);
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
    writeStored(this.#storage, this.key, { version: ROUND_VERSION, mode, ...round });
  }
}
