// The entry point of today.html.
import { TODAY } from "../../report/manifest.ts";
import { PastAnswers } from "../daily/past.ts";
import { Failure, fill, InPage, startPage } from "../start.tsx";
import { App } from "./app.tsx";
import { Board } from "./board.ts";
import { TodayContext } from "./context.ts";
import { Reviews } from "./reviews.ts";

const holder = document.getElementById("app")!;

async function start(): Promise<void> {
  const page = await startPage();
  const past = new PastAnswers(page);
  const { games } = past;
  const reviews = new Reviews(page.listId, holder.dataset.edition!);
  fill(
    holder,
    <InPage page={page}>
      <TodayContext.Provider value={{ past, games, reviews, board: new Board(page, games) }}>
        <App />
      </TodayContext.Provider>
    </InPage>,
  );
  // Its scope leaves the site's other pages alone. A page that was put there without it still works.
  if (location.protocol.startsWith("http"))
    navigator.serviceWorker?.register(TODAY.serviceWorker, { scope: "today" }).catch(() => {});
}

start().catch((error) => fill(holder, <Failure error={error} />));
