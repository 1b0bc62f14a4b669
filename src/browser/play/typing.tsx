// The guess that is being typed in a round of any variant, and why one is refused.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import type { Clue } from "../../game/pattern.ts";
import { accentedTwins } from "../../input/new-words.ts";
import { count } from "../../text/prose.ts";
import { takesKey, withoutLastTile, wordIn } from "../board/entry.ts";
import { type Page, usePage } from "../page.ts";
import { Button, WordField } from "../parts/controls.tsx";

interface Refusal {
  readonly text: string;
  /** Words that the player may have meant. */
  readonly offers: readonly string[];
}

interface Typed {
  /** Exactly as the field has it, since an input method goes wrong if its text is changed. */
  readonly typed: string;
  readonly refusals: number;
  readonly refusal: Refusal | null;
}

const MAX_OFFERS = 3;
const FRESH: Typed = { typed: "", refusals: 0, refusal: null };

/** Adds to the game's `reason`, as a user's own list lacks most real words and accents may count. */
function refusalOf(page: Page, typed: string, reason: string): Refusal {
  const { lexicon, ownDictionary, show } = page;
  const word = lexicon.spell(typed);
  if (lexicon.lengthOf(word) !== lexicon.length || lexicon.find(word) !== undefined)
    return { text: reason, offers: [] };
  const offers = accentedTwins(lexicon, word).slice(0, MAX_OFFERS);
  if (offers.length > 0)
    return { text: `${show(word)} is not on the list, where accents count.`, offers };
  const text = `${show(word)} may be a real word, but this game takes only the ${count(lexicon.guesses.length, "word")} on its own list.`;
  return { text: ownDictionary ? text : reason, offers };
}

interface Typing {
  /** Whether nothing has been typed yet. */
  readonly isFresh: boolean;
  readonly begun: Clue;
  readonly refusals: number;
  readonly field: JSX.Element;
  /** The refusal, if there is one, and otherwise this remark. */
  message(remark: ComponentChildren): JSX.Element;
  press(key: string): void;
  clear(): void;
}

/** `onGuess` hears of each guess that the round accepts. */
export function useTyping(round: Pick<Game, "state" | "guess">, onGuess: () => void): Typing {
  const page = usePage();
  const { lexicon } = page;
  // Keys can come faster than the page is drawn, so they work on the newest text, not the shown one.
  const newest = useRef(FRESH);
  const [shown, show] = useState(FRESH);
  const set = (next: Typed): void => show((newest.current = { ...next }));
  const type = (typed: string): void =>
    set(round.state === "playing" ? { ...newest.current, typed, refusal: null } : FRESH);
  const submit = (typed: string): void => {
    const result = round.guess(wordIn(typed));
    if (result.accepted) return (set(FRESH), onGuess());
    const refusal = refusalOf(page, wordIn(typed), result.reason);
    set({ typed, refusals: newest.current.refusals + 1, refusal });
  };
  const press = (key: string): void => {
    const { typed } = newest.current;
    if (round.state !== "playing") return;
    if (key === "Enter") submit(typed);
    else if (key === "Backspace") type(withoutLastTile(lexicon, typed));
    else if (takesKey(lexicon, typed, key)) type(typed + key);
  };

  const { typed, refusal, refusals } = shown;
  const tiles = lexicon.tilesOf(wordIn(typed));
  const extra = tiles.length > lexicon.length && ` A guess has ${lexicon.length} letters.`;
  return {
    isFresh: shown === FRESH,
    begun: { guess: tiles.slice(0, lexicon.length).join(""), pattern: "" },
    refusals,
    field: (
      <form class="controls" onSubmit={(event) => (event.preventDefault(), press("Enter"))}>
        <WordField label="Your guess" value={typed} onInput={type} />
      </form>
    ),
    message: (remark) => (
      <p>
        {refusal?.text ?? remark}
        {!refusal && extra}
        {refusal?.offers.map((word) => (
          <Button class="offered" onClick={() => submit(word)}>
            Play {page.show(word)}
          </Button>
        ))}
      </p>
    ),
    press,
    clear: () => set(FRESH),
  };
}
