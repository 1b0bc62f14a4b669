// Simple statistics on a sample of a file, by which readers judge its layout.
import { tileCount } from "./tile-count.ts";

export function take<T>(items: Iterable<T>, size: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) === size) break;
  return taken;
}

/** The commonest value, and how often it occurs. Ties go to the one that got there first. */
export function commonest<T>(values: Iterable<T>): [T | undefined, number] {
  const counts = new Map<T, number>();
  let best: [T | undefined, number] = [undefined, 0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best[1]) best = [value, count];
  }
  return best;
}

/** Whether more than a share of the items pass a test. */
export function mostly<T>(items: readonly T[], test: (item: T) => unknown, share = 1 / 2): boolean {
  return items.filter(test).length > items.length * share;
}

/** The length that four fifths of the words share, if there is one. */
export function sharedLength(words: readonly string[]): number | null {
  const [length = null, sharing] = commonest(words.map(tileCount));
  return sharing * 5 >= words.length * 4 ? length : null;
}
