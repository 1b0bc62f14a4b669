// What `openings` prints.
import { lossText, meanText, randomOf } from "../study/opening-text.ts";
import type { OpeningsDocument } from "../app/openings.ts";
import { STATUS_TEXT } from "../engine/search/valued.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { MAX_OPENING } from "../game/opening.ts";
import { spellerOf } from "../game/speller.ts";
import { count, fixed, guesses, spelt, whole } from "../text/numbers.ts";
import { tabulate, wrap } from "./format.ts";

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

export function rankingLines(
  lexicon: Lexicon,
  ranked: OpeningsDocument,
  maxGuesses: number,
): string[] {
  const { showOpening } = spellerOf(lexicon);
  const { opening, size, by, among, choices, ranking } = ranked;
  const start = opening.length > 0 ? ` that start with ${showOpening(opening)}` : "";
  const from = count(choices, among === "familiar" ? "familiar word" : "word");
  const title = `Openings of ${spelt(size)} words${start}, chosen from ${from}, by ${by === "entropy" ? by : "expected guesses"}:`;
  const rows = ranking.map((row) => {
    const random = randomOf(row);
    return [
      showOpening(row.words),
      fixed(row.entropyBits, 4),
      whole(row.buckets),
      whole(row.largestBucket),
      ...(row.total === null
        ? ["–", "–", "–"]
        : [fixed(row.mean!, 4), String(row.worst), whole(row.total)]),
      STATUS_TEXT[row.status],
      meanText(random),
      lossText(random),
    ];
  });
  const perfect = ["Expected", "Worst", lexicon.weights ? "Weighted total" : "Total", "Status"];
  const heading = ["Opening", "Bits", "Buckets", "Largest", ...perfect, "Any fit", "Loses"];
  const legend =
    'Expected, Worst and Total are with perfect play afterwards, in normal mode. "Any fit" and Loses are with any word that fits.';
  return [
    ...(opening.length < size ? [...wrap(title), ""] : []),
    ...(rows.length > 0
      ? [...tabulate("lrrrrrrlrr", [heading, ...rows]), "", ...wrap(legend)]
      : []),
    ...wrap(verdict(ranked, maxGuesses)).filter(Boolean),
  ];
}
