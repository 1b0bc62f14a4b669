// A round of a variant other than the usual game: a `Game` for each board. See docs/reference/outputs.md.
import { shuffle } from "d3-array";
import { type BoardsClue, dealWeights, drawDeal } from "../../game/boards.ts";
import { Game, type GuessResult } from "../../game/game.ts";
import type { Words } from "../../game/lexicon.ts";
import { limitOn, type Variant, variantOf, type VariantOptions } from "../../game/variant.ts";
import { capitalised, spelt } from "../../text/prose.ts";
import { countsFor } from "../boards/entries.ts";
import type { Page } from "../page.ts";
import { Stored } from "../storage.ts";

const ROUND_VERSION = 1;

/** A variant that the page offers. Its id is in the keys of its round and its records. */
export interface Offered extends Pick<VariantOptions, "boards" | "host"> {
  readonly id: string;
  readonly name: string;
}

export function offeredOn(page: Page): Offered[] {
  return [
    ...countsFor(page).map((boards) => ({
      id: `boards-${boards}`,
      name: `${capitalised(spelt(boards))} boards`,
      boards,
    })),
    { id: "adversary", name: "A host that cheats", host: "adversary" },
  ];
}

type Answers = readonly (string | null)[];

export function storedRound(
  { listId }: Page,
  { id }: Offered,
): Stored<{ answers: Answers; guesses: Words }> {
  return new Stored(`guesswork:round:${listId}:${id}`, ROUND_VERSION);
}

export class Round {
  readonly variant: Variant;
  readonly games: readonly Game<string | null>[];
  readonly guesses: string[] = [];
  readonly #stored: ReturnType<typeof storedRound>;

  /** It takes up the stored round, unless it `isNew` or that is damaged. */
  constructor(page: Page, offered: Offered, isNew: boolean = false) {
    const { lexicon } = page;
    const { boards = 1, host } = offered;
    const maxGuesses = limitOn(boards, page.maxGuesses);
    this.variant = variantOf({ boards, host, maxGuesses });
    this.#stored = storedRound(page, offered);
    const { deals } = this.variant.host;
    const { answers, guesses } = isNew ? {} : this.#stored.read();
    const isAnswer = (word: string | null): boolean =>
      deals ? lexicon.isAnswer(word!) : word === null;
    const isSound = Array.isArray(answers) && answers.length === boards && answers.every(isAnswer);
    const dealt = isSound ? answers : deals ? deal(page, boards) : [null];
    this.games = dealt.map((answer) => new Game(lexicon, answer, { host, maxGuesses }));
    if (isSound && Array.isArray(guesses)) for (const word of guesses) this.#play(String(word));
    if (isNew) this.#save();
  }

  get state(): Game["state"] {
    const states = this.games.map(({ state }) => state);
    return (["playing", "lost"] as const).find((each) => states.includes(each)) ?? "won";
  }

  get clues(): BoardsClue[] {
    return this.guesses.map((guess, turn) => ({
      guess,
      patterns: this.games.map(({ clues }) => clues[turn]?.pattern ?? null),
    }));
  }

  guess(word: string): GuessResult {
    const result = this.#play(word);
    if (result.accepted) this.#save();
    return result;
  }

  #play(word: string): GuessResult {
    const open = this.games.filter(({ state }) => state === "playing");
    const [result = this.games[0].guess(word)] = open.map((game) => game.guess(word));
    if (result.accepted) this.guesses.push(result.guess);
    return result;
  }

  #save(): void {
    this.#stored.write({ answers: this.games.map(({ answer }) => answer), guesses: this.guesses });
  }
}

function deal({ lexicon }: Page, boards: number): string[] {
  const rows = dealWeights(
    lexicon.answers.map((word) => lexicon.weightOf(word)),
    boards,
  );
  return shuffle(drawDeal(rows, Math.random).map((place) => lexicon.answers[place]));
}
