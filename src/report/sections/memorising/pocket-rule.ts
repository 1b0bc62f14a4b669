// An opener, and a second word for each number of its tiles that are coloured.
import { groups, least, sort, sum } from "d3-array";
import type { Line } from "../../../engine/search/openings/value.ts";
import { chanceOf, meanOf } from "../../../game/chance.ts";
import type { Pattern } from "../../../game/pattern.ts";
import type { Scout, Scouted } from "./scout.ts";

export interface RuleRow {
  /** Green and yellow tiles together. */
  readonly coloured: number;
  /** Null for any word that fits. */
  readonly guess: string | null;
  readonly probability: number;
  /** The guesses a game that this word saves, over all games. */
  readonly saved: number;
}

export interface PocketRule {
  readonly opener: string;
  readonly rows: readonly RuleRow[];
  readonly lines: readonly Line[];
}

/** The openers for which a rule is made, and the second words that are tried for each row. */
const OPENERS = 3;
const PARTNERS = 10;

/** A word is not worth remembering unless it saves so many guesses a game. */
const LEAST_SAVED = 0.001;

export function colouredIn(pattern: Pattern): number {
  return pattern.replaceAll("B", "").length;
}

async function ruleFor(scout: Scout, opener: string): Promise<PocketRule & { total: number }> {
  const { pool, field } = scout;
  const { lexicon } = pool;
  const start = field.position;
  const classes = groups(start.candidates, (word) => colouredIn(lexicon.pattern(opener, word)));
  const query = { opening: [opener], from: 0, to: field.words.length, atMost: Infinity };
  const parts = await Promise.all(
    sort(classes, ([coloured]) => coloured).map(async ([coloured, candidates]) => {
      const position = { ...start, candidates };
      const [partners] = await pool.run("partners", position, field.numbers, "logs", [
        { ...query, wanted: PARTNERS },
      ]);
      const pairs = partners.map(({ place }) => [opener, field.words[place]]);
      const [fitting, ...fixed] = await scout.outlooks(position, [[opener], ...pairs]);
      const savedBy = ({ total }: Scouted): number =>
        meanOf(lexicon, fitting.total - total, start.candidates);
      const best = least(fixed, ({ total }) => total)!;
      const chosen = savedBy(best) >= LEAST_SAVED ? best : fitting;
      const row = {
        coloured,
        guess: chosen.opening.at(1) ?? null,
        probability: chanceOf(lexicon, candidates, start.candidates),
        saved: savedBy(chosen),
      };
      return { row, line: { position, opening: chosen.opening }, total: chosen.total };
    }),
  );
  return {
    opener,
    rows: parts.map(({ row }) => row),
    lines: parts.map(({ line }) => line),
    total: sum(parts, ({ total }) => total),
  };
}

/** From the leading openers, best first. Null if no second word is worth remembering. */
export async function pocketRule(
  scout: Scout,
  openers: readonly Scouted[],
): Promise<PocketRule | null> {
  const rules = await Promise.all(
    openers.slice(0, OPENERS).map(({ opening }) => ruleFor(scout, opening[0])),
  );
  const best = least(rules, ({ total }) => total)!;
  return best.rows.some(({ guess }) => guess !== null) ? best : null;
}
