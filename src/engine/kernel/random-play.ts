// Models how people play: after a fixed opening, each guess is a random candidate, drawn by weight.
import { CELL, cellAt, setCell } from "./cells";
import { poll } from "./host";
import { mix } from "./memo";
import { Node, nodeAt } from "./node";
import { Remainder, remainderOf } from "./opening";
import { sortIntoBuckets } from "./split";
import { allocate, allocateAligned, at, create, mark, release } from "./stack";
import { answerColumnOf, answerRowOf } from "./table";
import { weightAt, weightOf } from "./weights";
import { member } from "./words";

/** The expected total and the expected weight lost. */
@unmanaged
export class Outlook {
  /** Lost games count in full. */
  total: f64;
  lost: f64;
  /** The variance of the total if that is the mean of some runs, or 0 if it is exact. */
  variance: f64;
}

/** A slot of the cache. A hash chooses the slot, and the whole key says whether it is a hit. */
@unmanaged
class Slot {
  total: f64;
  lost: f64;
  /** A copy in `keptSets`. */
  set: usize;
  size: i32;
  turns: i32;
  /** Slots from earlier calls count as empty, so that a call's work depends on nothing else. */
  call: i32;
}

const SLOT_BITS = 15;
const slots = allocateAligned(32 << SLOT_BITS);
let call = 0;

/** An exact figure is given up after so many patterns have been read. */
const MAX_STEPS = 1 << 22;
let steps = 0;

/** A set of n ≥ 3 words takes n² steps, so one call keeps at most MAX_STEPS / 3 members. */
const keptSets = allocate((MAX_STEPS / 3) << 1);
let keptBytes: usize = 0;

/** The random generator's state. It is 0 in an exact calculation, which follows every guess. */
let random: u64 = 0;

/** The result of `expect`. */
let total: f64 = 0;
let lost: f64 = 0;

function draw(set: usize, weight: i32): i32 {
  random = mix(random, 0x2545f491) | 1;
  let i = 0;
  for (let left = <i32>(((random >> 32) * weight) >> 32); (left -= weightAt(set, i)) >= 0;) i++;
  return i;
}

/** As `expect`, for the games that one guess doesn't win, from the next turn on. */
function expectAfter(set: usize, size: i32, turns: i32, guess: i32): void {
  const marked = mark();
  const patterns = allocate(size * CELL);
  const column = answerColumnOf(guess);
  for (let i = 0; i < size; i++) setCell(patterns, i, cellAt(answerRowOf(member(set, i)), column));
  const ends = allocate((size + 1) << 2);
  let bucket = allocate(size << 1);
  const count = sortIntoBuckets(set, size, patterns, bucket, ends);
  if ((steps ^ (steps += size)) >> 16 != 0) poll();

  let sum: f64 = 0;
  let losses: f64 = 0;
  for (let i = 0; i < count; bucket = at(ends, i++)) {
    if (member(bucket, 0) == guess) continue;
    const members = i32(at(ends, i) - bucket) >> 1;
    if (members <= 2) inline.always(expectFew(bucket, members, turns - 1));
    else expect(bucket, members, turns - 1);
    sum += total;
    losses += lost;
  }
  total = sum;
  lost = losses;
  release(marked);
}

function expectFew(set: usize, size: i32, turns: i32): void {
  const first = <f64>weightAt(set, 0);
  const second = size == 2 ? <f64>weightAt(set, 1) : 0;
  const missed = size == 2 ? (2 * first * second) / (first + second) : 0;
  total = first + second + missed;
  lost = turns > 1 ? 0 : turns == 1 ? missed : first + second;
}

function slotFor(set: usize, size: i32, turns: i32): Slot {
  let hash = mix(u64.MAX_VALUE, turns);
  for (let i = 0; i < size; i++) hash = mix(hash, member(set, i));
  return changetype<Slot>(slots + ((<usize>(hash >> (64 - SLOT_BITS))) << 5));
}

function holds(slot: Slot, set: usize, size: i32, turns: i32): bool {
  if (slot.call != call || slot.size != size || slot.turns != turns) return false;
  for (let i = 0; i < size; i++) if (member(slot.set, i) != member(set, i)) return false;
  return true;
}

function claim(slot: Slot, set: usize, size: i32, turns: i32): void {
  slot.call = call;
  slot.size = size;
  slot.turns = turns;
  slot.set = keptSets + keptBytes;
  for (let i = 0; i < size; i++, keptBytes += 2) store<u16>(keptSets + keptBytes, member(set, i));
}

/** Sets `total` and `lost` for a set. They are cached, as the same sets recur often. */
function expect(set: usize, size: i32, turns: i32): void {
  if (size <= 2) return expectFew(set, size, turns);
  const weight = weightOf(set, size);
  if (random != 0) {
    expectAfter(set, size, turns, member(set, draw(set, weight)));
    total += weight;
    if (turns <= 0) lost = weight;
    return;
  }

  // All turns from `size` up give the same figures, and so do all from 0 down.
  turns = min(max(turns, 0), size);
  const slot = slotFor(set, size, turns);
  if (!holds(slot, set, size, turns)) {
    let sum: f64 = 0;
    let losses: f64 = 0;
    for (let i = 0; i < size && steps < MAX_STEPS; i++) {
      expectAfter(set, size, turns, member(set, i));
      sum += total * weightAt(set, i);
      losses += lost * weightAt(set, i);
    }
    if (steps >= MAX_STEPS) return;
    claim(slot, set, size, turns);
    slot.total = weight + sum / weight;
    slot.lost = turns == 0 ? weight : losses / weight;
  }
  total = slot.total;
  lost = slot.lost;
}

function expectAll(remainder: Remainder): void {
  let sum = <f64>remainder.spent;
  let losses = <f64>remainder.late;
  for (let i = 0; i < remainder.count; i++) {
    const bucket = nodeAt(remainder.nodes, i);
    expect(bucket.set, bucket.size, bucket.turns);
    sum += total;
    losses += lost;
  }
  total = sum;
  lost = losses;
}

/** The whole calculation takes some dozens of times the steps of its first guess. */
function mayBeExact(remainder: Remainder): bool {
  let squares: f64 = 0;
  for (let i = 0; i < remainder.count; i++)
    squares += <f64>nodeAt(remainder.nodes, i).size * nodeAt(remainder.nodes, i).size;
  return squares * 32 < MAX_STEPS;
}

/** Exact if that is quick enough. Otherwise the mean of some runs, each against every candidate. */
export function playAtRandom(node: Node, fixed: i32, runs: i32, seed: i32): Outlook {
  const remainder = remainderOf(node, fixed);
  const outlook = create<Outlook>();
  call++;
  random = 0;
  steps = 0;
  keptBytes = 0;
  if (mayBeExact(remainder)) {
    expectAll(remainder);
    outlook.total = total;
    outlook.lost = lost;
    if (steps < MAX_STEPS) return outlook;
  }

  random = mix(mix(1, seed), fixed) | 1;
  let mean: f64 = 0;
  let squares: f64 = 0;
  let losses: f64 = 0;
  for (let run = 1; run <= runs; run++) {
    expectAll(remainder);
    const change = total - mean;
    mean += change / run;
    squares += change * (total - mean);
    losses += lost;
  }
  outlook.total = mean;
  outlook.lost = losses / runs;
  // A variance of 0 would mean an exact figure, so it is kept positive even if the runs agree.
  outlook.variance = max(squares, 1) / (runs - 1) / runs;
  return outlook;
}
