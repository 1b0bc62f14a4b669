// Whether some lines of guesses are one strategy, and whether it always wins. It uses only the plain rules.
import { greatest, groups } from "d3-array";
import type { Lexicon } from "../../game/lexicon.ts";
import { whyIllegal } from "../../game/mode.ts";
import type { Clue } from "../../game/pattern.ts";
import { candidatesAfter, type Position } from "../../game/position.ts";
import { type Speller, spellerOf } from "../../game/speller.ts";
import type { TreeLine } from "../../input/tree-file.ts";
import {
  growTree,
  type Lengths,
  lengthsOf,
  summarise,
  type Summary,
  type Tree,
} from "../../strategy/tree.ts";
import { count } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";

export interface TreeProblem {
  /** Null for an answer that has no line. */
  readonly line: number | null;
  readonly reason: string;
}

/** A line that is a legal game by itself, though it may go on past the guess limit. */
interface Path {
  readonly line: number;
  readonly guesses: readonly string[];
  readonly clues: readonly Clue[];
}

export interface Validated {
  /** By line, and then the missing answers. */
  readonly problems: readonly TreeProblem[];
  /** Of the games as they are written. Null if there is any problem but a lost game. */
  readonly games: (Summary & { readonly opener: string }) | null;
  /** Null then too, and where lost games end in their answers without being played on. */
  readonly tree: Tree | null;
  readonly lineOf: ReadonlyMap<string, number>;
}

/** No solver plays a lost game on for longer, and a longer line would be slow to check. */
const MAX_LATE_GUESSES = 100;

function lateReason(
  lexicon: Lexicon,
  { clues, turns }: Position,
  guesses: Path["guesses"],
): string {
  const limit = clues.length > 0 ? `the clues leave ${turns}` : `the limit is ${turns}`;
  const answer = spellerOf(lexicon).show(guesses.at(-1)!);
  return `${answer} takes ${count(guesses.length, "guess", "guesses")}, and ${limit}.`;
}

/** The line as a game, or the first reason why it is none. */
function pathOf(lexicon: Lexicon, start: Position, { line, words }: TreeLine): Path | string {
  const { show } = spellerOf(lexicon);
  const guesses: string[] = [];
  for (const word of words) {
    const guess = lexicon.find(word);
    if (guess === undefined) return `${quote(word, 24)} is not in the dictionary.`;
    guesses.push(guess);
  }
  const answer = guesses.at(-1)!;
  if (!lexicon.isAnswer(answer)) return `It ends with ${show(answer)}, which is not an answer.`;
  if (candidatesAfter(lexicon, start.clues, [answer]).length === 0) {
    return `It ends with ${show(answer)}, which doesn't fit the clues.`;
  }
  const won = guesses.indexOf(answer) + 1;
  if (won < guesses.length) return `It goes on after the win at guess ${won}.`;
  if (won > start.turns + MAX_LATE_GUESSES) return lateReason(lexicon, start, guesses);
  const clues = guesses.map((guess) => ({ guess, pattern: lexicon.pattern(guess, answer) }));
  for (const [i, guess] of guesses.entries()) {
    const rule = whyIllegal(lexicon, guess, [...start.clues, ...clues.slice(0, i)], start.mode);
    if (rule) return `${show(guess)} breaks ${start.mode} mode: ${rule}.`;
  }
  return { line, guesses, clues };
}

/** Of paths with the same clues so far, those that differ from most are the ones blamed. */
function disagreements(
  speller: Speller,
  paths: readonly Path[],
  turn: number,
  turns: number,
): TreeProblem[] {
  if (paths.length < 2 || turn >= turns) return [];
  const { show, showClues } = speller;
  const [usual, agreeing] = greatest(
    groups(paths, (path) => path.guesses[turn]),
    ([, own]) => own.length,
  )!;
  const blame = ({ line, guesses, clues }: Path): TreeProblem => {
    const [plays, where] =
      turn === 0 ? ["opens with", ""] : ["plays", ` after ${showClues(clues.slice(0, turn))}`];
    const other = `line ${agreeing[0].line} ${plays} ${show(usual)}`;
    const reason = `It ${plays} ${show(guesses[turn])}${where}, but ${other}. The same clues must lead to the same guess.`;
    return { line, reason };
  };
  return [
    ...paths.filter((path) => path.guesses[turn] !== usual).map(blame),
    ...groups(agreeing, (path) => path.clues[turn].pattern).flatMap(([, own]) =>
      disagreements(speller, own, turn + 1, turns),
    ),
  ];
}

export function validateTree(
  lexicon: Lexicon,
  start: Position,
  lines: readonly TreeLine[],
): Validated {
  const speller = spellerOf(lexicon);
  const problems: TreeProblem[] = [];
  const lineOf = new Map<string, number>();
  const paths = new Map<string, Path>();
  for (const written of lines) {
    const { line, words } = written;
    const answer = lexicon.spell(words.at(-1)!);
    const path = pathOf(lexicon, start, written);
    if (typeof path === "string") problems.push({ line, reason: path });
    else if (!lineOf.has(answer)) paths.set(answer, path);
    else
      problems.push({
        line,
        reason: `${speller.show(answer)} already has line ${lineOf.get(answer)}.`,
      });
    if (!lineOf.has(answer)) lineOf.set(answer, line);
  }
  const missing = start.candidates
    .filter((answer) => !lineOf.has(answer))
    .map((answer) => ({ line: null, reason: `The answer ${speller.show(answer)} has no line.` }));
  const played = [...paths.values()];
  const clashes = disagreements(speller, played, 0, start.turns);
  const late = played
    .filter(({ guesses }) => guesses.length > start.turns)
    .map(({ line, guesses }) => ({ line, reason: lateReason(lexicon, start, guesses) }));
  const all = [...problems, ...clashes, ...late].sort((a, b) => a.line! - b.line!).concat(missing);
  if (all.length > late.length) return { problems: all, games: null, tree: null, lineOf };

  const lengths: Lengths = [];
  for (const [guess, { guesses }] of paths)
    lengthsOf(lexicon, { guess, wins: true, branches: [] }, guesses.length, lengths);
  const next = ({ candidates, clues }: Position): string =>
    paths.get(candidates[0])!.guesses[clues.length - start.clues.length];
  const isPlayedOn = late.length === 0 || disagreements(speller, played, 0, Infinity).length === 0;
  return {
    problems: all,
    games: { ...summarise(lengths, start.turns), opener: next(start) },
    tree: isPlayedOn ? growTree(lexicon, start, next(start), next) : null,
    lineOf,
  };
}
