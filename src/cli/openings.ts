import { openings, type OpeningsDocument, type OpeningsRequest } from "../app/openings.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { MAX_OPENING } from "../game/opening.ts";
import { spellerOf } from "../game/speller.ts";
import { lossText, meanText, randomOf, STATUS_TEXT } from "../report/wording.ts";
import { count, fixed, guesses, spelt, whole } from "../text/prose.ts";
import type { Action } from "./begin.ts";
import { paragraphs, spaced, tabulate } from "./format.ts";
import { print, printJson } from "./print.ts";
import { notice, stopOnInterrupt } from "./terminal.ts";

export const openingsCommand: Action<OpeningsRequest> = async ({ context }, opening, flags) => {
  const { maxGuesses, json } = flags;
  stopOnInterrupt(context);
  const ranked = await openings(context, { ...flags, opening });
  ranked.notes.forEach(notice);
  await (json ? printJson(ranked) : print(rankingLines(context.lexicon, ranked, maxGuesses)));
};

const LEGEND =
  'Expected, Worst and Total are with perfect play afterwards, in normal mode. "Any fit" and Loses are with any word that fits.';

function verdict({ status, by, opening, size }: OpeningsDocument, maxGuesses: number): string {
  const isGiven = opening.length === size;
  if (status === "impossible") {
    const subject = isGiven ? "this opening can't" : "none of these openings can";
    return `Impossible: it is proved that ${subject} always win within ${guesses(maxGuesses)}. To rank openings all the same, use --by entropy, or raise --max-guesses.`;
  }
  if (status === "unknown") {
    return `Unknown: the search stopped before finding an opening that can always win within ${guesses(maxGuesses)}. Use --by entropy, or raise --max-guesses or --time-limit.`;
  }
  if (isGiven) return size < MAX_OPENING ? `For the best word to add, use --size ${size + 1}.` : "";
  return status === "proved"
    ? `Proved: no other ${by === "entropy" ? "tells more than" : "takes fewer guesses than"} these.`
    : "Best found: not every other could be ruled out in time. A longer --time-limit may find better ones.";
}

function rankingLines(lexicon: Lexicon, ranked: OpeningsDocument, maxGuesses: number): string[] {
  const { showOpening } = spellerOf(lexicon);
  const { opening, size, by, among, choices, ranking } = ranked;
  const start = opening.length > 0 ? ` that start with ${showOpening(opening)}` : "";
  const from = count(choices, among === "familiar" ? "familiar word" : "word");
  const title = `Openings of ${spelt(size)} words${start}, chosen from ${from}, by ${by === "entropy" ? by : "expected guesses"}:`;
  const totalTitle = lexicon.weights ? "Weighted total" : "Total";
  const table = tabulate(ranking, [
    ["Opening", "l", (row) => showOpening(row.words)],
    ["Bits", "r", (row) => fixed(row.entropyBits, 4)],
    ["Buckets", "r", (row) => whole(row.buckets)],
    ["Largest", "r", (row) => whole(row.largestBucket)],
    ["Expected", "r", ({ mean }) => (mean === null ? "–" : fixed(mean, 4))],
    ["Worst", "r", ({ worst }) => String(worst ?? "–")],
    [totalTitle, "r", ({ total }) => (total === null ? "–" : whole(total))],
    ["Status", "l", (row) => STATUS_TEXT[row.status]],
    ["Any fit", "r", (row) => meanText(randomOf(row))],
    ["Loses", "r", (row) => lossText(randomOf(row))],
  ]);
  const closing = paragraphs(ranking.length > 0 && LEGEND, verdict(ranked, maxGuesses));
  return spaced(paragraphs(opening.length < size && title), table, closing);
}
