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
  /** An earlier guess that does at least as well, if there is one. */
  readonly dominator: string | null;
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

  /** The probes, or the familiar ones, that might be worth less than a limit, most promising first. */
  boardsProbes(
    kernel: Kernel,
    position: BoardsPosition,
    measure: Measure,
    limit: number,
    familiar?: boolean,
  ): Listed[] {
    const [table, search] = [tableOf(kernel), searchFor(kernel, measure)];
    const { open, known, spare } = search.nodeOf(position);
    if (search.boundOf(0, spare) >= limit) return [];
    const groups = groupsIn(open);
    const dominance = new Dominance(table, groups);
    const words = familiar
      ? kernel.lexicon.guesses.filter(familiarOn(kernel.lexicon, position))
      : undefined;
    const probes = search.probes.scan(
      groups,
      Infinity,
      words?.map((word) => table.numberOf(word)),
    );
    return probes.flatMap(({ guess, miss }) => {
      // The guess after a probe needn't miss while an answer is known.
      const bound = search.boundOf(known ? 0 : miss, spare);
      if (bound >= limit) return [];
      const other = dominance.dominatorOf(guess);
      return {
        guess: table.wordOf(guess),
        bound,
        dominator: other < 0 ? null : table.wordOf(other),
      };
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
