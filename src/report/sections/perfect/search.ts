// The report's exact search, in the order of what matters to the reader.
import { sum } from "d3-array";
import type { Pool } from "../../../engine/pool/pool.ts";
import { counting } from "../../../study/progress.ts";
import { positionAfter } from "../../../game/position.ts";
import { REPORT_MODES, type ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { simulateRules } from "../strategies/simulations.ts";
import { ModeSearch, type PerfectMode } from "./mode-search.ts";

export type Perfect = Readonly<Record<ReportMode, PerfectMode>>;

/** On a large list, the least limit is sought among so many openers by entropy. */
const LIMIT_OPENERS = 10;
/** So many of the top openers are drafted before any but the best is proved. */
const FIRST_DRAFTS = 100;

/** On a large list, the most for hard mode's contenders, and then for their leader's proof. */
const HARD_SECONDS = 8;
const BRIEF_SECONDS = 2;

/** Of the time limit, this share is kept for what the findings rest on, up to so many seconds. */
const RESERVE = { share: 3 / 4, seconds: 45 };

/** The time for what the findings don't rest on. On a large list, that could fill any limit. */
function spareTime(pool: Pool): Pool {
  const { seconds } = pool.deadline;
  return seconds > 0
    ? pool.part(1, seconds - Math.min(RESERVE.share * seconds, RESERVE.seconds))
    : pool;
}

/** The openers that get a total whatever they rank. */
interface Wanted {
  /** The top ones by entropy. */
  readonly leaders: readonly string[];
  /** Those, the simulated strategies' opener and the chosen words. */
  readonly listed: readonly string[];
}

/** Neither mode takes long to reach its best opener. Normal mode's bounds speed up hard mode. */
async function searchSmall(
  { pool, options, progress }: Report,
  modes: readonly ModeSearch[],
  { listed }: Wanted,
): Promise<void> {
  await Promise.all(
    modes.map((mode) => mode.draft(pool.part(1 / 4), listed.slice(0, FIRST_DRAFTS))),
  );
  // Some time is left for what follows.
  const [normal, hard] = modes;
  await normal.lead(pool.part(1 / 2));
  await hard.lead(pool.part(2 / 3));
  await Promise.all(
    modes.map(async (mode) => {
      await mode.value(pool.part(1 / 2), options.opener);
      await mode.plan(pool);
      await mode.tryAll(pool.part(0.9));
    }),
  );
  const step = counting(modes.length * listed.length, progress("Proving other openers"));
  await Promise.all(
    modes.map(async (mode) => {
      await mode.draft(pool.part(1 / 2), listed.slice(FIRST_DRAFTS));
      await mode.prove(pool.part(0.9), listed, step);
      await mode.findLimit(pool, listed, null);
    }),
  );
}

/** Normal mode's contenders come first, and everything else only as far as there is time. */
async function searchLarge(
  { pool, options, openers, namesOpeners, progress }: Report,
  modes: readonly ModeSearch[],
  { leaders, listed }: Wanted,
): Promise<void> {
  const [normal, hard] = modes;
  const spare = spareTime(pool);

  // 1. What the findings rest on.
  await normal.lead(pool.part(2 / 3));
  await normal.value(pool.part(1 / 4), options.opener);
  await normal.plan(pool);
  await hard.lead(pool.part(1 / 2, HARD_SECONDS));
  await hard.valueLeader(pool.part(1 / 2, HARD_SECONDS));
  await hard.plan(pool);

  // 2. Some figure for all else that is shown.
  const among = openers.slice(0, LIMIT_OPENERS).map(({ guess }) => guess);
  const brief = (): Pool => pool.part(1 / 4, BRIEF_SECONDS);
  for (const mode of modes) await mode.draft(brief(), listed.slice(0, FIRST_DRAFTS));
  await hard.value(brief(), options.opener);
  await Promise.all(modes.map((mode) => mode.findLimit(pool, listed, among)));

  // 3. The best opener of all.
  await normal.tryAll(normal.hasLeader ? spare : pool.part(0.9));
  await hard.tryAll(spare.part(hard.hasLeader ? 1 : 1 / 2));

  // 4. The other openers. A poor one has large buckets, and can take longer than all the leaders.
  const rest = namesOpeners ? pool : spare;
  const step = counting(modes.length * leaders.length, progress("Proving other openers"));
  for (const mode of modes) await mode.draft(rest.part(1 / 3), listed.slice(FIRST_DRAFTS));
  for (const mode of modes) await mode.prove(rest.part(2 / 3), leaders, step);
  for (const mode of modes) {
    for (const word of [options.opener, ...options.words]) await mode.value(rest, word);
  }
  for (const mode of modes) await mode.prove(rest, leaders);
}

/** Exact search on the opening, in both modes. Null if it is switched off, or over its budget. */
export async function searchPerfect(report: Report): Promise<Perfect | null> {
  const { lexicon, openers, options, pool, progress } = report;
  const { exact, words, opener, maxGuesses } = options;
  if (exact === "none" || pool.whyNoSearch !== null) return null;
  const { runs } = await report.once(simulateRules);
  const leaders = openers.slice(0, exact === "all" ? undefined : exact).map(({ guess }) => guess);
  const listed = [...new Set([opener, ...words, ...leaders])];

  const tell = progress("Proving perfect play");
  const shares = REPORT_MODES.map(() => 0);
  pool.startSearch();
  const modes = await Promise.all(
    REPORT_MODES.map(async (mode, i) => {
      const opening = positionAfter(lexicon, [], mode, maxGuesses);
      const search = await ModeSearch.open(pool, opening, (_, done) => {
        shares[i] = Math.max(shares[i], done);
        tell(sum(shares) / shares.length);
      });
      search.addRuns(
        pool,
        runs.filter((run) => run.mode === mode),
      );
      return search;
    }),
  );
  const [normal, hard] = modes;
  await (normal.isLarge ? searchLarge : searchSmall)(report, modes, { leaders, listed });

  // So is a strategy for hard mode, in normal mode.
  const inHard = await hard.conclude(pool, opener, listed);
  normal.openers.addTrees([inHard.best?.tree, inHard.familiar?.tree, inHard.optimal.tree]);
  return { normal: await normal.conclude(pool, opener, listed), hard: inHard };
}
