// The report's exact search: which figures are sought, and how much each matters.
import { mean } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import type { Priority } from "../../engine/pool/scheduler.ts";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { positionAfter } from "../../game/position.ts";
import type { Progress } from "../progress.ts";
import { REPORT_MODES, type ReportMode, type Subject } from "../settings.ts";
import type { Simulations } from "../simulations.ts";
import { ModeSearch, type PerfectMode } from "./mode-search.ts";

export type Perfect = Readonly<Record<ReportMode, PerfectMode>>;

/** On a large list, the least limit is sought among so many openers by entropy. */
const LIMIT_OPENERS = 10;
/** So many of the listed openers go before the rest. */
const FIRST_OPENERS = 100;

/** The openers that get a total whatever they rank. */
function listedOpeners({ openers, options: { exact, opener, words } }: Subject): string[] {
  const leaders = typeof exact === "number" ? openers.slice(0, exact) : openers;
  return [...new Set([opener, ...words, ...leaders.map(({ guess }) => guess)])];
}

/** The priority of totals that no finding rests on. On a large list they could fill any time limit. */
export function totalsPriority({ lexicon, options, namesOpeners }: Subject): Priority {
  const isPatient =
    lexicon.answers.length <= MAX_SMALL_LIST || namesOpeners || options.timeLimit === 0;
  return isPatient ? "background" : "detail";
}

/** The totals of the listed openers, and the least guess limit. Only the first go before `led`. */
async function searchTotals(
  pool: Pool,
  subject: Subject,
  search: ModeSearch,
  led: Promise<void>,
): Promise<void> {
  const { options, openers } = subject;
  const totals = pool.goal(totalsPriority(subject));
  const listed = listedOpeners(subject);
  const [first, rest] = [listed.slice(0, FIRST_OPENERS), listed.slice(FIRST_OPENERS)];
  // On a small list these are cheap. Left to the end, their longest tasks would leave threads idle.
  const early = search.isLarge ? totals : pool.goal("headline");
  await search.draft(early.within(), first);
  if (!search.isLarge) await search.prove(early.within(), first);
  await led;

  // On a large list a poor opener can take longer than all the leaders, so each chosen one is a goal.
  const chosen = search.isLarge ? [...new Set([options.opener, ...options.words])] : [];
  const proveOthers = async (own: Pool): Promise<void> => {
    await search.draft(own.within(), rest);
    await search.prove(
      own,
      listed.filter((guess) => !chosen.includes(guess)),
    );
  };
  const among = search.isLarge ? openers.slice(0, LIMIT_OPENERS).map(({ guess }) => guess) : null;
  await Promise.all([
    search.findLimit(early.goal("background"), first, among),
    proveOthers(totals.goal("headline")),
    ...chosen.map((guess, i) =>
      search.value(totals.goal(i === 0 ? "headline" : "background"), guess),
    ),
  ]);
}

/**
 * Exact search on the opening, in both modes. The best opener in normal mode is sought on `pool`, and
 * all else on `rest`. `hear` is told the first leaders in normal mode.
 */
export async function searchPerfect(
  pool: Pool,
  rest: Pool,
  subject: Subject,
  simulations: Promise<Simulations>,
  progress: Progress,
  hear: (leaders: readonly string[]) => void,
): Promise<Perfect> {
  const { lexicon, options } = subject;
  const tell = progress("Proving perfect play");
  const shares = REPORT_MODES.map(() => 0);
  const [normal, hard] = await Promise.all(
    REPORT_MODES.map((mode, i) =>
      ModeSearch.open(pool, positionAfter(lexicon, [], mode, options.maxGuesses), (done) => {
        shares[i] = Math.max(shares[i], done);
        tell(mean(shares)!);
      }),
    ),
  );

  /** `first` finds a leader. The search of all openers then waits for `turn`. */
  const complete = async (
    search: ModeSearch,
    goal: Pool,
    first: Promise<void>,
    turn?: Promise<void>,
  ): Promise<void> => {
    const led = Promise.all([simulations, first]).then(([{ runs }]) => search.addRuns(pool, runs));
    const findBest = async (): Promise<void> => {
      await first;
      if (search.hasLeader) await turn;
      await Promise.all([search.tryAll(goal), led]);
      // In normal mode the best try leads the findings. With no time limit it could go on for hours.
      const isHeadline = search === normal && options.timeLimit > 0;
      await search.findBestTry(isHeadline ? goal : rest.goal("detail"));
      await search.growTrees(pool.finishing());
      await search.rankRest(rest.goal("background"));
    };
    await Promise.all([
      findBest(),
      led.then(() => search.growLeadersTree(rest.goal("headline"))),
      searchTotals(rest, subject, search, led),
    ]);
  };

  // Normal mode goes first, as the bounds that it proves also hold in hard mode.
  const forNormal = pool.goal("headline");
  const normalLeads = normal.lead(forNormal).then(() => hear(normal.leaders));
  const normalDone = complete(normal, forNormal, normalLeads);
  const hardLeads = (): Promise<void> =>
    hard.lead(rest.goal(hard.isLarge ? "background" : "headline"));
  await Promise.all([
    normalDone,
    normalLeads.then(() => complete(hard, rest.goal("background"), hardLeads(), normalDone)),
  ]);

  // Every guess that is legal in hard mode is legal in normal mode, so its strategies count there too.
  const conclude = async (search: ModeSearch): Promise<PerfectMode> => ({
    ...(await search.conclude(pool.finishing(), options.opener, listedOpeners(subject))),
    covered: shares[Number(search === hard)],
  });
  const inHard = await conclude(hard);
  normal.openers.addTrees([inHard.best?.tree, inHard.familiar?.tree, inHard.optimal.tree]);
  return { normal: await conclude(normal), hard: inHard };
}
