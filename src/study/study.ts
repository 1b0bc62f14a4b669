// Everything that the report shows, as plain data. The parts are all worked out at once, and the
// scheduler shares the threads among them.
import type { Pool } from "../engine/pool/pool.ts";
import { MAX_SMALL_LIST } from "../engine/search/choices.ts";
import { TIE } from "../strategy/scores.ts";
import { OPTIMAL } from "../strategy/strategy.ts";
import { type Advice, testAdvice } from "./advice.ts";
import { type SeveralBoards, studyBoards } from "./boards.ts";
import { type BucketRow, bucketRows } from "./buckets.ts";
import { colouringExample, type ColouringExample } from "./colouring.ts";
import { type People, studyPeople } from "./difficulty.ts";
import { type Dilemma, findDilemma } from "./dilemma.ts";
import { type Examples, examplesOf } from "./examples.ts";
import { countLetters, type LetterRow } from "./letters.ts";
import { type Leaders, leadersOf, leadersOnLists, type ListLeader } from "./openers.ts";
import { type Perfect, searchPerfect } from "./perfect/search.ts";
import { comparePlans, type Plans } from "./plans/compare.ts";
import { type Progress, stagesInTurn } from "./progress.ts";
import { type RatedOpener, Ratings } from "./ratings.ts";
import { type History, reviewGames } from "./review/review-games.ts";
import { type Run, runOf } from "./runs.ts";
import { REPORT_MODES, type Subject } from "./settings.ts";
import { playOwnStrategies, simulateRules, type Simulations } from "./simulations.ts";
import { findTraps, type Traps } from "./traps.ts";
import { rankByTwoSteps, type TwoStepRow } from "./two-step.ts";

export interface Study {
  readonly colouring: ColouringExample;
  readonly letters: readonly LetterRow[];
  readonly leaders: Leaders;
  /** Of the chosen words, and then of any word that they are compared with. */
  readonly buckets: readonly (readonly BucketRow[])[];
  readonly listLeaders: readonly ListLeader[];
  readonly examples: Examples;
  readonly simulations: Simulations;
  readonly dilemma: Dilemma | null;
  readonly advice: Advice;
  readonly traps: Traps;
  readonly people: People;
  /** Null without exact search. */
  readonly perfect: Perfect | null;
  /** Empty without exact search. */
  readonly ratings: readonly RatedOpener[];
  /** The simulated strategies, each mode's followed by perfect play from the same opener. */
  readonly runs: readonly Run[];
  /** Null if the list has one answer, or is too large for exact search. */
  readonly plans: Plans | null;
  readonly twoSteps: readonly TwoStepRow[];
  /** Null without played games. */
  readonly history: History | null;
  /** Null unless the report is for several boards. */
  readonly boards: SeveralBoards | null;
}

/** Each part as it becomes ready, so that it can be drawn while the search goes on. */
export type PendingStudy = { readonly [Part in keyof Study]: Study[Part] | Promise<Study[Part]> };

/** The chosen words. A lone one, as on most users' lists, gets the worst opener to be compared with. */
export function picturedWords({ options, openers }: Subject): readonly string[] {
  const { words } = options;
  const worst = openers.at(-1)!;
  const own = openers.find(({ guess }) => guess === words[0])!;
  return words.length === 1 && own.entropyBits > worst.entropyBits + TIE
    ? [...words, worst.guess]
    : words;
}

function withOptimal(subject: Subject, { runs }: Simulations, perfect: Perfect | null): Run[] {
  return REPORT_MODES.flatMap((mode) => {
    const rules = runs.filter((run) => run.mode === mode);
    const optimal = perfect?.[mode].optimal;
    return optimal
      ? [...rules, runOf(subject, OPTIMAL, mode, optimal.tree, optimal.status)]
      : rules;
  });
}

/** Every opener that the report tells some player to use. */
function recommendedOpeners(perfect: Perfect, plans: Plans | null): string[] {
  const found = REPORT_MODES.flatMap((mode) => {
    const { best, familiar, bestTry } = perfect[mode];
    return [best, familiar, bestTry].flatMap((each) => each?.guess ?? []);
  });
  const planned = plans ? [plans.all[1], plans.recommended] : [];
  return [...found, ...planned.flatMap(({ opening }) => opening.slice(0, 1))];
}

export async function startStudy(
  pool: Pool,
  subject: Subject,
  progress: Progress,
): Promise<PendingStudy> {
  const { lexicon, options, openers, played } = subject;
  // A user's strategy keeps this thread busy, so it plays before the search's clock starts.
  const ownRuns = await playOwnStrategies(subject, progress);
  const canSearch = subject.whyNoSearch === null;
  if (canSearch) pool.startSearch();
  const hasPlans = canSearch && lexicon.answers.length > 1;
  // These are brief, and the first sections wait for them.
  const brief = pool.goal("headline");
  // On a large list, the other searches take turns as one goal, so that the best opener is proved in time.
  const rest = lexicon.answers.length > MAX_SMALL_LIST ? pool.goal("background") : pool;
  const inTurn = stagesInTurn(progress);

  const simulations = inTurn((own) => simulateRules(brief, subject, ownRuns, own));
  const ratings = new Ratings(subject);
  const rate = (words: readonly string[]): void => ratings.add(rest.goal("headline"), words);
  const perfect =
    canSearch && options.exact !== "none"
      ? inTurn((own) => searchPerfect(pool, rest, subject, simulations, own, rate))
      : null;
  const { maxGuesses, seed } = options;
  const settings = { mode: "normal", maxGuesses, seed, benchmark: true } as const;
  const history =
    canSearch && played
      ? inTurn((own) => reviewGames(pool.goal("headline"), played, { ...settings, progress: own }))
      : null;
  const boards =
    options.boards > 1 ? inTurn((own) => studyBoards(pool.goal("headline"), subject, own)) : null;
  const plans = hasPlans ? inTurn((own) => comparePlans(rest, subject, perfect, own)) : null;
  const rateTheRest = async (found: Perfect): Promise<RatedOpener[]> => {
    ratings.add(pool.finishing(), recommendedOpeners(found, await plans));
    return ratings.conclude(found);
  };
  const [letters, leaders] = [countLetters(lexicon), leadersOf(lexicon, openers)];
  const study: PendingStudy = {
    simulations,
    perfect,
    history,
    boards,
    letters,
    leaders,
    colouring: colouringExample(lexicon),
    buckets: picturedWords(subject).map((word) => bucketRows(lexicon, word)),
    examples: examplesOf(subject),
    listLeaders: leadersOnLists(brief, subject.otherLists, leaders.top[0].guess),
    dilemma: simulations.then(({ runs }) => findDilemma(brief, subject, runs)),
    advice: simulations.then((done) => testAdvice(brief, openers, letters, done)),
    traps: simulations.then(({ runs }) => findTraps(lexicon, runs)),
    people: simulations.then(() => studyPeople(pool, options)),
    runs: Promise.all([simulations, perfect]).then((both) => withOptimal(subject, ...both)),
    plans,
    ratings: perfect?.then(rateTheRest) ?? [],
    twoSteps: hasPlans ? rankByTwoSteps(brief, openers) : [],
  };
  // A part's failure is heard by whoever awaits that part, which may be later.
  void Promise.allSettled(Object.values(study));
  return study;
}
