// An opener, and a second word for each number of its tiles that are coloured.
import { groups, least, sort, sum } from "d3-array";
import type { FixedOpening } from "../../engine/search/openings/value.ts";
import { chanceOf, meanOf, weightOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Position } from "../../game/position.ts";
import type { FoundOpening, OpeningFinder } from "./opening-finder.ts";

export interface RuleRow {
  /** Green and yellow tiles together. */
  readonly coloured: number;
  /** Null for any word that fits. */
  readonly guess: string | null;
  readonly probability: number;
  /** The guesses a game that this row saves, over all games. */
  readonly saved: number;
}

export interface PocketRule {
  readonly opener: string;
  readonly rows: readonly RuleRow[];
  /** Its different second words. */
  readonly seconds: readonly string[];
  readonly cases: readonly FixedOpening[];
  readonly mean: number;
}

/** What a word must save, in guesses a game, to be worth learning: about two guesses a year. */
export const WORD_PRICE = 0.005;

/** An added chance of losing that nobody would notice: one daily game in 27 years. */
export const UNFELT_RISK = 0.0001;

/** The second words that each row puts forward, for all rows to try. */
const PARTNERS = 4;
/** With more coloured tiles than this share, a word that fits is too likely to win. */
const MAX_COLOURED = 0.65;

/** The games in which the opener gets so many coloured tiles, with each way to go on. */
interface Row {
  readonly coloured: number;
  readonly position: Position;
  /** Any word that fits, and then each second word that loses no more games. */
  readonly options: readonly FoundOpening[];
}

async function rowsFor(finder: OpeningFinder, opener: string): Promise<Row[]> {
  const { pool, vocabulary } = finder;
  const { lexicon } = pool;
  const colouredBy = (answer: string): number =>
    lexicon.pattern(opener, answer).replaceAll("B", "").length;
  const rows = sort(
    groups(vocabulary.position.candidates, colouredBy),
    ([coloured]) => coloured,
  ).map(([coloured, candidates]) => ({
    coloured,
    position: { ...vocabulary.position, candidates },
    isOpen: coloured <= MAX_COLOURED * lexicon.length && candidates.length > 2,
  }));
  const query = { opening: [opener], from: 0, to: vocabulary.words.length, atMost: Infinity };
  const partners = await pool.map(
    [vocabulary, ...rows.filter(({ isOpen }) => isOpen)],
    ({ position }) =>
      pool.run("partners", position, vocabulary.numbers, "logs", [{ ...query, wanted: PARTNERS }]),
  );
  const pairs = [...new Set(partners.flat(2).map(({ place }) => place))].map((place) => [
    opener,
    vocabulary.words[place],
  ]);
  return pool.map(rows, async ({ coloured, position, isOpen }) => {
    const all = await finder.outlooks(position, [[opener], ...(isOpen ? pairs : [])]);
    const mostLost = all[0].lost + UNFELT_RISK * weightOf(lexicon, position.candidates);
    return { coloured, position, options: all.filter(({ lost }) => lost <= mostLost) };
  });
}

/** Each row takes the best of the given second words, unless one that fits does better. */
function ruleOf(
  lexicon: Lexicon,
  opener: string,
  rows: readonly Row[],
  seconds: readonly string[],
): PocketRule {
  const isKnown = ({ opening }: FoundOpening): boolean =>
    opening.length === 1 || seconds.includes(opening[1]);
  const chosen = rows.map(({ options }) => least(options.filter(isKnown), ({ total }) => total)!);
  const share = (total: number): number => meanOf(lexicon, total, lexicon.answers);
  return {
    opener,
    rows: rows.map(({ coloured, position, options }, i) => ({
      coloured,
      guess: chosen[i].opening.at(1) ?? null,
      probability: chanceOf(lexicon, position.candidates, lexicon.answers),
      saved: share(options[0].total - chosen[i].total),
    })),
    seconds: [...new Set(chosen.flatMap(({ opening }) => opening.slice(1)))],
    cases: rows.map(({ position }, i) => ({ position, opening: chosen[i].opening })),
    mean: share(sum(chosen, ({ total }) => total)),
  };
}

function withPrice({ mean, seconds }: PocketRule): number {
  return mean + WORD_PRICE * seconds.length;
}

/** Adds the second word that saves most, for as long as one is worth its price. */
async function ruleFor(finder: OpeningFinder, opener: string): Promise<PocketRule> {
  const { lexicon } = finder.pool;
  const rows = await rowsFor(finder, opener);
  const words = new Set(rows.flatMap(({ options }) => options.flatMap(({ opening }) => opening)));
  let rule = ruleOf(lexicon, opener, rows, []);
  for (;;) {
    const longer = [...words].map((word) => ruleOf(lexicon, opener, rows, [...rule.seconds, word]));
    const best = least([rule, ...longer], withPrice)!;
    if (best === rule) return rule;
    rule = best;
  }
}

/** The best from any of these openers. Null if no second word is worth remembering. */
export async function pocketRule(
  finder: OpeningFinder,
  openers: readonly string[],
): Promise<PocketRule | null> {
  const rules = await Promise.all([...new Set(openers)].map((opener) => ruleFor(finder, opener)));
  const best = least(rules, withPrice)!;
  return best.seconds.length > 0 ? best : null;
}
