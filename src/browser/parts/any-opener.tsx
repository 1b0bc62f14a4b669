// "What about my word?": cards for two openers or fixed openings, and an opener's best partners.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { meanOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { breachOf, MAX_OPENING, type Opening } from "../../game/opening.ts";
import { isWin } from "../../game/pattern.ts";
import { positionAfter } from "../../game/position.ts";
import { findGuess } from "../../input/new-words.ts";
import { splitWords } from "../../input/typed-words.ts";
import { candidateList, losesText, randomText, scoreText } from "../../report/wording.ts";
import { type BucketRow, bucketRows, entropyOf } from "../../study/buckets.ts";
import type { ReportMode } from "../../study/settings.ts";
import {
  chance,
  count,
  fixed,
  guesses,
  inGames,
  isUnfelt,
  spelt,
  whole,
} from "../../text/prose.ts";
import { type Page, usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { Advice, Rated } from "../worker/methods.ts";
import { BestGuess, expectation, statusOf, tryText, useBest } from "./best-guess.tsx";
import { BucketPicker } from "./bucket-picker.tsx";
import { Button, Message, NewWords, Toggle, waiting, whyNoGuess, WordField } from "./controls.tsx";
import { Results } from "./results.tsx";

const MAX_WORDS = 300;

interface CardProps {
  readonly mode: ReportMode;
  /** The best opener's total, once it is known. */
  readonly bestTotal: number | null | undefined;
}

function Card(props: {
  title: string;
  /** By term, its definition. */
  facts: Record<string, string>;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="card">
      <h4>{props.title}</h4>
      <dl aria-live="polite">
        {Object.entries(props.facts).map(([term, fact]) => [<dt>{term}</dt>, <dd>{fact}</dd>])}
      </dl>
      {props.children}
    </div>
  );
}

function bestPlayText(lexicon: Lexicon, exact: Reply<Advice>, bestTotal?: number | null): string {
  const result = exact.value?.ranking.at(0);
  const bestTry = exact.value?.bestTry;
  const figures = result ? expectation(result, result.status, exact.final) : waiting(exact);
  if (bestTry) return `${figures}; at best it ${tryText(bestTry, exact.final)}`;
  if (result?.status !== "proved" || !bestTotal || result.total! <= bestTotal) return figures;
  const cost = meanOf(lexicon, result.total! - bestTotal, lexicon.answers);
  const verdict = isUnfelt(cost) ? "ties with" : `costs ${inGames(cost)} compared with`;
  return `${figures}. That ${verdict} the quickest opener.`;
}

/** The two figures of `compare`. Where a win is certain, they come with the price of making sure. */
function ratingFacts(
  { lexicon, maxGuesses }: Page,
  reply: Reply<Rated>,
  bestTotal: CardProps["bestTotal"],
): Record<string, string> {
  if (!reply.value) return { Average: waiting(reply), "Best chance": waiting(reply) };
  const { rating, isFinal, safe } = reply.value;
  const { mean, meanStatus, winChance, winStatus } = rating;
  const limit = guesses(maxGuesses);
  const facts = {
    Average: `${fixed(mean, 3)} guesses a game, if every game is played to its end (${statusOf(meanStatus, isFinal)})`,
    "Best chance":
      winChance === 1
        ? `you can always win within ${limit}`
        : `played to win within ${limit}, it ${losesText(rating)} (${statusOf(winStatus, isFinal)})`,
  };
  if (winChance < 1) return facts;
  return { ...facts, "Never losing": bestPlayText(lexicon, { ...reply, value: safe }, bestTotal) };
}

function OpeningCard({ opening, mode, bestTotal }: CardProps & { opening: Opening }): JSX.Element {
  const { lexicon, maxGuesses, show, showOpening } = usePage();
  const breach = useMemo(
    () => breachOf(lexicon, positionAfter(lexicon, [], "hard", maxGuesses), opening),
    [lexicon, String(opening)],
  );
  // Hard mode may not allow the opening, which then has figures only for normal mode.
  const isBarred = mode === "hard" && breach !== null;
  const exact = useReply("solve", { opening, mode: isBarred ? "normal" : mode });
  const { score, random } = exact.value ?? {};
  const facts = {
    Entropy: score ? scoreText(score) : waiting(exact),
    "Best play": bestPlayText(lexicon, exact, isBarred ? null : bestTotal),
    "In practice": random
      ? `with any word that fits afterwards, it ${randomText(random)}`
      : waiting(exact),
    "Hard mode": breach
      ? `${show(breach.word)} is illegal in ${chance(breach.chance)} of games`
      : "always legal",
  };
  return <Card title={showOpening(opening) + (isBarred ? ", in normal mode" : "")} facts={facts} />;
}

function Partners(props: { word: string; onPick: (pair: Opening) => void }): JSX.Element {
  const { word, onPick } = props;
  const { show } = usePage();
  const reply = useReply("partners", word);
  const { ranking, status } = reply.value ?? {};
  const title = `The best partners${status === "best-found" ? " found" : ""} for ${show(word)}`;
  if (!ranking?.length) {
    const none = `No familiar word ${status === "impossible" ? "can" : "was found to"} follow it and still win every game.`;
    return (
      <p class="note partners" aria-live="polite">
        {title}: {ranking ? none : waiting(reply)}
      </p>
    );
  }
  return (
    <div class="partners">
      <p class="note" aria-live="polite">
        {title}, to play whatever its colours, with the guesses expected. Press one to compare.
      </p>
      <div class="controls">
        {ranking.map(({ words, mean }) => (
          <Button onClick={() => onPick(words)}>
            {show(words[1])} {fixed(mean!, 3)}
          </Button>
        ))}
      </div>
    </div>
  );
}

interface OpenerProps extends CardProps {
  readonly buckets: readonly BucketRow[];
  readonly scale: number;
}

function OpenerCard({ buckets, scale, mode, bestTotal }: OpenerProps): JSX.Element {
  const page = usePage();
  const { lexicon, show } = page;
  const { guess } = buckets[0];
  const [choice, choose] = useState<BucketRow | null>(null);
  const picked =
    choice?.guess === guess && buckets.find(({ pattern }) => pattern === choice.pattern);
  const rank = useReply("opener", { guess, entropyBits: entropyOf(buckets) });
  const rated = useReply("rate", { guess, mode });
  const goesOn = picked && !isWin(picked.pattern);
  const next = useBest(mode, goesOn ? [{ guess, pattern: picked.pattern }] : null);
  const ranked = lexicon.guesses.length + Number(!lexicon.find(guess));
  const facts = {
    Rank: rank.value ? `${whole(rank.value)} of ${whole(ranked)}` : waiting(rank),
    Entropy: `${fixed(entropyOf(buckets), 3)} bits, in ${count(buckets.length, "bucket")}`,
    ...ratingFacts(page, rated, bestTotal),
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
  readonly mode: ReportMode;
  /** Without it, no partners are sought. */
  readonly onPair?: (pair: Opening) => void;
}

/** What there is to say of the two fields' words. */
function Compared({ typed, mode, onPair }: ComparedProps): JSX.Element {
  const { lexicon, best: known } = usePage();
  const fields = typed.map((text) => readField(lexicon, text));
  const openings = fields.map(({ words }) => words);
  const charts = useMemo(
    () => openings.map((words) => (words.length === 1 ? bucketRows(lexicon, words[0]) : null)),
    [lexicon, ...openings.map(String)],
  );
  // On a long list, a browser would take minutes to find any best opener for hard mode.
  const isInReach = mode === "normal" || known.hard || lexicon.answers.length <= MAX_SMALL_LIST;
  const showsBest = isInReach && openings.flat().length > 0;
  const best = useBest(mode, showsBest ? [] : null);
  const bestTotal = best.value?.ranking[0]?.total;
  const scale = Math.max(...charts.map((buckets) => buckets?.[0].probability ?? 0));
  return (
    <>
      <Message>
        {fields.find(({ fault }) => fault)?.fault ??
          (showsBest && (
            <span class="aside">
              The best opener{bestTotal ? " that never loses" : ""}: <BestGuess reply={best} />
            </span>
          ))}
      </Message>
      <NewWords words={openings.flat()} />
      <div class="pair">
        {openings.map((opening, i) =>
          charts[i] ? (
            <OpenerCard
              key={i}
              buckets={charts[i]}
              scale={scale}
              mode={mode}
              bestTotal={bestTotal}
            />
          ) : (
            opening.length > 1 && (
              <OpeningCard key={i} opening={opening} mode={mode} bestTotal={bestTotal} />
            )
          ),
        )}
      </div>
      {onPair && mode === "normal" && openings[0].length === 1 && lexicon.answers.length > 1 && (
        <Partners word={openings[0][0]} onPick={onPair} />
      )}
    </>
  );
}

export function AnyOpener(): JSX.Element {
  const { examples } = usePage();
  const [typed, setTyped] = useState(["", ""]);
  const [mode, setMode] = useState<ReportMode>("normal");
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
        <Toggle
          label="Hard mode"
          checked={mode === "hard"}
          onChange={(hard) => setMode(hard ? "hard" : "normal")}
        />
      </div>
      <Results note={isExample && "Type a word of your own to replace it."}>
        <Compared
          typed={shown}
          mode={mode}
          onPair={isExample ? undefined : (pair) => setTyped(typed.with(1, pair.join(" ")))}
        />
      </Results>
    </>
  );
}
