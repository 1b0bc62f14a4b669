// All that the section shows, from least to most to remember.
import { groups } from "d3-array";
import { byTotal, type OpeningRow, openingRows } from "../../../study/openings.ts";
import type { Pool } from "../../../engine/pool/pool.ts";
import { MAX_SMALL_LIST } from "../../../engine/search/choices.ts";
import { type RandomPlay, randomPlayOf } from "../../../engine/search/openings/value.ts";
import { playAtRandom, valueLines } from "../../../engine/search/openings/value.ts";
import { isSettled, leadOf } from "../../../engine/search/valued.ts";
import type { Opening } from "../../../game/opening.ts";
import { summaryOf } from "../../../strategy/lengths.ts";
import { TIE } from "../../../strategy/scores.ts";
import type { Report } from "../../report.ts";
import type { Crib } from "../perfect/crib.ts";
import type { PerfectMode } from "../perfect/mode-search.ts";
import { searchPerfect } from "../perfect/search.ts";
import { choicesIn, cribPlan, familiarCrib, fixedPlan, type Optimal } from "./plans.ts";
import { optimalAfterAny } from "./plans.ts";
import { optimalOf, type Plan, pocketPlan, type Priced } from "./plans.ts";
import { type PocketRule, pocketRule } from "./pocket-rule.ts";
import { isSafe, Scout } from "./scout.ts";

export interface Ladder {
  /** No plan first. A plan that this list has no use for is left out. */
  readonly plans: readonly Priced[];
  readonly rule: PocketRule | null;
  /** The rows that its plan has the player learn. */
  readonly crib: Crib | null;
  /** The shortest opening found that never loses, or else the one that loses least. Null if none is needed. */
  readonly safest: { opening: Opening; random: RandomPlay; isSafe: boolean } | null;
  /** The leading pairs and triples, the safest opening and the reader's own: by size, then by total. */
  readonly openings: readonly OpeningRow[];
  /** How many words there were to choose from. */
  readonly choices: number;
}

const LEADING_PAIRS = 10;
const LEADING_TRIPLES = 5;

/** On a large list, the most that each of the section's exact searches may take. */
const SEARCH_SECONDS = 2;

/** A tree leaves the player nothing to choose, so it has one price. */
function perfectPlan({ lexicon, options }: Report, normal: PerfectMode): Priced {
  const { best, familiar, bestTry } = normal;
  const isFamiliar = best && leadOf(normal)!.lead.guess === familiar?.guess;
  const tree = (isFamiliar ? familiar : (best ?? bestTry))!.tree!;
  const { mean, winChance } = summaryOf(lexicon, tree, options.maxGuesses);
  return {
    id: "perfect",
    opening: [tree.guess],
    wordsToRemember: Math.max(1, choicesIn(tree)),
    random: { mean, error: 0, winChance },
    optimal: { status: normal.status, mean: best ? mean : null, error: 0, winChance },
  };
}

export async function climbLadder(report: Report): Promise<Ladder> {
  const { lexicon, options, pool, progress } = report;
  const { seed } = options;
  const normal = (await report.once(searchPerfect))?.normal;
  const isBrief = lexicon.answers.length > MAX_SMALL_LIST && options.timeLimit > 0;
  const searching = (): Pool => pool.startSearch().part(1 / 4, isBrief ? SEARCH_SECONDS : Infinity);

  progress("Looking for plans");
  const scout = await Scout.open(report);
  const start = scout.field.position;
  const nothing = fixedPlan("nothing", start, []);
  const [unplanned, openers, pairs, triples] = await Promise.all([
    playAtRandom(pool, nothing.lines, seed),
    scout.best(1),
    // A fixed word that leaves no turn after it is no plan.
    ...[2, 3].map((size) => (size < options.maxGuesses ? scout.best(size) : [])),
  ]);
  const isNeeded = unplanned.winChance < 1 || unplanned.error > 0;
  const [rule, safest] = await Promise.all([
    pocketRule(
      scout,
      [...openers.slice(0, 2), ...pairs.slice(0, 1)].map(({ opening }) => opening[0]),
    ),
    isNeeded ? scout.safest() : null,
  ]);

  const optimalFor = async ({ id, opening, lines }: Plan): Promise<Optimal | null> => {
    if (!normal) return null;
    if (id === "nothing") {
      const answers = report.openers.filter(({ isAnswer }) => isAnswer).map(({ guess }) => guess);
      return optimalAfterAny(searching(), start, answers, { seed, proves: !isBrief });
    }
    // An opener has one result in the whole report.
    const known = id === "opener" && normal.openers.find(({ guess }) => guess === opening[0]);
    const isKnown = known && (isSettled(known) || known.total !== null);
    const values = isKnown ? [known] : await valueLines(searching(), lines);
    return optimalOf(searching(), lines, values);
  };

  progress("Pricing plans");
  const crib = normal?.cribs.map((each) => familiarCrib(lexicon, each)).find(Boolean) ?? null;
  const others = [
    fixedPlan("opener", start, openers[0].opening),
    pairs[0] && fixedPlan("pair", start, pairs[0].opening),
    triples[0] && fixedPlan("triple", start, triples[0].opening),
    rule && pocketPlan(rule),
    crib && cribPlan(start, crib),
  ].filter((plan) => !!plan);
  const plans: Priced[] = [];
  for (const plan of others) {
    const random = await playAtRandom(pool, plan.lines, seed);
    // On a tiny list, a sheet may change nothing.
    if (plan.id === "crib-sheet" && Math.abs(random.mean - plans[0].random.mean) < TIE) continue;
    plans.push({ ...plan, random, optimal: await optimalFor(plan) });
  }

  const leading = [pairs.slice(0, LEADING_PAIRS), triples.slice(0, LEADING_TRIPLES), safest ?? []];
  const listed = [...options.openings, ...leading.flat().map(({ opening }) => opening)];
  const distinct = groups(listed, String).map(([, [opening]]) => ({ position: start, opening }));
  const rows = byTotal(await openingRows(searching(), start, distinct, seed));
  return {
    plans: [
      { ...nothing, random: unplanned, optimal: await optimalFor(nothing) },
      ...plans,
      ...(normal ? [perfectPlan(report, normal)] : []),
    ],
    rule,
    crib: plans.some(({ id }) => id === "crib-sheet") ? crib : null,
    safest: safest && {
      opening: safest.opening,
      random: randomPlayOf(lexicon, lexicon.answers, [safest]),
      isSafe: isSafe(safest),
    },
    openings: rows.sort((a, b) => a.words.length - b.words.length),
    choices: scout.field.words.length,
  };
}
