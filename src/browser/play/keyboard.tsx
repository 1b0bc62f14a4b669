import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { alphabetical } from "../../game/spelling.ts";
import { alphabetOf, QWERTY } from "../../input/new-words.ts";
import { COLOUR_NAMES, directionOf } from "../../report/parts/tiles.tsx";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";

const ROW_LENGTH = 10;
/** Scripts with more letters than this are typed with the device's own keyboard. */
const MAX_KEYS = 120;

/** The dictionary's letters: where they are mostly a to z, in their usual places. */
function rowsOf(lexicon: Lexicon): string[][] {
  const letters = alphabetOf(lexicon);
  if (letters.size > MAX_KEYS) return [];
  const usual = QWERTY.map((row) => [...row].filter((letter) => letters.has(letter)));
  const rows = usual.flat().length >= 20 ? usual : [];
  const rest = [...letters].filter((letter) => !rows.flat().includes(letter)).sort(alphabetical);
  const across = Math.ceil(rest.length / Math.ceil(rest.length / ROW_LENGTH));
  while (rest.length > 0) rows.push(rest.splice(0, across));
  return rows;
}

/** The best colour that a letter has had, if it has been played. */
function colourOf(lexicon: Lexicon, clues: readonly Clue[], letter: string): string | undefined {
  const had = clues.flatMap(({ guess, pattern }) =>
    [...pattern].filter((_, i) => lexicon.letters(guess)[i] === letter),
  );
  return [..."GYB"].find((colour) => had.includes(colour));
}

/** `onKey` gets a letter, or "Enter" or "Backspace". */
export function Keyboard(props: {
  clues: readonly Clue[];
  onKey: (key: string) => void;
}): JSX.Element {
  const { clues, onKey } = props;
  const { lexicon, capitals } = usePage();
  const rows = useMemo(() => rowsOf(lexicon), []);
  const letterKey = (letter: string): JSX.Element => {
    const colour = colourOf(lexicon, clues, letter);
    const label = capitals(letter) + (colour ? `, ${COLOUR_NAMES[colour]}` : "");
    return (
      <Button aria-label={label} onClick={() => onKey(letter)}>
        <b class={colour}>{capitals(letter)}</b>
      </Button>
    );
  };
  return (
    // A click leaves the focus alone, so that the Enter key goes on meaning "guess".
    <div
      class="keyboard"
      role="group"
      aria-label="Keyboard"
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((row) => (
        <div dir={directionOf(row[0])}>{row.map(letterKey)}</div>
      ))}
      <div class="wide">
        <Button onClick={() => onKey("Backspace")}>
          <b>Delete</b>
        </Button>
        <Button onClick={() => onKey("Enter")}>
          <b>Enter</b>
        </Button>
      </div>
    </div>
  );
}
