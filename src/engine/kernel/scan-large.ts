// As `scan.ts` and `scan-candidates.ts`, for a set that is too large to compare pairwise. Filters
// rule out most guesses, and the collisions of the rest are counted one guess at a time.
import { fullSaving } from "./bounds";
import { CELL } from "./cells";
import { CollisionCounter, collisionsOf, makeCounter } from "./collisions";
import { Colours, findColours } from "./colours";
import { makeColumnBuilder } from "./column-builder";
import { Columns } from "./columns";
import { addGuess, GuessList } from "./guess-list";
import { PATTERNS, poll, WEIGHTS, WORD_ANSWERS, WORDS } from "./host";
import { filterByLetters, makeLetterFilter } from "./letter-filter";
import { Node } from "./node";
import { filterByRarity, Listed } from "./rarity-filter";
import { addWork } from "./scan";
import { allocate, at } from "./stack";
import { kindCount, tilesOf, wordWith } from "./tiles";
import { weightAt } from "./weights";
import { wordAt } from "./words";

/** Guesses go through the filters in batches, so that a good one raises the bar for the next batch. */
const BATCH = 1024;
/** The first candidates are not filtered. They set the bar by which the filters are scaled. */
const FIRST_CANDIDATES = 16;

/** `own` is the most that a guess may save by being the answer. */
function counterFor(node: Node, list: GuessList, own: i32): CollisionCounter {
  if (CELL == 1 && !list.builder) list.builder = makeColumnBuilder(node.set, node.size);
  const budget = fullSaving(node.weight, own) - list.minSaving;
  return makeCounter(node, list.builder, list.minSaving, budget);
}

function coloursFor(node: Node, list: GuessList): Colours {
  if (!list.colours) {
    list.colours = findColours(node, list.minSaving);
    addWork(<u64>(kindCount() + node.size) * 1024);
  }
  return changetype<Colours>(list.colours);
}

function filter(node: Node, list: GuessList, own: i32, from: usize, end: usize): usize {
  if (from == end) return end;
  const colours = coloursFor(node, list);
  addWork(<u64>(end - from) * (colours.chunks * 40 + 16));
  return filterByRarity(colours, list.minSaving - own, from, end);
}

function addListed(
  counter: CollisionCounter,
  list: GuessList,
  areCandidates: bool,
  from: usize,
  end: usize,
): void {
  const node = counter.node;
  addWork(<u64>(end - from) * (node.size + 10) * 4);
  for (; from < end; from += 8) {
    const word = wordWith(changetype<Listed>(from).tiles);
    const full = fullSaving(node.weight, areCandidates ? at(WEIGHTS, at(WORD_ANSWERS, word)) : 0);
    addGuess(list, word, full - collisionsOf(counter, word, full - list.minSaving));
  }
  if (node.size > PATTERNS) poll();
}

export function scanManyCandidates(node: Node, list: GuessList): void {
  const listed = allocate(node.size << 3);
  for (let first = 0, count = FIRST_CANDIDATES; first < node.size; first += count, count *= 8) {
    const own = weightAt(node.set, first);
    let end = listed;
    for (let i = first; i < min(first + count, node.size); i++, end += 8) {
      store<u64>(end, tilesOf(wordAt(node.set, i)));
    }
    if (first > 0) end = filter(node, list, own, listed, end);
    if (listed < end) addListed(counterFor(node, list, own), list, true, listed, end);
  }
}

export function scanManyColumns(node: Node, columns: Columns, list: GuessList): void {
  const counter = counterFor(node, list, 0);
  const letters = makeLetterFilter(coloursFor(node, list), list.minSaving);
  const listed = allocate((BATCH + 4) << 3);
  for (let first = 0; first < WORDS && list.minSaving <= node.weight; first += BATCH) {
    const count = min(BATCH, WORDS - first);
    const end = filterByLetters(letters, list.minSaving, columns.bits, first, count, listed);
    addListed(counter, list, false, listed, filter(node, list, 0, listed, end));
  }
  addWork(<u64>min(WORDS, columns.count << 4) * 16);
}
