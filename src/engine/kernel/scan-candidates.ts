// As `scan.ts`, for the guesses that are candidates themselves.
import { fullSaving } from "./bounds";
import { add, cellAt, equal, LANES, setCell, splat } from "./cells";
import { collisionsIn } from "./collisions";
import { MAX_PAIRWISE } from "./columns";
import { addGuess, GuessList } from "./guess-list";
import { WEIGHTED } from "./host";
import { Node } from "./node";
import { addWork } from "./scan";
import { scanManyCandidates } from "./scan-large";
import { allocate, at, put } from "./stack";
import { answerColumnOf, answerRowOf } from "./table";
import { weightAt } from "./weights";
import { member, wordAt } from "./words";

/** In a smaller set, one of the first candidates usually tells the rest apart. */
const MIN_VECTORISED = 8;

/** Scans a vector of candidates at a time, which spares a branch for each. It ignores weights. */
function scanVectors(node: Node, rows: usize, list: GuessList): void {
  const set = node.set;
  const size = node.size;
  const full = fullSaving(size, 1);
  const columns = allocate(LANES << 2);
  const vectors = allocate(size << 4);
  const savings = allocate(16);
  for (let first = 0; first < size && full >= list.minSaving; first += LANES) {
    const count = min(LANES, size - first);
    for (let lane = 0; lane < count; lane++) {
      put(columns, lane, answerColumnOf(member(set, first + lane)));
    }
    for (let i = 0; i < size; i++) {
      const row = at(rows, i);
      const vector = vectors + (i << 4);
      for (let lane = 0; lane < count; lane++)
        setCell(vector, lane, cellAt(row, at(columns, lane)));
    }
    let saving = splat(full);
    for (let vector = vectors + 16, end = vectors + (size << 4); vector < end; vector += 16) {
      const own = v128.load(vector);
      let match = splat(0);
      for (let earlier = vectors; earlier < vector; earlier += 16) {
        match = v128.or(match, equal(own, v128.load(earlier)));
      }
      saving = add(saving, match);
    }
    v128.store(savings, saving);
    for (let lane = 0; lane < count; lane++) {
      addGuess(list, wordAt(set, first + lane), cellAt(savings, lane));
    }
  }
}

function scanOneByOne(node: Node, rows: usize, list: GuessList): void {
  const set = node.set;
  for (let i = 0; i < node.size; i++) {
    const full = fullSaving(node.weight, weightAt(set, i));
    if (full < list.minSaving) break;
    const column = answerColumnOf(member(set, i));
    addGuess(list, wordAt(set, i), full - collisionsIn(node, rows, column, full - list.minSaving));
  }
}

/** The caller releases what this allocates. */
export function scanCandidates(node: Node, list: GuessList): void {
  const size = node.size;
  if (size > MAX_PAIRWISE) return scanManyCandidates(node, list);
  const rows = allocate(size << 2);
  for (let i = 0; i < size; i++) put(rows, i, <i32>answerRowOf(member(node.set, i)));
  if (!WEIGHTED && size >= MIN_VECTORISED) scanVectors(node, rows, list);
  else scanOneByOne(node, rows, list);
  addWork(<u64>size * size * 32);
}
