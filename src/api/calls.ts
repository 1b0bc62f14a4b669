// The application for programs: checked arguments in, and the commands' documents out.
import { bucketRows } from "../study/buckets.ts";
import { check } from "../app/check.ts";
import type { Context } from "../app/context.ts";
import type { CommandName } from "../app/defaults.ts";
import { openings } from "../app/openings.ts";
import { readPosition } from "../app/position.ts";
import { rank } from "../app/rank.ts";
import { review, reviewDocument } from "../app/review.ts";
import { simulate, simulateOptimal, type SimulateRequest } from "../app/simulate.ts";
import { solve, solveDocument } from "../app/solve.ts";
import { candidatesAfter } from "../game/candidates.ts";
import { requireObject } from "../game/input-error.ts";
import { type Lexicon, requireLexicon } from "../game/lexicon.ts";
import type { Clue } from "../game/pattern.ts";
import { readClue, type TypedClue } from "../input/clue.ts";
import { decodeText } from "../input/decode.ts";
import { requireGuess } from "../input/typed-words.ts";
import { OPTIMAL } from "../strategy/strategy.ts";
import { pathsByAnswer } from "../strategy/tree.ts";
import { AS_OPTIONS, option, remedy } from "../text/message.ts";
import { unknownOptions, warn } from "../text/warning.ts";
import { type CallOption, checkContent, checkOption, checkOptions } from "./options.ts";
import { pickOptions } from "./options.ts";
import { asStrategy, givenLexicon } from "./strategies.ts";
import type { CallOptions, Calls, SimulateOptions } from "./types.ts";

/** What a call needs: an exact search, under a command's default time limit, or only scores. */
export type Need = CommandName | "scores";

/** Finds a context for each call: the library a new one, and a notebook the report's. */
export interface Runner {
  /** The options that it takes, beyond the call's own. */
  readonly options: readonly CallOption[];
  /** For options that a call leaves out. */
  readonly defaults?: SimulateRequest;
  run<T>(need: Need, options: CallOptions, work: (context: Context) => Promise<T>): Promise<T>;
}

/** Clues as the rules take them: any guess of the right length, and any pattern. */
export function readClues(lexicon: Lexicon, clues: readonly TypedClue[]): Clue[] {
  return checkOption("clues", clues).map((clue) => readClue(clue, lexicon));
}

export function callsOn(lexicon: Lexicon, runner: Runner): Calls {
  requireLexicon(lexicon);
  const read = <T extends object>(given: T, names: CallOption[], check = checkOptions): T => ({
    ...runner.defaults,
    ...check(given, [...names, ...runner.options]),
  });

  const calls: Calls = {
    candidatesAfter: (clues) => candidatesAfter(lexicon, readClues(lexicon, clues)),

    bucketsOf(guess, clues = []) {
      const { candidates } = readPosition(lexicon, { clues: checkOption("clues", clues) });
      return bucketRows(lexicon, requireGuess(lexicon, guess, "The guess"), candidates);
    },

    rankOpeners: (options) => calls.rankGuesses([], options),

    async rankGuesses(clues, given = {}) {
      const options = {
        ...read(given, ["mode", "maxGuesses", "top"]),
        clues: checkOption("clues", clues),
      };
      const rows = await runner.run("scores", options, (context) => rank(context, options));
      return rows.slice(0, options.top);
    },

    async solve(given = {}) {
      const options = read(given, ["clues", "opening", "mode", "maxGuesses", "top"]);
      const request = { ...options, wantsTree: true, compares: true };
      const solved = await runner.run("solve", options, (context) => solve(context, request));
      return {
        ...solveDocument(solved),
        paths: solved.tree ? pathsByAnswer(solved.tree) : new Map(),
      };
    },

    async rankOpenings(given = {}) {
      const options = read(given, ["opening", "size", "by", "among", "top", "maxGuesses"]);
      return runner.run("openings", options, (context) => openings(context, options));
    },

    async review(text, given = {}) {
      const options = read(given, ["answer", "player", "encoding", "mode", "maxGuesses"]);
      const { answer, encoding } = options;
      const file = { name: "the games", content: checkContent(text, "the games"), encoding };
      const instead = remedy`Give one game's guesses alone, or leave out ${option("answer")}.`;
      const games = answer === undefined ? file : { words: [decodeText(file)], answer, instead };
      const history = await runner.run("review", options, (context) =>
        review(context, { ...options, games }),
      );
      return reviewDocument(history, AS_OPTIONS);
    },

    async checkTree(text, given = {}) {
      const options = read(given, ["clues", "encoding", "mode", "maxGuesses", "top"]);
      const { encoding } = options;
      const tree = { name: "the tree", content: checkContent(text, "the tree"), encoding };
      return runner.run("check", options, (context) => check(context, { ...options, tree }));
    },

    simulate: (async (strategy: unknown, given: SimulateOptions = {}) => {
      // Release 0.1.0 didn't refuse unknown options, and took a seed as text.
      const { seed } = requireObject(given, "the options");
      const asNumber = typeof seed === "string" && /^-?\d+$/.test(seed) ? Number(seed) : seed;
      const options = read(
        { ...given, seed: asNumber },
        ["mode", "maxGuesses", "opener", "seed"],
        (own, names) => {
          unknownOptions(own, names, "simulate").forEach(warn);
          return pickOptions(own, names);
        },
      );
      if (strategy === OPTIMAL.id)
        return runner.run("solve", options, (context) => simulateOptimal(context, options));
      const own =
        typeof strategy === "string" ? strategy : givenLexicon(asStrategy(strategy), lexicon);
      return runner.run("scores", options, (context) => simulate(context, own, options));
    }) as Calls["simulate"],
  };
  return calls;
}
