import { deviation, mean, quantile, range, sum } from "d3-array";
import { solveBoards } from "../../src/app/boards.ts";
import { Context } from "../../src/app/context.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import {
  type Board,
  boardsAfter,
  cluesAgainst,
  knownWords,
  positionOf,
} from "../../src/game/boards.ts";
import type { Lexicon, Words } from "../../src/game/lexicon.ts";
import { limitOn } from "../../src/game/variant.ts";
import { available, flagsOf, lexiconOf, ORIGINAL, picker } from "./lists.ts";
import { check, guesswork, profile, row } from "./measure.ts";

const POSITIONS = 50;
const PAIRS = [
  ["soare", "clint"],
  ["train", "close"],
];

/** By the number of boards. */
const GAMES: Readonly<Record<number, number>> = { 2: 3000, 4: 1500, 8: 600 };
const SECONDS_A_MOVE = 0.2;

function dealsOf({ answers }: Lexicon, boards: number, count: number): Words[] {
  const pick = picker(boards);
  return range(count).map(() => {
    const deal = new Set<string>();
    while (deal.size < boards) deal.add(pick(answers));
    return [...deal];
  });
}

export function benchBoards(): void {
  if (!available(ORIGINAL)) return;
  const lexicon = lexiconOf(ORIGINAL);
  const solve = (answers: Words, guesses: Words): string[] => [
    ...["solve", "--json", "--boards", String(answers.length), ...flagsOf(ORIGINAL)],
    ...cluesAgainst(lexicon, answers, guesses).map(
      ({ guess, patterns }) => `${guess}=${patterns.map((pattern) => pattern ?? "-")}`,
    ),
  ];
  for (const pair of PAIRS) {
    const runs = dealsOf(lexicon, 4, POSITIONS).map((answers) =>
      guesswork([...solve(answers, pair), "--time-limit", "1"]),
    );
    const proved = runs.filter(({ stdout }) => JSON.parse(stdout).status === "proved").length;
    const [half, most] = [0.5, 0.9].map((share) =>
      quantile(runs, share, (run) => run.seconds)!.toFixed(2),
    );
    row(
      `Four boards after ${pair}, in 1 s`,
      `${proved} of ${POSITIONS} proved; median ${half} s, nine in ten ${most} s`,
    );
  }
  const hard = profile(
    "The hard position",
    solve(["chaff", "lowly", "swore", "paper"], PAIRS[1]),
    3,
  );
  const { guess, mean, status } = JSON.parse(hard);
  row("", `${guess}, ${mean}, ${status}`);
  for (const list of [flagsOf(ORIGINAL), ["--answers", "daily"]])
    profile(
      `Eight boards, opener, 1 s, ${list.length > 2 ? "2,315" : "daily"}`,
      ["solve", "--boards", "8", "--time-limit", "1", ...list],
      3,
    );
  const won = JSON.parse(
    profile("The adversary", ["solve", "--json", "--host", "adversary", ...flagsOf(ORIGINAL)], 3),
  );
  check("The shortest win", `${won.status} ${won.length}`, "proved 4");
}

/** Gives a guess, and the mean from here if it is proved. */
type Player = (open: readonly Board[], played: Words, answers: Words) => Promise<[string, number?]>;

/** Opens with SALET, and then takes the greatest sum of entropy + 4 × the chance of being the answer. */
function greedy({ pool }: Context): Player {
  return async (open, played) => {
    if (played.length === 0) return ["salet"];
    const sums = new Float64Array(pool.lexicon.guesses.length);
    let words: Words = [];
    for (const { candidates } of open) {
      const scores = await pool.run("score", { mode: "normal", clues: [], candidates, turns: 1 });
      words = scores.words;
      scores.entropy.forEach((bits, i) => (sums[i] += bits));
      for (const word of candidates) sums[words.indexOf(word)] += 4 / candidates.length;
    }
    return [words[sums.indexOf(sums.reduce((a, b) => Math.max(a, b)))]];
  };
}

/** Plays what `solve` advises. It seeks its opener once, with no time limit. */
async function ours(context: Context, boards: number): Promise<Player> {
  const opener = (await solveBoards(context, { boards })).ranking[0].guess;
  return async (_, played, answers) => {
    if (played.length === 0) return [opener];
    const clues = cluesAgainst(context.lexicon, answers, played);
    const timed = context.fork({ timeLimit: SECONDS_A_MOVE });
    // A lost game is played on, as the greedy player's is.
    const maxGuesses = 3 * limitOn(boards);
    const { status, ranking } = await solveBoards(timed, { boards, clues, top: 1, maxGuesses });
    return [ranking[0].guess, status === "proved" ? ranking[0].mean! : undefined];
  };
}

/**
 * A game's length, with less luck in it and the same mean. A guess counts for its chance of a miss,
 * and a proved mean stands for the rest of the game.
 */
async function lengthOf(lexicon: Lexicon, answers: Words, player: Player): Promise<number> {
  const played: string[] = [];
  for (let misses = 0; ;) {
    const clues = cluesAgainst(lexicon, answers, played);
    const open = boardsAfter(lexicon, answers.length, clues).filter(({ solved }) => !solved);
    if (open.length === 0) return answers.length + misses;
    const [known] = knownWords(positionOf(open, Infinity));
    const [guess, rest] = known ? [known] : await player(open, played, answers);
    if (rest !== undefined) return answers.length + misses + rest - open.length;
    misses +=
      1 - sum(open, ({ candidates }) => Number(candidates.includes(guess)) / candidates.length);
    played.push(guess);
  }
}

export async function benchBoardGames(): Promise<void> {
  if (!available(ORIGINAL)) return;
  const context = Context.open(lexiconOf(ORIGINAL), ownThread());
  const text = (values: readonly number[]): string =>
    `${mean(values)!.toFixed(3)} ± ${(deviation(values)! / Math.sqrt(values.length)).toFixed(3)}`;
  for (const boards of Object.keys(GAMES).map(Number)) {
    const players = [await ours(context, boards), greedy(context)];
    const lengths: number[][] = [[], []];
    for (const answers of dealsOf(context.lexicon, boards, GAMES[boards]))
      for (const [i, player] of players.entries())
        lengths[i].push(await lengthOf(context.lexicon, answers, player));
    const [[opener], [own, rival]] = [await players[0]([], [], []), lengths];
    const saved = rival.map((length, i) => length - own[i]);
    row(
      `${boards} boards, ${own.length} deals, from ${opener}`,
      `${text(own)}; greedy ${text(rival)}; saved ${text(saved)}`,
    );
  }
}
