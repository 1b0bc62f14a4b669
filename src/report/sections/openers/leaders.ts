import { familiarOpeners, type OpenerRow, topOpeners } from "../../../study/openers.ts";
import { byFamiliarity } from "../../../game/familiar.ts";
import type { Report } from "../../report.ts";

/** The openers with the most entropy, and the familiar ones with the most: commonest first. */
export function leadersOf({ lexicon, openers }: Report): Record<"top" | "familiar", OpenerRow[]> {
  const order = byFamiliarity(lexicon, lexicon.answers);
  const [top, familiar] = [openers, familiarOpeners(lexicon, openers)].map((rows) =>
    topOpeners(rows).sort((a, b) => order(a.guess, b.guess)),
  );
  return { top, familiar };
}
