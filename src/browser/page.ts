import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Lexicon } from "../game/lexicon.ts";
import { type Speller, spellerOf } from "../game/speller.ts";
import type { PageData } from "../report/page-data.ts";
import { type Input, type Name, type Output, WorkerClient } from "./worker-client.ts";
import type { Reply } from "./worker/index.ts";

/** What every part of the page shares. */
export interface Page extends PageData, Speller {
  readonly lexicon: Lexicon;
  /** For the table of openers and for reading text. A new question never stops it. */
  readonly worker: WorkerClient;
  /** Workers whose searches are over. Until they end, they are quicker than new ones. */
  readonly spare: WorkerClient[];
}

export function pageOf(data: PageData): Page {
  const lexicon = new Lexicon(data.lists);
  return { ...data, ...spellerOf(lexicon), lexicon, worker: new WorkerClient(data), spare: [] };
}

export const PageContext = createContext<Page>(null!);

export function usePage(): Page {
  return useContext(PageContext);
}

/** Whether searches should wait, as no one is looking. */
export const PausedContext = createContext(false);

const TOO_LARGE = "This report's lists are too large for exact search.";

/** A worker's answer, as it comes. A search is dropped when the input changes; null asks nothing. */
export function useReply<N extends Name>(
  name: N,
  input: Input<N> | null,
  on?: Page,
): Reply<Output<N>> {
  const own = usePage();
  const page = on ?? own;
  const searches = name !== "opener" && name !== "openers";
  const key = JSON.stringify(input);
  const [heard, hear] = useState<{ page: Page; key: string; reply: Reply<Output<N>> }>();
  // A hint can do without exact search.
  const refused = searches && name !== "hint" && !page.canSearch;
  const reply = heard?.key === key && heard.page === page ? heard.reply : { final: false };
  const isPaused = useContext(PausedContext);

  useLayoutEffect(() => {
    if (input === null || refused || isPaused || reply.final) return undefined;
    const listen = (reply: Reply<Output<N>>): void => hear({ page, key, reply });
    if (!searches) return page.worker.ask(name, input, listen);
    const client = page.spare.pop() ?? new WorkerClient(page);
    client.ask(name, input, listen);
    return () => void (client.isBusy ? client.stop() : page.spare.push(client));
  }, [page, key, isPaused]);

  return refused ? { final: true, error: TOO_LARGE } : reply;
}
