import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Fold } from "../../report/parts/data-table.tsx";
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
  const { words, notes, ...past } = answers.typed;
  // Each part has a form of its own, which follows the others until it is edited.
  const [edits, setEdits] = useState<Edits>({});
  const [refusal, setRefusal] = useState<string | null>(null);
  const [kept, setKept] = useState("");
  const { text = past.text, percent = String(Math.round(100 * past.repeats)) } = edits;
  const { known = words } = edits;
  const where = answers.stored.isKept
    ? "They stay in this browser."
    : "This browser can't save them, so they last only until the page is closed or reloaded.";
  const apply = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      setKept(await answers.exclude({ text, repeats: Number(percent) / 100 }, known));
      // What was typed in the meantime stays.
      setEdits((now) => (now === edits ? {} : now));
      setRefusal(null);
    } catch (error) {
      setRefusal((error as Error).message);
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
          {refusal ?? [kept, ...notes].join(" ")}
        </p>
      </form>
    </Fold>
  );
}
