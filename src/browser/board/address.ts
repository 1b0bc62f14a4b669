// A board as a part of an address: clues=crane:BBGGB,spilt:BYBYG&mode=hard
import type { Lexicon } from "../../game/lexicon.ts";
import { type Clue, isWin } from "../../game/pattern.ts";
import { findGuess } from "../../input/new-words.ts";
import { usualMode } from "../settings.tsx";
import { type Entry, newEntry } from "./entry.ts";

/** A lost game's answer follows, if it is named. */
export function writeClues({
  clues,
  mode,
  answer,
}: Pick<Entry, "clues" | "mode" | "answer">): string {
  const text = clues.map(({ guess, pattern }) => `${encodeURIComponent(guess)}:${pattern}`);
  const isNamed = answer !== null && !clues.some(({ pattern }) => isWin(pattern));
  return `clues=${text.join(",")}&mode=${mode}${isNamed ? `&answer=${encodeURIComponent(answer)}` : ""}`;
}

/** Null if the fields have no board. `dropped` has the clues that this list can't use. */
export function readClues(
  { lexicon, maxGuesses }: { lexicon: Lexicon; maxGuesses: number },
  fields: URLSearchParams,
): { entry: Entry; dropped: string[] } | null {
  if (!fields.has("clues")) return null;
  // An equation's plus sign is read as a space, unless it was escaped.
  const guessIn = (text: string): string | undefined =>
    findGuess(lexicon, text) ?? findGuess(lexicon, text.replaceAll(" ", "+"));
  const clues: Clue[] = [];
  const dropped: string[] = [];
  for (const text of fields.get("clues")!.split(",").filter(Boolean)) {
    const [, word = "", colours = ""] = /^(.+):([gyb]+)$/i.exec(text) ?? [];
    const guess = guessIn(word);
    const fits = colours.length === lexicon.length && clues.length < maxGuesses;
    if (guess === undefined || !fits) dropped.push(text);
    else clues.push({ guess, pattern: colours.toUpperCase() });
  }
  const mode = (fields.get("mode") ?? usualMode()) === "hard" ? "hard" : "normal";
  const answer = clues.length === maxGuesses && guessIn(fields.get("answer") ?? "");
  return { entry: { ...newEntry(mode, clues), answer: answer || null }, dropped };
}
