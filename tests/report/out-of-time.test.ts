// The search is stopped at many points of its work, and the report must tell one story at each.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { describe, expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { solve } from "../../src/app/solve.ts";
import { isSettled } from "../../src/engine/search/values.ts";
import { familiarTo } from "../../src/game/familiar.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { positionAfter } from "../../src/game/position.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { compose } from "../../src/report/compose.tsx";
import { DrawingContext } from "../../src/report/parts/figure.tsx";
import { SpellerContext } from "../../src/report/parts/tiles.tsx";
import { hardModeSection } from "../../src/report/sections/hard-mode.tsx";
import { perfectSection } from "../../src/report/sections/perfect/index.tsx";
import { pathsOf } from "../../src/strategy/tree.ts";
import { rankOpeners } from "../../src/study/openers.ts";
import { SILENT } from "../../src/study/progress.ts";
import { REPORT_MODES } from "../../src/study/settings.ts";
import { startStudy } from "../../src/study/study.ts";
import { small } from "../support/lists.ts";
import { replay } from "../support/plain.ts";
import { workClock } from "../support/pool.ts";

const every = (step, words) => words.filter((_, i) => i % step === 0);
const common = builtInList("common");
const familiar = every(7, common);
/** Just over the size at which contenders are chosen by drafts. */
const large = () => new Lexicon({ answers: every(2, common).slice(0, 1010), familiar });

async function reportAt(clock, lexicon, timeLimit, maxGuesses) {
  const { pool } = Context.open(lexicon, clock.threads(), { timeLimit });
  const openers = await rankOpeners(pool);
  const [opener, poorest] = [openers[0].guess, openers.at(-1).guess];
  const options = { words: [poorest], opener, openings: [], seed: 1, maxGuesses, exact: 6 };
  const input = {
    ...{ lexicon, options: { ...options, timeLimit }, openers, played: null, whyNoSearch: null },
    ...{ strategies: [], otherLists: [], namesOpeners: true },
    sources: { answers: { name: "list" }, guesses: { name: "list" } },
  };
  const start = clock.now();
  const study = await startStudy(pool, input, SILENT);
  const { report, sections, findings } = await compose(input, study, [
    hardModeSection,
    perfectSection,
  ]);
  const drawn = h(
    DrawingContext.Provider,
    { value: () => null },
    ...sections.map(({ body }) => body),
  );
  const prose = renderToString(h(SpellerContext.Provider, { value: report }, drawn));
  const { perfect, simulations, ratings } = report;
  const [seconds, isCutShort] = [(clock.now() - start) / 1000, pool.deadline.reached];
  return { perfect, ratings, runs: simulations.runs, findings, prose, seconds, isCutShort };
}

function expectOneStory(lexicon, maxGuesses, { perfect, ratings, runs, findings, prose }, exact) {
  expect(`${prose} ${JSON.stringify(findings)}`).not.toMatch(
    /NaN|undefined|null|Infinity|takes −|is −/,
  );
  for (const mode of REPORT_MODES) {
    const { status, best, familiar, optimal, openers, bestTry, cribs, leastLimit } = perfect[mode];
    const opening = positionAfter(lexicon, [], mode, maxGuesses);
    expect(cribs.length).toBeGreaterThan(0);
    // The opener that is named is rated too, and no worse than its own strategy shows.
    const rating = ratings.find(({ guess }) => guess === (best ?? bestTry).guess)[mode];
    expect(rating.mean).toBeLessThanOrEqual(best?.mean ?? 99);
    expect(rating.winChance).toBeGreaterThanOrEqual(best ? 1 : bestTry.winChance);
    expect(leastLimit.limit).toBeGreaterThanOrEqual(exact[mode].leastLimit.limit);
    if (["proved", "impossible"].includes(status)) {
      expect([status, best?.guess]).toEqual([exact[mode].status, exact[mode].best?.guess]);
    }
    if (!best) {
      const paths = pathsOf(bestTry.tree);
      replay(lexicon, { ...opening, turns: Infinity }, paths);
      expect(paths.filter((path) => path.length > maxGuesses)).toHaveLength(bestTry.lost.length);
      expect(openers.filter(({ total }) => total)).toEqual([]);
      for (const { summary } of runs.filter((run) => run.mode === mode)) {
        expect(bestTry.lost.length).toBeLessThanOrEqual(summary.failures);
      }
      continue;
    }
    for (const { guess, tree, total, worst } of [best, familiar, optimal].filter(
      (one) => one?.tree,
    )) {
      expect(replay(lexicon, opening, pathsOf(tree))).toEqual({ total, worst });
      for (const row of openers.filter((row) => row.guess === guess)) expect(row.total).toBe(total);
    }
    expect(openers[0].guess).toBe(best.guess);
    // There is a familiar opener whenever one has a total, and none has a lower one.
    const isFamiliar = familiarTo(lexicon, lexicon.answers);
    const known = openers.find(({ guess, total }) => total && isFamiliar(guess));
    expect(familiar?.total).toBe(known?.total);
    if (status === "proved") expect(familiar.guess).toBe(exact[mode].familiar.guess);
    for (const row of openers.filter((row) => row.status === "proved")) {
      const settled = exact[mode].openers.find(({ guess }) => guess === row.guess);
      if (settled) expect(row).toEqual(settled);
    }
    for (const { summary } of runs.filter(
      (run) => run.mode === mode && run.summary.failures === 0,
    )) {
      expect(optimal.total).toBeLessThanOrEqual(summary.total);
    }
  }
  const { normal, hard } = perfect;
  expect(normal.best?.total ?? Infinity).toBeLessThanOrEqual(hard.best?.total ?? Infinity);
  if (normal.best) expect(findings[0].headline.endsWith("found")).toBe(normal.status !== "proved");
}

describe("a report", () => {
  it.each([
    ["a small list", small, 6, 1.8],
    ["a list that can't always be won", small, 2, 1.8],
    ["a large list", large, 6, 9],
  ])("on %s tells one story wherever time runs out", async (_, make, maxGuesses, factor) => {
    const [clock, lexicon] = [workClock(), make()];
    const { perfect: exact } = await reportAt(clock, lexicon, 0, maxGuesses);
    const whole = clock.now() / 1000;
    expect(exact.normal.status).toBe(maxGuesses === 2 ? "impossible" : "proved");
    const statuses = new Set();
    for (let timeLimit = 0.001; timeLimit < 4 * whole; timeLimit *= factor) {
      const report = await reportAt(clock, lexicon, timeLimit, maxGuesses);
      expectOneStory(lexicon, maxGuesses, report, exact);
      statuses.add(report.perfect.normal.status);
      // No run stops early with its headline unproved, or says that time ran out when it did not.
      if (!isSettled(report.perfect.normal)) expect(report.isCutShort).toBe(true);
      if (report.isCutShort) expect(report.seconds).toBeGreaterThanOrEqual(timeLimit);
    }
    expect(statuses).toContain(maxGuesses === 2 ? "unknown" : "best-found");
  });

  it("on a list that can't always be won says so first, with both remedies", async () => {
    const lexicon = new Lexicon({
      answers: ["batch", "catch", "hatch", "latch", "match", "crane"],
    });
    const { findings } = await reportAt(workClock(), lexicon, 0, 2);
    expect(findings[0].headline).toBe("No opener always wins within 2 guesses");
    expect(findings[0].text).toMatch(
      /The least limit that would do is 5 guesses. Without 3 answers .* No shorter set would do/,
    );
    expect(findings[1].text).toContain("wins 50% of the time");
  });
});

it("a ranking of thousands stops at the time limit, and its best replays to its total", async () => {
  const [clock, lexicon] = [workClock(), large()];
  for (const timeLimit of [0.001, 0.05, 1]) {
    const start = clock.now();
    const context = Context.open(lexicon, clock.threads(), { timeLimit });
    const { status, ranking, tree, position } = await solve(context, {
      top: 20_000,
      wantsTree: true,
    });
    expect(clock.now() - start).toBeLessThan(1000 * timeLimit + 20);
    expect(status).toBe("best-found");
    expect(replay(lexicon, position, pathsOf(tree)).total).toBe(ranking[0].total);
  }
});
