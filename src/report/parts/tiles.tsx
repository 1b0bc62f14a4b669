import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Lexicon } from "../../game/lexicon.ts";
import type { Clue } from "../../game/pattern.ts";
import type { Speller } from "../../game/speller.ts";
import { isRightToLeft } from "../../game/spelling.ts";

export const COLOUR_NAMES: Readonly<Record<string, string>> = {
  G: "green",
  Y: "yellow",
  B: "grey",
};

export function directionOf(word: string): "rtl" | undefined {
  return isRightToLeft(word) ? "rtl" : undefined;
}

/** A word's tiles, or bare tiles where the guess is null. */
export function Tiles(props: {
  guess: string | null;
  pattern: string;
  large?: boolean;
}): JSX.Element {
  const { guess, pattern, large } = props;
  const { showTiles } = useSpeller();
  const letters = guess === null ? [] : showTiles(guess);
  const colours = [...pattern];
  const spoken = colours.map((colour, i) => `${letters[i] ?? ""} ${COLOUR_NAMES[colour]}`.trim());
  return (
    <span
      class={large ? "tiles large" : "tiles"}
      role="img"
      aria-label={spoken.join(", ")}
      dir={directionOf(guess ?? "")}
    >
      {colours.map((colour, i) => (
        <b class={colour}>{letters[i]}</b>
      ))}
    </span>
  );
}

export function Board(props: { clues: readonly Clue[]; caption: string }): JSX.Element {
  return (
    <figure class="board">
      <figcaption>{props.caption}</figcaption>
      {props.clues.map((clue) => (
        <Tiles {...clue} />
      ))}
    </figure>
  );
}

/** The clues of a game, from its guesses. The last is the answer. */
export function cluesOf(lexicon: Lexicon, path: readonly string[]): Clue[] {
  return path.map((guess) => ({ guess, pattern: lexicon.pattern(guess, path.at(-1)!) }));
}

export const SpellerContext = createContext<Speller>(null!);

export function useSpeller(): Speller {
  return useContext(SpellerContext);
}
