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
import { type BestTry, unvalued, type Valued, valued } from "../valued.ts";
import { inRuns } from "./scan.ts";

/** An opening, and the position that it is played from. */
export interface Line {
  readonly position: Position;
  readonly opening: Opening;
  /** Those of a strategy that has been found already. */
  readonly known?: Figures;
}

/** Its `guess` is the opening's first word. */
function valuedAs(
  lexicon: Lexicon,
  { position, opening: [guess] }: Line,
  figures: Figures | null | undefined,
  proved: boolean,
): Valued {
  if (!figures) return unvalued(guess, figures === null ? "impossible" : "unknown");
  return valued(lexicon, position, { guess, ...figures }, proved);
}

async function draft(pool: Pool, line: Line): Promise<Valued> {
  const { position, opening, known } = line;
  if (known) return valuedAs(pool.lexicon, line, known, false);
  // With no guess limit a draft never backs up, so it is made even out of time.
  const own = position.turns === Infinity ? pool.untimed() : pool;
  const { value } = await own.attempt("draftOpening", position, opening);
  return valuedAs(pool.lexicon, line, value, false);
}

/** Out of time, the narrowest try is still made. One that loses nothing leaves a strategy in the memo. */
async function insist(pool: Pool, line: Line, drafted: Valued): Promise<Valued> {
  if (drafted.status !== "unknown") return drafted;
  const lost = await pool.run("lostAfterOpening", line.position, line.opening, 1);
  return lost > 0 ? drafted : draft(pool.untimed(), line);
}

async function prove(pool: Pool, line: Line, drafted: Valued): Promise<Valued> {
  if (drafted.status !== "best-found") return drafted;
  const { value } = await pool.attempt("proveOpening", line.position, line.opening);
  return value ? valuedAs(pool.lexicon, line, value, true) : drafted;
}

export function draftLines(pool: Pool, lines: readonly Line[]): Promise<Valued[]> {
  return pool.map(lines, (line) => draft(pool, line));
}

/** Out of time, so many openings of several words still get a draft. Those are quick. */
const MAX_INSISTED = 20;

/** A line to a thread. All are drafted before any is proved. */
export async function valueLines(pool: Pool, lines: readonly Line[]): Promise<Valued[]> {
  const drafts = await draftLines(pool, lines);
  const places = [...lines.keys()];
  const late = places.filter((i) => drafts[i].status === "unknown" && lines[i].opening.length > 1);
  await pool.map(late.slice(0, MAX_INSISTED), async (i) => {
    drafts[i] = await insist(pool, lines[i], drafts[i]);
  });
  return pool.map(places, (i) => prove(pool, lines[i], drafts[i]));
}

/** With all threads at work on its buckets. */
export async function valueLine(
  pool: Pool,
  line: Line,
  tell: (done: number, best: Valued) => void = () => {},
): Promise<Valued> {
  const { position, opening } = line;
  const drafted = await insist(pool, line, await draft(pool, line));
  if (drafted.total === null) return drafted;
  await settleAll(pool, leavesOf(pool.lexicon, position, opening), (done) => tell(done, drafted));
  return prove(pool, line, drafted);
}

const TRY_BREADTHS = [4, 16, 64, NO_CAP];

/** The greatest chance of winning after an opening. The narrowest search is made even out of time. */
export async function tryLine(pool: Pool, { position, opening }: Line): Promise<BestTry> {
  let lost = await pool.run("lostAfterOpening", position, opening, 1);
  let status: BestTry["status"] = "best-found";
  for (const breadth of TRY_BREADTHS) {
    const { value } = await pool.attempt("lostAfterOpening", position, opening, breadth);
    lost = Math.min(lost, value ?? lost);
    if (value !== undefined && breadth === NO_CAP) status = "proved";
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

/** Over the games of all these lines, which share no candidate. */
export async function playAtRandom(
  pool: Pool,
  lines: readonly Line[],
  seed: number,
): Promise<RandomPlay> {
  const outlooks = await pool.map(lines, ({ position, opening }) =>
    pool.run("outlooks", position, [opening], seed),
  );
  const candidates = lines.flatMap(({ position }) => position.candidates);
  return randomPlayOf(pool.lexicon, candidates, outlooks.flat());
}
