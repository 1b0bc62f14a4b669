import { review, reviewDocument } from "../app/review.ts";
import { InputError } from "../game/input-error.ts";
import { readUserFile } from "../node/files.ts";
import { reviewNotices } from "../report/review/sentences.ts";
import { option, remedy } from "../text/message.ts";
import type { Action } from "./begin.ts";
import type { ReviewFlags } from "./flags.ts";
import { print, printJson } from "./print.ts";
import { endProgress, notice } from "./terminal.ts";
import { AS_FLAGS } from "./wording.ts";

const INSTEAD = remedy`Give the guesses alone, as in "review crane moist watch", or a file of games with ${option("games")}.`;

export const reviewCommand: Action<ReviewFlags> = async ({ context, speller }, words, flags) => {
  const { answer, player, encoding, mode, maxGuesses, json } = flags;
  if (flags.games !== undefined && (words.length > 0 || answer !== undefined)) {
    throw new InputError(
      "--games can't go with a game's words or --answer. Give one or the other.",
    );
  }
  const games =
    flags.games === undefined
      ? { words, answer, instead: INSTEAD }
      : readUserFile(flags.games, encoding);
  const [history, text] = await Promise.all([
    review(context, { games, player, mode, maxGuesses }),
    json ? null : import("./review-text.ts"),
  ]);
  endProgress();

  reviewNotices(speller, history).forEach(notice);
  if (text) await print(text.historyLines(speller, history));
  else await printJson(reviewDocument(history, AS_FLAGS));
};
