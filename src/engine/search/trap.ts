// A trap: a set of candidates that can't always be won in the turns left, even alone.
import { familiesOf } from "../../game/families.ts";
import { leavesOf } from "../../game/opening.ts";
import type { Position } from "../../game/position.ts";
import { SECOND } from "../host/kernel.ts";
import type { Pool } from "../pool/pool.ts";

type Words = readonly string[];

/** The work that may go on telling whether one set is lost. */
const TEST_WORK = SECOND / 2;
const MAX_FAMILIES_ALONE = 8;

/** Whether these candidates alone are proved to be lost. */
async function isLost(
  pool: Pool,
  position: Position,
  words: Words,
  work: number = TEST_WORK,
): Promise<boolean> {
  const kept = new Set(words);
  const candidates = position.candidates.filter((word) => kept.has(word));
  return (await pool.upTo(work).attempt("draft", { ...position, candidates }, 1)) === null;
}

/** The families with more members than there are turns, largest first. */
function suspects({ lexicon }: Pool, { candidates, turns }: Position): Words[] {
  return familiesOf(lexicon, candidates, Math.min(turns + 1, candidates.length))
    .map(({ words }) => words)
    .sort((a, b) => b.length - a.length);
}

/** One of the largest families of look-alikes, if it is lost by itself. */
export async function lostFamily(
  pool: Pool,
  position: Position,
  work?: number,
): Promise<Words | undefined> {
  const families = suspects(pool, position).slice(0, MAX_FAMILIES_ALONE);
  const lost = await pool.map(families, (words) => isLost(pool, position, words, work));
  return families.find((_, i) => lost[i]);
}

/** The first few of the likeliest culprits that are lost together, or else all the candidates. */
async function lostStart(pool: Pool, position: Position): Promise<Words> {
  const alike = familiesOf(pool.lexicon, position.candidates, 2).map(({ words }) => words);
  const order = [
    ...new Set([...alike.sort((a, b) => b.length - a.length).flat(), ...position.candidates]),
  ];
  for (let size = 2 * (position.turns + 1); size < order.length; size *= 2) {
    if (await isLost(pool, position, order.slice(0, size))) return order.slice(0, size);
  }
  return order;
}

/**
 * A small trap in a position that is known to be lost. Given time, each of its words is needed.
 * Without any, it is all the candidates.
 */
export async function findTrap(pool: Pool, position: Position): Promise<Words> {
  let trap = (await lostFamily(pool, position)) ?? (await lostStart(pool, position));
  for (let run = Math.ceil(trap.length / 4); run > 0 && !pool.isSpent; run >>= 1) {
    for (let end = trap.length; end > 0; end -= run) {
      const rest = [...trap.slice(0, Math.max(0, end - run)), ...trap.slice(end)];
      if (rest.length > position.turns && (await isLost(pool, position, rest))) trap = rest;
    }
  }
  const kept = new Set(trap);
  return position.candidates.filter((word) => kept.has(word));
}

/** As `findTrap`, for an opening that is known to be lost. If another could win, the trap is one that it leaves whole. */
export async function findTrapAfter(
  pool: Pool,
  position: Position,
  opening: Words,
): Promise<Words> {
  const isAllLost = opening.length === 0 || (await isLost(pool, position, position.candidates));
  if (isAllLost) return findTrap(pool, position);
  const buckets = leavesOf(pool.lexicon, position, opening).sort(
    (a, b) => a.candidates.length - b.candidates.length,
  );
  for (const bucket of buckets) {
    if (bucket.turns <= 0) return bucket.candidates.slice(0, 1);
    if (bucket.candidates.length <= bucket.turns) continue;
    if (await isLost(pool, bucket, bucket.candidates)) return findTrap(pool, bucket);
  }
  return position.candidates;
}
