import type { JSX } from "preact";
import type { GameReview, Turn } from "../../analysis/review/review-game.ts";
import { DataTable, figure, text } from "../parts/data-table.tsx";
import { Tiles } from "../parts/tiles.tsx";
import { fixed, show, signed, STATUS_TEXT, whole } from "../text.ts";
import { gameSentences, slipSentences } from "./sentences.ts";

/** One game, turn by turn. */
export function GameView({
  review,
  caption,
}: {
  review: GameReview;
  caption: string;
}): JSX.Element {
  const slips = slipSentences(review);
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
            text("Best", (turn) => show(turn.best)),
            figure("Words", (turn) => `${whole(turn.before)} → ${whole(turn.after)}`),
            figure("Bits expected", (turn) => fixed(turn.bitsExpected)),
            figure("Bits gained", (turn) => fixed(turn.bitsGained)),
            text("Status", (turn) => STATUS_TEXT[turn.status]),
          ]}
        />
      )}
      <p>{gameSentences(review).join(" ")}</p>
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
