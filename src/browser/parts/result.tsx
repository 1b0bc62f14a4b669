// A game that is over: its review, and the ways to pass it on.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Tiles } from "../../report/parts/tiles.tsx";
import { GameView } from "../../report/review/game-view.tsx";
import { shareText } from "../../report/review/share.ts";
import type { GameReview } from "../../study/review/review-game.ts";
import { cluesIn, type Game } from "../kept-games.ts";
import { usePage, useReply } from "../page.ts";
import { setting } from "../settings.tsx";
import type { Input } from "../worker-client.ts";
import type { Reply } from "../worker/index.ts";
import { Button, waiting } from "./controls.tsx";

/** The review's games have their places in this list, from 1, as their lines. */
export function reviewRequest(games: readonly Game[]): Input<"review"> {
  const played = games.map((game, i) => ({ ...game, player: null, line: i + 1 }));
  return { games: { games: played, leftOut: [], notes: [], gameNames: [] }, mode: "normal" };
}

export function useReview(game: Game): Reply<GameReview> {
  const reply = useReply("review", reviewRequest([game]));
  return { ...reply, value: reply.value?.games[0] };
}

interface Props {
  readonly game: Game;
  readonly review: Reply<GameReview>;
  /** An address that shows the game. */
  readonly link?: string | null;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** Until the review comes, the game itself stands in its place. */
export function ReviewSoFar({ game, review }: Props): JSX.Element {
  const clues = cluesIn(usePage().lexicon, game);
  if (review.value) return <GameView review={review.value} />;
  return (
    <div class="review">
      <p class="review-verdict">
        <b>{game.won ? `Won in ${game.length}` : "Lost"}.</b> {waiting(review)}
      </p>
      <ol class="review-turns">
        {clues.map((clue) => (
          <li>
            <Tiles {...clue} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Result({ game, review, link, children }: Props): JSX.Element {
  const { maxGuesses } = usePage();
  const [copied, setCopied] = useState<{ what: string; blocked?: string }>();
  const copy = async (what: string, text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ what });
    } catch {
      setCopied({ what, blocked: text });
    }
  };
  const copyResult = (): Promise<void> => {
    const { puzzle, won: solved, length, hard, patterns } = game;
    const bare = {
      puzzle,
      hinted: game.hinted,
      solved,
      unfinished: false,
      length,
      patterns: patterns ?? [],
      turns: [],
    };
    const text = shareText(review.value ?? { ...bare, mode: hard ? "hard" : "normal" }, maxGuesses);
    const contrasting = text.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦");
    return copy("Copied, with no letters in it.", setting("contrast") ? contrasting : text);
  };
  const status = review.value && !review.final ? "Checking these figures again…" : "";
  return (
    <div class="result" aria-busy={!review.final}>
      <div class="controls">
        {children}
        <Button onClick={copyResult}>Copy result</Button>
        {link && (
          <Button onClick={() => copy("Copied. The link warns before it shows the answer.", link)}>
            Copy link
          </Button>
        )}
      </div>
      <p class="note status" role="status">
        {copied?.blocked
          ? "The clipboard is blocked. Copy it from here:"
          : (copied?.what ?? status)}
      </p>
      {copied?.blocked && <pre>{copied.blocked}</pre>}
      <ReviewSoFar game={game} review={review} />
    </div>
  );
}

/** For a game that is not kept. */
export function Reviewed({ game }: { game: Game }): JSX.Element {
  return <Result game={game} review={useReview(game)} />;
}
