// The transposition table, which all threads share. An entry holds its whole key, so no proof rests
// on a hash. Each shard has its own lock. A full shard is emptied, which costs only time.
import { beamWidth, NO_CAP, usesBeam } from "./beam";
import { NEVER } from "./bounds";
import { ANSWERS, MEMO, MEMO_SHARDS, SHARD_BYTES } from "./host";
import { isSettled, Node, offer, raise } from "./node";
import {
  constraintsOn,
  dictionary,
  MAX_PLAYED,
  mode,
  NORMAL,
  played,
  playedCount,
  STRICT,
} from "./rules";
import { allocate, at, put } from "./stack";

/** A shard's header. Its hash slots start at byte 64, and its entries follow them. */
@unmanaged
class Shard {
  lock: i32;
  entries: u32;
  used: usize;
}

/** Followed by the key. Turns are not in the key: each bound says for which turns it holds. */
@unmanaged
class Entry {
  keyBytes: i32;
  onePlyBound: i32;
  /** Lower bounds for even and odd turns, so that neighbouring depths don't evict each other. */
  evenLower: i32;
  oddLower: i32;
  upper: i32;
  guess: i32;
  evenTurns: u16;
  oddTurns: u16;
  depth: i32;
}

/** A slot is 32 bits: part of the hash, and the entry's offset in eighths. */
const SLOTS = <u32>(SHARD_BYTES >> 5);
const OFFSET_MASK: u32 = 0xffff;
const FIRST_ENTRY: usize = 64 + (SLOTS << 2);

const key = allocate(32 + (MAX_PLAYED << 2) + (ANSWERS << 1));
let keyBytes = 0;
let hash: u64 = 0;
/** The slot at which `find` stopped, where `insert` puts a new entry. */
let slot: usize = 0;
/** The shard that this thread has locked. */
let locked: usize = 0;

/**
 * The key is the mode, what decides the legal guesses, the candidates and the query. The query is 0
 * for a total, the beam width for a beam search's bound, and negative for a loss.
 */
function makeKey(node: Node, query: i32, rules: i32): void {
  put(key, 0, rules | (dictionary << 2));
  put(key, 2, query);
  let bytes = 12;
  if (rules == STRICT) {
    put(key, 1, playedCount);
    for (let i = 0; i < playedCount; i++, bytes += 4) put(key, 3 + i, at(played, i));
  } else {
    put(key, 1, rules == NORMAL ? 0 : constraintsOn(node.set));
  }
  const setBytes = node.size << 1;
  for (let i = 0; i < setBytes; i += 8) store<u64>(key + bytes + i, load<u64>(node.set + i));
  store<i64>(key + bytes + setBytes, -1);
  keyBytes = (bytes + setBytes + 7) & ~7;

  let mixed: u64 = 0;
  for (let i = 0; i < keyBytes; i += 8) mixed = mix(mixed, load<u64>(key + i));
  hash = mixed;
}

/** Adds a value to a hash. */
export function mix(hash: u64, value: u64): u64 {
  hash = (hash ^ value) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  return hash ^ (hash >> 29);
}

/** Locks the key's shard, and returns the key's entry or 0. */
function lockAndFind(): usize {
  const shard = MEMO + <usize>(((hash >> 32) * MEMO_SHARDS) >> 32) * SHARD_BYTES;
  while (atomic.xchg<i32>(shard, 1) != 0);
  locked = shard;
  return find(shard);
}

function unlock(): void {
  atomic.store<i32>(locked, 0);
}

function holdsKey(entry: usize): bool {
  if (changetype<Entry>(entry).keyBytes != keyBytes) return false;
  for (let i = 0; i < keyBytes; i += 8) {
    if (load<u64>(entry + i, offsetof<Entry>()) != load<u64>(key + i)) return false;
  }
  return true;
}

function find(start: usize): usize {
  let i = <u32>hash;
  while (true) {
    slot = start + 64 + ((i++ & (SLOTS - 1)) << 2);
    const found = load<u32>(slot);
    if (found == 0) return 0;
    const entry = start + ((found & OFFSET_MASK) << 3);
    if ((found ^ (<u32>hash)) <= OFFSET_MASK && holdsKey(entry)) return entry;
  }
}

function insert(start: usize): usize {
  const shard = changetype<Shard>(start);
  const bytes = offsetof<Entry>() + keyBytes;
  if (FIRST_ENTRY + shard.used + bytes > SHARD_BYTES || shard.entries * 4 >= SLOTS * 3) {
    memory.fill(start + 4, 0, FIRST_ENTRY - 4);
    find(start);
  }
  const offset = FIRST_ENTRY + shard.used;
  shard.used += bytes;
  shard.entries++;
  store<u32>(slot, ((<u32>hash) & ~OFFSET_MASK) | (<u32>(offset >> 3)));
  const entry = start + offset;
  v128.store(entry, i32x4(0, 0, 0, 0));
  v128.store(entry, i32x4(0, -1, 0, 0), 16);
  changetype<Entry>(entry).keyBytes = keyBytes;
  for (let i = 0; i < keyBytes; i += 8) {
    store<u64>(entry + i, load<u64>(key + i), offsetof<Entry>());
  }
  return entry;
}

/** A lower bound holds with fewer turns too. */
function readLower(entry: Entry, node: Node): void {
  raise(node, entry.onePlyBound);
  if (node.turns <= <i32>entry.evenTurns) raise(node, entry.evenLower);
  if (node.turns <= <i32>entry.oddTurns) raise(node, entry.oddLower);
}

/** A strategy holds whenever the turns left are at least its depth. */
function read(entry: Entry, node: Node): void {
  node.onePlyBound = max(node.onePlyBound, entry.onePlyBound);
  readLower(entry, node);
  if (node.guess < 0) node.guess = entry.guess;
  if (entry.upper != 0 && entry.depth <= node.turns) {
    offer(node, entry.upper, entry.depth, entry.guess);
  }
  // A wider search may have found a strategy below a beam search's lower bound.
  node.lower = min(node.lower, node.upper);
}

/** Fewer legal guesses never help, so normal mode's lower bounds can be read in any other mode. */
export function recallUnder(node: Node, query: i32, rules: i32): void {
  makeKey(node, query, rules);
  const entry = lockAndFind();
  if (entry != 0 && rules == mode) read(changetype<Entry>(entry), node);
  else if (entry != 0) readLower(changetype<Entry>(entry), node);
  unlock();
}

/** Adds what the memo knows to the node. */
export function recall(node: Node): void {
  recallUnder(node, 0, mode);
  if (usesBeam(node) && !isSettled(node)) recallUnder(node, beamWidth, mode);
}

/** Finds or adds an entry, and leaves its shard locked. Null if the key is too long to keep. */
function entryFor(node: Node, query: i32): Entry | null {
  makeKey(node, query, mode);
  if (FIRST_ENTRY + offsetof<Entry>() + keyBytes > SHARD_BYTES) return null;
  const found = lockAndFind();
  return changetype<Entry>(found != 0 ? found : insert(locked));
}

function rememberUnder(node: Node, query: i32, withLower: bool): void {
  const entry = entryFor(node, query);
  if (!entry) return;
  // Another thread may have learnt more meanwhile.
  read(entry, node);
  entry.onePlyBound = node.onePlyBound;
  if (withLower && node.turns & 1) {
    entry.oddLower = node.lower;
    entry.oddTurns = <u16>node.turns;
  } else if (withLower) {
    entry.evenLower = node.lower;
    entry.evenTurns = <u16>node.turns;
  }
  if (node.depth != 0) {
    entry.upper = node.upper;
    entry.depth = node.depth;
  }
  if (node.depth != 0 || entry.upper == 0) entry.guess = node.guess;
  unlock();
}

/** Stores the node. A beam search's lower bound has its own key, so that no proof uses it. */
export function remember(node: Node): void {
  const isSound = !usesBeam(node) || node.lower >= NEVER;
  rememberUnder(node, 0, isSound);
  if (!isSound && node.lower > node.onePlyBound) rememberUnder(node, beamWidth, true);
}

/** Bounds on the least weight that a position must lose. */
@unmanaged
export class Loss {
  lower: i32;
  /** A strategy loses this, and opens with `guess`. */
  upper: i32;
  guess: i32;
}

/** Merges the loss with the memo's entry for it, and updates both. */
export function syncLoss(node: Node, beamWidth: i32, loss: Loss): void {
  // The last two turns are always searched in full. A negative query can't clash with a beam width.
  const width = node.turns == 2 ? NO_CAP : beamWidth;
  const entry = entryFor(node, ~((min(width, 0x7fff) << 16) | node.turns));
  if (!entry) return;
  loss.lower = entry.onePlyBound = max(loss.lower, entry.onePlyBound);
  if (entry.guess >= 0 && entry.upper < loss.upper) {
    loss.upper = entry.upper;
    loss.guess = entry.guess;
  }
  entry.upper = loss.upper;
  entry.guess = loss.guess;
  unlock();
}
