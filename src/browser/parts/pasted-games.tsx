import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { History } from "../../analysis/review/review-games.ts";
import { csvOf } from "../../report/csv.ts";
import { Downloads } from "../../report/parts/download.tsx";
import { HistoryView } from "../../report/review/history-view.tsx";
import { reviewsTable } from "../../report/review/table.ts";
import { save } from "../files.ts";
import { useReply } from "../page.ts";
import { Message, Toggle, waiting } from "./controls.tsx";

function Reviewed({ history }: { history: History }): JSX.Element {
  const file = "reviews.csv";
  return (
    <>
      <HistoryView history={history} />
      <Downloads>
        <button type="button" onClick={() => save(file, csvOf(reviewsTable(history)))}>
          {file}
        </button>
      </Downloads>
    </>
  );
}

export function PastedGames(): JSX.Element {
  const [text, setText] = useState("");
  const [hard, setHard] = useState(false);
  const [asked, setAsked] = useState(false);
  const games = { name: "the pasted text", content: text };
  const mode = hard ? "hard" : "normal";
  const reply = useReply("review", asked ? { games, mode, benchmark: true } : null);
  const history = asked ? reply.value : undefined;
  const view = useMemo(() => history && <Reviewed history={history} />, [history]);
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
