import { openings } from "../app/openings.ts";
import { type Action, windUpOnInterrupt } from "./begin.ts";
import type { OpeningsFlags } from "./flags.ts";
import { print, printJson } from "./print.ts";
import { endProgress, notice } from "./terminal.ts";

export const openingsCommand: Action<OpeningsFlags> = async ({ context }, opening, flags) => {
  const { size, by, among, top, maxGuesses, json } = flags;
  windUpOnInterrupt(context);
  const [ranked, text] = await Promise.all([
    openings(context, { opening, size, by, among, top, maxGuesses }),
    json ? null : import("./openings-text.ts"),
  ]);
  endProgress();

  ranked.notes.forEach(notice);
  await (text ? print(text.rankingLines(context.lexicon, ranked, maxGuesses)) : printJson(ranked));
};
