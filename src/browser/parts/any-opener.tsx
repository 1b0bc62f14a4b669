import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BucketRow, bucketRows, entropyOf } from "../../study/buckets.ts";
import { candidateList } from "../../game/candidate-list.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { MAX_OPENING, type Opening } from "../../game/opening.ts";
import { isWin } from "../../game/pattern.ts";
import { findGuess } from "../../input/new-words.ts";
import { splitWords } from "../../input/typed-words.ts";
import { count, fixed, spelt, whole } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import { BestGuess, useBest } from "./best-guess.tsx";
import { BucketPicker } from "./bucket-picker.tsx";
import { Message, NewWords, waiting, whyNoGuess, WordField } from "./controls.tsx";
import { bestPlayText, Card, type CardProps, OpeningCard, Partners } from "./fixed-opening.tsx";
import { Results } from "./results.tsx";

const MAX_WORDS = 300;

interface OpenerProps extends Pick<CardProps, "bestTotal"> {
  readonly buckets: readonly BucketRow[];
  readonly scale: number;
}

function OpenerCard({ buckets, scale, bestTotal }: OpenerProps): JSX.Element {
  const { lexicon, show } = usePage();
  const { guess } = buckets[0];
  const [choice, choose] = useState<BucketRow | null>(null);
  const picked =
    choice?.guess === guess && buckets.find(({ pattern }) => pattern === choice.pattern);
  const rank = useReply("opener", { guess, entropyBits: entropyOf(buckets) });
  const exact = useReply("solve", { opening: [guess] });
  const goesOn = picked && !isWin(picked.pattern);
  const next = useBest("normal", goesOn ? [{ guess, pattern: picked.pattern }] : null);
  const ranked = lexicon.guesses.length + Number(!lexicon.find(guess));
  const facts = {
    Rank: rank.value ? `${whole(rank.value)} of ${whole(ranked)}` : waiting(rank),
    Entropy: `${fixed(entropyOf(buckets), 3)} bits, in ${count(buckets.length, "bucket")}`,
    "Best play": bestPlayText(lexicon, exact, bestTotal),
  };
  return (
    <Card title={show(guess)} facts={facts}>
      <BucketPicker
        label={`The buckets of ${show(guess)}`}
        buckets={buckets}
        scale={scale}
        picked={picked ? picked.pattern : ""}
        onPick={choose}
      />
      <div aria-live="polite">
        {picked && <p class="words">{candidateList(lexicon, picked.words, MAX_WORDS)}</p>}
        {picked && !goesOn && <p>You have won.</p>}
        {goesOn && (
          <p>
            Best next guess: <BestGuess reply={next} />
          </p>
        )}
      </div>
    </Card>
  );
}

/** What a field has: an opening, or no words while any of them is unfinished or at fault. */
function readField(lexicon: Lexicon, text: string): { words: Opening; fault?: string } {
  const typed = splitWords(lexicon, text);
  const fault =
    typed.length > MAX_OPENING
      ? `An opening has ${spelt(MAX_OPENING)} words at most.`
      : typed.map((word) => whyNoGuess(lexicon, word)).find((each) => each !== null);
  return { words: fault ? [] : typed.map((word) => findGuess(lexicon, word)!), fault };
}

interface ComparedProps {
  readonly typed: readonly string[];
  /** Without it, no partners are sought. */
  readonly onPair?: (pair: Opening) => void;
}

/** What there is to say of the two fields' words. */
function Compared({ typed, onPair }: ComparedProps): JSX.Element {
  const { lexicon } = usePage();
  const fields = typed.map((text) => readField(lexicon, text));
  const openings = fields.map(({ words }) => words);
  const charts = useMemo(
    () => openings.map((words) => (words.length === 1 ? bucketRows(lexicon, words[0]) : null)),
    [lexicon, ...openings.map(String)],
  );
  const any = openings.flat().length > 0;
  const best = useBest("normal", any ? [] : null);
  const bestTotal = best.value?.ranking[0]?.total;
  const scale = Math.max(...charts.map((buckets) => buckets?.[0].probability ?? 0));
  return (
    <>
      <Message>
        {fields.find(({ fault }) => fault)?.fault ??
          (any && (
            <span class="aside">
              The best opener: <BestGuess reply={best} />
            </span>
          ))}
      </Message>
      <NewWords words={openings.flat()} />
      <div class="pair">
        {openings.map((opening, i) =>
          charts[i] ? (
            <OpenerCard key={i} buckets={charts[i]} scale={scale} bestTotal={bestTotal} />
          ) : (
            opening.length > 1 && <OpeningCard key={i} opening={opening} bestTotal={bestTotal} />
          ),
        )}
      </div>
      {onPair && openings[0].length === 1 && lexicon.answers.length > 1 && (
        <Partners word={openings[0][0]} onPick={onPair} />
      )}
    </>
  );
}

export function AnyOpener(): JSX.Element {
  const { examples } = usePage();
  const [typed, setTyped] = useState(["", ""]);
  const isExample = typed.every((text) => text.trim() === "");
  const shown = isExample ? [examples.opener, ""] : typed;
  return (
    <>
      <div class="controls">
        {["Your opener", "Compare with"].map((label, i) => (
          <WordField
            label={label}
            value={typed[i]}
            placeholder={isExample ? shown[i] : undefined}
            onInput={(text) => setTyped(typed.with(i, text))}
          />
        ))}
      </div>
      <Results note={isExample && "Type a word of your own to replace it."}>
        <Compared
          typed={shown}
          onPair={isExample ? undefined : (pair) => setTyped(typed.with(1, pair.join(" ")))}
        />
      </Results>
    </>
  );
}
