import { openings, type OpeningsRequest } from "../app/openings.ts";
import type { Action } from "./begin.ts";
import { print, printJson } from "./print.ts";
import { notice, stopOnInterrupt } from "./terminal.ts";

export const openingsCommand: Action<OpeningsRequest> = async ({ context }, opening, flags) => {
  const { maxGuesses, json } = flags;
  stopOnInterrupt(context);
  const [ranked, text] = await Promise.all([
    openings(context, { ...flags, opening }),
    json ? null : import("./openings-text.ts"),
  ]);

  ranked.notes.forEach(notice);
  await (text ? print(text.rankingLines(context.lexicon, ranked, maxGuesses)) : printJson(ranked));
};
