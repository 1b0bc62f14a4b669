import type { JSX } from "preact";
import type { GameReview, Turn } from "../../study/review/review-game.ts";
import { fixed, signed, whole } from "../../text/prose.ts";
import { DataTable, figure, text } from "../parts/data-table.tsx";
import { Tiles, useSpeller } from "../parts/tiles.tsx";
import { STATUS_TEXT } from "../wording.ts";
import { bestOfTurn, gameSentences, slipSentences } from "./sentences.ts";

export function BestCell({ turn }: { turn: Turn }): JSX.Element {
  const [lead, beside] = bestOfTurn(useSpeller(), turn);
  return (
    <>
      {lead} {beside && <small class="beside">{beside}</small>}
    </>
  );
}

/** One game, turn by turn. */
export function GameView(props: { review: GameReview; caption: string }): JSX.Element {
  const { review, caption } = props;
  const speller = useSpeller();
  const slips = slipSentences(speller, review);
  return (
    <div class="review">
      {review.par === null ? (
        <figure class="board">
          <figcaption>{caption}</figcaption>
          {review.patterns.map((pattern) => (
            <Tiles guess={null} pattern={pattern} />
          ))}
        </figure>
      ) : (
        <DataTable<Turn>
          caption={caption}
          rows={review.turns}
          columns={[
            text("Guess", (turn) => <Tiles guess={turn.guess} pattern={turn.pattern} />),
            figure("Cost", (turn) => fixed(turn.cost, 3)),
            figure("Luck", (turn) => signed(turn.luck, 3)),
            text("Best", (turn) => <BestCell turn={turn} />),
            figure("Words", (turn) => `${whole(turn.before)} → ${whole(turn.after)}`),
            figure("Bits expected", (turn) => fixed(turn.bitsExpected)),
            figure("Bits gained", (turn) => fixed(turn.bitsGained)),
            text("Status", (turn) => STATUS_TEXT[turn.status]),
          ]}
        />
      )}
      <p>{gameSentences(speller, review).join(" ")}</p>
      {slips.length > 0 && (
        <ul>
          {slips.map((slip) => (
            <li>{slip}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
