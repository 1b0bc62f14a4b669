// A game that is played elsewhere, as far as the player has copied it onto our board.
import { canAllHold, whyImpossible } from "../../game/impossible-pattern.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { whyIllegal } from "../../game/mode.ts";
import { type Clue, isWin, type Pattern } from "../../game/pattern.ts";
import { withoutLigatures } from "../../game/spelling.ts";
import { findGuess, unknownTile } from "../../input/new-words.ts";
import type { ReportMode } from "../../study/settings.ts";
import type { Game } from "../kept-games.ts";
import type { Page } from "../page.ts";

export interface Entry {
  readonly mode: ReportMode;
  readonly clues: readonly Clue[];
  /** The next guess, or the answer once the game is lost. An input method may leave spaces in it. */
  readonly typed: string;
  /** The colours that were chosen for those letters, with a space for each that wasn't. */
  readonly tapped: string;
  /** Of a lost game, once it is named. */
  readonly answer: string | null;
  /** How many hints have been asked for at this turn. */
  readonly step: number;
  /** The words that hints have named, by turn. */
  readonly named: readonly (readonly [turn: number, word: string])[];
}

type Rules = Pick<Page, "lexicon" | "maxGuesses" | "show">;

const NEXT_COLOUR: Readonly<Record<string, string>> = { B: "Y", Y: "G", G: "B" };

export function newEntry(mode: ReportMode, clues: readonly Clue[] = []): Entry {
  return { mode, clues, typed: "", tapped: "", answer: null, step: 0, named: [] };
}

export function isBlank({ clues, typed }: Entry): boolean {
  return clues.length === 0 && typed === "";
}

export function wordIn(typed: string): string {
  return typed.replace(/\s/g, "");
}

/** The turn that won, from 0, or -1. */
function winAt({ clues }: Entry): number {
  return clues.findIndex(({ pattern }) => isWin(pattern));
}

export function stateOf({ maxGuesses }: Rules, entry: Entry): "playing" | "won" | "lost" {
  if (winAt(entry) >= 0) return "won";
  return entry.clues.length < maxGuesses ? "playing" : "lost";
}

/** The colours that earlier clues make certain: a green again, and at least a yellow for a letter found. */
export function knownColours(lexicon: Lexicon, clues: readonly Clue[], word: string): Pattern {
  const earlier = clues.map(({ guess, pattern }) => ({ had: lexicon.lettersOf(guess), pattern }));
  const letters = lexicon.lettersOf(word);
  const colours: string[] = letters.map((letter, i) =>
    earlier.some(({ had, pattern }) => had[i] === letter && pattern[i] === "G") ? "G" : "B",
  );
  const coloured = (letter: string, row: readonly string[], pattern: ArrayLike<string>): number =>
    row.filter((each, i) => each === letter && pattern[i] !== "B").length;
  for (const [i, letter] of letters.entries()) {
    const shown = coloured(letter, letters, colours);
    const isOwed = earlier.some(({ had, pattern }) => coloured(letter, had, pattern) > shown);
    if (colours[i] === "B" && isOwed) colours[i] = "Y";
  }
  return colours.join("");
}

/** The row that is being typed. */
export function typedRow({ lexicon }: Rules, { clues, typed, tapped }: Entry): Clue {
  const guess = lexicon
    .tilesOf(lexicon.spell(wordIn(typed)))
    .slice(0, lexicon.length)
    .join("");
  const known = [...knownColours(lexicon, clues, guess)];
  return { guess, pattern: known.map((colour, i) => tapped[i]?.trim() || colour).join("") };
}

function withClues(entry: Entry, clues: readonly Clue[]): Entry {
  return { ...entry, clues, answer: null, step: 0 };
}

/** Whether a key adds to what is typed. Any letter may, in a game of letters, to be refused later. */
export function takesKey(lexicon: Lexicon, typed: string, key: string): boolean {
  const isLetter = /\p{L}/u.test(key) && /\p{L}/u.test(lexicon.answers[0]);
  const isOwn =
    unknownTile(lexicon, withoutLigatures(lexicon.spell(key))) === undefined ||
    lexicon.tiles.some((tile) => tile.includes(key));
  return (isLetter || isOwn) && lexicon.alphabet.fits(wordIn(typed + key), lexicon.length);
}

export function withoutLastTile(lexicon: Lexicon, typed: string): string {
  return lexicon.tilesOf(typed).slice(0, -1).join("");
}

export function withTyped({ lexicon }: Rules, entry: Entry, typed: string): Entry {
  return { ...entry, typed, tapped: entry.tapped.slice(0, lexicon.lengthOf(wordIn(typed))) };
}

export function withNextColour(rules: Rules, entry: Entry, row: number, place: number): Entry {
  const { guess, pattern } = entry.clues[row] ?? typedRow(rules, entry);
  const turned = (colours: string): string =>
    [...colours.padEnd(place + 1)].with(place, NEXT_COLOUR[pattern[place]]).join("");
  if (row === entry.clues.length) return { ...entry, tapped: turned(entry.tapped) };
  return withClues(entry, entry.clues.with(row, { guess, pattern: turned(pattern) }));
}

/** Takes back a letter, or else the answer, or else opens the last guess again. */
export function withoutLast(rules: Rules, entry: Entry): Entry {
  const { clues, typed, answer } = entry;
  const last = clues.at(-1);
  if (typed !== "" || !last) return withTyped(rules, entry, withoutLastTile(rules.lexicon, typed));
  if (answer !== null) return withoutLast(rules, { ...entry, answer: null, typed: answer });
  const opened = withClues(entry, clues.slice(0, -1));
  return withoutLast(rules, { ...opened, typed: last.guess, tapped: last.pattern });
}

/** Plays the typed word, which must do as a guess. */
export function withGuess(rules: Rules, entry: Entry): Entry {
  const guess = findGuess(rules.lexicon, wordIn(entry.typed))!;
  const cleared = withTyped(rules, entry, "");
  if (stateOf(rules, entry) === "lost") return { ...cleared, answer: guess };
  return withClues(cleared, [...entry.clues, { guess, pattern: typedRow(rules, entry).pattern }]);
}

export function answerOf(entry: Entry): string | null {
  return entry.clues[winAt(entry)]?.guess ?? entry.answer;
}

/** With the colours that the answer gives, and no guess after it. */
export function recoloured({ lexicon }: Rules, entry: Entry): Entry {
  const answer = answerOf(entry)!;
  const clues = entry.clues.map(({ guess }) => ({
    guess,
    pattern: lexicon.pattern(guess, answer),
  }));
  const won = winAt({ ...entry, clues });
  return won < 0 ? { ...entry, clues } : withClues(entry, clues.slice(0, won + 1));
}

/** Whether the player has coloured the rows, and has not only typed them. */
export function isColoured({ clues }: Entry): boolean {
  return clues.some(({ pattern }) => /[GY]/.test(pattern));
}

/** With the last guess as the answer. A game that was only typed gets its colours from that. */
export function withWin(rules: Rules, entry: Entry): Entry {
  const { guess } = entry.clues.at(-1)!;
  const earlier = entry.clues.slice(0, -1);
  const won = withClues(entry, [...earlier, { guess, pattern: "G".repeat(rules.lexicon.length) }]);
  return isColoured({ ...entry, clues: earlier }) ? won : recoloured(rules, won);
}

export function whyNotHard(
  { lexicon, show }: Rules,
  { clues, mode }: Pick<Entry, "clues" | "mode">,
): string | null {
  for (const [i, { guess }] of clues.entries()) {
    const rule = whyIllegal(lexicon, guess, clues.slice(0, i), mode);
    if (rule) return `${show(guess)} breaks hard mode: ${rule}.`;
  }
  return null;
}

/** Why the colours can't be right. */
export function whyMiscoloured(rules: Rules, entry: Entry): string | null {
  const { lexicon, show } = rules;
  const { clues } = entry;
  const answer = answerOf(entry);
  if (answer !== null) {
    const misfit = clues.find(({ guess, pattern }) => lexicon.pattern(guess, answer) !== pattern);
    if (misfit) return `The colours of ${show(misfit.guess)} don't fit the answer ${show(answer)}.`;
    const goesOn = winAt(entry) >= 0 && winAt(entry) < clues.length - 1;
    return goesOn ? `${show(answer)} has won, but more guesses follow it.` : null;
  }
  const rows = clues.map(({ guess, pattern }) => ({ letters: lexicon.lettersOf(guess), pattern }));
  for (const [i, { letters, pattern }] of rows.entries()) {
    const reason = whyImpossible(letters, pattern, lexicon.turkic);
    if (reason) return `No word could give ${show(clues[i].guess)} those colours: ${reason}.`;
    if (!canAllHold(rows.slice(0, i + 1)))
      return `The colours of ${show(clues[i].guess)} contradict those above it.`;
  }
  return null;
}

/** Null until the game is over, and while anything in it is wrong. */
export function gameOf(rules: Rules, entry: Entry, date: string | null = null): Game | null {
  const state = stateOf(rules, entry);
  if (state === "playing" || whyMiscoloured(rules, entry) || whyNotHard(rules, entry)) return null;
  const guesses = entry.clues.map(({ guess }) => guess);
  const patterns = entry.clues.map(({ pattern }) => pattern);
  return {
    ...{ date, puzzle: null, hard: entry.mode === "hard", guesses, patterns },
    ...{ answer: answerOf(entry), length: guesses.length, won: state === "won" },
    hinted: entry.named.flatMap(([turn, word]) => (guesses[turn] === word ? word : [])),
  };
}
