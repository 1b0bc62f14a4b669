import { min } from "d3-array";
import { searchLeftOut } from "../engine/host/layout.ts";
import type { Status } from "../engine/search/values.ts";
import { meanOf, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import type { Clue } from "../game/pattern.ts";
import type { Position } from "../game/position.ts";
import type { UserFile } from "../input/decode.ts";
import { newWordNotices } from "../input/new-words.ts";
import { readTreeFile, type TreeLine } from "../input/tree-file.ts";
import { findLosses } from "../study/check/losses.ts";
import { type TreeProblem, validateTree } from "../study/check/validate.ts";
import type { Context, OrNull } from "./context.ts";
import { DEFAULT_LOSSES } from "./defaults.ts";
import { guessesIn, type PositionRequest, readPosition, withPoolFor } from "./position.ts";
import type { Figures } from "./simulate.ts";

export interface CheckRequest extends PositionRequest {
  readonly tree: UserFile;
  /** How many of the positions that lose most to name. */
  readonly top?: number;
}

export interface TreeLoss {
  /** All that lead to the position. */
  readonly clues: readonly Clue[];
  readonly candidates: number;
  readonly guess: string;
  readonly better: string;
  /** What the total would drop by, were both guesses followed up perfectly. */
  readonly loss: number;
  /** The first line that passes through the position. */
  readonly line: number;
}

/**
 * The figures and the status are null if the tree has any problem but a lost game. A lost game
 * counts in full in the total.
 */
export interface CheckDocument extends OrNull<Figures> {
  readonly valid: boolean;
  readonly problems: readonly TreeProblem[];
  readonly mode: Mode;
  readonly candidates: number;
  /** Of the candidates. Totals are Σ weight × guesses. */
  readonly weight: number;
  readonly opener: string | null;
  /** For the tree's own opener. If the tree loses a game, the guess limit is ignored from here on. */
  readonly optimalTotal: number | null;
  readonly optimalMean: number | null;
  readonly status: Status | null;
  /** Greatest first. */
  readonly losses: readonly TreeLoss[];
  /** What the reader skipped, and what the search left undone. */
  readonly notes: readonly string[];
}

/** Lines cut from a whole tree, without the guesses that led here. Null if they are not such. */
function afterClues(
  lexicon: Lexicon,
  { clues }: Position,
  lines: readonly TreeLine[],
): TreeLine[] | null {
  const isWhole = ({ words }: TreeLine): boolean =>
    words.length > clues.length && clues.every(({ guess }, i) => lexicon.find(words[i]) === guess);
  if (clues.length === 0 || !lines.every(isWhole)) return null;
  return lines.map(({ line, words }) => ({ line, words: words.slice(clues.length) }));
}

/** Whether a tree file is a real strategy, and how far it is from perfect. */
export async function check(context: Context, request: CheckRequest): Promise<CheckDocument> {
  const { lexicon } = context;
  const start = readPosition(lexicon, request);
  const { mode, candidates } = start;
  const { lines, notes } = readTreeFile(request.tree, lexicon);
  notes.push(...newWordNotices(lexicon, guessesIn(start)));
  const rest = afterClues(lexicon, start, lines);
  if (rest) notes.push("Each line starts with the clues' own guesses, which are not counted.");
  const { problems, games, tree, lineOf } = validateTree(lexicon, start, rest ?? lines);
  if (games && !tree) {
    notes.push(
      "The lost games are not played on as one strategy, so the tree is not compared with perfect play.",
    );
  }
  const checked: CheckDocument = {
    valid: problems.length === 0,
    problems,
    mode,
    candidates: candidates.length,
    weight: weightOf(lexicon, candidates),
    opener: games?.opener ?? null,
    total: games?.total ?? null,
    mean: games?.mean ?? null,
    worst: games?.worst ?? null,
    failures: games?.failures ?? null,
    winChance: games?.winChance ?? null,
    optimalTotal: null,
    optimalMean: null,
    status: null,
    losses: [],
    notes,
  };
  if (!tree) return checked;

  return withPoolFor(context.pool, start, [], async (pool): Promise<CheckDocument> => {
    if (pool.whyNoSearch !== null) {
      notes.push(searchLeftOut(pool.whyNoSearch));
      return { ...checked, status: "unknown" };
    }
    const tell = context.progress("Searching");
    // A tree that breaks the limit can total less than any that keeps it.
    const from = checked.valid ? start : { ...start, turns: Infinity };
    const found = await findLosses(pool.startSearch(), from, tree, (done) => tell(done));
    if (!found.complete)
      notes.push("Time ran out, so the tree may lose more in positions that are not named.");
    const losses = found.losses
      .map(({ position: { clues, candidates }, guess, better, loss }) => {
        const line = min(candidates, (answer) => lineOf.get(answer))!;
        return { clues, candidates: candidates.length, guess, better, loss, line };
      })
      .sort((a, b) => b.loss - a.loss || a.line - b.line || a.clues.length - b.clues.length);
    return {
      ...checked,
      optimalTotal: found.total,
      optimalMean: meanOf(lexicon, found.total, candidates),
      status: found.proved ? "proved" : "best-found",
      losses: losses.slice(0, request.top ?? DEFAULT_LOSSES),
    };
  });
}
