// The same steps of hints as on one board.
import { greatest, sum } from "d3-array";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Board, type BoardsClue, knownWords, positionOf } from "../../game/boards.ts";
import { chanceOf, likeliestFirst } from "../../game/chance.ts";
import { winText } from "../../report/wording.ts";
import { fittingBoards, type Hint, letterToTest, meritOfTest } from "../../study/hint.ts";
import { chance, count, fixed, listOf, whole } from "../../text/prose.ts";
import {
  LEFT_STEP,
  LETTER_STEP,
  letterText,
  MAX_IN_PANEL,
  WAY_STEP,
  WORD_STEP,
} from "../board/hints.tsx";
import { type Page, usePage, useReply } from "../page.ts";

const MAX_WORDS = 40;

interface Open extends Board {
  /** From 1. */
  readonly number: number;
}

interface Known {
  readonly page: Page;
  readonly open: readonly Open[];
  readonly played: number;
  readonly hint: Hint;
}

/** The board that the hinted word could solve. */
function targetOf({ open, hint }: Known): Open | undefined {
  return open.find(({ candidates }) => candidates.includes(hint.guess));
}

function isKnown({ open, hint }: Known): boolean {
  return knownWords(positionOf(open, 0)).includes(hint.guess);
}

function wayText(known: Known): string {
  const target = targetOf(known);
  if (!target) return "Split: play a word that solves no board, but tests the letters in doubt.";
  return isKnown(known)
    ? `Cash in board ${target.number}: you have enough to know its word.`
    : `Hope: play a word that could be the answer on board ${target.number}.`;
}

function boardLetterText(known: Known): string {
  const { page, open, hint } = known;
  const target = targetOf(known);
  const tests = (target ? [target] : open).map((board) => ({
    board,
    test: letterToTest(page.lexicon, board, hint.guess),
  }));
  const { board, test } = greatest(tests, ({ test }) => (test ? meritOfTest(test) : -2))!;
  return `For board ${board.number}: ${letterText(page, test)}`;
}

export function boardsWordText(known: Known): string {
  const { page, played, hint } = known;
  const target = targetOf(known);
  const kind = !target
    ? "It can't solve a board."
    : isKnown(known)
      ? "It is sure to solve a board."
      : `${chance(chanceOf(page.lexicon, [hint.guess], target.candidates))} likely to solve board ${target.number}.`;
  if (hint.mean !== null)
    return `${kind} On average you then win in ${fixed(played + hint.mean, 1)}.`;
  if (hint.winChance === null) return `${kind} Too few guesses are left to solve every board.`;
  return `${kind} With good play it ${winText({ winChance: hint.winChance })}.`;
}

export function openOf(boards: readonly Board[]): Open[] {
  return boards.map((board, i) => ({ ...board, number: i + 1 })).filter(({ solved }) => !solved);
}

function leftText(open: readonly Open[]): string {
  const sizes = open.map(({ candidates }) => candidates.length);
  if (sizes.every((size) => size === sizes[0]))
    return `${count(sizes[0], "word")} left on ${open.length > 1 ? "each board" : `board ${open[0].number}`}.`;
  return `Words left: ${listOf(open.map(({ number }, i) => `${whole(sizes[i])} on board ${number}`))}.`;
}

/** A line for each board, with so many of its likeliest words. */
export function WordsLeft({ open, most }: { open: readonly Open[]; most: number }): JSX.Element {
  const { lexicon, wordList } = usePage();
  return (
    <>
      {open.map(({ number, candidates }) => (
        <span class="words-left">
          <b>Board {number}:</b> {wordList(likeliestFirst(lexicon, candidates), most)}.
        </span>
      ))}
    </>
  );
}

/** The clues must be sound, and leave a turn. It needs a new key when they change. */
export function BoardsHints(props: {
  boards: number;
  clues: readonly BoardsClue[];
  step: number;
}): JSX.Element {
  const { boards, clues, step } = props;
  const page = usePage();
  const fitting = useMemo(() => fittingBoards(page.lexicon, boards, clues), [page]);
  const open = openOf(fitting.boards);
  const empty = open.find(({ candidates }) => candidates.length === 0);
  // Once the word has been shown it is held, as the player may already be typing it.
  const held = useRef<Hint>(undefined);
  const reply = useReply("boardsHint", empty || held.current ? null : { boards, clues });
  if (step >= WORD_STEP) held.current ??= reply.value;
  if (empty) return <p>No word that we know fits board {empty.number}. Check each of its rows.</p>;
  if (reply.error) return <p>{reply.error}</p>;

  const hint = held.current ?? reply.value;
  const total = sum(open, ({ candidates }) => candidates.length);
  const body = (): ComponentChildren => {
    if (step === LEFT_STEP) return leftText(open);
    if (step > WORD_STEP) return <WordsLeft open={open} most={MAX_WORDS} />;
    if (!hint) return "Thinking…";
    const text =
      step === WAY_STEP ? wayText : step === LETTER_STEP ? boardLetterText : boardsWordText;
    return text({ page, open, played: clues.length, hint });
  };
  const isRough = hint && step > LEFT_STEP && !held.current && !reply.final;
  return (
    <>
      <p class="hint">
        {hint && step >= WORD_STEP && <b class="word">{page.show(hint.guess)}</b>}{" "}
        {isRough && <small>Still thinking…</small>}
      </p>
      <p class={step > WORD_STEP ? `words${total > MAX_IN_PANEL ? " many" : ""}` : undefined}>
        {body()}{" "}
        {fitting.added.length > 0 &&
          "On some board only words that are not on our list fit, so check the colours."}
      </p>
    </>
  );
}
