import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Lexicon } from "../game/lexicon.ts";
import { type Speller, spellerOf } from "../game/speller.ts";
import type { PageData } from "../report/page-data.ts";
import { type Input, type Name, type Output, WorkerClient } from "./worker-client.ts";
import type { Reply } from "./worker/index.ts";
import type { Setup } from "./worker/methods.ts";

/** What every part of the page shares. */
export interface Page extends PageData, Speller {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  /** The worker that keeps the table of openers. A new question never stops it. */
  readonly openerWorker: WorkerClient;
}

export function pageOf(data: PageData): Page {
  const { lists, tiles, maxGuesses } = data;
  const setup = { lists, tiles, maxGuesses };
  const lexicon = new Lexicon(lists);
  return { ...data, ...spellerOf(lexicon), lexicon, setup, openerWorker: new WorkerClient(setup) };
}

export const PageContext = createContext<Page>(null!);

export function usePage(): Page {
  return useContext(PageContext);
}

/** Whether searches should wait, as no one is looking. */
export const PausedContext = createContext(false);

const TOO_LARGE = "This report's lists are too large for exact search.";

/** A worker's answer, as it comes. A search is dropped when the input changes; null asks nothing. */
export function useReply<N extends Name>(name: N, input: Input<N> | null): Reply<Output<N>> {
  const { setup, openerWorker, canSearch } = usePage();
  const searches = name !== "opener" && name !== "openers";
  const client = useMemo(() => (searches ? new WorkerClient(setup) : openerWorker), [setup]);
  const key = JSON.stringify(input);
  const [heard, hear] = useState<{ setup: Setup; key: string; reply: Reply<Output<N>> }>();
  const refused = searches && !canSearch;
  const reply = heard?.key === key && heard.setup === setup ? heard.reply : { final: false };
  const isPaused = useContext(PausedContext);

  useLayoutEffect(() => {
    if (input === null || refused || isPaused || reply.final) return undefined;
    const withdraw = client.ask(name, input, (reply) => hear({ setup, key, reply }));
    return () => (searches && client.isBusy ? client.stop() : withdraw());
  }, [client, key, isPaused]);
  useLayoutEffect(() => () => void (searches && client.stop()), [client]);

  return refused ? { final: true, error: TOO_LARGE } : reply;
}
