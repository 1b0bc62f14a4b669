// The tasks of a game on several boards.
import { range, sort } from "d3-array";
import { type BoardsPosition, familiarOn } from "../../game/boards.ts";
import { Dominance } from "../boards/dominance.ts";
import { type Plan, SampledGames, type Tally } from "../boards/games.ts";
import { groupsIn } from "../boards/groups.ts";
import { Merits } from "../boards/merit.ts";
import { BoardsSearch, type Measure, ROUNDING } from "../boards/search.ts";
import { perKernel, tableOf } from "../boards/table.ts";
import { type Kernel, SECOND } from "../host/kernel.ts";

export interface Listed {
  readonly guess: string;
  /** The least that it can be worth. */
  readonly bound: number;
  /** Earlier guesses that do at least as well. */
  readonly dominators: readonly string[];
}

const searchOf = perKernel((kernel) => new BoardsSearch(tableOf(kernel)));
const gamesOf = perKernel((kernel) => new SampledGames(tableOf(kernel)));

/** The guesses with the most entropy, whose merit is worked out. */
const SHORTLIST = 300;
/** A batch gives up its thread after so much work, so that later guesses meet a tighter limit. */
const BATCH_WORK = SECOND / 50;

function searchFor(kernel: Kernel, measure: Measure): BoardsSearch {
  return Object.assign(searchOf(kernel), { measure });
}

export const BOARDS_TASKS = {
  /** So many guesses of the most merit, and then so many of the familiar ones. */
  boardsContenders(
    kernel: Kernel,
    position: BoardsPosition,
    most: { all: number; familiar: number },
  ): string[] {
    const table = tableOf(kernel);
    const isFamiliar = familiarOn(kernel.lexicon, position);
    // The kernel gives entropy far sooner than merit can be had, and the two go together.
    const bits = new Float64Array(table.weights.length);
    for (const { candidates, boards } of position.groups) {
      const { entropy } = kernel.open({ mode: "normal", clues: [], candidates, turns: 1 }).score();
      entropy.forEach((each, guess) => (bits[guess] += boards * each));
    }
    const telling = range(bits.length).sort((a, b) => bits[b] - bits[a]);
    const sets = position.groups.map(({ candidates }) => table.candidates(candidates));
    const guesses = [
      ...new Set([
        ...telling.slice(0, SHORTLIST),
        ...telling.filter((guess) => isFamiliar(table.wordOf(guess))).slice(0, SHORTLIST / 4),
        ...sets.flatMap((words) => words.slice(0, SHORTLIST / 4)),
      ]),
    ];
    const [merits, sums] = [new Merits(table), new Float64Array(guesses.length)];
    for (const [i, { boards }] of position.groups.entries())
      merits.of(sets[i], guesses).forEach((merit, j) => (sums[j] += boards * merit));
    const words = sort(range(sums.length), (j) => -sums[j]).map((j) => table.wordOf(guesses[j]));
    const familiar = words.filter(isFamiliar);
    return [...new Set([...words.slice(0, most.all), ...familiar.slice(0, most.familiar)])];
  },

  /** The probes that might be worth less than their limits, most promising first. */
  boardsProbes(
    kernel: Kernel,
    position: BoardsPosition,
    measure: Measure,
    limits: { all: number; familiar: number },
  ): Listed[] {
    const [table, search] = [tableOf(kernel), searchFor(kernel, measure)];
    const { open, known, spare } = search.nodeOf(position);
    if (search.boundOf(0, spare) >= limits.familiar) return [];
    const groups = groupsIn(open);
    const isFamiliar = familiarOn(kernel.lexicon, position);
    const [ofAll, ofFamiliar] = [0, 0].map(() => new Dominance(table, groups));
    return search.probes.scan(groups, Infinity).flatMap(({ guess, miss }) => {
      // The guess after a probe needn't miss while an answer is known.
      const bound = search.boundOf(known ? 0 : miss, spare);
      const word = table.wordOf(guess);
      if (bound >= (isFamiliar(word) ? limits.familiar : limits.all)) return [];
      // A rare word that fails may only have failed to be the best, so it rules out no familiar one.
      const [any, familiar] = [
        ofAll.dominatorOf(guess),
        isFamiliar(word) && ofFamiliar.dominatorOf(guess),
      ];
      const dominators = [any, familiar === false ? -1 : familiar].filter((each) => each >= 0);
      return { guess: word, bound, dominators: dominators.map((each) => table.wordOf(each)) };
    });
  },

  /** For the first few guesses, each one's value if that is below its limit; else the limit or more. */
  boardsValues(
    kernel: Kernel,
    position: BoardsPosition,
    measure: Measure,
    trials: readonly { guess: string; limit: number }[],
  ): number[] {
    const [table, search] = [tableOf(kernel), searchFor(kernel, measure)];
    const [node, end] = [search.nodeOf(position), kernel.work + BATCH_WORK];
    const values: number[] = [];
    for (const { guess, limit } of trials) {
      values.push(search.withGuess(node, table.numberOf(guess), limit));
      if (kernel.work > end) break;
    }
    return values;
  },

  /** The fewest misses at worst with which a guess has its least mean. */
  boardsWorst(kernel: Kernel, position: BoardsPosition, guess: string, mean: number): number {
    const search = searchFor(kernel, "misses");
    const [node, word] = [search.nodeOf(position), tableOf(kernel).numberOf(guess)];
    let spare = 0;
    const limit = mean + ROUNDING;
    while (spare < node.spare && search.withGuess({ ...node, spare }, word, limit) >= limit)
      spare++;
    return spare;
  },

  boardsGames(
    kernel: Kernel,
    position: BoardsPosition,
    plan: Plan,
    games: { seed: number; first: number; end: number },
  ): Tally {
    return gamesOf(kernel).play(position, plan, games.seed, games.first, games.end);
  },
};
