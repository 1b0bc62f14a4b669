import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { InputError } from "../../game/input-error.ts";
import { Fold } from "../../report/parts/data-table.tsx";
import { IN_PAGE } from "../../report/wording.ts";
import { say } from "../../text/message.ts";
import { whole } from "../../text/numbers.ts";
import { PageContext } from "../page.ts";
import { TextField } from "../parts/controls.tsx";
import { ChoiceContext, type ListChoice } from "./choice.ts";

interface Edits {
  readonly text?: string;
  readonly percent?: string;
  /** The past answers that there were when the text was first changed. */
  readonly known?: readonly string[];
}

function PastAnswersForm({ choice }: { choice: ListChoice }): JSX.Element {
  const { past, words, notes, page } = choice.daily;
  // Each part has a form of its own, which follows the others until it is edited.
  const [edits, setEdits] = useState<Edits>({});
  const [refusal, setRefusal] = useState<string | null>(null);
  const { text = past.text, percent = String(Math.round(100 * past.repeats)) } = edits;
  const { known = words } = edits;
  const where = choice.isKept
    ? "They stay in this browser."
    : "This browser can't save them, so they last only until the page is closed or reloaded.";
  const apply = (event: Event): void => {
    event.preventDefault();
    try {
      choice.exclude({ text, repeats: Number(percent) / 100 }, known);
      setEdits({});
      setRefusal(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(say(error, IN_PAGE));
    }
  };
  const size = page.lists.exclude?.length ?? 0;
  return (
    <Fold title={`Past answers${size > 0 ? ` (${whole(size)})` : ""}`}>
      <form onSubmit={apply}>
        <TextField
          label={`Past answers, as a list or as your own games. ${where}`}
          value={text}
          onInput={(text) => setEdits({ ...edits, text, known })}
        />
        <div class="controls">
          <label class="field">
            Chance of a repeat (%)
            <input
              type="number"
              min={0}
              max={99}
              value={percent}
              onInput={(event) => setEdits({ ...edits, percent: event.currentTarget.value })}
            />
          </label>
          <button type="submit">Rule them out</button>
        </div>
        <p class="note" aria-live="polite">
          {refusal ?? notes.map((note) => say(note, IN_PAGE)).join(" ")}
        </p>
      </form>
    </Fold>
  );
}

/** Puts the switch above a part, which then works on the list that is chosen. */
export function Switchable(props: {
  choice: ListChoice;
  name: string;
  children: ComponentChildren;
}): JSX.Element {
  const { choice, name, children } = props;
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  useLayoutEffect(() => choice.listen(redraw), []);
  return (
    <ChoiceContext.Provider value={choice}>
      <div class="switch">
        {!choice.isFixed && (
          <div class="controls" role="radiogroup" aria-label="The list of answers">
            {["This report's list", "The daily puzzle"].map((label, i) => (
              <label class="toggle">
                <input
                  type="radio"
                  name={`${name}-list`}
                  checked={choice.isDaily === (i === 1)}
                  onChange={() => choice.choose(i === 1)}
                />
                {label}
              </label>
            ))}
          </div>
        )}
        {choice.isDaily && <PastAnswersForm choice={choice} />}
      </div>
      <PageContext.Provider value={choice.page}>{children}</PageContext.Provider>
    </ChoiceContext.Provider>
  );
}

/** For when the answer may be off the report's list. */
export function OfferDaily(): JSX.Element | null {
  const choice = useContext(ChoiceContext);
  if (!choice || choice.isDaily) return null;
  return (
    <p class="offer">
      Is this the daily puzzle?{" "}
      <button type="button" onClick={() => choice.choose(true)}>
        Switch to its list
      </button>
    </p>
  );
}
