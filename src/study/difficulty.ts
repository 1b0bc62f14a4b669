// How the model of a player fares on each answer.
import { index, range, sort, sum } from "d3-array";
import { indexOf } from "../engine/host/numbering.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { chanceOf, meanOver } from "../game/chance.ts";
import { withoutRare } from "../game/familiar.ts";
import type { Lexicon, Words } from "../game/lexicon.ts";
import type { Mode } from "../game/mode.ts";
import { alphabetical } from "../game/spelling.ts";
import type { Series, Tally } from "../strategy/person/games.ts";
import { OPENERS } from "../strategy/person/person.ts";
import type { Snags } from "../strategy/person/snags.ts";
import { folded, vocabularyOf } from "../strategy/person/vocabulary.ts";
import { counting } from "./progress.ts";

export interface Difficulty {
  readonly answer: string;
  /** A loss counts as one guess more than the limit. */
  readonly mean: number;
  /** The standard error of the mean, from sampling alone. */
  readonly error: number;
  readonly lossChance: number;
  /** The chance of winning at each turn, from the first. */
  readonly distribution: readonly number[];
}

export type Outcome = Pick<Difficulty, "mean" | "lossChance">;

export interface Played {
  /** Whether the list is of the kind that the model was fitted on. */
  readonly isFitted: boolean;
  /** Against each answer. */
  readonly games: number;
  /** Hardest first, with any guess limit up to the turns that were played. */
  within(maxGuesses: number): Difficulty[];
}

/** The games against each answer. A list's own words differ less in hardness, and so need more. */
const GAMES = { fitted: 400, own: 2000, least: 100 };
/** A long list gets fewer, so that they come to about this in all. */
const EFFORT = 3_500_000;
/** Games in all, for one job. */
const JOB = 400_000;
/** A program's guess limit may be vast. A distribution then ends here, unless a game is longer. */
const MAX_TURNS = 1000;

export function difficultyOf(
  tallies: readonly Tally[],
  games: number,
  maxGuesses: number,
): (answer: string, slot: number) => Difficulty {
  const longest = Math.max(...tallies.map(({ won }) => won.length));
  const turns = range(Math.min(maxGuesses, Math.max(longest, MAX_TURNS)));
  return (answer, slot) => {
    const wins = turns.map((i) => {
      const counts = i + 1 === maxGuesses ? "wonLast" : "won";
      return tallies.reduce((total, tally) => total + (tally[counts][i]?.[slot] ?? 0), 0);
    });
    const lost = games - sum(wins);
    const meanOf = (figure: (score: number) => number): number =>
      wins.reduce((total, won, i) => total + won * figure(i + 1), lost * figure(maxGuesses + 1)) /
      games;
    const mean = meanOf((score) => score);
    const error = Math.sqrt(meanOf((score) => (score - mean) ** 2) / (games - 1));
    const distribution = wins.map((won) => won / games);
    return { answer, mean, error, lossChance: lost / games, distribution };
  };
}

/** The number of games goes by the lists alone, so that it is the same whichever words are asked for. */
export function gamesOn(lexicon: Lexicon): number {
  const most = vocabularyOf(lexicon).isFitted ? GAMES.fitted : GAMES.own;
  const afforded = OPENERS * Math.round(EFFORT / lexicon.listed.length / OPENERS);
  return Math.max(GAMES.least, Math.min(most, afforded));
}

export async function playPeople(
  pool: Pool,
  series: Series,
  tell: (done: number) => void = () => {},
  games: number = gamesOn(pool.lexicon),
): Promise<Played> {
  const { lexicon } = pool;
  const answers = [...new Set(series.answers.map((word) => folded(lexicon, word)))];
  const opener = series.opener && folded(lexicon, series.opener);
  const jobs = Math.min(OPENERS, Math.ceil((games * answers.length) / JOB));
  const [brief, step] = [pool.untimed(), counting(jobs, tell)];
  const tallies = await brief.map(range(jobs), async (job) => {
    // The games of one opener share its buckets, so they stay together.
    const own = range(games).filter((game) => (game % OPENERS) % jobs === job);
    const tally = await brief.run("playPerson", { ...series, answers, opener }, own);
    step();
    return tally;
  });
  const slots = indexOf(answers);
  const within = (maxGuesses: number): Difficulty[] => {
    const rate = difficultyOf(tallies, games, maxGuesses);
    return series.answers
      .map((answer) => rate(answer, slots.get(folded(lexicon, answer))!))
      .sort((a, b) => b.mean - a.mean || alphabetical(a.answer, b.answer));
  };
  return { isFitted: vocabularyOf(lexicon).isFitted, games, within };
}

/** Over the whole list, by the answers' chances. */
export function outcomeOn(lexicon: Lexicon, all: readonly Difficulty[]): Outcome {
  const rows = index(all, ({ answer }) => answer);
  const over = (figure: keyof Outcome): number =>
    meanOver(lexicon, lexicon.answers, (word) => rows.get(word)![figure]);
  return { mean: over("mean"), lossChance: over("lossChance") };
}

/** The mean of a person who always opens with this word. Over a whole list, few games are needed. */
export async function meanAfter(
  pool: Pool,
  series: Omit<Series, "answers"> & Required<Pick<Series, "opener">>,
): Promise<number> {
  const { lexicon } = pool;
  const games = Math.max(GAMES.least, gamesOn(lexicon) / 4);
  const played = await playPeople(pool, { ...series, answers: lexicon.answers }, undefined, games);
  return outcomeOn(lexicon, played.within(series.turns)).mean;
}

/** How a typical person does on the answer of a played game. */
export type Typical = Outcome & Pick<Played, "isFitted">;

/** For each game, in its own mode. Null where its answer is not known. */
export async function typicalOf(
  pool: Pool,
  games: readonly { readonly answer: string | null; readonly mode: Mode }[],
  { seed, maxGuesses }: { readonly seed: number; readonly maxGuesses: number },
): Promise<(Typical | null)[]> {
  const found = new Map<string, Typical>();
  for (const mode of new Set(games.map((game) => game.mode))) {
    const answers = new Set(games.flatMap((game) => (game.mode === mode && game.answer) || []));
    if (answers.size === 0) continue;
    const series = { answers: [...answers], mode, seed, turns: maxGuesses };
    const { isFitted, within } = await playPeople(pool, series);
    for (const { answer, mean, lossChance } of within(maxGuesses))
      found.set(`${mode} ${answer}`, { mean, lossChance, isFitted });
  }
  return games.map(({ answer, mode }) => (answer && found.get(`${mode} ${answer}`)) || null);
}

export type Explained = Difficulty & { readonly snags: Snags };

export async function explain(pool: Pool, rows: readonly Difficulty[]): Promise<Explained[]> {
  const words = rows.map(({ answer }) => answer);
  const snags = await pool.untimed().run("snags", words);
  return rows.map((row, i) => ({ ...row, snags: snags[i] }));
}

/** The whole list, in normal mode. */
export interface People extends Outcome, Pick<Played, "isFitted" | "games"> {
  /** Hardest first. */
  readonly answers: readonly Difficulty[];
  /** Of the answers that are likely to come up. */
  readonly hardest: readonly Explained[];
  readonly easiest: readonly Difficulty[];
  /** The answers that are lost in `TOUGH` of games or more, and the chance that one comes up. */
  readonly tough: { readonly words: Words; readonly chance: number };
  /** With each guess limit from 1 up. */
  readonly limits: readonly (Outcome & { readonly maxGuesses: number })[];
}

export const TOUGH = 0.1;
const SHOWN = { hardest: 8, easiest: 3, limits: 10 };

export async function studyPeople(
  pool: Pool,
  { seed, maxGuesses }: { readonly seed: number; readonly maxGuesses: number },
): Promise<People> {
  const { lexicon } = pool;
  const { answers: words, weights } = lexicon;
  const turns = Math.max(maxGuesses, SHOWN.limits);
  const series = { answers: words, mode: "normal", seed, turns } as const;
  const { within, ...played } = await playPeople(pool, series);
  const answers = within(maxGuesses);
  const isLikely = new Set(weights ? withoutRare(words, weights) : words);
  const likely = answers.filter(({ answer }) => isLikely.has(answer));
  const tough = answers.flatMap((row) => (row.lossChance >= TOUGH ? row.answer : []));
  const limits = sort(new Set([...range(1, SHOWN.limits + 1), maxGuesses]));
  return {
    ...played,
    ...outcomeOn(lexicon, answers),
    answers,
    hardest: await explain(pool, likely.slice(0, SHOWN.hardest)),
    easiest: likely.slice(SHOWN.hardest).slice(-SHOWN.easiest).reverse(),
    tough: { words: tough, chance: chanceOf(lexicon, tough, words) },
    limits: limits.map((limit) => ({ maxGuesses: limit, ...outcomeOn(lexicon, within(limit)) })),
  };
}
