// The reviews of kept games. They take seconds to make, so the latest are stored too.
import { useLayoutEffect } from "preact/hooks";
import { IN_PAGE } from "../../report/wording.ts";
import type { GameReview } from "../../study/review/review-game.ts";
import { say } from "../../text/message.ts";
import { usePast } from "../daily/past.ts";
import type { KeptGame } from "../kept-games.ts";
import { useReply } from "../page.ts";
import { reviewRequest } from "../parts/result.tsx";
import { Stored, useStorage, watch } from "../storage.ts";
import type { Reply } from "../worker/index.ts";
import { useToday } from "./context.ts";

const REVIEWS_VERSION = 1;

/** So many of the latest games are reviewed together. More would crowd the games out of storage. */
export const MAX_REVIEWED = 200;

type Review = Reply<GameReview>;

interface Saved {
  /** Names the program and the lists that made them. Another edition makes its own. */
  readonly edition: string;
  /** The latest made come last. */
  readonly reviews: readonly (readonly [game: string, review: Review])[];
}

/** Changes when the game is corrected. */
function keyOf({ date, puzzle, hard, guesses, patterns, answer, hinted, id }: KeptGame): string {
  return [id, date, puzzle, hard, guesses, patterns, answer, hinted].join(" ");
}

export class Reviews {
  readonly stored: Stored<Saved>;
  readonly #edition: string;
  #known: Map<string, Review> | undefined;

  constructor(listId: string, edition: string) {
    this.stored = new Stored(`guesswork:reviews:${listId}`, REVIEWS_VERSION);
    this.#edition = edition;
    watch(this.stored.key, () => (this.#known = undefined));
  }

  get #all(): Map<string, Review> {
    if (this.#known) return this.#known;
    const { edition, reviews } = this.stored.read();
    return (this.#known = new Map(edition === this.#edition ? reviews : []));
  }

  of(game: KeptGame): Review | undefined {
    return this.#all.get(keyOf(game));
  }

  save(made: readonly (readonly [KeptGame, Review])[]): void {
    const fresh = new Map(made.map(([game, review]) => [keyOf(game), review]));
    const others = [...this.#all].filter(([key]) => !fresh.has(key));
    const reviews = [...others, ...fresh].slice(-1.5 * MAX_REVIEWED);
    this.stored.write({ edition: this.#edition, reviews });
  }
}

/** A review for each game, as far as it has got. The games are in order. */
export function useReviews(wanted: readonly KeptGame[]): Review[] {
  const { reviews, past, games } = useToday();
  usePast(past);
  useStorage(reviews.stored.key);
  const pending = wanted.filter((game) => !reviews.of(game)?.final);
  // A game's own answer, and those of later games, could still come up when it was played.
  const earlier = games.all.slice(
    0,
    games.all.findIndex(({ id }) => id === pending[0]?.id),
  );
  const page = past.pageAfter(pending.length > 0 ? earlier : []);
  const reply = useReply("review", pending.length > 0 ? reviewRequest(pending) : null, page);
  const { value: history, final } = reply;
  useLayoutEffect(() => {
    if (!history) return;
    reviews.save([
      ...history.games.map((value) => [pending[value.line - 1], { value, final }] as const),
      ...history.leftOut.map(
        ({ line, reason }) => [pending[line - 1], { error: say(reason, IN_PAGE), final }] as const,
      ),
    ]);
  }, [history, final]);
  return wanted.map((game) => reviews.of(game) ?? { ...reply, value: undefined });
}
