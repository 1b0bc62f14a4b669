import type { JSX } from "preact";
import type { Game } from "../../game/game.ts";
import type { Clue } from "../../game/pattern.ts";
import { tilesOf } from "../../game/spelling.ts";
import { directionOf, Tiles } from "../../report/parts/tiles.tsx";
import { usePage } from "../page.ts";

/** Empty rows drawn ahead, however high the guess limit is. */
const MAX_EMPTY = 8;

export function Grid(props: {
  game: Game;
  typed: string;
  /** This turn's refused guesses. Each new one shakes the row. */
  refusals: number;
  /** A game to show until the player begins. */
  example?: readonly Clue[];
}): JSX.Element {
  const { game, typed, refusals, example } = props;
  const { capitals } = usePage();
  const { answer, maxGuesses } = game;
  const clues = example ?? game.clues;
  const blanks = tilesOf(answer);
  const letters = tilesOf(typed);
  return (
    <div class="board grid">
      {clues.map((clue) => (
        <Tiles {...clue} large />
      ))}
      {Array.from({ length: Math.min(MAX_EMPTY, maxGuesses - clues.length) }, (_, row) => (
        <span
          key={row === 0 ? `shake ${refusals}` : row}
          class={row === 0 && refusals > 0 ? "tiles large shake" : "tiles large"}
          dir={directionOf(answer)}
          aria-hidden="true"
        >
          {blanks.map((_, i) => (
            <b>{row === 0 && capitals(letters[i] ?? "")}</b>
          ))}
        </span>
      ))}
    </div>
  );
}
