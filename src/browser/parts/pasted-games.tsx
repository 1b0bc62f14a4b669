import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { History } from "../../analysis/review/review-games.ts";
import { csvOf } from "../../report/csv.ts";
import { type Slots, SlotsContext } from "../../report/parts/slots.tsx";
import { HistoryView } from "../../report/review/history-view.tsx";
import { reviewsTable } from "../../report/review/table.ts";
import { LiveDrawing } from "../charts.tsx";
import { save } from "../files.ts";
import { useAnswer } from "../page.ts";
import { Message, Toggle, waiting } from "./controls.tsx";

function slotsFor(history: History): Slots {
  return {
    Drawing: LiveDrawing,
    Link: ({ path }): JSX.Element => (
      <button type="button" onClick={() => save(path, csvOf(reviewsTable(history)))}>
        {path.split("/").at(-1)}
      </button>
    ),
  };
}

export function PastedGames(): JSX.Element {
  const [text, setText] = useState("");
  const [hard, setHard] = useState(false);
  const [asked, setAsked] = useState(false);
  const reply = useAnswer("review", asked ? { games: text, mode: hard ? "hard" : "normal" } : null);
  const history = asked ? reply.value : undefined;
  const view = useMemo(
    () =>
      history && (
        <SlotsContext.Provider value={slotsFor(history)}>
          <HistoryView history={history} />
        </SlotsContext.Provider>
      ),
    [history],
  );
  return (
    <>
      <label class="field">
        Your games
        <textarea
          rows={5}
          value={text}
          spellcheck={false}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setAsked(false);
          }}
        />
      </label>
      <div class="controls">
        <button type="button" class="primary" onClick={() => setAsked(true)}>
          Review
        </button>
        <Toggle label="All in hard mode" checked={hard} onChange={setHard} />
      </div>
      <Message>{asked && (history ? "Your review is below." : waiting(reply))}</Message>
      {view}
    </>
  );
}
