// The library's `solve` and `review` for the variants other than the usual game.
import { type AdversaryDocument, type AdversaryRequest, solveAdversary } from "../app/adversary.ts";
import {
  type BoardsDocument,
  boardsDocument,
  type BoardsRequest,
  type BoardsReviewDocument,
  type BoardsReviewRequest,
  reviewBoards,
  solveBoards,
} from "../app/boards.ts";
import type { Context } from "../app/context.ts";
import { type CommandName, timeLimitOf } from "../app/defaults.ts";
import { requireWords } from "../game/input-error.ts";
import { type Lexicon, requireLexicon } from "../game/lexicon.ts";
import { type Variant, variantOf, type VariantOptions } from "../game/variant.ts";
import { decodeText } from "../input/decode.ts";
import { type CallOption, checkContent, checkOptions, pickOptions } from "./options.ts";
import { runnerFor, type RunOptions } from "./runner.ts";

/** The options of a call, with the one that chooses its variant. */
export type BoardsOptions = BoardsRequest & RunOptions & { readonly boards: number };
export type AdversaryOptions = AdversaryRequest & RunOptions & { readonly host: "adversary" };
export type BoardsReviewOptions = Omit<BoardsReviewRequest, "words"> &
  RunOptions & { readonly boards: number };

const VARIANT: readonly CallOption[] = ["boards", "host", "mode", "maxGuesses"];

export function searchOf(options: object): Variant["search"] {
  return variantOf(pickOptions(options, VARIANT)).search;
}

function run<Options extends VariantOptions & RunOptions, T>(
  lexicon: Lexicon,
  command: CommandName,
  [given, names]: [Options, CallOption[]],
  work: (context: Context, options: Options) => Promise<T>,
): Promise<T> {
  const runner = runnerFor(requireLexicon(lexicon));
  const options = checkOptions(given, [...VARIANT, ...names, ...runner.options]);
  const timeLimit = options.timeLimit ?? timeLimitOf(command, variantOf(options));
  return runner.run(command, { ...options, timeLimit }, (context) => work(context, options));
}

export async function solveOnBoards(
  lexicon: Lexicon,
  given: BoardsOptions,
): Promise<BoardsDocument> {
  return boardsDocument(
    await run(lexicon, "solve", [given, ["clues", "opening", "top"]], solveBoards),
  );
}

export async function solveAgainstAdversary(
  lexicon: Lexicon,
  given: AdversaryOptions,
): Promise<AdversaryDocument> {
  return run(lexicon, "solve", [given, ["clues", "opening"]], solveAdversary);
}

export async function reviewOnBoards(
  lexicon: Lexicon,
  text: string | Uint8Array,
  { answer, ...given }: BoardsReviewOptions,
): Promise<BoardsReviewDocument> {
  const words = decodeText({ name: "the game", content: checkContent(text, "the game") });
  const answers = answer === undefined ? undefined : requireWords([answer].flat(), "the answers");
  return run(lexicon, "review", [given, []], (context, options) =>
    reviewBoards(context, { ...options, words, answer: answers }),
  );
}
