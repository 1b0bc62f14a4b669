import type { Board } from "../game/boards.ts";
import { byFamiliarity } from "../game/familiar.ts";
import { whyImpossible } from "../game/impossible-pattern.ts";
import type { Lexicon, Words } from "../game/lexicon.ts";
import { longerListRemedy } from "../game/longer-list.ts";
import { type Mode, whyIllegal } from "../game/mode.ts";
import { type Clue, isWin } from "../game/pattern.ts";
import { candidatesAfter } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import { type Message, option, prefixed, remedy } from "../text/message.ts";
import { listOf } from "../text/prose.ts";

const MAX_NAMED = 5;

/** No answer is left after the clue at `at`. A player may well go on with dictionary words. */
function whyEmpty(lexicon: Lexicon, clues: readonly Clue[], at: number, before: number): Message {
  const { showClues, wordList } = spellerOf(lexicon);
  const emptied = `No answer fits ${showClues([clues[at]])}${at > 0 ? `, of the ${before} left before it` : ""}`;
  const fitting = alsoFit(lexicon, clues);
  if (fitting.length === 0) {
    return `${emptied}, and no dictionary word ${at < clues.length - 1 ? "fits every clue" : "does either"}. Check the colours. If they are right, the answer is a word that these lists lack.`;
  }
  const { answers, exclude = [], repeats } = lexicon.toJSON();
  const mayRepeat =
    !repeats && fitting.some((word) => exclude.includes(word) && answers.includes(word));
  return {
    problem: `${emptied}, but dictionary words still do: ${wordList(fitting, MAX_NAMED)}. Check the colours.`,
    remedy: mayRepeat
      ? remedy`If they are right, the answer may be a past one: allow for that with ${option("repeats", "0.1")}.`
      : longerListRemedy(lexicon, "If they are right,"),
  };
}

/** Why these clues leave no game to go on with, naming the first that is at fault; or null. */
export function whyUnplayable(
  lexicon: Lexicon,
  clues: readonly Clue[],
  mode: Mode,
): Message | null {
  let candidates = lexicon.answers;
  for (const [i, clue] of clues.entries()) {
    const word = spellerOf(lexicon).show(clue.guess);
    const impossible = whyImpossible(lexicon.letters(clue.guess), clue.pattern, lexicon.turkic);
    if (impossible) {
      return `No word could give ${word}=${clue.pattern}: ${impossible}. Check the colours.`;
    }
    const rule = whyIllegal(lexicon, clue.guess, clues.slice(0, i), mode);
    if (rule) return `${word} breaks ${mode} mode: ${rule}. Check the clues, or use normal mode.`;
    if (isWin(clue.pattern)) {
      return `${word}=${clue.pattern} has won the game, so there is no next guess. Leave it out.`;
    }
    const left = candidatesAfter(lexicon, [clue], candidates);
    if (left.length === 0) return whyEmpty(lexicon, clues, i, candidates.length);
    candidates = left;
  }
  return null;
}

/** The dictionary words that fit the clues but can't be the answer, familiar ones first. */
export function alsoFit(lexicon: Lexicon, clues: readonly Clue[]): string[] {
  if (clues.length === 0) return [];
  const others = lexicon.guesses.filter((word) => !lexicon.isAnswer(word));
  return candidatesAfter(lexicon, clues, others).sort(byFamiliarity(lexicon));
}

/** Why no deal could give these boards, or null. A solved board's answer need not be on the list. */
export function whyNoDeal(lexicon: Lexicon, boards: readonly Board[]): Message | null {
  const { show, showClues, wordList } = spellerOf(lexicon);
  for (const [i, { clues, candidates, solved }] of boards.entries()) {
    const { guess } = clues.at(-1) ?? { guess: "" };
    const misfit =
      solved && clues.find((clue) => lexicon.pattern(clue.guess, guess) !== clue.pattern);
    const fault = solved
      ? misfit && `Its answer ${show(guess)} doesn't fit ${showClues([misfit])}. Check the colours.`
      : whyUnplayable(lexicon, clues, "normal");
    if (fault) return prefixed(`Board ${i + 1}: `, fault);

    const wordsOf = (board: Board): Words =>
      board.solved ? [board.clues.at(-1)!.guess] : board.candidates;
    const words = solved ? [guess] : candidates;
    const alike = boards.flatMap((other, j) =>
      wordsOf(other)[0] === words[0] ? String(j + 1) : [],
    );
    if (alike.length > words.length)
      return `Boards ${listOf(alike)} could only be ${wordList(words)}, but no two boards have the same answer. Check their colours.`;
  }
  return null;
}
