// A game on several boards that is played elsewhere, as far as the player has copied it. Each board
// is an entry that has every guess. A win only hides the rows after it, as a tap may be passing green.
import type { BoardsClue } from "../../game/boards.ts";
import { type Clue, isWin } from "../../game/pattern.ts";
import { limitOn } from "../../game/variant.ts";
import { readClues, writeClues } from "../board/address.ts";
import { type Entry, newEntry, whyMiscoloured } from "../board/entry.ts";
import { HINT_STEPS } from "../board/hints.tsx";
import type { Page } from "../page.ts";
import { Stored } from "../storage.ts";

const BOARDS_VERSION = 1;

/** The numbers of boards that the pages offer. */
export const BOARD_COUNTS = [2, 4, 8] as const;

export function countsFor({ lexicon }: Page): number[] {
  return BOARD_COUNTS.filter((boards) => boards <= lexicon.answers.length);
}

/** The page with the guess limit of so many boards. */
export function rulesFor(page: Page, boards: number): Page {
  return { ...page, maxGuesses: limitOn(boards, page.maxGuesses) };
}

export function blankBoards(count: number): Entry[] {
  return Array.from({ length: count }, () => newEntry("normal"));
}

/** A board's rows, up to the one that solves it. */
export function rowsOf({ clues }: Entry): readonly Clue[] {
  const won = clues.findIndex(({ pattern }) => isWin(pattern));
  return won < 0 ? clues : clues.slice(0, won + 1);
}

export function answerOn(entry: Entry): string | undefined {
  return entry.clues.find(({ pattern }) => isWin(pattern))?.guess;
}

/** Without any guess that came after the last board was solved. */
export function cluesOf(entries: readonly Entry[]): BoardsClue[] {
  const rows = entries.map(rowsOf);
  return entries[0].clues
    .map(({ guess }, turn) => ({ guess, patterns: rows.map((own) => own[turn]?.pattern ?? null) }))
    .filter(({ patterns }) => patterns.some((pattern) => pattern !== null));
}

export function stateOf(
  { maxGuesses }: Page,
  entries: readonly Entry[],
): "playing" | "won" | "lost" {
  if (entries.every(answerOn)) return "won";
  return entries[0].clues.length < maxGuesses ? "playing" : "lost";
}

/** Makes a row green, or grey again if it was green. The row after the last is the typed one. */
export function withRowWon({ lexicon }: Page, entry: Entry, row: number): Entry {
  const clue = entry.clues.at(row);
  const wasWon = (clue?.pattern ?? entry.tapped) === "G".repeat(lexicon.length);
  const pattern = (wasWon ? "B" : "G").repeat(lexicon.length);
  if (!clue) return { ...entry, tapped: wasWon ? "" : pattern };
  return { ...entry, clues: entry.clues.with(row, { ...clue, pattern }), step: 0 };
}

/** Why the colours can't be right. */
export function whyWrong(rules: Page, entries: readonly Entry[]): string | null {
  for (const [i, entry] of entries.entries()) {
    const fault = whyMiscoloured(rules, { ...entry, clues: rowsOf(entry) });
    if (fault) return `Board ${i + 1}: ${fault}`;
    const first = entries.findIndex((other) => answerOn(other) === answerOn(entry));
    if (first < i && answerOn(entry))
      return `Boards ${first + 1} and ${i + 1} can't both be ${rules.show(answerOn(entry)!)}.`;
  }
  return null;
}

interface Saved extends Pick<Entry, "typed" | "step"> {
  /** For each board: its clues as an address has them, and the colours of the typed row. */
  readonly clues: readonly string[];
  readonly tapped: readonly string[];
  /** Of the first guess. */
  readonly date: string;
}

export function storedBoards({ listId }: Page, count: number): Stored<Saved> {
  return new Stored(`guesswork:boards:${listId}:${count}`, BOARDS_VERSION);
}

export function saveBoards(page: Page, entries: readonly Entry[], date: string): void {
  const [{ typed, step }] = entries;
  const [clues, tapped] = [entries.map(writeClues), entries.map(({ tapped }) => tapped)];
  storedBoards(page, entries.length).write({ clues, tapped, typed, step, date });
}

/** Null if nothing is stored, or it is damaged. */
export function savedBoards(rules: Page, count: number): { entries: Entry[]; date: string } | null {
  const { clues, tapped, typed, step, date } = storedBoards(rules, count).read();
  if (!Array.isArray(clues) || !Array.isArray(tapped) || clues.length !== count) return null;
  if (typeof typed !== "string" || typeof date !== "string" || !(HINT_STEPS.length >= Number(step)))
    return null;
  const entries = clues.map((text, i): Entry => {
    const { clues = [] } = readClues(rules, new URLSearchParams(String(text)))?.entry ?? {};
    return { ...newEntry("normal", clues), typed, tapped: String(tapped[i] ?? ""), step: step! };
  });
  const games = new Set(entries.map(({ clues }) => String(clues.map(({ guess }) => guess))));
  return games.size === 1 ? { entries, date } : null;
}
