// The sum that gives a guess's entropy, worked on a few candidates.
import { sum } from "d3-array";
import type { JSX } from "preact";
import { TIE } from "../../../strategy/scores.ts";
import { type BucketRow, entropyOf } from "../../../study/buckets.ts";
import { type Dilemma, plainExample } from "../../../study/dilemma.ts";
import { chance, count, fixed, spelt } from "../../../text/prose.ts";
import { DataTable, figure, prose, text } from "../../parts/data-table.tsx";
import { Tiles } from "../../parts/tiles.tsx";
import type { Props } from "../../report.ts";
import { candidateList } from "../../wording.ts";

type Buckets = readonly BucketRow[];

function Sum({ report, buckets }: Props & { buckets: Buckets }): JSX.Element {
  const { lexicon, show, wordList } = report;
  const size = sum(buckets, (row) => row.count);
  const share = (row: BucketRow): string => fixed(row.probability * row.bits);
  const total = fixed(entropyOf(buckets));
  const addsUp = fixed(sum(buckets, (row) => Number(share(row)))) === total;
  return (
    <DataTable<BucketRow>
      caption={`The entropy of ${show(buckets[0].guess)}, bucket by bucket${addsUp ? "" : ". The sum is of the figures before rounding"}`}
      rows={buckets}
      columns={[
        { ...text("Pattern", (row: BucketRow) => <Tiles {...row} />), foot: "Entropy" },
        prose("Words", (row) => wordList(row.words)),
        figure("Chance", (row) =>
          lexicon.weights ? chance(row.probability) : `${row.count}/${size}`,
        ),
        figure("Bits", (row) => fixed(row.bits)),
        { ...figure("Chance ×\u00a0bits", share), foot: total },
      ]}
    />
  );
}

function Formulas(): JSX.Element {
  return (
    <div class="formulas">
      <p>
        <b>bits</b> = log₂ (1 ÷ chance)
        <small>A chance of 1/2 gives one bit, 1/4 two, and 1/8 three.</small>
      </p>
      <p>
        <b>entropy</b> = Σ chance × bits
        <small>The Σ means: add that up over all the buckets.</small>
      </p>
    </div>
  );
}

function Rival({ report, dilemma }: Props & { dilemma: Dilemma }): JSX.Element {
  const { show, wordList } = report;
  const { candidates, hope, split } = dilemma;
  const bits = entropyOf(split.buckets);
  const isWhole = split.buckets.length === candidates.length;
  return (
    <>
      <p>
        {show(split.guess)} can't be the answer here,{" "}
        {bits > entropyOf(hope.buckets) + TIE
          ? "yet it tells you more"
          : "and it tells you no more"}
        .{" "}
        {isWhole
          ? `It gives every word a bucket of its own, for ${fixed(bits)} bits: all that there is to learn.`
          : `It makes ${count(split.buckets.length, "bucket")}, for ${fixed(bits)} bits.`}
      </p>
      <ul class="sorted">
        {split.buckets.map((row) => (
          <li>
            <Tiles {...row} /> {wordList(row.words)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Worked({ report }: Props<"dilemma">): JSX.Element {
  const { lexicon, show, dilemma } = report;
  const { candidates, buckets } = dilemma ? { ...dilemma, ...dilemma.hope } : plainExample(lexicon);
  const few = `${spelt(candidates.length)} candidates`;
  return (
    <>
      <Formulas />
      <p>
        {dilemma ? (
          <>
            Say you have played <Tiles {...dilemma.clue} /> and are left with {few}
          </>
        ) : (
          `Say there were just ${few}`
        )}
        : {candidateList(lexicon, candidates)}. What would {show(buckets[0].guess)} tell you?
      </p>
      <Sum report={report} buckets={buckets} />
      {dilemma && <Rival report={report} dilemma={dilemma} />}
    </>
  );
}
