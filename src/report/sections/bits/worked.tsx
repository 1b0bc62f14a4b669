// The sum that gives a guess's entropy, worked on a few candidates.
import { sum } from "d3-array";
import type { JSX } from "preact";
import { likeliestFirst, weightOf } from "../../../game/chance.ts";
import { TIE } from "../../../strategy/scores.ts";
import { type BucketRow, entropyOf } from "../../../study/buckets.ts";
import { type Dilemma, plainExample } from "../../../study/dilemma.ts";
import { count, fixed, listOf, spelt } from "../../../text/prose.ts";
import { DataTable, figure, prose } from "../../parts/data-table.tsx";
import { Tiles } from "../../parts/tiles.tsx";
import type { Props } from "../../report.ts";

type Buckets = readonly BucketRow[];

/** Each step uses the figures shown in the step before, so that a pupil gets the same digits. */
function Sum({ report, buckets }: Props & { buckets: Buckets }): JSX.Element {
  const { lexicon, show, wordList } = report;
  const weight = (row: BucketRow): number => weightOf(lexicon, row.words);
  const all = sum(buckets, weight);
  // In hundredths, so that a half rounds up as it does on paper.
  const bits = (row: BucketRow): number => Math.round(100 * row.bits);
  const share = (row: BucketRow): number => Math.round((weight(row) * bits(row)) / all);
  const [total, exact] = [fixed(sum(buckets, share) / 100), fixed(entropyOf(buckets))];
  const bucket = (row: BucketRow): JSX.Element => (
    <>
      <Tiles {...row} /> <span>{wordList(row.words)}</span>
    </>
  );
  return (
    <div class="sum">
      <DataTable<BucketRow>
        caption={`The entropy of ${show(buckets[0].guess)}, bucket by bucket`}
        rows={buckets}
        columns={[
          { ...prose("Bucket", bucket), foot: "Entropy" },
          figure("Chance", (row) => (
            <>
              {weight(row)}/<wbr />
              {all}
            </>
          )),
          figure("Bits", (row) => fixed(bits(row) / 100)),
          { ...figure("Chance ×\u00a0bits", (row) => fixed(share(row) / 100)), foot: total },
        ]}
      />
      {total !== exact && <p class="note">With no rounding on the way, it comes to {exact}.</p>}
    </div>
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
  // Weights add up exactly, where percentages would be rounded.
  const named = (word: string): string =>
    show(word) + (lexicon.weights ? ` (${lexicon.weightOf(word)})` : "");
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
        : {listOf(likeliestFirst(lexicon, candidates).map(named))}.
        {lexicon.weights &&
          ` The likelier a word, the greater its weight, in brackets. The weights add up to ${weightOf(lexicon, candidates)}, and a bucket's chance is its share of that.`}{" "}
        What would {show(buckets[0].guess)} tell you?
      </p>
      <Sum report={report} buckets={buckets} />
      {dilemma && <Rival report={report} dilemma={dilemma} />}
    </>
  );
}
