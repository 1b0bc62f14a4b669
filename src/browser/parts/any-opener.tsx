import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BucketRow, bucketRows, entropyOf } from "../../analysis/buckets.ts";
import { candidateList } from "../../game/candidate-list.ts";
import { meanOf } from "../../game/chance.ts";
import { isWin } from "../../game/pattern.ts";
import { findGuess } from "../../input/new-words.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { count, fixed, signed, whole } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import { BestGuess, tryText, useBest } from "./best-guess.tsx";
import { BucketPicker } from "./bucket-picker.tsx";
import { expectation, Message, statusOf, waiting, whyNoGuess, WordField } from "./controls.tsx";
import { NewWords } from "./new-words.tsx";

const MOST_WORDS = 300;

interface CardProps {
  readonly buckets: readonly BucketRow[];
  readonly scale: number;
  readonly bestTotal: number | null | undefined;
}

function Card({ buckets, scale, bestTotal }: CardProps): JSX.Element {
  const { show } = useSpeller();
  const { lexicon } = usePage();
  const { guess } = buckets[0];
  const [choice, choose] = useState<BucketRow | null>(null);
  const picked =
    choice?.guess === guess && buckets.find(({ pattern }) => pattern === choice.pattern);
  const rank = useReply("opener", { guess, entropyBits: entropyOf(buckets) });
  const exact = useReply("value", guess);
  const next = useBest(
    "normal",
    picked && !isWin(picked.pattern) ? [{ guess, pattern: picked.pattern }] : null,
  );
  const result = exact.value?.ranking.at(0);
  const bestTry = exact.value?.bestTry;
  const total = result?.total;
  return (
    <div class="card">
      <h4>{show(guess)}</h4>
      <dl aria-live="polite">
        <dt>Rank</dt>
        <dd>
          {rank.value
            ? `${whole(rank.value)} of ${whole(lexicon.guesses.length + Number(!lexicon.find(guess)))}`
            : waiting(rank)}
        </dd>
        <dt>Entropy</dt>
        <dd>
          {fixed(entropyOf(buckets), 3)} bits, in {count(buckets.length, "bucket")}
        </dd>
        <dt>Best play</dt>
        <dd>
          {result ? expectation(result, statusOf(result.status, exact.final)) : waiting(exact)}
          {bestTry && `; at best it ${tryText(bestTry, exact.final)}`}
          {total && bestTotal && result.status === "proved"
            ? `; ${signed(meanOf(lexicon, total - bestTotal, lexicon.answers), 3)} on the best opener`
            : ""}
        </dd>
      </dl>
      <BucketPicker
        label={`The buckets of ${show(guess)}`}
        buckets={buckets}
        scale={scale}
        picked={picked ? picked.pattern : ""}
        onPick={choose}
      />
      <div aria-live="polite">
        {picked && <p class="words">{candidateList(lexicon, picked.words, MOST_WORDS)}</p>}
        {picked && (
          <p>
            {isWin(picked.pattern) ? (
              "You have won."
            ) : (
              <>
                Best next guess: <BestGuess reply={next} />
              </>
            )}
          </p>
        )}
      </div>
    </div>
  );
}

export function AnyOpener(): JSX.Element {
  const { lexicon } = usePage();
  const [typed, setTyped] = useState(["", ""]);
  const words = typed.map((text) => findGuess(lexicon, text));
  const charts = useMemo(
    () => words.map((word) => (word === undefined ? null : bucketRows(lexicon, word))),
    [lexicon, ...words],
  );
  const any = charts.some(Boolean);
  const best = useBest("normal", any ? [] : null);
  const scale = Math.max(...charts.map((buckets) => buckets?.[0].probability ?? 0));
  return (
    <>
      <div class="controls">
        {["Your opener", "Compare with"].map((label, i) => (
          <WordField
            label={label}
            value={typed[i]}
            onInput={(text) => setTyped(typed.with(i, text))}
          />
        ))}
      </div>
      <Message>
        {typed.map((text) => whyNoGuess(lexicon, text)).find(Boolean) ??
          (any && (
            <>
              The best opener: <BestGuess reply={best} />
            </>
          ))}
      </Message>
      <NewWords words={words.filter((word) => word !== undefined)} />
      <div class="pair">
        {charts.map(
          (buckets, i) =>
            buckets && (
              <Card
                key={i}
                buckets={buckets}
                scale={scale}
                bestTotal={best.value?.ranking[0]?.total}
              />
            ),
        )}
      </div>
    </>
  );
}
