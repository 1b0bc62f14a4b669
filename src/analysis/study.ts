import type { Crew } from "../engine/crew.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type Advice, testAdvice } from "./advice.ts";
import { MOST_ANSWERS_PROVED } from "./best-opener.ts";
import { bucketRows, type BucketRow } from "./buckets.ts";
import { type Dilemma, findDilemma } from "./dilemma.ts";
import { type Example, findExample } from "./example.ts";
import { countLetters, type LetterRow } from "./letters.ts";
import { type OpenerRow, rankOpeners } from "./openers.ts";
import { type Perfect, studyPerfect } from "./perfect.ts";
import type { Progress } from "./progress.ts";
import { type GameRow, gameRows, optimalRun, REPORT_MODES } from "./strategies.ts";
import { simulateAll, type Simulations } from "./strategies.ts";
import { findTraps, type Traps } from "./traps.ts";

export type Exact = number | "all" | "none";

export interface StudyOptions {
  readonly words?: readonly string[];
  readonly opener?: string;
  readonly seed: number;
  readonly maxGuesses: number;
  readonly exact?: Exact;
}

/** Everything that the report says of a word list. */
export interface Study extends Simulations {
  readonly lexicon: Lexicon;
  /** With the defaults filled in. */
  readonly options: Required<StudyOptions>;
  readonly example: Example;
  readonly letters: readonly LetterRow[];
  readonly openers: readonly OpenerRow[];
  /** For each of the chosen words. */
  readonly buckets: readonly (readonly BucketRow[])[];
  readonly games: readonly GameRow[];
  readonly dilemma: Dilemma | null;
  readonly traps: Traps;
  readonly advice: Advice;
  /** Null if exact search was switched off, or its table doesn't fit the budget. */
  readonly perfect: Perfect | null;
  readonly canSearch: boolean;
  readonly tableBytes: number;
}

/** Openers that players talk about. Their buckets are shown where the dictionary has them. */
const WELL_KNOWN = ["trace", "crate", "crane", "audio", "fuzzy"];

/** `beforeSearch` is called just before any exact search, for the caller to start its clock. */
export async function study(
  crew: Crew,
  given: StudyOptions,
  progress: Progress,
  beforeSearch: () => void = () => {},
): Promise<Study> {
  const { lexicon } = crew;
  const openers = await rankOpeners(crew, progress);
  const top = openers[0].guess;
  const known = WELL_KNOWN.flatMap((word) => lexicon.find(word) ?? []);
  const options = {
    words: [...new Set(given.words ?? [top, ...known])],
    opener: given.opener ?? top,
    seed: given.seed,
    maxGuesses: given.maxGuesses,
    exact: given.exact ?? (lexicon.answers.length <= MOST_ANSWERS_PROVED ? 100 : 10),
  };
  const { words, exact, maxGuesses } = options;

  const simulations = await simulateAll(crew, options, progress);
  const letters = countLetters(lexicon);
  const dilemma = await findDilemma(crew, simulations.runs);
  const advice = await testAdvice(crew, letters, openers, simulations);

  beforeSearch();
  let perfect: Perfect | null = null;
  if (exact !== "none" && crew.canSearch) {
    const leaders = openers.slice(0, exact === "all" ? undefined : exact);
    const valued = [...new Set([...words, ...leaders.map(({ guess }) => guess)])];
    perfect = await studyPerfect(crew, openers, { ...options, valued }, progress);
  }

  const runs = REPORT_MODES.flatMap((mode) => [
    ...simulations.runs.filter((run) => run.mode === mode),
    ...(perfect ? [optimalRun(mode, perfect[mode].optimal)] : []),
  ]);
  const games = runs.flatMap((run) => gameRows(run, maxGuesses));
  return {
    ...simulations,
    lexicon,
    options,
    example: findExample(lexicon),
    letters,
    openers,
    buckets: words.map((word) => bucketRows(lexicon, word)),
    runs,
    games,
    dilemma,
    traps: findTraps(lexicon, games),
    advice,
    perfect,
    canSearch: crew.canSearch,
    tableBytes: crew.layout.tableBytes,
  };
}
