// Columns that the report and the page's live tables share.
import type { BucketRow } from "../../analysis/buckets.ts";
import type { OpenerRow } from "../../analysis/openers.ts";
import { fixed, show, whole, wordList } from "../text.ts";
import { type Column, figure, prose, text } from "./data-table.tsx";
import { Tiles } from "./tiles.tsx";

export const OPENER_COLUMNS: Readonly<Record<keyof OpenerRow, Column<OpenerRow>>> = {
  rank: figure("Rank", (row) => whole(row.rank)),
  guess: text("Opener", (row) => show(row.guess)),
  entropyBits: figure("Bits", (row) => fixed(row.entropyBits, 3)),
  expectedRemaining: figure("Words left", (row) => fixed(row.expectedRemaining, 1)),
  buckets: figure("Buckets", (row) => whole(row.buckets)),
  largestBucket: figure("Largest", (row) => whole(row.largestBucket)),
  isAnswer: text("Could win", (row) => (row.isAnswer ? "yes" : "no")),
};

/** `most` is the number of words named for each bucket. */
export function bucketColumns(most: number): Column<BucketRow>[] {
  return [
    text("Pattern", (row) => <Tiles guess={row.guess} pattern={row.pattern} />),
    figure("Count", (row) => whole(row.count)),
    prose("Words", (row) => wordList(row.words, most)),
  ];
}
