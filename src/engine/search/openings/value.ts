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

/** An opening, and the position that it is played from. */
export interface Line {
  readonly position: Position;
  readonly opening: Opening;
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
  const { position, opening } = line;
  // With no guess limit a draft never backs up, so it is made even out of time.
  const own = position.turns === Infinity ? pool.untimed() : pool;
  const { value } = await own.attempt("draftOpening", position, opening);
  return valuedAs(pool.lexicon, line, value, false);
}

async function prove(pool: Pool, line: Line, drafted: Valued): Promise<Valued> {
  if (drafted.status !== "best-found") return drafted;
  const { value } = await pool.attempt("proveOpening", line.position, line.opening);
  return value ? valuedAs(pool.lexicon, line, value, true) : drafted;
}

export function draftLines(pool: Pool, lines: readonly Line[]): Promise<Valued[]> {
  return pool.map(lines, (line) => draft(pool, line));
}

/** A line to a thread. All are drafted before any is proved. */
export async function valueLines(pool: Pool, lines: readonly Line[]): Promise<Valued[]> {
  const drafts = await draftLines(pool, lines);
  return pool.map([...lines.keys()], (i) => prove(pool, lines[i], drafts[i]));
}

/** With all threads at work on its buckets. */
export async function valueLine(
  pool: Pool,
  line: Line,
  tell: (done: number, best: Valued) => void = () => {},
): Promise<Valued> {
  const { position, opening } = line;
  let drafted = await draft(pool, line);
  // A try that loses nothing leaves a strategy in the memo.
  if (drafted.status === "unknown" && !(await pool.run("lostAfterOpening", position, opening, 1))) {
    drafted = await draft(pool.untimed(), line);
  }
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
