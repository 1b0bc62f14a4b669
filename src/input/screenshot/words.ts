// From what each tile looks like to the likeliest game, and to what is in doubt about it.
import { min } from "d3-array";
import { byFamiliarity } from "../../game/familiar.ts";
import { canAllHold } from "../../game/impossible-pattern.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { spellerOf } from "../../game/speller.ts";
import { listOf } from "../../text/prose.ts";
import type { Distances } from "./letters.ts";

export interface SeenTile {
  /** Null if it is hidden. */
  readonly colour: string | null;
  readonly distances: Distances;
}

export interface Screenshot {
  readonly clues: Clue[];
  /** What may be misread or missing, a sentence each. */
  readonly doubts: string[];
}

export interface Settled extends Screenshot {
  /** For each row, the other words that it may be. */
  readonly rivals: readonly (readonly string[])[];
}

/** A cost is how unlikely a reading is beside the likeliest, as a natural logarithm. */
interface Option<T> {
  readonly value: T;
  readonly cost: number;
}

/** No word costs more for being rare, so a rare guess never gives way to a common one. */
const [NO_WORD, CONTRADICTION] = [6, 12];

/** A reading that costs less than this beyond the best is named as a doubt. */
const CLOSE = 3;

/** A reading that is further behind than this can never catch up enough to matter. */
const REACH = CONTRADICTION + CLOSE;

/** Ink that is further than this from every letter is no letter. */
const MAX_DISTANCE = 0.4;

/** How many readings are kept, of a row and of a board. */
const BEAM = 80;

const MAX_RIVALS = 3;

export function isLegible({ distances }: SeenTile): boolean {
  return distances !== null && min(distances.values())! <= MAX_DISTANCE;
}

function lettersFor(tile: SeenTile, alphabet: readonly string[]): Option<string>[] {
  if (!isLegible(tile)) return alphabet.map((value) => ({ value, cost: 0 }));
  const best = min(tile.distances!.values())!;
  // The worse the best shape fits, the less its lead is worth.
  const unit = 0.004 + 0.1 * best;
  return Array.from(tile.distances!, ([value, distance]) => ({
    value,
    cost: (distance - best) / unit,
  }));
}

/** `price` may raise an option's cost. It is slow, so it is asked only of those that may be kept. */
function cheapest<T extends Option<unknown>>(options: T[], price = (option: T): T => option): T[] {
  const kept: T[] = [];
  for (const option of options.sort((a, b) => a.cost - b.cost)) {
    const ceiling = Math.min(kept[BEAM - 1]?.cost ?? Infinity, (kept[0]?.cost ?? Infinity) + REACH);
    if (option.cost >= ceiling) break;
    const priced = price(option);
    kept.splice(kept.findLastIndex(({ cost }) => cost <= priced.cost) + 1, 0, priced);
  }
  return kept.slice(0, BEAM);
}

/** The cheapest ways to take one option from each list. One that fails `holds` costs more, once. */
function choices<T>(
  lists: readonly Option<T>[][],
  holds: (chosen: readonly T[]) => boolean = () => true,
): Option<T[]>[] {
  let beam = [{ value: [] as T[], cost: 0, isBroken: false }];
  for (const options of lists) {
    const longer = beam.flatMap((start) =>
      options.map(({ value, cost }) => ({
        ...start,
        value: [...start.value, value],
        cost: start.cost + cost,
      })),
    );
    beam = cheapest(longer, (each) =>
      each.isBroken || holds(each.value)
        ? each
        : { ...each, cost: each.cost + CONTRADICTION, isBroken: true },
    );
  }
  return beam;
}

function cluesFor(
  lexicon: Lexicon,
  row: readonly SeenTile[],
  alphabet: readonly string[],
): Option<Clue>[] {
  const letters = row.map((tile) => lettersFor(tile, alphabet));
  const costs = letters.map((options) => new Map(options.map(({ value, cost }) => [value, cost])));
  const words = lexicon.guesses.map((value) => {
    const own = lexicon.letters(value);
    return {
      value,
      cost: costs.reduce((total, each, i) => total + (each.get(own[i]) ?? Infinity), 0),
    };
  });
  // Where a letter is hidden, words tie, and then the most familiar is named.
  const byUse = byFamiliarity(lexicon);
  const near = words
    .filter(({ cost }) => cost < NO_WORD + CONTRADICTION)
    .sort((a, b) => byUse(a.value, b.value));
  const others = choices(letters.map((options) => cheapest(options)))
    .map(({ value, cost }) => ({ value: value.join(""), cost: cost + NO_WORD }))
    .filter(({ value }) => lexicon.find(value) === undefined);
  const guesses = cheapest([...near, ...others]);
  const patterns = choices(
    row.map(({ colour }) => Array.from(colour ?? "BYG", (value) => ({ value, cost: 0 }))),
  );
  return guesses.flatMap(({ value: guess, cost }) =>
    patterns.map(({ value }) => ({ value: { guess, pattern: value.join("") }, cost })),
  );
}

function fitOneAnswer(lexicon: Lexicon, clues: readonly Clue[]): boolean {
  return canAllHold(
    clues.map(({ guess, pattern }) => ({ letters: lexicon.lettersOf(guess), pattern })),
  );
}

/** `others` are what else the row may be, likeliest first. */
function doubtAbout(
  lexicon: Lexicon,
  row: readonly SeenTile[],
  clue: Clue,
  others: readonly Clue[],
  rivals: readonly string[],
): string | null {
  const { show } = spellerOf(lexicon);
  const maybe = `it may be ${rivals.map(show).join(" or ")}`;
  const so = rivals.length > 0 ? `, so ${maybe}` : "";
  const unread = row.flatMap((tile, place) => (isLegible(tile) ? [] : String(place + 1)));
  if (unread.length > 1) return `but letters ${listOf(unread)} are hidden or unclear${so}`;
  if (unread.length > 0) return `but letter ${unread[0]} is hidden or unclear${so}`;
  if (lexicon.find(clue.guess) === undefined) return `which is not in the dictionary${so}`;
  if (rivals.length > 0) return `but ${maybe}`;
  return others.some(({ pattern }) => pattern !== clue.pattern)
    ? "but its colours are unclear"
    : null;
}

export function settleWords(
  lexicon: Lexicon,
  rows: readonly (readonly SeenTile[])[],
  alphabet: readonly string[],
): Settled {
  // From the last row up, as that one says most about the answer.
  const readings = choices(rows.map((row) => cluesFor(lexicon, row, alphabet)).reverse(), (clues) =>
    fitOneAnswer(lexicon, clues),
  );
  const close = readings.filter(({ cost }) => cost < readings[0].cost + CLOSE);
  const [clues, ...others] = close.map(({ value }) => value.toReversed());
  const rivals = clues.map(({ guess }, i) => {
    const words = [...new Set(others.map((other) => other[i].guess))].filter(
      (word) => word !== guess,
    );
    const known = words.filter((word) => lexicon.find(word) !== undefined);
    return known.length > 0 ? known.slice(0, MAX_RIVALS) : words.slice(0, 1);
  });
  const doubts = clues.flatMap((clue, i) => {
    const doubt = doubtAbout(
      lexicon,
      rows[i],
      clue,
      others.map((other) => other[i]),
      rivals[i],
    );
    return doubt ? `Row ${i + 1} is read as ${spellerOf(lexicon).show(clue.guess)}, ${doubt}.` : [];
  });
  if (!fitOneAnswer(lexicon, clues)) doubts.push("No answer could give all these colours.");
  return { clues, doubts, rivals };
}
