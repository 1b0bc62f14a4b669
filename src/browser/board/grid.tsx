import type { JSX } from "preact";
import type { Clue } from "../../game/pattern.ts";
import { COLOUR_NAMES, directionOf, Tiles } from "../../report/parts/tiles.tsx";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";

/** Rows drawn from the start, however high the guess limit is. */
const FIRST_ROWS = 8;

interface RowProps {
  /** It may be only begun, and have no colours. */
  readonly clue: Clue;
  /** Further classes. */
  readonly look: string;
  readonly onTap?: (place: number) => void;
}

export function Row({ clue: { guess, pattern }, look, onTap }: RowProps): JSX.Element {
  const { lexicon, showTiles, show } = usePage();
  const letters = showTiles(guess);
  if (pattern && !onTap) return <Tiles guess={guess} pattern={pattern} large />;
  const spoken = pattern
    ? ({ role: "group", "aria-label": `The colours of ${show(guess)}` } as const)
    : { "aria-hidden": true };
  return (
    <span class={`tiles large ${look}`} dir={directionOf(lexicon.answers[0])} {...spoken}>
      {Array.from({ length: lexicon.length }, (_, i) =>
        pattern[i] ? (
          <Button
            aria-label={`Letter ${i + 1}, ${letters[i]}: ${COLOUR_NAMES[pattern[i]]}`}
            onClick={() => onTap!(i)}
          >
            <b class={pattern[i]}>{letters[i]}</b>
          </Button>
        ) : (
          <b>{letters[i]}</b>
        ),
      )}
    </span>
  );
}

/** Every row of a game, played or not, so that a guess moves nothing. */
export function Grid(props: {
  rows: readonly Clue[];
  /** The row after those. */
  typing?: Clue;
  /** This turn's refused guesses. Each new one shakes that row. */
  refusals: number;
  onTap?: (row: number, place: number) => void;
}): JSX.Element {
  const { typing, refusals, onTap } = props;
  const rows = typing ? [...props.rows, typing] : props.rows;
  const length = Math.max(rows.length, Math.min(FIRST_ROWS, usePage().maxGuesses));
  return (
    <div class="board grid" style={{ "--rows": length }}>
      {Array.from({ length }, (_, row) => {
        const isTyped = row === props.rows.length;
        const shakes = isTyped && refusals > 0;
        return (
          <Row
            key={shakes ? `shake ${refusals}` : row}
            clue={rows[row] ?? { guess: "", pattern: "" }}
            look={isTyped ? `typing${shakes ? " shake" : ""}` : ""}
            onTap={onTap && ((place) => onTap(row, place))}
          />
        );
      })}
    </div>
  );
}
