import type { JSX } from "preact";
import type { Words } from "../../game/lexicon.ts";
import { boardsLines, boardsVerdict } from "../../report/review/boards-sentences.ts";
import { TurnView } from "../../report/review/game-view.tsx";
import { usePage, useReply } from "../page.ts";
import { waiting } from "../parts/controls.tsx";

/** A game on several boards that is over: a verdict, and a line for each turn. */
export function BoardsReview({ answers, words }: { answers: Words; words: Words }): JSX.Element {
  const page = usePage();
  const reply = useReply("boardsReview", { boards: answers.length, answer: answers, words });
  const review = reply.value;
  if (!review)
    return (
      <p class="review" role="status">
        {waiting(reply)}
      </p>
    );
  return (
    <div class="review">
      <p class="review-verdict">{boardsVerdict(review)}</p>
      <ol class="review-turns">
        {boardsLines(page, review).map((line) => (
          <TurnView {...line}>
            <b class="review-guess">{page.show(line.turn.guess)}</b>
          </TurnView>
        ))}
      </ol>
      <p class="review-caption">
        The numbers are the words left on each board.
        {review.turns.some(({ status }) => status !== "proved") &&
          " The first turns are judged by sampled games."}
      </p>
    </div>
  );
}
