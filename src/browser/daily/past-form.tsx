import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../game/input-error.ts";
import { Fold } from "../../report/parts/data-table.tsx";
import { IN_PAGE } from "../../report/wording.ts";
import { say } from "../../text/message.ts";
import { whole } from "../../text/prose.ts";
import { bound, TextField } from "../parts/controls.tsx";
import { type PastAnswers, usePast } from "./past.ts";

interface Edits {
  readonly text?: string;
  readonly percent?: string;
  /** The past answers that there were when the text was first changed. */
  readonly known?: readonly string[];
}

export function PastAnswersForm({ answers }: { answers: PastAnswers }): JSX.Element {
  usePast(answers);
  const { past, words, notes } = answers.typed;
  // Each part has a form of its own, which follows the others until it is edited.
  const [edits, setEdits] = useState<Edits>({});
  const [refusal, setRefusal] = useState<string | null>(null);
  const { text = past.text, percent = String(Math.round(100 * past.repeats)) } = edits;
  const { known = words } = edits;
  const where = answers.stored.isKept
    ? "They stay in this browser."
    : "This browser can't save them, so they last only until the page is closed or reloaded.";
  const apply = (event: Event): void => {
    event.preventDefault();
    try {
      answers.exclude({ text, repeats: Number(percent) / 100 }, known);
      setEdits({});
      setRefusal(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(say(error, IN_PAGE));
    }
  };
  const repeats = bound({ value: percent, onInput: (percent) => setEdits({ ...edits, percent }) });
  const own = answers.games.all.flatMap(({ answer }) => answer ?? []);
  const size = new Set([...words, ...own]).size;
  return (
    <Fold title={`Past answers${size > 0 ? ` (${whole(size)})` : ""}`}>
      <form onSubmit={apply}>
        {own.length > 0 && <p class="note">The answers of your saved games count too.</p>}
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
