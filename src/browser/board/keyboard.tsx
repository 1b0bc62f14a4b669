// The keys of a board: those drawn on the screen, and those typed outside its field.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keysFor } from "../../game/keyboards.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import { alphabetical } from "../../game/spelling.ts";
import { alphabetOf } from "../../input/new-words.ts";
import { COLOUR_NAMES, directionOf } from "../../report/parts/tiles.tsx";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";

const ROW_LENGTH = 10;
/** Enter and Delete are as wide as three letters together. */
const MAX_IN_LAST_ROW = ROW_LENGTH - 3;
/** Scripts with more letters than this are typed with the device's own keyboard. */
const MAX_KEYS = 120;

/** The dictionary's letters: in their usual places, if it has most of those keys. */
function rowsOf(lexicon: Lexicon): string[][] {
  if (!hasKeyboard(lexicon)) return [[]];
  const letters = alphabetOf(lexicon);
  const usual = keysFor(lexicon).map((row) => [...row]);
  const held = usual.flat().filter((letter) => letters.has(letter));
  const rows = held.length >= 0.75 * usual.flat().length ? usual : [];
  const rest = [...letters].filter((letter) => !rows.flat().includes(letter)).sort(alphabetical);
  const across = Math.ceil(rest.length / Math.ceil(rest.length / ROW_LENGTH));
  while (rest.length > 0) rows.push(rest.splice(0, across));
  return rows.at(-1)!.length > MAX_IN_LAST_ROW ? [...rows, []] : rows;
}

export function hasKeyboard(lexicon: Lexicon): boolean {
  return alphabetOf(lexicon).size <= MAX_KEYS;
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
  const rows = useMemo(() => rowsOf(lexicon), [lexicon]);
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
    <div class="keyboard" role="group" aria-label="Keyboard">
      {rows.slice(0, -1).map((row) => (
        <div dir={directionOf(row[0])}>{row.map(letterKey)}</div>
      ))}
      <div dir={directionOf(lexicon.answers[0])}>
        <Button class="wide" onClick={() => onKey("Enter")}>
          <b>Enter</b>
        </Button>
        {rows.at(-1)!.map(letterKey)}
        <Button class="wide" onClick={() => onKey("Backspace")}>
          <b>Delete</b>
        </Button>
      </div>
    </div>
  );
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top < window.innerHeight && bottom > 0;
}

/** Lets a player just start typing: keys that nothing else wants go to the game, while it shows. */
export function useStrayKeys(
  area: RefObject<HTMLElement | null>,
  onKey: (key: string) => void,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key } = event;
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || !isInView(area.current!)) return;
      if (target.matches("input[type=text], textarea, select")) return;
      if (!target.contains(area.current) && !area.current!.contains(target)) return;
      const isLetter = [...key].length === 1 && key !== " ";
      const isEnter = key === "Enter" && !target.matches("button, a, summary, [type=file]");
      // A dead key or an input method needs the field to compose in.
      const composes = key === "Dead" || key === "Process";
      if (!isLetter && !isEnter && !composes && key !== "Backspace") return;
      if (!composes) {
        event.preventDefault();
        latest.current(key);
      }
      const field = area.current!.querySelector<HTMLElement>("input[type=text]");
      (field ?? area.current!).focus({ preventScroll: true });
    };
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, []);
}
