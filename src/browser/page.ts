import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Lexicon } from "../game/lexicon.ts";
import type { PageData } from "../report/page-data.ts";
import { type Input, type Name, type Output, WorkerClient } from "./worker-client.ts";
import type { Reply } from "./worker/index.ts";
import type { Setup } from "./worker/methods.ts";

/** What every part of the page shares. */
export interface Page extends PageData {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  /** The worker that keeps the table of openers. It is never stopped. */
  readonly openerWorker: WorkerClient;
}

export const PageContext = createContext<Page>(null!);

export function usePage(): Page {
  return useContext(PageContext);
}

const TOO_LARGE = "This report's lists are too large for exact search.";

/** A worker's answer, as it comes. A search is dropped when the input changes; null asks nothing. */
export function useReply<N extends Name>(name: N, input: Input<N> | null): Reply<Output<N>> {
  const { setup, openerWorker, canSearch } = usePage();
  const searches = name !== "opener" && name !== "openers";
  const client = useMemo(() => (searches ? new WorkerClient(setup) : openerWorker), []);
  const key = JSON.stringify(input);
  const [heard, hear] = useState<{ key: string; reply: Reply<Output<N>> } | null>(null);
  const refused = searches && !canSearch;

  useLayoutEffect(() => {
    if (input === null || refused) return undefined;
    const withdraw = client.ask(name, input, (reply) => hear({ key, reply }));
    return () => (searches && client.isBusy ? client.stop() : withdraw());
  }, [key]);
  useLayoutEffect(() => () => void (searches && client.stop()), []);

  if (refused) return { final: true, error: TOO_LARGE };
  return heard?.key === key ? heard.reply : { final: false };
}
