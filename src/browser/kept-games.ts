// A player's own games. Each has a key of its own in storage, so that no tab can write over another's.
import { ascending } from "d3-array";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import type { Place, PlayedGame } from "../game/played-game.ts";
import type { Page } from "./page.ts";
import { keysFrom, Stored, unsavedFrom, useStorage, watch } from "./storage.ts";

const GAME_VERSION = 1;

export type Game = Required<Omit<PlayedGame, keyof Place | "player">>;

export interface KeptGame extends Game {
  /** What the game was when it was first kept. A correction leaves it alone. */
  readonly id: string;
  /** In milliseconds from 1970. It orders the games of one date. */
  readonly added: number;
}

/** As 2026-03-14. */
export function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = (): string => localDate(Date.now());

/** Equal for two records of one game, whether or not they give its colours. */
function signatureOf({ date, puzzle, guesses, patterns, length, won }: Game): string {
  return [date ?? puzzle, ...(guesses ?? patterns ?? [won ? length : "X"])].join("_");
}

function isSound(game: Partial<KeptGame>, lexicon: Lexicon): game is KeptGame {
  const { date, puzzle, guesses, patterns, answer, hinted, length, won, hard, added } = game;
  const isWord = (word: unknown): boolean =>
    typeof word === "string" && lexicon.lengthOf(word) === lexicon.length;
  const areTurns = (turns: unknown): boolean =>
    turns === null || (Array.isArray(turns) && turns.length === length && turns.every(isWord));
  return (
    [length, added, puzzle ?? 0].every(Number.isInteger) &&
    [won, hard].every((flag) => typeof flag === "boolean") &&
    (date === null || (typeof date === "string" && !isNaN(Date.parse(date)))) &&
    [guesses, patterns].every(areTurns) &&
    (answer === null ? guesses === null || patterns !== null : isWord(answer)) &&
    Array.isArray(hinted)
  );
}

export class KeptGames {
  readonly prefix: string;
  readonly #lexicon: Lexicon;
  #all: readonly KeptGame[] | undefined;

  constructor({ listId, lexicon }: Pick<Page, "listId" | "lexicon">) {
    this.prefix = `guesswork:game:${listId}:`;
    this.#lexicon = lexicon;
    watch(this.prefix, () => (this.#all = undefined));
  }

  /** Earliest first, and those with no date before the rest. A damaged one is passed over. */
  get all(): readonly KeptGame[] {
    return (this.#all ??= keysFrom(this.prefix)
      .map((key) => key.slice(this.prefix.length))
      .map((id): Partial<KeptGame> => ({ ...this.#stored(id).read(), id }))
      .filter((game) => isSound(game, this.#lexicon))
      .sort((a, b) => ascending(a.date ?? "", b.date ?? "") || a.added - b.added));
  }

  /** How many the browser couldn't save. */
  get unsaved(): number {
    return unsavedFrom(this.prefix);
  }

  /** Keeps those that are not kept yet, and gives words to grids. Gives the id of each game, and those that were new. */
  add(games: readonly Game[]): { ids: string[]; added: string[] } {
    if (games.length === 0) return { ids: [], added: [] };
    const known = new Map(this.all.map((game) => [signatureOf(game), game.id]));
    for (const game of this.all) known.set(game.id, game.id);
    // The grid that was shared of a game is that game too.
    const gridOf = (game: Game): string => {
      const patterns = game.patterns ?? cluesIn(this.#lexicon, game).map(({ pattern }) => pattern);
      return signatureOf({
        ...game,
        guesses: null,
        patterns: patterns.length > 0 ? patterns : null,
      });
    };
    const grids = new Map(this.all.map((game) => [gridOf(game), game]));
    const start = Date.now();
    const added: string[] = [];
    const ids = games.map((game) => {
      const id = signatureOf(game);
      if (known.has(id)) return known.get(id)!;
      const twin = (game.date ?? game.puzzle) !== null ? grids.get(gridOf(game)) : undefined;
      if (twin && !(twin.guesses && game.guesses)) {
        if (game.guesses) this.save({ ...twin, ...game, puzzle: twin.puzzle ?? game.puzzle });
        return twin.id;
      }
      known.set(id, id);
      this.save({ ...game, id, added: start + added.push(id) });
      return id;
    });
    // Otherwise a browser may clear the site's storage when it is short of room, or after a week unused.
    if (added.length > 0) navigator.storage?.persist?.().catch(() => {});
    return { ids, added };
  }

  save(game: KeptGame): void {
    const { date, puzzle, hard, guesses, patterns, answer, length, won, hinted, added } = game;
    const outcome = { guesses, patterns, answer, length, won, hinted };
    this.#stored(game.id).write({ date, puzzle, hard, ...outcome, added });
  }

  remove(id: string): void {
    this.#stored(id).remove();
  }

  #stored(id: string): Stored<Omit<KeptGame, "id">> {
    return new Stored(this.prefix + id, GAME_VERSION);
  }
}

export function useGames(kept: KeptGames): readonly KeptGame[] {
  useStorage(kept.prefix);
  return kept.all;
}

/** None for a game without words. */
export function cluesIn(lexicon: Lexicon, { guesses, patterns, answer }: Game): Clue[] {
  return (guesses ?? []).map((guess, i) => ({
    guess,
    pattern: patterns?.[i] ?? lexicon.pattern(guess, answer!),
  }));
}

/** A file that `--games` reads, with a game on each line. */
export function exportOf(games: readonly Game[], maxGuesses: number): string {
  const records = games.map(({ date, puzzle, hard, length, won, hinted, ...shown }) => {
    const score = `${won ? length : "X"}/${won ? maxGuesses : length}`;
    const { guesses, patterns, answer } = shown;
    const record = { date, puzzle, mode: hard ? "hard" : "normal", guesses, patterns, answer };
    return JSON.stringify({ ...record, score, hinted });
  });
  return `{"format":"guesswork-games","version":${GAME_VERSION},"games":[\n${records.join(",\n")}\n]}\n`;
}
