import { greatest, mean, sort } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import { bestGuesses } from "../engine/search/best-guesses.ts";
import { valueGuess } from "../engine/search/solver.ts";
import { type GuessValue, leadOf, type Recommendation } from "../engine/search/values.ts";
import { chanceOf, likeliestFirst } from "../game/chance.ts";
import { byFamiliarity, familiarTo } from "../game/familiar.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { isAmong, LANGUAGES } from "../game/list-names.ts";
import type { Clue } from "../game/pattern.ts";
import { outcomesOf, type Position, positionAfter } from "../game/position.ts";
import { HOPEFUL, SPLITTER } from "../strategy/heuristics.ts";
import { TIE } from "../strategy/scores.ts";
import type { Described } from "../strategy/strategy.ts";
import { type Summary, summaryOf } from "../strategy/tree.ts";
import { type BucketRow, bucketRows } from "./buckets.ts";
import { playOut } from "./play-out.ts";
import { findRun, type Run } from "./runs.ts";
import type { Subject } from "./settings.ts";

export interface Choice {
  readonly guess: string;
  readonly buckets: readonly BucketRow[];
  /** From here, for a player who goes on in the same way: always hoping, or always splitting. */
  readonly kept: Summary;
  /** From here, with the best play afterwards. Null if that is not known to win in time. */
  readonly perfect: GuessValue | null;
}

/** The best guess, and the best of the other kind: a splitter beside a candidate, or the reverse. */
export type BothWays = Readonly<Record<"best" | "other", Recommendation>>;

/** A position where a word that can't win splits the field better than a candidate does. */
export interface Dilemma {
  readonly clue: Clue;
  readonly candidates: readonly string[];
  readonly hope: Choice;
  readonly split: Choice;
  /** For the page's tool to show, so that it names the same two words. Null unless both can be sure to win. */
  readonly advice: BothWays | null;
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
  // Most answers of a built-in language are rare, and would make an example that nobody can follow.
  const isFamiliar = familiarTo(lexicon, []);
  const isRare = (word: string): boolean =>
    isAmong(LANGUAGES, lexicon.builtIn) && !isFamiliar(word);
  const forks = outcomesOf(lexicon, opening, splitter.guess).flatMap((position, i) => {
    const [hope, split] = [hopeful.branches[i][1], splitter.branches[i][1]];
    if (split.wins || position.candidates.length > MAX_SIZE) return [];
    const unseparated = position.candidates.length - split.branches.length;
    // A person hopes for the likeliest word, and one that is much likelier leaves no dilemma.
    const [likeliest] = likeliestFirst(lexicon, [hope.guess, ...position.candidates]);
    const edge =
      chanceOf(lexicon, [likeliest], position.candidates) - 1 / position.candidates.length;
    const flaws =
      unseparated + edge + 2 * mean(position.candidates, (word) => Number(isRare(word)))!;
    return [{ position, hope: likeliest, split: split.guess, flaws }];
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

/** The fork's own words lead where they are as good as any of their kind. */
async function adviceAt(pool: Pool, fork: Fork, turns: number): Promise<BothWays | null> {
  const position = { ...fork.position, turns };
  const hopes = (word: string): boolean => position.candidates.includes(word);
  const search = async (among?: (word: string) => boolean): Promise<Recommendation | null> => {
    const found = await bestGuesses(pool, position, { among });
    const { lead, beside = null } = leadOf(found) ?? {};
    if (!lead) return null;
    const own = await valueGuess(pool, position, hopes(lead.guess) ? fork.hope : fork.split);
    const isAsGood = own.total === lead.total && own.worst === lead.worst;
    return { status: found.status, ranking: [isAsGood ? own : lead], familiar: beside };
  };
  const best = await search();
  const other = best && (await search((word) => hopes(word) !== hopes(leadOf(best)!.lead.guess)));
  return other && { best: best!, other };
}

export async function findDilemma(
  pool: Pool,
  { lexicon, options, whyNoSearch }: Subject,
  runs: readonly Run[],
): Promise<Dilemma | null> {
  const fork = classic(lexicon) ?? (await likeClassic(pool, runs));
  if (!fork) return null;
  const { position } = fork;
  const { clues, candidates } = position;
  const advice = whyNoSearch ? null : await adviceAt(pool.untimed(), fork, options.maxGuesses - 1);
  const leads = Object.values(advice ?? {}).map((each) => leadOf(each)!.lead);
  const choice = async (own: string, { id }: Described): Promise<Choice> => {
    const perfect = leads.find(({ guess }) => candidates.includes(guess) === (id === HOPEFUL.id));
    const guess = perfect?.guess ?? own;
    const { trees } = await playOut(pool, position, guess, [{ id, seed: options.seed }]);
    const buckets = bucketRows(lexicon, guess, candidates);
    return { guess, buckets, kept: summaryOf(lexicon, trees[0]), perfect: perfect ?? null };
  };
  const [hope, split] = [await choice(fork.hope, HOPEFUL), await choice(fork.split, SPLITTER)];
  return { clue: clues[0], candidates, hope, split, advice };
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
