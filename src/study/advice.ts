// The measurements behind each piece of common advice. Each is null where the list can't test it.
import { deviation, greatest, groups, least, mean, sum } from "d3-array";
import type { Pool } from "../engine/pool/pool.ts";
import { chanceOf, meanOver, weightOf } from "../game/chance.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { outcomesOf, positionAfter } from "../game/position.ts";
import { greysReused, hasDouble, yellowsUnmoved } from "../strategy/habits.ts";
import {
  DOUBLES_LAST,
  HOPEFUL,
  MOVED_YELLOWS,
  NO_GREYS,
  SPLITTER,
} from "../strategy/heuristics.ts";
import type { Described } from "../strategy/strategy.ts";
import type { Summary } from "../strategy/tree.ts";
import type { LetterRow } from "./letters.ts";
import { familiarOpeners, type OpenerRow, topOpeners } from "./openers.ts";
import { findRun, type Run } from "./runs.ts";
import type { Simulations } from "./simulations.ts";

export type Verdict = "holds" | "partly" | "fails";

export interface CommonLetters {
  readonly verdict: Verdict;
  /** Between an opener's entropy and the summed shares of its different letters. */
  readonly correlation: number;
  /** The best of the openers with the commonest letters. */
  readonly commonest: OpenerRow;
  /** The same, of the familiar openers. */
  readonly familiar: OpenerRow | undefined;
}

export interface VowelRow {
  readonly vowels: number;
  readonly openers: number;
  readonly meanBits: number;
  readonly best: OpenerRow;
  /** The best familiar opener with so many, if there is one. */
  readonly familiar: OpenerRow | undefined;
}

export interface Vowels {
  readonly verdict: Verdict;
  readonly rows: readonly VowelRow[];
}

/** A ban on some guesses: how it sorts words in one position, and what it costs as an iron rule. */
export interface Ban {
  readonly verdict: Verdict;
  readonly clue: Clue;
  readonly keepingBits: number;
  readonly breakingBits: number;
  readonly free: Summary;
  readonly bound: Summary;
}

export interface SplitAtFour {
  readonly verdict: Verdict;
  readonly rule: Summary;
  readonly never: Summary;
  readonly best: Summary & { readonly threshold: number };
}

export interface Doubles {
  readonly verdict: Verdict;
  readonly share: number;
  readonly meanWith: number;
  readonly meanWithout: number;
  /** For answers with a double, when such candidates are tried last. */
  readonly meanIgnoring: number;
  readonly heeding: Summary;
  readonly ignoring: Summary;
}

export interface Advice {
  readonly commonLetters: CommonLetters | null;
  readonly vowels: Vowels | null;
  readonly greys: Ban | null;
  readonly yellows: Ban | null;
  readonly splitAtFour: SplitAtFour | null;
  readonly doubles: Doubles | null;
}

/** A difference of fewer guesses a game than this is too small to care about. */
export const SLIGHT = 0.01;
const STRONG_CORRELATION = 0.7;
const WEAK_CORRELATION = 0.3;

function distinctLetters(lexicon: Lexicon, word: string): string[] {
  return [...new Set(Array.from(lexicon.letters(word)))];
}

function testCommonLetters(
  lexicon: Lexicon,
  letters: readonly LetterRow[],
  openers: readonly OpenerRow[],
): CommonLetters | null {
  const weightWith = new Map(letters.map((row) => [row.letter, row.weight]));
  const xs = openers.map(({ guess }) =>
    sum(distinctLetters(lexicon, guess), (letter) => weightWith.get(letter)),
  );
  const ys = openers.map((row) => row.entropyBits);
  const spread = deviation(xs)! * deviation(ys)!;
  if (openers.length < 10 || !(spread > 1e-9)) return null;
  const [meanX, meanY] = [mean(xs)!, mean(ys)!];
  const correlation = sum(xs, (x, i) => (x - meanX) * (ys[i] - meanY)) / (xs.length - 1) / spread;
  const verdict =
    correlation >= STRONG_CORRELATION
      ? "holds"
      : correlation >= WEAK_CORRELATION
        ? "partly"
        : "fails";
  const [commonest, familiar] = [openers, familiarOpeners(lexicon, openers, [])].map((rows) =>
    greatest(rows, (row) => xs[row.rank - 1]),
  );
  return { verdict, correlation, commonest: commonest!, familiar };
}

function testVowels(
  lexicon: Lexicon,
  letters: readonly LetterRow[],
  openers: readonly OpenerRow[],
): Vowels | null {
  const latin = letters.filter(({ letter }) => /^\p{Script=Latin}/u.test(letter));
  if (sum(latin, (row) => row.answers) < 0.9 * sum(letters, (row) => row.answers)) return null;
  const isVowel = (letter: string): boolean => /^[aeiouæøœı]/.test(letter.normalize("NFD"));
  const rows = groups(
    openers,
    ({ guess }) => distinctLetters(lexicon, guess).filter(isVowel).length,
  )
    .map(([vowels, own]) => ({
      vowels,
      openers: own.length,
      meanBits: mean(own, (row) => row.entropyBits)!,
      best: own[0],
      familiar: familiarOpeners(lexicon, own, []).at(0),
    }))
    .sort((a, b) => a.vowels - b.vowels);
  if (rows.length < 2 || topOpeners(openers).length === openers.length) return null;
  const topRow = least(rows, (row) => row.best.rank);
  const typicalRow = greatest(rows, (row) => row.meanBits)!;
  const verdict = topRow === rows.at(-1) ? "holds" : typicalRow.vowels >= 2 ? "partly" : "fails";
  return { verdict, rows };
}

/** Looks at the commonest reply to the opener that shows the colour in question. */
async function testBan(
  pool: Pool,
  colour: string,
  faults: typeof greysReused,
  free: Run,
  bound: Run,
): Promise<Ban | null> {
  const { lexicon } = pool;
  const position = greatest(
    outcomesOf(lexicon, positionAfter(lexicon, [], "normal", Infinity), free.opener).filter(
      ({ clues, candidates }) => clues[0].pattern.includes(colour) && candidates.length > 2,
    ),
    ({ candidates }) => weightOf(lexicon, candidates),
  );
  if (!position) return null;
  const { words, entropy } = await pool.run("score", position);
  const breaks = words.map((word) => faults(lexicon, word, position.clues).length > 0);
  const keepingBits = mean(entropy.filter((_, i) => !breaks[i]))!;
  const breakingBits = mean(entropy.filter((_, i) => breaks[i]));
  if (breakingBits === undefined) return null;
  const cheap = bound.summary!.mean - free.summary!.mean < SLIGHT;
  return {
    verdict: keepingBits <= breakingBits ? "fails" : cheap ? "holds" : "partly",
    clue: position.clues[0],
    keepingBits,
    breakingBits,
    free: free.summary!,
    bound: bound.summary!,
  };
}

export function testSplitAtFour({ runs, thresholds }: Simulations): SplitAtFour | null {
  const sweep = thresholds.filter((row) => row.mode === "normal");
  const rule = sweep.find((row) => row.threshold === 3)!;
  const never = findRun(runs, HOPEFUL, "normal").summary!;
  const best = least(sweep, (row) => row.total)!;
  if (sweep.every((row) => row.total === never.total && row.worst === never.worst)) return null;
  const isQuicker =
    rule.total < never.total || (rule.total === never.total && rule.worst < never.worst);
  const helps = isQuicker && rule.winChance >= never.winChance;
  const verdict = !helps ? "fails" : rule.mean - best.mean < SLIGHT ? "holds" : "partly";
  return { verdict, rule, never, best };
}

function testDoubles(lexicon: Lexicon, heeding: Run, ignoring: Run): Doubles | null {
  const doubled = lexicon.answers.filter((word) => hasDouble(lexicon, word));
  const plain = lexicon.answers.filter((word) => !hasDouble(lexicon, word));
  if (doubled.length === 0 || plain.length === 0) return null;
  const meanOn = (answers: readonly string[], { games }: Run): number => {
    const lengths = new Map(games.map(({ answer, guesses }) => [answer, guesses]));
    return meanOver(lexicon, answers, (word) => lengths.get(word)!);
  };
  const [meanWith, meanWithout] = [meanOn(doubled, heeding), meanOn(plain, heeding)];
  const meanIgnoring = meanOn(doubled, ignoring);
  const overall = ignoring.summary!.mean - heeding.summary!.mean;
  // With no cost overall, the advice only moves guesses from some answers to others.
  const helps = overall > 0 && meanIgnoring - meanWith >= SLIGHT;
  return {
    verdict: overall >= SLIGHT ? "holds" : helps ? "partly" : "fails",
    share: chanceOf(lexicon, doubled, lexicon.answers),
    meanWith,
    meanWithout,
    meanIgnoring,
    heeding: heeding.summary!,
    ignoring: ignoring.summary!,
  };
}

export async function testAdvice(
  pool: Pool,
  openers: readonly OpenerRow[],
  letters: readonly LetterRow[],
  simulations: Simulations,
): Promise<Advice> {
  const { lexicon } = pool;
  const run = (strategy: Described): Run =>
    findRun([...simulations.runs, ...simulations.variants], strategy, "normal");
  return {
    commonLetters: testCommonLetters(lexicon, letters, openers),
    vowels: testVowels(lexicon, letters, openers),
    greys: await testBan(pool, "B", greysReused, run(SPLITTER), run(NO_GREYS)),
    yellows: await testBan(pool, "Y", yellowsUnmoved, run(SPLITTER), run(MOVED_YELLOWS)),
    splitAtFour: testSplitAtFour(simulations),
    doubles: testDoubles(lexicon, run(HOPEFUL), run(DOUBLES_LAST)),
  };
}
