// What fixed openings are worth: with perfect play afterwards, and with any word that fits.
import { sum } from "d3-array";
import { meanOf, weightOf } from "../../../game/chance.ts";
import type { Lexicon } from "../../../game/lexicon.ts";
import { leavesOf, type Opening } from "../../../game/opening.ts";
import type { Position } from "../../../game/position.ts";
import { NO_CAP } from "../../host/instance.ts";
import type { Figures, Outlook } from "../../host/opening-calls.ts";
import type { Pool } from "../../pool/pool.ts";
import { settleAll } from "../solver.ts";
import { type BestTry, guessValue, type GuessValue, noValue, type Watcher } from "../values.ts";
import { inRuns } from "./scan.ts";

/** An opening, and the position that it is played from. */
export interface FixedOpening {
  readonly position: Position;
  readonly opening: Opening;
  /** Those of a strategy that has been found already. */
  readonly known?: Figures;
}

/** Its `guess` is the opening's first word. */
function openingValue(
  lexicon: Lexicon,
  { position, opening: [guess] }: FixedOpening,
  figures: Figures | null | undefined,
  proved: boolean,
): GuessValue {
  if (!figures) return noValue(guess, figures === null ? "impossible" : "unknown");
  return guessValue(lexicon, position, { guess, ...figures }, proved);
}

async function draft(pool: Pool, fixed: FixedOpening): Promise<GuessValue> {
  const { position, opening, known } = fixed;
  if (known) return openingValue(pool.lexicon, fixed, known, false);
  // With no guess limit a draft never backs up, so it is made even out of time.
  const own = position.turns === Infinity ? pool.untimed() : pool;
  const value = await own.attempt("draftOpening", position, opening);
  return openingValue(pool.lexicon, fixed, value, false);
}

/** Out of time, the narrowest try is still made. One that loses nothing leaves a strategy in the memo. */
async function draftAnyway(
  pool: Pool,
  fixed: FixedOpening,
  drafted: GuessValue,
): Promise<GuessValue> {
  if (drafted.status !== "unknown") return drafted;
  const lost = await pool.run("lostAfterOpening", fixed.position, fixed.opening, 1);
  return lost > 0 ? drafted : draft(pool.untimed(), fixed);
}

async function prove(pool: Pool, fixed: FixedOpening, drafted: GuessValue): Promise<GuessValue> {
  if (drafted.status !== "best-found") return drafted;
  const value = await pool.attempt("proveOpening", fixed.position, fixed.opening);
  return value ? openingValue(pool.lexicon, fixed, value, true) : drafted;
}

export function draftOpenings(
  pool: Pool,
  openings: readonly FixedOpening[],
): Promise<GuessValue[]> {
  return pool.map(openings, (fixed) => draft(pool, fixed));
}

/** Out of time, so many openings of several words still get a draft. Those are quick. */
const MAX_LATE_DRAFTS = 20;

/** An opening to a thread. All are drafted before any is proved. */
export async function valueOpenings(
  pool: Pool,
  openings: readonly FixedOpening[],
): Promise<GuessValue[]> {
  const drafts = await draftOpenings(pool, openings);
  const places = [...openings.keys()];
  const late = places.filter(
    (i) => drafts[i].status === "unknown" && openings[i].opening.length > 1,
  );
  await pool.map(late.slice(0, MAX_LATE_DRAFTS), async (i) => {
    drafts[i] = await draftAnyway(pool, openings[i], drafts[i]);
  });
  return pool.map(places, (i) => prove(pool, openings[i], drafts[i]));
}

/** With all threads at work on its buckets. */
export async function valueOpening(
  pool: Pool,
  fixed: FixedOpening,
  tell: Watcher = () => {},
): Promise<GuessValue> {
  const { position, opening } = fixed;
  const drafted = await draftAnyway(pool, fixed, await draft(pool, fixed));
  if (drafted.total === null) return drafted;
  await settleAll(pool, leavesOf(pool.lexicon, position, opening), (done) => tell(done, drafted));
  return prove(pool, fixed, drafted);
}

const TRY_BEAM_WIDTHS = [4, 16, 64, NO_CAP];

/** The greatest chance of winning after an opening. The narrowest search is made even out of time. */
export async function tryOpening(
  pool: Pool,
  { position, opening }: FixedOpening,
): Promise<BestTry> {
  let lost = await pool.run("lostAfterOpening", position, opening, 1);
  let status: BestTry["status"] = "best-found";
  for (const beamWidth of TRY_BEAM_WIDTHS) {
    const value = await pool.attempt("lostAfterOpening", position, opening, beamWidth);
    lost = Math.min(lost, value ?? lost);
    if (value !== undefined && beamWidth === NO_CAP) status = "proved";
  }
  const weight = weightOf(pool.lexicon, position.candidates);
  return { guess: opening[0], winChance: (weight - lost) / weight, status };
}

/** How games go if every later guess is any candidate, as in the `random` strategy. */
export interface RandomPlay {
  /** Lost games count in full. */
  readonly mean: number;
  /** The standard error of the mean where it comes from seeded runs; 0 where it is exact. */
  readonly error: number;
  readonly winChance: number;
}

/** From outlooks that cover the candidates between them. */
export function randomPlayOf(
  lexicon: Lexicon,
  candidates: readonly string[],
  outlooks: readonly Outlook[],
): RandomPlay {
  const [total, lost, variance] = (["total", "lost", "variance"] as const).map((field) =>
    sum(outlooks, (outlook) => outlook[field]),
  );
  const share = (amount: number): number => meanOf(lexicon, amount, candidates);
  return { mean: share(total), error: share(Math.sqrt(variance)), winChance: 1 - share(lost) };
}

/** For each of many openings from one position. */
export async function outlooksOf(
  pool: Pool,
  position: Position,
  openings: readonly Opening[],
  seed: number,
): Promise<Outlook[]> {
  return (await inRuns(pool, openings, (run) => pool.run("outlooks", position, run, seed)))!;
}

/** Over the games of all these fixed openings, which share no candidate. */
export async function playAtRandom(
  pool: Pool,
  openings: readonly FixedOpening[],
  seed: number,
): Promise<RandomPlay> {
  const outlooks = await pool.map(openings, ({ position, opening }) =>
    pool.run("outlooks", position, [opening], seed),
  );
  const candidates = openings.flatMap(({ position }) => position.candidates);
  return randomPlayOf(pool.lexicon, candidates, outlooks.flat());
}
