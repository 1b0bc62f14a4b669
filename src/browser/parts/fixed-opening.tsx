// What "What about my word?" says of words that are played whatever their colours.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { randomText, scoreText } from "../../study/opening-text.ts";
import { meanOf } from "../../game/chance.ts";
import { breachOf, type Opening } from "../../game/opening.ts";
import { positionAfter } from "../../game/position.ts";
import { chance, fixed, inGames } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { Advice } from "../worker/methods.ts";
import { tryText } from "./best-guess.tsx";
import { Button, expectation, statusOf, waiting } from "./controls.tsx";

interface Compared {
  /** The best opener's total, once it is known. */
  readonly bestTotal: number | null | undefined;
}

/** A term and its definition, for a card. */
export function BestPlay({ exact, bestTotal }: Compared & { exact: Reply<Advice> }): JSX.Element {
  const { lexicon } = usePage();
  const result = exact.value?.ranking.at(0);
  const bestTry = exact.value?.bestTry;
  const total = result?.total;
  return (
    <>
      <dt>Best play</dt>
      <dd>
        {result ? expectation(result, statusOf(result.status, exact.final)) : waiting(exact)}
        {bestTry && `; at best it ${tryText(bestTry, exact.final)}`}
        {total && bestTotal && total > bestTotal && result.status === "proved"
          ? `. That costs ${inGames(meanOf(lexicon, total - bestTotal, lexicon.answers))} compared with the best opener.`
          : ""}
      </dd>
    </>
  );
}

export function OpeningCard({ opening, bestTotal }: Compared & { opening: Opening }): JSX.Element {
  const { lexicon, maxGuesses, show, showOpening } = usePage();
  const exact = useReply("value", opening);
  const { score, random } = exact.value ?? {};
  const breach = useMemo(
    () => breachOf(lexicon, positionAfter(lexicon, [], "hard", maxGuesses), opening),
    [lexicon, String(opening)],
  );
  return (
    <div class="card">
      <h4>{showOpening(opening)}</h4>
      <dl aria-live="polite">
        <dt>Entropy</dt>
        <dd>{score ? scoreText(score) : waiting(exact)}</dd>
        <BestPlay exact={exact} bestTotal={bestTotal} />
        <dt>In practice</dt>
        <dd>
          {random ? `with any word that fits afterwards, it ${randomText(random)}` : waiting(exact)}
        </dd>
        <dt>Hard mode</dt>
        <dd>
          {breach
            ? `${show(breach.word)} is illegal in ${chance(breach.chance)} of games`
            : "always legal"}
        </dd>
      </dl>
    </div>
  );
}

export function Partners(props: { word: string; onPick: (pair: Opening) => void }): JSX.Element {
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
