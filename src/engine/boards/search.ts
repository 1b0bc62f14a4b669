// Exact search on several boards. Each board needs its answer played, so only the misses are
// searched: the guesses that solve no board. See docs/internals/boards.md.
import { type BoardsPosition, openBoards } from "../../game/boards.ts";
import { Dominance } from "./dominance.ts";
import { type Chain, type Group, Groups, groupsIn, linked, type Split } from "./groups.ts";
import { Memo } from "./memo.ts";
import { Probes } from "./probes.ts";
import type { Table } from "./table.ts";

/** What is made least: the mean misses of a strategy that always wins, or the chance of losing. */
export type Measure = "misses" | "loss";

/** Values this close are equal, as sums of the same chances differ in their last bits. */
export const ROUNDING = 1e-10;
/** Below the root the margin is finer, so that its errors can't add up to that. */
const FINE = ROUNDING / 1000;

/** The boards in doubt, the answers that are known but not yet played, and the misses to spare. */
export interface Node {
  readonly open: Chain | null;
  readonly known: Chain | null;
  readonly spare: number;
}

/** An outcome whose value is not yet exact. */
interface Pending extends Node {
  readonly chance: number;
  readonly floor: number;
}

/** Hears an outcome that leaves doubt, and returns whether to go on. */
type Visit = (open: Chain, known: Chain | null, chance: number, isHit: boolean) => boolean;

/** The worst case of a relaxed strategy that uses the oracle, and so is no real one. */
const UNREAL = 15;
const RELAXED = 0;
/** With more misses to spare than this, the limit is as good as none, and is not counted down. */
const MAX_SPARE = 1000;

/** Dropping the dominated guesses costs about as much as so many scans of them all. */
const SCANS_TO_PAY = 4;

function eachOutcome(
  splits: readonly Split[],
  visit: Visit,
  known: Chain | null,
  isHit: boolean,
  open: Chain | null = null,
  chance: number = 1,
  at: number = 0,
): boolean {
  const { outcomes } = splits[at];
  const isLast = at === splits.length - 1;
  for (let i = 0; i < outcomes.length; i++) {
    const each = outcomes[i];
    const left = linked(each.open, open);
    if (isLast && !left) break;
    const found = linked(each.known, known);
    const hit = isHit || each.isHit;
    const both = chance * each.chance;
    const goesOn = isLast
      ? visit(left!, found, both, hit)
      : eachOutcome(splits, visit, found, hit, left, both, at + 1);
    if (!goesOn) return false;
  }
  return true;
}

export class BoardsSearch {
  readonly probes: Probes;
  measure: Measure = "misses";

  readonly #table: Table;
  readonly #groups: Groups;
  readonly #memo = new Memo();
  /** The most misses in the strategy that `#relaxed` last valued. */
  #worst = 0;
  /** The boards in doubt at the root, and the guesses that no other dominates there. */
  #root: Chain | null = null;
  #undominated: number[] | undefined;
  #scans = 0;

  constructor(table: Table) {
    this.#table = table;
    this.#groups = new Groups(table);
    this.probes = new Probes(table);
  }

  nodeOf(position: BoardsPosition): Node {
    const parts = position.groups.map(({ candidates, boards }) =>
      this.#groups.partsOf(this.#groups.groupOf(this.#table.candidates(candidates), boards)),
    );
    const [open, known] = [parts.flatMap(({ open }) => open), parts.flatMap(({ known }) => known)];
    const spare = Math.min(MAX_SPARE, position.turns - openBoards(position));
    return { open: linked(open, null), known: linked(known, null), spare };
  }

  /** The least value with this guess first, if that is below the limit; else the limit or more. */
  withGuess({ open, known, spare }: Node, guess: number, limit: number): number {
    if (open?.a !== this.#root?.a || open?.b !== this.#root?.b)
      [this.#undominated, this.#scans] = [undefined, 0];
    this.#root = open;
    const others = groupsIn(known).filter(({ words }) => words[0] !== guess);
    const isKnown = others.length < groupsIn(known).length;
    return this.#withGuess(open, linked(others, null), spare, guess, isKnown, limit);
  }

  /** The least that a probe can be worth, given the chance that the next guess misses too. */
  boundOf(miss: number, spare: number): number {
    if (this.measure === "loss") return spare > 1 ? 0 : spare === 1 ? miss : 1;
    return spare > 1 || (spare === 1 && miss === 0) ? 1 + miss : Infinity;
  }

  #splits(open: Chain | null, guess: number): Split[] {
    const splits: Split[] = [];
    for (; open; open = open.rest) splits.push(this.#groups.split(open.group, guess));
    return splits;
  }

  /** Without the first known answers, if they tell nothing. Playing those changes nothing. */
  #telling(open: Chain, known: Chain | null): Chain | null {
    for (; known; known = known.rest) {
      for (let each: Chain | null = open; each; each = each.rest)
        if (!this.#groups.split(each.group, known.group.words[0]).isIdle) return known;
    }
    return null;
  }

  /**
   * The least mean misses with no guess limit, if for one miss an oracle would name every answer.
   * No probe does better than that, so only candidates are tried. It is a lower bound, and is exact
   * where the oracle isn't needed.
   */
  #relaxed(open: Chain, given: Chain | null): number {
    this.#table.spend(60);
    const memo = this.#memo;
    if (memo.find(open, given, RELAXED)) return ((this.#worst = memo.note), memo.value);
    const known = this.#telling(open, given);
    let best = 1;
    let worst = UNREAL;
    if (known) {
      best = this.#relaxedWith(this.#splits(open, known.group.words[0]), known.rest, 0, Infinity);
      worst = this.#worst;
    } else if (given) {
      best = this.#relaxed(open, null);
      worst = this.#worst;
    } else {
      for (const group of byMiss(open)) {
        for (const guess of group.words) {
          if (group.miss >= best) break;
          const { miss } = this.#groups.split(group, guess);
          if (miss >= best) break;
          const value = this.#relaxedWith(this.#splits(open, guess), null, miss, best);
          if (value >= best) continue;
          best = value;
          worst = this.#worst;
        }
      }
    }
    memo.keep(open, given, RELAXED, best, (this.#worst = worst));
    return best;
  }

  #relaxedWith(splits: readonly Split[], known: Chain | null, miss: number, limit: number): number {
    let sum = miss;
    let worst = Math.ceil(miss);
    const add: Visit = (open, found, chance, isHit) => {
      sum += chance * this.#relaxed(open, found);
      worst = Math.max(worst, this.#worst + (isHit ? 0 : 1));
      return sum < limit;
    };
    eachOutcome(splits, add, known, miss === 0);
    this.#worst = Math.min(UNREAL, worst);
    return sum;
  }

  /** The value of the position, if that is below the limit; else the limit or more. */
  #least(open: Chain, given: Chain | null, spare: number, floor: number, limit: number): number {
    const memo = this.#memo;
    const question = 1 + 2 * spare + Number(this.measure === "loss");
    if (memo.find(open, given, question)) {
      if (memo.note === 1 || memo.value >= limit) return memo.value;
      floor = Math.max(floor, memo.value);
    }
    const known = this.#telling(open, given);
    // A known answer must be played some time, and what it tells is free.
    const best = known
      ? this.#withGuess(open, known.rest, spare, known.group.words[0], true, limit)
      : this.#choose(open, spare, floor, limit);
    memo.keep(open, given, question, best, Number(best < limit));
    return best;
  }

  #choose(open: Chain, spare: number, floor: number, limit: number): number {
    let best = limit;
    const groups = byMiss(open);
    const matters = (bound: number): boolean =>
      bound < best && (best === limit || best > Math.max(floor, bound) + FINE);
    const attempt = (guess: number, most: number): void => {
      const value = this.#withGuess(open, null, spare, guess, false, Math.min(most, best));
      if (value < most) best = Math.min(best, value);
    };
    const tryCandidates = (most: number): void => {
      for (const { words } of groups)
        for (const guess of words) if (floor < most && matters(0)) attempt(guess, most);
    };

    // A candidate that takes more than one miss is seldom the best, and is dear to value exactly.
    const countsMisses = this.measure === "misses";
    tryCandidates(countsMisses ? 1 : Infinity);
    if (matters(this.boundOf(0, spare))) {
      const dominance = new Dominance(this.#table, groups);
      const probes = this.probes.scan(
        groups,
        countsMisses ? best - 1 : Infinity,
        this.#dictionary(),
      );
      for (const { guess, miss } of probes)
        if (matters(this.boundOf(miss, spare)) && dominance.dominatorOf(guess) < 0)
          attempt(guess, Infinity);
    }
    if (countsMisses && best > 1) tryCandidates(Infinity);
    return best;
  }

  /** What is dominated at the root is dominated below it, so those scans can leave it out. */
  #dictionary(): readonly number[] | undefined {
    if (this.#undominated || ++this.#scans < SCANS_TO_PAY) return this.#undominated;
    const groups = groupsIn(this.#root);
    const dominance = new Dominance(this.#table, groups);
    const probes = this.probes.scan(groups, Infinity).map(({ guess }) => guess);
    const all = [...groups.flatMap(({ words }) => words), ...probes];
    const kept = all.filter((guess) => dominance.dominatorOf(guess) < 0);
    return (this.#undominated = kept.sort((one, other) => one - other));
  }

  /** Bounds all the outcomes first, which is usually enough to show that the guess is too weak. */
  #withGuess(
    open: Chain | null,
    known: Chain | null,
    spare: number,
    guess: number,
    isKnown: boolean,
    limit: number,
  ): number {
    const countsMisses = this.measure === "misses";
    const splits = this.#splits(open, guess);
    const miss = isKnown ? 0 : splits.reduce((least, split) => Math.min(least, split.miss), 1);
    const loses = spare < 0 ? 1 : spare === 0 ? miss : 0;
    if (countsMisses && loses > 0) return Infinity;
    let sum = countsMisses ? miss : loses;
    if (sum >= limit || !open) return sum;

    const pending: Pending[] = [];
    const bound: Visit = (open, known, chance, isHit) => {
      const left = isHit || spare === MAX_SPARE ? spare : spare - 1;
      if (left < 0) return true;
      const relaxed = this.#relaxed(open, known);
      const isExact = this.#worst <= Math.min(left, UNREAL - 1);
      const floor = !countsMisses ? 0 : left === 0 && !isExact ? Infinity : relaxed;
      if (!isExact) pending.push({ open, known, spare: left, chance, floor });
      return (sum += chance * floor) < limit;
    };
    if (!eachOutcome(splits, bound, known, isKnown)) return sum;

    for (const { open, known, spare, chance, floor } of pending) {
      const most = floor + (limit - sum) / chance;
      const value = this.#least(open!, known, spare, floor, most);
      if (value >= most) return limit;
      sum += chance * (value - floor);
    }
    return sum;
  }
}

/** The groups that are easiest to hit come first. */
function byMiss(open: Chain): Group[] {
  // The library's sort takes longer to set up than these few take to insert.
  const groups = groupsIn(open);
  for (let i = 1; i < groups.length; i++) {
    const group = groups[i];
    let j = i;
    for (; j > 0 && groups[j - 1].miss > group.miss; j--) groups[j] = groups[j - 1];
    groups[j] = group;
  }
  return groups;
}
