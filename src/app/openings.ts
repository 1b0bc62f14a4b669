import type { By } from "../engine/search/openings/best-openings.ts";
import { familiarTo } from "../game/familiar.ts";
import { InputError } from "../game/input-error.ts";
import type { Opening } from "../game/opening.ts";
import { spellerOf } from "../game/speller.ts";
import { newWordNotices } from "../input/new-words.ts";
import { readOpening } from "../input/opening.ts";
import { type OpeningRanking, rankOpenings } from "../study/openings.ts";
import { option, remedy } from "../text/message.ts";
import { count } from "../text/prose.ts";
import type { Context } from "./context.ts";
import { type Among, DEFAULT_SEED, OPENINGS } from "./defaults.ts";
import { readPosition, withGuesses } from "./position.ts";

export interface OpeningsRequest {
  /** The words that every opening starts with. */
  readonly opening?: string | readonly string[];
  /** The words in an opening, with those. */
  readonly size?: number;
  readonly by?: By;
  readonly among?: Among;
  readonly top?: number;
  readonly maxGuesses?: number;
}

export interface OpeningsDocument
  extends OpeningRanking, Required<Pick<OpeningsRequest, "size" | "by" | "among">> {
  /** The words that were given. */
  readonly opening: Opening;
  /** How many words there were to choose from. */
  readonly choices: number;
  readonly notes: readonly string[];
}

/** The best fixed openings that start with some words, in normal mode. */
export async function openings(
  { lexicon, pool, progress }: Context,
  request: OpeningsRequest,
): Promise<OpeningsDocument> {
  const given = readOpening(lexicon, request.opening ?? []);
  const { size = Math.max(OPENINGS.size, given.length), top = OPENINGS.top } = request;
  const { by = OPENINGS.by, among = OPENINGS.among, maxGuesses } = request;
  if (given.length > size) {
    throw new InputError({
      problem: `An opening of ${size} words can't start with the ${given.length} words ${spellerOf(lexicon).wordList(given)}.`,
      remedy: remedy`Give fewer, or raise ${option("size")}.`,
    });
  }
  const isFamiliar = familiarTo(lexicon, lexicon.answers);
  const words = lexicon.guesses.filter(
    (word) => (among === "all" || isFamiliar(word)) && !given.includes(word),
  );
  if (words.length < size - given.length) {
    const isFew = words.length + given.length < lexicon.guesses.length;
    throw new InputError({
      problem: `An opening of ${size} words needs ${size - given.length} to choose, and there ${words.length === 1 ? "is" : "are"} only ${count(words.length, isFew ? "familiar word" : "word")} to choose from.`,
      remedy: isFew
        ? remedy`Try ${option("among", "all")}.`
        : remedy`Give ${option("guesses")} a longer list.`,
    });
  }

  const position = readPosition(lexicon, { maxGuesses });
  const goal = { given, among: words, size, by, top };
  const found = await withGuesses(pool, position, given, (wide) =>
    rankOpenings(wide.startSearch(), position, goal, DEFAULT_SEED, progress),
  );
  const notes = newWordNotices(lexicon, given);
  return { ...found, opening: given, size, by, among, choices: words.length, notes };
}
