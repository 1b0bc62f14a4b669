import { greatest, sort } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import { chanceOf, likeliestFirst } from "../game/chance.ts";
import { byFamiliarity, familiarTo } from "../game/familiar.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { outcomesOf, type Position, positionAfter } from "../game/position.ts";
import { HOPEFUL, SPLITTER } from "../strategy/heuristics.ts";
import { TIE } from "../strategy/scores.ts";
import { type Summary, summaryOf } from "../strategy/tree.ts";
import { type BucketRow, bucketRows } from "./buckets.ts";
import { playOut } from "./play-out.ts";
import { findRun, type Run } from "./runs.ts";

export interface Choice extends Summary {
  readonly guess: string;
  readonly buckets: readonly BucketRow[];
}

/** A position where a word that can't win splits the field better than a candidate does. */
export interface Dilemma {
  readonly clue: Clue;
  readonly candidates: readonly string[];
  readonly hope: Choice;
  readonly split: Choice;
}

interface Fork {
  readonly position: Position;
  readonly hope: string;
  readonly split: string;
}

/** Few enough candidates to take in at a glance. */
const IDEAL_SIZE = 6;
const MAX_SIZE = 16;
/** Positions in which a familiar splitter is sought. */
const MAX_TRIED = 20;

/** The classic case, where the list has it. */
function classic(lexicon: Lexicon): Fork | undefined {
  if (!["crane", "spilt", "plant"].every((word) => lexicon.find(word) === word)) return undefined;
  const position = positionAfter(
    lexicon,
    [{ guess: "crane", pattern: "BBGGB" }],
    "normal",
    Infinity,
  );
  const { candidates } = position;
  const separates = (guess: string): boolean =>
    bucketRows(lexicon, guess, candidates).length === candidates.length;
  const isLikeliest = (word: string): boolean =>
    candidates.every((other) => lexicon.weightOf(other) <= lexicon.weightOf(word));
  return candidates.includes("plant") &&
    isLikeliest("plant") &&
    separates("spilt") &&
    !separates("plant")
    ? { position, hope: "plant", split: "spilt" }
    : undefined;
}

/** The fork, with the commonest familiar splitter that tells as much as its own. */
async function inFamiliarWords(pool: Pool, fork: Fork): Promise<Fork | undefined> {
  const { lexicon } = pool;
  const { position, split } = fork;
  const { words, entropy } = await pool.run("score", position);
  const enough = entropy[words.indexOf(split)] - TIE;
  const [familiar] = words
    .filter((_, i) => entropy[i] >= enough)
    .filter(familiarTo(lexicon, []))
    .sort(byFamiliarity(lexicon));
  return familiar === undefined ? undefined : { ...fork, split: familiar };
}

/** A reply to the opener on which `hopeful` and `splitter` disagree. */
async function likeClassic(pool: Pool, runs: readonly Run[]): Promise<Fork | undefined> {
  const { lexicon } = pool;
  const [hopeful, splitter] = [HOPEFUL, SPLITTER].map(
    (strategy) => findRun(runs, strategy, "normal").tree!,
  );
  const opening = positionAfter(lexicon, [], "normal", Infinity);
  const forks = outcomesOf(lexicon, opening, splitter.guess).flatMap((position, i) => {
    const [hope, split] = [hopeful.branches[i][1], splitter.branches[i][1]];
    if (split.wins || position.candidates.length > MAX_SIZE) return [];
    const unseparated = position.candidates.length - split.branches.length;
    // A person hopes for the likeliest word, and one that is much likelier leaves no dilemma.
    const [likeliest] = likeliestFirst(lexicon, [hope.guess, ...position.candidates]);
    const edge =
      chanceOf(lexicon, [likeliest], position.candidates) - 1 / position.candidates.length;
    return [{ position, hope: likeliest, split: split.guess, flaws: unseparated + edge }];
  });
  const ranked = sort(
    forks,
    ({ position, flaws }) => Math.abs(position.candidates.length - IDEAL_SIZE) + MAX_SIZE * flaws,
  );
  for (const fork of ranked.slice(0, MAX_TRIED)) {
    const familiar = await inFamiliarWords(pool, fork);
    if (familiar) return familiar;
  }
  return ranked[0];
}

export async function findDilemma(
  pool: Pool,
  runs: readonly Run[],
  seed: number,
): Promise<Dilemma | null> {
  const { lexicon } = pool;
  const fork = classic(lexicon) ?? (await likeClassic(pool, runs));
  if (!fork) return null;
  const { position } = fork;
  const choice = async (guess: string): Promise<Choice> => {
    const { trees } = await playOut(pool, position, guess, [{ id: SPLITTER.id, seed }]);
    const buckets = bucketRows(lexicon, guess, position.candidates);
    return { guess, buckets, ...summaryOf(lexicon, trees[0]) };
  };
  return {
    clue: position.clues[0],
    candidates: position.candidates,
    hope: await choice(fork.hope),
    split: await choice(fork.split),
  };
}

/** For a list with no dilemma: a few answers, and the one of them whose buckets show most. */
export function plainExample(lexicon: Lexicon): {
  candidates: readonly string[];
  buckets: readonly BucketRow[];
} {
  const candidates = likeliestFirst(lexicon, lexicon.answers).slice(0, IDEAL_SIZE);
  const choices = candidates.map((guess) => bucketRows(lexicon, guess, candidates));
  const sizes = (buckets: readonly BucketRow[]): number =>
    new Set(buckets.map((row) => row.count)).size;
  return { candidates, buckets: greatest(choices, (each) => 10 * sizes(each) + each.length)! };
}
