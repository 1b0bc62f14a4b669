// Plans that a player could learn, from the least to remember to the most.
import { groups, sum } from "d3-array";
import type { Pool } from "../../engine/pool/pool.ts";
import {
  type FixedOpening,
  playAtRandom,
  type RandomPlay,
  randomPlayOf,
  valueOpenings,
} from "../../engine/search/openings/value.ts";
import { leadOf } from "../../engine/search/values.ts";
import { chanceOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { breachOf, type Opening } from "../../game/opening.ts";
import { TIE } from "../../strategy/scores.ts";
import { summaryOf } from "../../strategy/tree.ts";
import { exampleGame } from "../examples.ts";
import { byTotal, type OpeningRow, openingRows } from "../openings.ts";
import type { Crib } from "../perfect/crib.ts";
import type { PerfectMode } from "../perfect/mode-search.ts";
import { type Perfect, totalsPriority } from "../perfect/search.ts";
import type { Progress } from "../progress.ts";
import type { Subject } from "../settings.ts";
import { isSafe, OpeningFinder } from "./opening-finder.ts";
import {
  choicesIn,
  cribPlan,
  familiarCrib,
  fixedPlan,
  optimalAfterAny,
  optimalOf,
  type Plan,
  type PlanId,
  pocketPlan,
  type Priced,
} from "./plans.ts";
import { pocketRule, UNFELT_RISK, WORD_PRICE } from "./pocket-rule.ts";

export interface Plans {
  /** No plan first. A plan that this list has no use for is left out. */
  readonly all: readonly Priced[];
  /** The rows that its plan has the player learn. */
  readonly crib: Crib | null;
  /** The shortest opening found that never loses, or else the one that loses least. Null if none is needed. */
  readonly safest: { opening: Opening; random: RandomPlay; isSafe: boolean } | null;
  /** The leading pairs and triples, the safest opening and the reader's own: by size, then by total. */
  readonly openings: readonly OpeningRow[];
  /** The plans to put on pocket cards: for normal mode, and for hard mode. */
  readonly recommended: Priced;
  readonly hard: Priced;
  /** The chance of a game in which hard mode would forbid a word of the recommended plan. */
  readonly breachChance: number;
  /** The guesses of a typical game by that plan. */
  readonly example: readonly string[];
  /** How many words there were to choose from. */
  readonly choices: number;
}

const LEADING_PAIRS = 10;
const LEADING_TRIPLES = 5;

/** A tree leaves the player nothing to choose, so it has one price. */
function perfectPlan({ lexicon, options }: Subject, normal: PerfectMode): Priced {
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

/** The plans that fit on a card: those that hard mode always allows, and all. */
const HARD_PLANS: readonly PlanId[] = ["nothing", "opener", "hard-rule"];
const POCKET_PLANS: readonly PlanId[] = [...HARD_PLANS, "pair", "triple", "pocket-rule"];

/** No plan is recommended that adds this much to the chance of losing, beside no plan. */
const MAX_RISK = 0.01;

/** Of the plans of these kinds, the one that saves most beyond the price of its words. */
function recommend(plans: readonly Priced[], kinds: readonly PlanId[]): Priced {
  const [nothing, opener] = plans;
  const worth = ({ random, wordsToRemember }: Priced): number =>
    -random.mean - WORD_PRICE * wordsToRemember;
  // The mean counts a lost game's guesses too, so a plan can be quicker and yet lose more often.
  const isSafeEnough = ({ id, random: { winChance } }: Priced): boolean =>
    winChance > nothing.random.winChance - MAX_RISK &&
    (id === "nothing" || winChance >= opener.random.winChance - UNFELT_RISK);
  return plans
    .filter((plan) => kinds.includes(plan.id) && isSafeEnough(plan))
    .reduce((best, plan) => (worth(plan) > worth(best) ? plan : best));
}

function breachChanceOf(lexicon: Lexicon, { position, opening }: FixedOpening): number {
  const share = chanceOf(lexicon, position.candidates, lexicon.answers);
  return share * (breachOf(lexicon, { ...position, mode: "hard" }, opening)?.chance ?? 0);
}

export function planOf({ all }: Plans, id: PlanId): Priced | undefined {
  return all.find((plan) => plan.id === id);
}

export function savedBy({ all }: Plans, plan: Pick<Priced, "random">): number {
  return all[0].random.mean - plan.random.mean;
}

export async function comparePlans(
  pool: Pool,
  subject: Subject,
  perfect: Promise<Perfect> | null,
  progress: Progress,
): Promise<Plans> {
  const { lexicon, options } = subject;
  const { seed } = options;

  progress("Looking for plans");
  const finder = await OpeningFinder.open(pool, subject);
  const start = finder.vocabulary.position;
  const nothing = fixedPlan("nothing", start, []);
  const [unplanned, openers, pairs, triples] = await Promise.all([
    playAtRandom(pool, nothing.cases, seed),
    finder.best(1),
    // A fixed word that leaves no turn after it is no plan.
    ...[2, 3].map((size) => (size < options.maxGuesses ? finder.best(size) : [])),
  ]);
  const isNeeded = unplanned.winChance < 1 || unplanned.error > 0;
  const [rule, hardRule, safest] = await Promise.all([
    pocketRule(
      finder,
      [...openers.slice(0, 2), ...pairs.slice(0, 1)].map(({ opening }) => opening[0]),
      "normal",
    ),
    // Any word that fits is legal in hard mode, so the best opener alone is the same there.
    options.maxGuesses > 2 ? pocketRule(finder, openers[0].opening, "hard") : null,
    isNeeded ? finder.safest() : null,
  ]);

  progress("Pricing plans");
  const priority = totalsPriority(subject);
  const searching = pool.goal(priority);
  const price = async (plan: Plan, own: Pool = searching.goal("background")): Promise<Priced> => ({
    ...plan,
    random: await playAtRandom(own, plan.cases, seed),
    optimal: perfect && (await optimalOf(own, plan.cases, await valueOpenings(own, plan.cases))),
  });
  const answers = subject.openers.filter(({ isAnswer }) => isAnswer).map(({ guess }) => guess);
  const sampling = { seed, proves: priority !== "detail" };
  const leading = [pairs.slice(0, LEADING_PAIRS), triples.slice(0, LEADING_TRIPLES), safest ?? []];
  const listed = [...options.openings, ...leading.flat().map(({ opening }) => opening)];
  const distinct = groups(listed, String).map(([, [opening]]) => ({ position: start, opening }));
  const opener = fixedPlan("opener", start, openers[0].opening);
  const longer = [
    pairs[0] && fixedPlan("pair", start, pairs[0].opening),
    triples[0] && fixedPlan("triple", start, triples[0].opening),
    rule && pocketPlan("pocket-rule", rule),
    hardRule && pocketPlan("hard-rule", hardRule),
  ].filter((plan) => !!plan);
  const [rows, afterAny, ...plans] = await Promise.all([
    openingRows(searching.goal("background"), start, distinct, seed),
    perfect && optimalAfterAny(searching.goal("background"), start, answers, sampling),
    ...[opener, ...longer].map((plan) => price(plan)),
  ]);

  const normal = (await perfect)?.normal;
  const finishing = pool.finishing().goal(priority);
  // An opener has one result in the whole report.
  const known = normal?.openers.find(({ guess }) => guess === opener.opening[0]);
  if (known && known.status !== "unknown") {
    plans[0] = { ...plans[0], optimal: await optimalOf(finishing, opener.cases, [known]) };
  }
  const crib = normal?.cribs.map((each) => familiarCrib(lexicon, each)).find(Boolean) ?? null;
  const sheet = crib && (await price(cribPlan(start, crib), finishing));
  // On a tiny list, a sheet may change nothing.
  const hasSheet = sheet && Math.abs(sheet.random.mean - plans[0].random.mean) >= TIE;
  if (hasSheet) plans.push(sheet);
  if (normal) plans.push(perfectPlan(subject, normal));
  plans.unshift({ ...nothing, random: unplanned, optimal: afterAny });

  const recommended = recommend(plans, POCKET_PLANS);
  const cases = recommended.rule?.cases ?? [{ position: start, opening: recommended.opening }];
  const openingAgainst = (answer: string): Opening =>
    cases.find(({ position }) => position.candidates.includes(answer))!.opening;
  return {
    all: plans,
    hard: recommend(plans, HARD_PLANS),
    breachChance: sum(cases, (fixed) => breachChanceOf(lexicon, fixed)),
    crib: hasSheet ? crib : null,
    safest: safest && {
      opening: safest.opening,
      random: randomPlayOf(lexicon, lexicon.answers, [safest]),
      isSafe: isSafe(safest),
    },
    openings: byTotal(rows).sort((a, b) => a.words.length - b.words.length),
    recommended,
    example: exampleGame(subject, openingAgainst, recommended.random.mean),
    choices: finder.vocabulary.words.length,
  };
}
