// As `scan.ts`, for the guesses that are candidates themselves.
import { fullReach } from "./bounds";
import { add, cellAt, equal, LANES, setCell, splat } from "./cells";
import { lostIn, lostTo, makeBalance } from "./columns";
import { MAX_PAIRWISE } from "./frame";
import { GuessList, note } from "./guess-list";
import { WEIGHTED } from "./host";
import { Node } from "./node";
import { addWork } from "./scan";
import { allocate, at, mark, put, release } from "./stack";
import { answerColumnOf, answerRowOf } from "./table";
import { weightAt } from "./weights";
import { member, wordOf } from "./words";

/** In a smaller set, one of the first candidates usually tells the rest apart. */
const MIN_ABREAST = 8;

/** A vector of candidates at a time, which spares a branch for each. Not for weights. */
function scanAbreast(node: Node, rows: usize, list: GuessList): void {
  const set = node.set;
  const size = node.size;
  const full = fullReach(size, 1);
  const columns = allocate(LANES << 2);
  const vectors = allocate(size << 4);
  const reaches = allocate(16);
  for (let first = 0; first < size && full >= list.least; first += LANES) {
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
    let reach = splat(full);
    for (let vector = vectors + 16, end = vectors + (size << 4); vector < end; vector += 16) {
      const own = v128.load(vector);
      let match = splat(0);
      for (let earlier = vectors; earlier < vector; earlier += 16) {
        match = v128.or(match, equal(own, v128.load(earlier)));
      }
      reach = add(reach, match);
    }
    v128.store(reaches, reach);
    for (let lane = 0; lane < count; lane++) {
      note(list, wordOf(member(set, first + lane)), cellAt(reaches, lane));
    }
  }
}

function scanInTurn(node: Node, rows: usize, list: GuessList): void {
  const set = node.set;
  const size = node.size;
  const most = fullReach(node.weight, weightAt(set, 0));
  const balance = size > MAX_PAIRWISE ? makeBalance(node, list.least, most - list.least) : null;
  for (let i = 0; i < size; i++) {
    const full = fullReach(node.weight, weightAt(set, i));
    if (full < list.least) break;
    const word = wordOf(member(set, i));
    const column = answerColumnOf(member(set, i));
    const lost = balance
      ? lostTo(node, balance, word, rows, column, full - list.least)
      : lostIn(node, rows, column, full - list.least);
    note(list, word, full - lost);
  }
}

export function scanCandidates(node: Node, list: GuessList): void {
  const size = node.size;
  const marked = mark();
  const rows = allocate(size << 2);
  for (let i = 0; i < size; i++) put(rows, i, <i32>answerRowOf(member(node.set, i)));
  if (!WEIGHTED && size >= MIN_ABREAST && size <= MAX_PAIRWISE) scanAbreast(node, rows, list);
  else scanInTurn(node, rows, list);
  addWork(<u64>size * size * 32);
  release(marked);
}
