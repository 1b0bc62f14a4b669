// How games on several boards go, by sampled games on the same deals.
import { maxIndex, range } from "d3-array";
import type { Plan } from "../engine/boards/games.ts";
import type { Pool } from "../engine/pool/pool.ts";
import { type Estimate, Samples } from "../engine/search/boards/samples.ts";
import type { BoardsPosition } from "../game/boards.ts";
import type { Opening } from "../game/opening.ts";
import { positionAfter } from "../game/position.ts";
import { limitOn } from "../game/variant.ts";
import { familiarOpeners } from "./openers.ts";
import type { Progress } from "./progress.ts";
import type { Subject } from "./settings.ts";

export interface BoardsRow extends Estimate, Required<Plan> {
  readonly boards: number;
  readonly maxGuesses: number;
}

export interface SeveralBoards {
  /** For each number of boards up to the report's, with one fixed word. */
  readonly counts: readonly BoardsRow[];
  /** On the report's number of boards: longer fixed openings, and the reader's own. */
  readonly openings: readonly BoardsRow[];
  /** The same as the last of the counts, but known answers are kept back. */
  readonly holding: BoardsRow;
}

/** The games of each plan, in lots: so many whatever the time, and then more while there is time. */
const LOTS = [4, 16, 48];
const LONGEST = 3;
const MAX_PARTNERS = 3000;

/** A familiar opener, each further word being the familiar one that adds the most entropy. */
async function openingsOf(pool: Pool, { lexicon, openers }: Subject): Promise<Opening[]> {
  const words = familiarOpeners(lexicon, openers)
    .slice(0, MAX_PARTNERS)
    .map(({ guess }) => guess);
  const start = positionAfter(lexicon, [], "normal", Infinity);
  const openings: Opening[] = [[words[0] ?? openers[0].guess]];
  while (openings.length < Math.min(LONGEST, words.length)) {
    const last = openings.at(-1)!;
    const longer = words.filter((word) => !last.includes(word)).map((word) => [...last, word]);
    const scores = await pool.run("scoreOpenings", start, longer);
    openings.push(longer[maxIndex(scores, ({ entropyBits }) => entropyBits)]);
  }
  return openings;
}

export async function studyBoards(
  pool: Pool,
  subject: Subject,
  progress: Progress,
): Promise<SeveralBoards> {
  const { lexicon, options } = subject;
  const tell = progress("Playing several boards");
  const [opening, ...longer] = await openingsOf(pool, subject);
  const fixed = new Map([...longer, ...options.openings].map((each) => [String(each), each]));
  fixed.delete(String(opening));
  const { boards } = options;
  const plans = [
    ...range(1, boards + 1).map((count) => ({ boards: count, opening, holds: false })),
    ...[...fixed.values()].map((opening) => ({ boards, opening, holds: false })),
    { boards, opening, holds: true },
  ].map((plan) => ({ ...plan, maxGuesses: limitOn(plan.boards, options.maxGuesses) }));
  const samples = plans.map(({ boards, maxGuesses, ...plan }) => {
    const groups: BoardsPosition["groups"] = [{ candidates: lexicon.answers, boards }];
    return new Samples({ groups, turns: maxGuesses }, plan, options.seed);
  });

  let filled = 0;
  for (const lots of LOTS) {
    const own = filled === 0 ? pool.untimed() : pool;
    let isWhole = true;
    for (const each of samples) isWhole &&= await each.fill(own, lots);
    if (isWhole) tell((filled = lots) / LOTS.at(-1)!);
  }
  const rows = plans.map((plan, i) => ({ ...plan, ...samples[i].estimate(filled) }));
  return { counts: rows.slice(0, boards), openings: rows.slice(boards, -1), holding: rows.at(-1)! };
}
