// What the page can ask of a worker. `tell` passes on the best answer so far.
import { bestOpeners } from "../../analysis/best-opener.ts";
import { type OpenerRow, rankOpeners } from "../../analysis/openers.ts";
import { type History, reviewGames } from "../../analysis/review/review-games.ts";
import { type Crew, localCrew } from "../../engine/crew.ts";
import { rankGuesses, type Ranking, type Valued, valueGuess } from "../../engine/solver.ts";
import { Lexicon } from "../../game/lexicon.ts";
import type { Mode } from "../../game/mode.ts";
import type { Clue } from "../../game/pattern.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import { type Position, positionAfter } from "../../game/position.ts";
import { alphabetical, normalise, useTurkicCapitals } from "../../game/spelling.ts";
import { readGames } from "../../input/games.ts";
import type { PageData } from "../../report/page-data.ts";

export type Briefing = Pick<PageData, "lists" | "maxGuesses" | "contenders">;

export interface Place {
  readonly mode: Mode;
  readonly clues: readonly Clue[];
}

export interface OpenerQuery {
  readonly text: string;
  readonly answersOnly: boolean;
  readonly by: keyof OpenerRow;
  readonly descending: boolean;
  readonly most: number;
}

export type Tell<T> = (soFar: T | undefined, done?: number) => void;

const MEMO_BYTES = 64 * 2 ** 20;

/** As long as the command line gives a review, and as long again for a single thread. */
const REVIEW_SECONDS = 20;

export class Questions {
  readonly #briefing: Briefing;
  readonly #lexicon: Lexicon;
  readonly #crew: Crew;
  #openers: Promise<OpenerRow[]> | undefined;
  #deadline = Infinity;

  constructor(briefing: Briefing) {
    this.#briefing = briefing;
    this.#lexicon = new Lexicon(briefing.lists);
    useTurkicCapitals(this.#lexicon.turkic);
    this.#crew = this.#crewFor(this.#lexicon);
  }

  async opener(word: string): Promise<OpenerRow> {
    return (await this.#ranked()).find(({ guess }) => guess === word)!;
  }

  async openers(query: OpenerQuery): Promise<{ rows: OpenerRow[]; matches: number }> {
    const { by, descending } = query;
    const key = (word: string): string => this.#lexicon.lettersOf(word).join("");
    const text = key(normalise(query.text.trim(), this.#lexicon.turkic));
    const order = (a: OpenerRow, b: OpenerRow): number =>
      by === "guess" ? alphabetical(a.guess, b.guess) : Number(a[by]) - Number(b[by]);
    const rows = (await this.#ranked())
      .filter(
        (row) => (row.isAnswer || !query.answersOnly) && (!text || key(row.guess).includes(text)),
      )
      .sort((a, b) => (descending ? order(b, a) : order(a, b)));
    return { rows: rows.slice(0, query.most), matches: rows.length };
  }

  value(guess: string, tell: Tell<Valued>): Promise<Valued> {
    const opening = this.#position({ mode: "normal", clues: [] });
    return valueGuess(this.#crew, opening, guess, ([best], done) => tell(best, done));
  }

  /** The best guess. Where no guess is sure to win in time, the best with no limit comes too. */
  async best(place: Place, tell: Tell<Ranking>): Promise<Ranking> {
    const position = this.#position(place);
    const { contenders } = this.#briefing;
    if (place.clues.length === 0 && contenders) {
      return bestOpeners(this.#crew, position, contenders, 1, (done) => tell(undefined, done));
    }
    const best = await this.#rank(position, undefined, tell);
    if (best.status !== "impossible") return best;
    const unlimited = await this.#rank({ ...position, turns: Infinity }, undefined, () => {});
    return { status: "impossible", ranking: unlimited.ranking };
  }

  async hopeOrSplit(
    place: Place,
    tell: Tell<{ hope?: Ranking; split?: Ranking }>,
  ): Promise<{ hope?: Ranking; split?: Ranking }> {
    const position = this.#position(place);
    const candidates = new Set(position.candidates);
    const both: { hope?: Ranking; split?: Ranking } = {};
    // Started together, so that each has a draft to show before either is proved.
    await Promise.all(
      (["hope", "split"] as const).map(async (side) => {
        const among = (word: string): boolean => candidates.has(word) === (side === "hope");
        both[side] = await this.#rank(position, among, (soFar) => {
          both[side] = soFar;
          tell(both);
        });
        tell(both);
      }),
    );
    return both;
  }

  async review(
    { games, mode }: { games: string | PlayedGame; mode: Mode },
    tell: Tell<History>,
  ): Promise<History> {
    const lexicon = this.#lexicon;
    const { maxGuesses } = this.#briefing;
    const pasted = typeof games === "string";
    const read = pasted
      ? readGames(games, { name: "the pasted text", lexicon, maxGuesses })
      : { games: [games], leftOut: [], notes: [] };
    const crewFor = (wide: Lexicon): Crew => (wide === lexicon ? this.#crew : this.#crewFor(wide));
    this.#deadline = Date.now() + 1000 * REVIEW_SECONDS;
    try {
      return await reviewGames(lexicon, crewFor, read, {
        mode,
        maxGuesses,
        benchmark: pasted,
        progress: () => (done) => tell(undefined, done),
      });
    } finally {
      this.#deadline = Infinity;
    }
  }

  #crewFor(lexicon: Lexicon): Crew {
    return localCrew(lexicon, () => Date.now() > this.#deadline, MEMO_BYTES);
  }

  #ranked(): Promise<OpenerRow[]> {
    return (this.#openers ??= rankOpeners(this.#crew));
  }

  #position({ mode, clues }: Place): Position {
    return positionAfter(this.#lexicon, clues, mode, this.#briefing.maxGuesses);
  }

  #rank(
    position: Position,
    among: ((word: string) => boolean) | undefined,
    tell: Tell<Ranking>,
  ): Promise<Ranking> {
    return rankGuesses(this.#crew, position, {
      among,
      watch: (ranking, done) =>
        tell({ status: ranking.length ? "best-found" : "unknown", ranking }, done),
    });
  }
}
