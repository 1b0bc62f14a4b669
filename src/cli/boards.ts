// `solve` and `review` on several boards.
import {
  boardsDocument,
  type BoardsRequest,
  reviewBoards,
  solveBoards,
  type SolvedBoards,
} from "../app/boards.ts";
import type { BoardsValue } from "../engine/search/boards/advise.ts";
import { type BoardsClue, candidatesIn, knownWords, openBoards } from "../game/boards.ts";
import { squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { joinBoardsClues } from "../input/boards.ts";
import { boardsLines, boardsVerdict } from "../report/review/boards-sentences.ts";
import { candidateList, meanText, STATUS_TEXT, winText } from "../report/wording.ts";
import type { BoardsReview } from "../study/review/boards.ts";
import { amount, count, fixed, guesses, signed } from "../text/prose.ts";
import type { Action } from "./begin.ts";
import { type Column, paragraphs, spaced, tabulate, wrap } from "./format.ts";
import { print, printJson } from "./print.ts";
import { cluesThenWords, noteDefaultList } from "./solve.ts";
import { notice, stopOnInterrupt } from "./terminal.ts";

const MAX_NAMED = 20;

function squaresOf({ length }: { length: number }, { patterns }: BoardsClue): string {
  // A square is as wide as two letters.
  return patterns.map((each) => (each === null ? "  ".repeat(length) : squares(each))).join(" ");
}

function verdict({ show, showOpening }: Speller, solved: SolvedBoards): string {
  const { status, ranking, opening, position } = solved;
  const strategy =
    opening.length > 0 ? `strategy that starts with ${showOpening(opening)}` : "strategy";
  if (status === "impossible") {
    const open = openBoards(position);
    return position.turns < open
      ? `The game can't be won: ${count(open, "board")} left, and ${guesses(position.turns)}. To play on, raise --max-guesses.`
      : `No win is certain: it is proved that no ${strategy} always wins within ${guesses(position.turns)}.`;
  }
  const word = show(ranking[0].guess);
  const isKnown = opening.length === 0 && knownWords(position).includes(ranking[0].guess);
  const known = isKnown ? `${word} is known, and a known answer is best played at once. ` : "";
  if (status === "proved")
    return `${known}Proved: no ${opening.length > 0 ? `${strategy} does better` : `guess does better than ${word}`}.`;
  return status === "best-found"
    ? "Best found: a real strategy reaches this, but the search stopped before proving that none does better."
    : `${known}Estimated: each mean is that of a quick player in sampled games, with its standard error. Perfect play takes a little less.`;
}

function bestTryText({ show }: Speller, { bestTry, status }: SolvedBoards): string | null {
  if (!bestTry) return null;
  const basis = {
    proved: "It is proved that no chance is greater.",
    "best-found": "That is the best found; a longer --time-limit may improve it.",
    estimated: "That is in sampled games.",
  }[bestTry.status];
  const subject = status === "impossible" ? "The best try" : "The safest of these";
  return `${subject} is ${show(bestTry.guess)}, which ${winText(bestTry)}. ${basis}`;
}

function solutionLines(speller: Speller, solved: SolvedBoards): string[] {
  const { lexicon, clues, boards, position, ranking, familiar, opening } = solved;
  const { show, showOpening } = speller;
  const candidates = new Set(candidatesIn(position));
  const listed = boards.flatMap((board, i) => {
    const { length } = board.candidates;
    const state = board.solved
      ? `solved, ${show(board.clues.at(-1)!.guess)}`
      : `${count(length, "candidate")}: ${candidateList(lexicon, board.candidates, MAX_NAMED)}`;
    return wrap(`Board ${i + 1}, ${state}`, "  ");
  });
  const beside = familiar && !ranking.some(({ guess }) => guess === familiar.guess) ? familiar : [];
  const columns: Column<BoardsValue>[] = [
    ["Guess", "l", ({ guess }) => showOpening([guess, ...opening.slice(1)])],
    [
      "Expected",
      "r",
      ({ mean, error }) => (error === null ? fixed(mean!, 4) : meanText({ mean: mean!, error })),
    ],
    ["Worst", "r", ({ worst }) => String(worst ?? "")],
    ["Could be one", "l", ({ guess }) => (candidates.has(guess) ? "yes" : "no")],
    ["Status", "l", ({ status }) => STATUS_TEXT[status]],
  ];
  const rows = [ranking, beside].flat();
  const extra =
    familiar &&
    familiar.guess !== ranking[0].guess &&
    Math.max(0, familiar.mean! - ranking[0].mean!);
  return spaced(
    [
      ...clues.map((clue) => `${squaresOf(lexicon, clue)} ${show(clue.guess)}`),
      `${count(openBoards(position), "board")} and ${guesses(position.turns)} left${clues.length > 0 ? ":" : "."}`,
      ...(clues.length > 0 ? listed : []),
    ],
    tabulate(
      rows,
      columns.filter(([, , cell]) => rows.some(cell)),
    ),
    paragraphs(
      verdict(speller, solved),
      typeof extra === "number" &&
        `The best familiar word found is ${show(familiar!.guess)}, which takes ${amount(extra)} guesses more.`,
      bestTryText(speller, solved),
    ),
  );
}

export const solveBoardsCommand: Action<BoardsRequest> = async (
  { context, speller },
  args,
  flags,
) => {
  const { lexicon } = context;
  const typed = cluesThenWords(lexicon, joinBoardsClues(lexicon, args));
  stopOnInterrupt(context);
  const solved = await solveBoards(context, { ...flags, ...typed });
  solved.notes.forEach(notice);
  if (solved.clues.length > 0) noteDefaultList(lexicon, flags);
  await (flags.json ? printJson(boardsDocument(solved)) : print(solutionLines(speller, solved)));
};

function reviewLines(speller: Speller, length: number, review: BoardsReview): string[] {
  const lines = boardsLines(speller, review);
  const isEstimate = review.turns.some(({ status }) => status !== "proved");
  const [titles, ...rows] = tabulate(lines, [
    ["Guess", "l", ({ turn }) => speller.show(turn.guess)],
    ["Left", "l", ({ left }) => left],
    ["Cost", "r", ({ turn }) => fixed(turn.cost)],
    ["Luck", "r", ({ turn }) => signed(turn.luck)],
    ["", "l", ({ turn }) => (turn.status === "proved" ? "" : "*")],
    ["", "l", ({ skill }) => skill.text],
    ["", "l", ({ luck }) => luck?.text ?? ""],
  ]);
  return spaced(
    wrap(boardsVerdict(review)),
    review.turns.map((turn) => `${squaresOf({ length }, turn)} ${speller.show(turn.guess)}`),
    [
      titles,
      ...rows.flatMap((row, i) => [row, ...(lines[i].note ? wrap(lines[i].note, "    ") : [])]),
    ],
    paragraphs(
      isEstimate &&
        "* Not proved: these figures rest on sampled games, or on a search that ran out of time.",
    ),
  );
}

export const reviewBoardsCommand: Action<{ answer?: string }> = async (
  { context, speller },
  words,
  flags,
) => {
  const document = await reviewBoards(context, { ...flags, words });
  document.notes.forEach(notice);
  if (flags.json) await printJson(document);
  else await print(reviewLines(speller, context.lexicon.length, document.games[0]));
};
