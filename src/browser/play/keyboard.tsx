import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { alphabetical } from "../../game/spelling.ts";
import { alphabetOf, QWERTY } from "../../input/new-words.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { COLOUR_NAMES, directionOf } from "../../report/parts/tiles.tsx";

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

function coloursOf(lexicon: Lexicon, clues: readonly Clue[]): Map<string, string> {
  const colours = new Map<string, string>();
  for (const colour of "BYG") {
    for (const { guess, pattern } of clues) {
      Array.from(
        lexicon.letters(guess),
        (letter, i) => pattern[i] === colour && colours.set(letter, colour),
      );
    }
  }
  return colours;
}

/** `onKey` gets a letter, or "Enter" or "Backspace". */
export function Keyboard(props: {
  lexicon: Lexicon;
  clues: readonly Clue[];
  onKey: (key: string) => void;
}): JSX.Element {
  const { lexicon, clues, onKey } = props;
  const { capitals } = useSpeller();
  const rows = useMemo(() => rowsOf(lexicon), []);
  const colours = coloursOf(lexicon, clues);
  return (
    // A click leaves the focus alone, so that the Enter key goes on meaning "guess".
    <div
      class="keyboard"
      role="group"
      aria-label="Keyboard"
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((row) => (
        <div dir={directionOf(row[0])}>
          {row.map((letter) => {
            const colour = colours.get(letter);
            return (
              <button
                type="button"
                aria-label={capitals(letter) + (colour ? `, ${COLOUR_NAMES[colour]}` : "")}
                onClick={() => onKey(letter)}
              >
                <b class={colour}>{capitals(letter)}</b>
              </button>
            );
          })}
        </div>
      ))}
      <div class="wide">
        <button type="button" onClick={() => onKey("Backspace")}>
          <b>Delete</b>
        </button>
        <button type="button" onClick={() => onKey("Enter")}>
          <b>Enter</b>
        </button>
      </div>
    </div>
  );
}
