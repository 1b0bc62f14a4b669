// Columns that the report and the page's live tables share.
import type { JSX } from "preact";
import type { Lexicon } from "../../game/lexicon.ts";
import { spellerOf } from "../../game/speller.ts";
import type { BucketRow } from "../../study/buckets.ts";
import type { OpenerRow } from "../../study/openers.ts";
import { chance, fixed, whole } from "../../text/prose.ts";
import { type Column, figure, prose, text } from "./data-table.tsx";
import { Tiles, useSpeller } from "./tiles.tsx";

function Word({ word }: { word: string }): JSX.Element {
  return <>{useSpeller().show(word)}</>;
}

export const OPENER_COLUMNS: Readonly<Record<keyof OpenerRow, Column<OpenerRow>>> = {
  rank: figure("Rank", (row) => whole(row.rank)),
  guess: text("Opener", (row) => <Word word={row.guess} />),
  entropyBits: figure("Bits", (row) => fixed(row.entropyBits, 3)),
  expectedRemaining: figure("Words left", (row) => fixed(row.expectedRemaining, 1)),
  buckets: figure("Buckets", (row) => whole(row.buckets)),
  largestBucket: figure("Largest bucket", (row) => whole(row.largestBucket)),
  isAnswer: figure("On the answer list", (row) => (row.isAnswer ? "yes" : "no")),
};

/** `most` is the number of words named for each bucket. */
export function bucketColumns(lexicon: Lexicon, most: number): Column<BucketRow>[] {
  const { wordList } = spellerOf(lexicon);
  return [
    text("Pattern", (row) => <Tiles guess={row.guess} pattern={row.pattern} />),
    figure("Count", (row) => whole(row.count)),
    ...(lexicon.weights ? [figure<BucketRow>("Chance", (row) => chance(row.probability))] : []),
    prose("Words", (row) => wordList(row.words, most)),
  ];
}
