import type { JSX } from "preact";
import type { GameReview } from "../../study/review/review-game.ts";
import { Fold } from "../parts/data-table.tsx";
import { Tiles, useSpeller } from "../parts/tiles.tsx";
import {
  estimateText,
  outcomeOf,
  sumSentence,
  turnFigures,
  type TurnLine,
  turnLines,
  typicalText,
  verdictOf,
} from "./game-sentences.ts";

type Rated = Omit<TurnLine, "turn" | "words"> & { words?: string; children: JSX.Element };

/** Its child shows the guess. */
export function TurnView({ left, skill, luck, words, note, children }: Rated): JSX.Element {
  return (
    <li>
      {children}
      <span class="review-ratings">
        <b class={`tone-${skill.tone}`}>{skill.text}</b>{" "}
        {luck && <span class={`tone-${luck.tone}`}>{luck.text}</span>}
      </span>{" "}
      <span class="review-left">{left}</span>
      {note && <p>{note}</p>}
      {words && <p class="review-words">{words}</p>}
    </li>
  );
}

function Figures({ review }: { review: GameReview }): JSX.Element {
  const speller = useSpeller();
  const figures = turnFigures(speller);
  return (
    <Fold title="The figures">
      <p>
        {sumSentence(review)} Par is what the best play takes on average. Cost is the guesses that a
        word gave away beside the best one, however rare, and luck is the guesses that its colours
        saved. All three ignore the guess limit.
      </p>
      {review.turns.map((turn) => (
        <div class="review-figures">
          <b>{speller.show(turn.guess)}</b>
          <dl>
            {figures.map(([title, cell]) => (
              <div>
                <dt>{title}</dt>
                <dd>{cell(turn)}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </Fold>
  );
}

/** One game: a verdict, a line for each turn, and the figures in a fold. */
export function GameView(props: { review: GameReview; caption?: string }): JSX.Element {
  const { review, caption } = props;
  const speller = useSpeller();
  const lines = turnLines(speller, review);
  const estimate = estimateText(speller, review);
  const typical = typicalText(speller, review);
  return (
    <div class="review">
      {caption && <p class="review-caption">{caption}</p>}
      <p class="review-verdict">
        <b>{outcomeOf(review)}.</b> {verdictOf(speller, review)}
      </p>
      {review.patterns.length > 0 && (
        <ol class="review-turns">
          {review.patterns.map((pattern, i) =>
            lines[i] ? (
              <TurnView {...lines[i]}>
                <Tiles guess={lines[i].turn.guess} pattern={pattern} />
              </TurnView>
            ) : (
              <li>
                <Tiles guess={review.guesses.at(i) ?? null} pattern={pattern} />
              </li>
            ),
          )}
        </ol>
      )}
      {typical && <p>{typical}</p>}
      {estimate && <p class="review-caption">{estimate}</p>}
      {lines.length > 0 && <Figures review={review} />}
    </div>
  );
}
