import type { JSX } from "preact";
import type { Clue } from "../../game/pattern.ts";
import { tilesOf } from "../../game/spelling.ts";
import { COLOUR_NAMES, directionOf, Tiles } from "../../report/parts/tiles.tsx";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";

/** Rows drawn from the start, however high the guess limit is. */
const FIRST_ROWS = 8;

interface RowProps {
  /** It may be only begun, and have no colours. */
  readonly clue: Clue;
  readonly shakes: boolean;
  readonly onTap?: (place: number) => void;
}

function Row({ clue: { guess, pattern }, shakes, onTap }: RowProps): JSX.Element {
  const { lexicon, capitals, show } = usePage();
  const letters = tilesOf(guess).map(capitals);
  if (pattern && !onTap) return <Tiles guess={guess} pattern={pattern} large />;
  const spoken = pattern
    ? ({ role: "group", "aria-label": `The colours of ${show(guess)}` } as const)
    : { "aria-hidden": true };
  return (
    <span
      class={`tiles large${shakes ? " shake" : ""}`}
      dir={directionOf(lexicon.answers[0])}
      {...spoken}
    >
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
  /** The last may be the one that is being typed. */
  rows: readonly Clue[];
  /** This turn's refused guesses. Each new one shakes the last row. */
  refusals: number;
  onTap?: (row: number, place: number) => void;
}): JSX.Element {
  const { rows, refusals, onTap } = props;
  const length = Math.max(rows.length, Math.min(FIRST_ROWS, usePage().maxGuesses));
  return (
    <div class="board grid" style={{ "--rows": length }}>
      {Array.from({ length }, (_, row) => {
        const shakes = refusals > 0 && row === rows.length - 1;
        return (
          <Row
            key={shakes ? `shake ${refusals}` : row}
            clue={rows[row] ?? { guess: "", pattern: "" }}
            shakes={shakes}
            onTap={onTap && ((place) => onTap(row, place))}
          />
        );
      })}
    </div>
  );
}
