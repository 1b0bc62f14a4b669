import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useContext, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { InputError } from "../../game/input-error.ts";
import { Fold } from "../../report/parts/data-table.tsx";
import { IN_PAGE } from "../../report/wording.ts";
import { say } from "../../text/message.ts";
import { whole } from "../../text/prose.ts";
import { PageContext } from "../page.ts";
import { bound, Button, TextField, Toggle } from "../parts/controls.tsx";
import { ChoiceContext, type ListChoice, STORED_PAST } from "./choice.ts";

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
  const where = STORED_PAST.isKept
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
  const repeats = bound({ value: percent, onInput: (percent) => setEdits({ ...edits, percent }) });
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
            <input type="number" min={0} max={99} {...repeats} />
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
export function Switchable({ id, children }: RenderableProps<{ id: string }>): ComponentChildren {
  const choice = useContext(ChoiceContext);
  const [, redraw] = useReducer<number, unknown>((drawn) => drawn + 1, 0);
  useLayoutEffect(() => choice?.addEventListener("change", redraw), []);
  if (!choice) return children;
  const radio = (label: string, isDaily: boolean): JSX.Element => (
    <Toggle
      label={label}
      name={`${id}-list`}
      checked={choice.isDaily === isDaily}
      onChange={() => choice.choose(isDaily)}
    />
  );
  return (
    <>
      <div class="switch">
        {!choice.isFixed && (
          <div class="controls" role="radiogroup" aria-label="The list of answers">
            {radio("This report's list", false)}
            {radio("The daily puzzle", true)}
          </div>
        )}
        {choice.isDaily && <PastAnswersForm choice={choice} />}
      </div>
      <PageContext.Provider value={choice.page}>{children}</PageContext.Provider>
    </>
  );
}

/** For when the answer may be off the report's list. */
export function OfferDaily(): JSX.Element | null {
  const choice = useContext(ChoiceContext);
  if (!choice || choice.isDaily) return null;
  return (
    <p class="offer">
      Is this the daily puzzle?{" "}
      <Button onClick={() => choice.choose(true)}>Switch to its list</Button>
    </p>
  );
}
