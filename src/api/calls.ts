// The calls that programs and notebooks make. Each checks its arguments, and gives a command's JSON.
import { check } from "../app/check.ts";
import { compareDocument, compareForPeople } from "../app/compare.ts";
import type { Context } from "../app/context.ts";
import type { CommandName } from "../app/defaults.ts";
import { difficulty } from "../app/difficulty.ts";
import { openings } from "../app/openings.ts";
import { readPosition } from "../app/position.ts";
import { rank } from "../app/rank.ts";
import { review, reviewDocument } from "../app/review.ts";
import { simulate, simulateOptimal, type SimulateRequest } from "../app/simulate.ts";
import { solve, solveDocument } from "../app/solve.ts";
import { DEFAULT_MAX_GUESSES } from "../game/variant.ts";
import { requireObject } from "../game/input-error.ts";
import { type Lexicon, requireLexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { candidatesAfter } from "../game/position.ts";
import { readClue, type TypedClue } from "../input/clue.ts";
import { decodeText } from "../input/decode.ts";
import { requireGuess } from "../input/typed-words.ts";
import { gamesIn } from "../node/screenshots.ts";
import { OPTIMAL } from "../strategy/strategy.ts";
import { pathsByAnswer } from "../strategy/tree.ts";
import { bucketRows } from "../study/buckets.ts";
import { AS_OPTIONS, option, remedy } from "../text/message.ts";
import { unknownOptions, warn } from "../text/warning.ts";
import {
  type CallOption,
  checkContent,
  checkOption,
  checkOptions,
  pickOptions,
  SELECTION,
} from "./options.ts";
import { asStrategy, givenLexicon } from "./strategies.ts";
import type { CallOptions, Calls, SimulateOptions } from "./types.ts";

type Need = CommandName | "scores";
type Work<Request, Result> = (context: Context, request: Request) => Promise<Result>;

/** Gives each call a context. The library opens a new one, and a notebook uses the report's. */
export interface Runner {
  /** The options that it takes, beyond the call's own. */
  readonly options: readonly CallOption[];
  /** For options that a call leaves out. */
  readonly defaults?: SimulateRequest;
  /** `need` is the command whose time limit is the default, or "scores" if there is no search. */
  run<T>(need: Need, options: CallOptions, work: (context: Context) => Promise<T>): Promise<T>;
}

/** Takes any guess of the right length and any pattern, even if no answer fits them. */
export function readClues(lexicon: Lexicon, clues: readonly TypedClue[]): Clue[] {
  requireLexicon(lexicon);
  return checkOption("clues", clues).map((clue) => readClue(clue, lexicon));
}

/** Release 0.1.0 let `simulate` have unknown options, and a seed as text, so it still may. */
function simulateOptions<T extends object>(given: T, names: readonly CallOption[]): T {
  unknownOptions(requireObject(given, "the options"), names, "simulate").forEach(warn);
  const { seed } = given as { seed?: unknown };
  const isDigits = typeof seed === "string" && /^-?\d+$/.test(seed);
  return pickOptions({ ...given, seed: isDigits ? Number(seed) : seed }, names);
}

export function callsOn(lexicon: Lexicon, runner: Runner): Calls {
  // The lexicon is checked within each call, so that an async one rejects instead of throwing.
  const read = <T extends object>(given: T, names: CallOption[], check = checkOptions): T => {
    requireLexicon(lexicon);
    return { ...runner.defaults, ...check(given, [...names, ...runner.options]) };
  };
  const run = <R, T>(need: Need, work: Work<R, T>, request: R & CallOptions): Promise<T> =>
    runner.run(need, request, (context) => work(context, request));

  const calls: Calls = {
    candidatesAfter: (clues) => candidatesAfter(lexicon, readClues(lexicon, clues)),

    bucketsOf(guess, clues = []) {
      requireLexicon(lexicon);
      const { candidates } = readPosition(lexicon, { clues: checkOption("clues", clues) });
      return bucketRows(lexicon, requireGuess(lexicon, guess, "The guess"), candidates);
    },

    rankOpeners: (options) => calls.rankGuesses([], options),

    async rankGuesses(clues = [], given = {}) {
      const options = read(given, ["mode", "maxGuesses", "top"]);
      const rows = await run("scores", rank, { ...options, clues: checkOption("clues", clues) });
      return rows.slice(0, options.top);
    },

    async solve(given = {}) {
      const options = read(given, ["clues", "opening", "mode", "maxGuesses", "top"]);
      const solved = await run("solve", solve, { ...options, wantsTree: true, compares: true });
      const paths = solved.tree ? pathsByAnswer(solved.tree) : new Map();
      return { ...solveDocument(solved), paths };
    },

    async compareOpeners(given = { words: [] }) {
      const { words = [], ...options } = read(given, ["words", "mode", "maxGuesses"]);
      return compareDocument(await run("compare", compareForPeople, { ...options, words }));
    },

    async rankOpenings(given = {}) {
      const options = read(given, ["opening", "size", "by", "among", "top", "maxGuesses"]);
      return run("openings", openings, options);
    },

    async rankAnswers(given = {}) {
      return run("difficulty", difficulty, read(given, ["words", "mode", "maxGuesses", "seed"]));
    },

    async review(text, given = {}) {
      const options = read(given, ["answer", ...SELECTION, "encoding", "mode", "maxGuesses"]);
      const { answer, encoding } = options;
      const file = { name: "the games", content: checkContent(text, "the games"), encoding };
      const instead = remedy`Give one game's guesses alone, or leave out ${option("answer")}.`;
      const { maxGuesses = DEFAULT_MAX_GUESSES } = options;
      const games =
        answer === undefined
          ? await gamesIn(file, { ...options, lexicon, maxGuesses })
          : { words: [decodeText(file)], answer, instead };
      return reviewDocument(await run("review", review, { ...options, games }), AS_OPTIONS);
    },

    async checkTree(text, given = {}) {
      const options = read(given, ["clues", "encoding", "mode", "maxGuesses", "top"]);
      const { encoding } = options;
      const tree = { name: "the tree", content: checkContent(text, "the tree"), encoding };
      return run("check", check, { ...options, tree });
    },

    simulate: (async (strategy: unknown, given: SimulateOptions = {}) => {
      const options = read(given, ["mode", "maxGuesses", "opener", "seed"], simulateOptions);
      if (strategy === OPTIMAL.id) return run("solve", simulateOptimal, options);
      const own =
        typeof strategy === "string" ? strategy : givenLexicon(asStrategy(strategy), lexicon);
      return run("scores", (context) => simulate(context, own, options), options);
    }) as Calls["simulate"],
  };
  return calls;
}
