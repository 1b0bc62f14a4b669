// The mode, and the round that is under way, in local storage. See docs/reference/outputs.md.
import { drawFrom } from "../../game/chance.ts";
import { Game } from "../../game/game.ts";
import { Lexicon } from "../../game/lexicon.ts";
import type { ReportMode } from "../../study/settings.ts";
import type { Page } from "../page.ts";
import { Stored } from "../storage.ts";

const ROUND_VERSION = 1;

interface Round {
  readonly mode: ReportMode;
  /** Null until the first guess. */
  readonly answer: string | null;
  readonly guesses: readonly string[];
  /** The mode of the next round, once this one is over. */
  readonly next?: ReportMode;
}

type Rules = Pick<Page, "lexicon" | "listId" | "maxGuesses">;

export function isUnderWay(game: Game): boolean {
  return game.state === "playing" && game.clues.length > 0;
}

/** A round outlasts a reload. Otherwise a player could reload to save a streak. */
export function storedRound({ listId }: Rules): Stored<Round> {
  return new Stored(`guesswork:round:${listId}`, ROUND_VERSION);
}

export function deal({ lexicon, maxGuesses }: Rules, mode: ReportMode): Game {
  return new Game(lexicon, drawFrom(lexicon, lexicon.answers, Math.random()), { mode, maxGuesses });
}

/** The words of `daily` change with its weights. A round keeps those that it began with. */
export function lexiconFor(lexicon: Lexicon, answer: string, guesses: readonly string[]): Lexicon {
  const isWord = (word: string): boolean => /^[a-z]{5}$/.test(word);
  const isWhole = lexicon.listed.includes(answer) && guesses.every((word) => lexicon.find(word));
  if (lexicon.builtIn !== "daily" || isWhole || ![answer, ...guesses].every(isWord)) return lexicon;
  const lists = lexicon.toJSON();
  return new Lexicon({
    ...lists,
    answers: [...lists.answers, answer],
    guesses: [...lists.guesses, ...guesses],
    weights: lists.weights && { [answer]: 1, ...lists.weights },
  });
}

/** The stored round, or a new one in the stored mode if there is none that this report allows. */
export function resume(rules: Rules): Game {
  const { mode: named, answer, guesses, next } = storedRound(rules).read();
  const mode = named === "hard" ? "hard" : "normal";
  if (typeof answer !== "string" || !Array.isArray(guesses)) return deal(rules, mode);
  const words = guesses.map(String);
  const lexicon = lexiconFor(rules.lexicon, answer, words);
  if (!lexicon.isAnswer(answer)) return deal(rules, mode);
  const game = new Game(lexicon, answer, { mode, maxGuesses: rules.maxGuesses });
  const isWhole = words.every((word) => game.guess(word).accepted);
  return isWhole && (isUnderWay(game) || next !== undefined) ? game : deal(rules, mode);
}

export function nextMode(rules: Rules, game: Game): ReportMode {
  const next = game.state === "playing" ? game.mode : (storedRound(rules).read().next ?? game.mode);
  return next === "hard" ? "hard" : "normal";
}

export function saveRound(
  rules: Rules,
  game: Game,
  next: ReportMode = game.mode as ReportMode,
): void {
  const guesses = game.clues.map(({ guess }) => guess);
  const answer = guesses.length > 0 ? game.answer : null;
  const round = { mode: game.mode as ReportMode, answer, guesses };
  storedRound(rules).write(game.state === "playing" ? round : { ...round, next });
}
