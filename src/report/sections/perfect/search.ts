// The report's exact search, in the order of what matters to the reader.
import { sum } from "d3-array";
import type { Pool } from "../../../engine/pool/pool.ts";
import { counting } from "../../../analysis/progress.ts";
import { positionAfter } from "../../../game/position.ts";
import { REPORT_MODES, type ReportMode } from "../../modes.ts";
import type { Report } from "../../report.ts";
import { simulateRules } from "../strategies/simulations.ts";
import { ModeSearch, type PerfectMode } from "./mode-search.ts";

export type Perfect = Readonly<Record<ReportMode, PerfectMode>>;

/** On a large list, the least limit is sought among so many openers by entropy. */
const LIMIT_OPENERS = 10;
/** So many of the top openers are drafted before anything is proved. */
const FIRST_DRAFTS = 100;

/** On a large list, hard mode's contenders wait for spare time after so long. */
const HARD_SECONDS = 8;

/** Of the time limit, this share is kept for what the findings rest on, up to so many seconds. */
const RESERVE = { share: 3 / 4, seconds: 45 };

/** The time for what the findings don't rest on. On a large list, that could fill any limit. */
function spareTime(pool: Pool): Pool {
  const { seconds } = pool.deadline;
  return seconds > 0
    ? pool.part(1, seconds - Math.min(RESERVE.share * seconds, RESERVE.seconds))
    : pool;
}

/** Exact search on the opening, in both modes. Null if it is switched off, or over its budget. */
export async function searchPerfect(report: Report): Promise<Perfect | null> {
  const { lexicon, openers, options, pool, progress } = report;
  const { exact, words, opener, maxGuesses } = options;
  if (exact === "none" || pool.whyNoSearch !== null) return null;
  const { runs } = await report.once(simulateRules);
  const leaders = openers.slice(0, exact === "all" ? undefined : exact).map(({ guess }) => guess);
  const listed = [...new Set([opener, ...words, ...leaders])];
  const first = listed.slice(0, 1 + words.length + FIRST_DRAFTS);

  let tell = progress("Finding the best opener");
  const shares = REPORT_MODES.map(() => 0);
  const spare = spareTime(pool.startSearch());
  const modes = await Promise.all(
    REPORT_MODES.map((mode, i) =>
      ModeSearch.open(pool, positionAfter(lexicon, [], mode, maxGuesses), (_, done) => {
        shares[i] = done;
        tell(sum(shares) / shares.length);
      }),
    ),
  );
  const [normal, hard] = modes;
  const inBoth = <T>(step: (mode: ModeSearch) => Promise<T>): Promise<T[]> =>
    Promise.all(modes.map(step));

  // 1. Some strategy for each opener that is shown. A rule of thumb that never fails is one too.
  for (const { mode, tree, summary } of runs) {
    if (summary!.failures === 0) modes[REPORT_MODES.indexOf(mode)].openers.addTrees([tree]);
  }
  await inBoth((mode) => mode.draft(pool.part(1 / 4, normal.isLarge ? 2 : undefined), first));

  // 2. What the findings rest on. Some time is left for the crib sheets.
  const isSmall = !normal.isLarge;
  if (isSmall) await inBoth((mode) => mode.lead(pool.part(3 / 4)));
  else await normal.lead(pool.part(2 / 3));
  await normal.value(pool.part(1 / 4), opener);
  await normal.plan(pool);
  if (!isSmall) await hard.lead(pool.part(1 / 2, HARD_SECONDS));
  await hard.plan(pool);
  const among = normal.isLarge ? openers.slice(0, LIMIT_OPENERS).map(({ guess }) => guess) : null;
  const rest = normal.isLarge && !report.namesOpeners ? spare : pool;
  await hard.value(normal.isLarge ? pool.part(1 / 8, 2) : pool, opener);
  if (normal.isLarge) await inBoth((mode) => mode.findLimit(pool, listed, among));

  // 3. The best opener of all, where that is still open.
  tell = progress("Trying every opener");
  await normal.tryAll(isSmall || !normal.hasLeader ? pool.part(0.9) : spare);
  await hard.tryAll(isSmall ? pool.part(0.9) : spare.part(hard.hasLeader ? 1 : 1 / 2));

  // 4. The other openers. A poor one has large buckets, and can take longer than all the leaders.
  const step = counting(2 * leaders.length, progress("Proving other openers"));
  await inBoth((mode) => mode.draft(rest.part(1 / 2), listed.slice(first.length)));
  await normal.prove(rest.part(2 / 3), leaders, step);
  await hard.prove(rest.part(2 / 3), leaders, step);
  for (const mode of modes) {
    for (const word of [opener, ...words]) await mode.value(rest, word);
  }
  for (const mode of modes) await mode.prove(rest, leaders);
  if (isSmall) await inBoth((mode) => mode.findLimit(pool, listed, among));

  // A strategy for hard mode is one for normal mode too.
  const inHard = await hard.conclude(pool, opener, listed);
  normal.openers.addTrees([inHard.best?.tree, inHard.familiar?.tree, inHard.optimal.tree]);
  return { normal: await normal.conclude(pool, opener, listed), hard: inHard };
}
