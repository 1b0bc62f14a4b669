// The cards of "What about my word?": for one opener, for a fixed opening, and of partners.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { randomText, scoreText } from "../../study/opening-text.ts";
import { meanOf } from "../../game/chance.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { breachOf, type Opening } from "../../game/opening.ts";
import { positionAfter } from "../../game/position.ts";
import { chance, fixed, inGames } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { Advice } from "../worker/methods.ts";
import { expectation, tryText } from "./best-guess.tsx";
import { Button, waiting } from "./controls.tsx";

export interface CardProps {
  readonly opening: Opening;
  /** The best opener's total, once it is known. */
  readonly bestTotal: number | null | undefined;
}

export function Card(props: {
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

export function bestPlayText(
  lexicon: Lexicon,
  exact: Reply<Advice>,
  bestTotal?: number | null,
): string {
  const result = exact.value?.ranking.at(0);
  const bestTry = exact.value?.bestTry;
  const figures = result ? expectation(result, result.status, exact.final) : waiting(exact);
  if (bestTry) return `${figures}; at best it ${tryText(bestTry, exact.final)}`;
  if (result?.status !== "proved" || !bestTotal || result.total! <= bestTotal) return figures;
  const cost = meanOf(lexicon, result.total! - bestTotal, lexicon.answers);
  return `${figures}. That costs ${inGames(cost)} compared with the best opener.`;
}

export function OpeningCard({ opening, bestTotal }: CardProps): JSX.Element {
  const { lexicon, maxGuesses, show, showOpening } = usePage();
  const exact = useReply("solve", { opening });
  const { score, random } = exact.value ?? {};
  const breach = useMemo(
    () => breachOf(lexicon, positionAfter(lexicon, [], "hard", maxGuesses), opening),
    [lexicon, String(opening)],
  );
  const facts = {
    Entropy: score ? scoreText(score) : waiting(exact),
    "Best play": bestPlayText(lexicon, exact, bestTotal),
    "In practice": random
      ? `with any word that fits afterwards, it ${randomText(random)}`
      : waiting(exact),
    "Hard mode": breach
      ? `${show(breach.word)} is illegal in ${chance(breach.chance)} of games`
      : "always legal",
  };
  return <Card title={showOpening(opening)} facts={facts} />;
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
