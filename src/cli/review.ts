import { review, reviewDocument, type ReviewRequest } from "../app/review.ts";
import { InputError } from "../game/input-error.ts";
import { readUserFile } from "../node/files.ts";
import { reviewNotices } from "../report/review/sentences.ts";
import { option, remedy } from "../text/message.ts";
import type { Action } from "./begin.ts";
import { print, printJson } from "./print.ts";
import { AS_FLAGS, notice } from "./terminal.ts";

type Flags = Pick<ReviewRequest, "mode" | "player"> & { games?: string; answer?: string };

const INSTEAD = remedy`Give the guesses alone, as in "review crane moist watch", or a file of games with ${option("games")}.`;

export const reviewCommand: Action<Flags> = async ({ context, speller }, words, flags) => {
  const { games: path, answer, encoding, json } = flags;
  if (path !== undefined && (words.length > 0 || answer !== undefined)) {
    throw new InputError(
      "--games can't go with a game's words or --answer. Give one or the other.",
    );
  }
  const games =
    path === undefined ? { words, answer, instead: INSTEAD } : readUserFile(path, encoding);
  const [history, text] = await Promise.all([
    review(context, { ...flags, games }),
    json ? null : import("./review-text.ts"),
  ]);

  reviewNotices(speller, history).forEach(notice);
  if (text) await print(text.historyLines(speller, history));
  else await printJson(reviewDocument(history, AS_FLAGS));
};
