// An opener, and a second word for each number of its tiles that are coloured. Hard mode allows few
// words after any coloured tile, so there each second word belongs to one simple pattern.
import { groups, least, sort, sum } from "d3-array";
import type { FixedOpening } from "../../engine/search/openings/value.ts";
import { chanceOf, meanOf, weightOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { whyIllegal } from "../../game/mode.ts";
import type { Pattern } from "../../game/pattern.ts";
import { partition, type Position } from "../../game/position.ts";
import type { ReportMode } from "../settings.ts";
import type { FoundOpening, OpeningFinder } from "./opening-finder.ts";

/** What the player looks for in the opener's tiles. In hard mode, the last row has no cue. */
interface Cue {
  /** Green and yellow tiles together. */
  readonly coloured?: number;
  readonly pattern?: Pattern;
}

export interface RuleRow extends Cue {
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

/** Hard mode's rule has a cue for so many of the likeliest patterns, and takes so many words. */
const HARD_CUES = 4;
const HARD_SECONDS = 2;

/** The games in which the opener gives a cue, with each way to go on. */
interface Row {
  readonly cue: Cue;
  readonly position: Position;
  /** Any word that fits, and then each second word that loses no more games. */
  readonly options: readonly FoundOpening[];
}

/** `isOpen` says whether a second word is worth looking for. */
type Group = Pick<Row, "cue"> & { candidates: readonly string[]; isOpen: boolean };

const colouredIn = (pattern: Pattern): number => pattern.replaceAll("B", "").length;

function byCount(lexicon: Lexicon, opener: string): Group[] {
  const counted = groups(lexicon.answers, (answer) => colouredIn(lexicon.pattern(opener, answer)));
  return sort(counted, ([coloured]) => coloured).map(([coloured, candidates]) => ({
    cue: { coloured },
    candidates,
    isOpen: coloured <= MAX_COLOURED * lexicon.length && candidates.length > 2,
  }));
}

function byPattern(lexicon: Lexicon, opener: string): Group[] {
  const simple = [...partition(lexicon, opener, lexicon.answers)].filter(
    ([pattern, candidates]) => colouredIn(pattern) <= 1 && candidates.length > 2,
  );
  const cued = sort(simple, ([, candidates]) => -weightOf(lexicon, candidates)).slice(0, HARD_CUES);
  const covered = new Set(cued.flatMap(([, candidates]) => candidates));
  const rest = lexicon.answers.filter((answer) => !covered.has(answer));
  return [
    ...cued.map(([pattern, candidates]) => ({ cue: { pattern }, candidates, isOpen: true })),
    ...(rest.length > 0 ? [{ cue: {}, candidates: rest, isOpen: false }] : []),
  ];
}

async function rowsFor(finder: OpeningFinder, opener: string, mode: ReportMode): Promise<Row[]> {
  const { pool, vocabulary } = finder;
  const { lexicon } = pool;
  const rows = (mode === "hard" ? byPattern : byCount)(lexicon, opener).map((group) => ({
    ...group,
    position: { ...vocabulary.position, candidates: group.candidates },
  }));
  const partnersIn = async (position: Position, pattern?: Pattern): Promise<string[]> => {
    const isLegal = (place: number): boolean =>
      !pattern || !whyIllegal(lexicon, vocabulary.words[place], [{ guess: opener, pattern }], mode);
    const places = [...vocabulary.words.keys()].filter(isLegal);
    const numbers = Int32Array.from(places, (place) => vocabulary.numbers[place]);
    const query = { opening: [opener], from: 0, to: places.length, atMost: Infinity };
    const [found] = await pool.run("partners", position, numbers, "logs", [
      { ...query, wanted: PARTNERS },
    ]);
    return found.map(({ place }) => vocabulary.words[places[place]]);
  };
  // In normal mode every word is legal, so one may serve several rows.
  const sharing = mode === "hard" ? [] : [vocabulary, ...rows.filter(({ isOpen }) => isOpen)];
  const shared = new Set((await pool.map(sharing, ({ position }) => partnersIn(position))).flat());
  return pool.map(rows, async ({ cue, position, isOpen }) => {
    const words = cue.pattern ? await partnersIn(position, cue.pattern) : isOpen ? [...shared] : [];
    const all = await finder.outlooks(position, [[opener], ...words.map((word) => [opener, word])]);
    const mostLost = all[0].lost + UNFELT_RISK * weightOf(lexicon, position.candidates);
    return { cue, position, options: all.filter(({ lost }) => lost <= mostLost) };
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
    rows: rows.map(({ cue, position, options }, i) => ({
      ...cue,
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
async function ruleFor(
  finder: OpeningFinder,
  opener: string,
  mode: ReportMode,
): Promise<PocketRule> {
  const { lexicon } = finder.pool;
  const rows = await rowsFor(finder, opener, mode);
  const words = new Set(rows.flatMap(({ options }) => options.flatMap(({ opening }) => opening)));
  let rule = ruleOf(lexicon, opener, rows, []);
  while (mode === "normal" || rule.seconds.length < HARD_SECONDS) {
    const longer = [...words].map((word) => ruleOf(lexicon, opener, rows, [...rule.seconds, word]));
    const best = least([rule, ...longer], withPrice)!;
    if (best === rule) break;
    rule = best;
  }
  return rule;
}

/** The best from any of these openers. Null if no second word is worth remembering. */
export async function pocketRule(
  finder: OpeningFinder,
  openers: readonly string[],
  mode: ReportMode,
): Promise<PocketRule | null> {
  const rules = await Promise.all(
    [...new Set(openers)].map((opener) => ruleFor(finder, opener, mode)),
  );
  const best = least(rules, withPrice)!;
  return best.seconds.length > 0 ? best : null;
}
