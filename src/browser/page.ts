import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Lexicon } from "../game/lexicon.ts";
import type { PageData } from "../report/page-data.ts";
import { type Input, type Name, Oracle, type Output } from "./oracle.ts";
import type { Reply } from "./worker/index.ts";
import type { Briefing } from "./worker/questions.ts";

/** What every part of the page shares. */
export interface Page extends PageData {
  readonly lexicon: Lexicon;
  readonly briefing: Briefing;
  /** The worker that keeps the table of openers. It is never stopped. */
  readonly librarian: Oracle;
}

export const PageContext = createContext<Page>(null!);

export function usePage(): Page {
  return useContext(PageContext);
}

const TOO_LARGE = "This report's lists are too large for exact search.";

/** A worker's answer, as it comes. A search is dropped when the input changes; null asks nothing. */
export function useAnswer<N extends Name>(name: N, input: Input<N> | null): Reply<Output<N>> {
  const { briefing, librarian, canSearch } = usePage();
  const searches = name !== "opener" && name !== "openers";
  const oracle = useMemo(() => (searches ? new Oracle(briefing) : librarian), []);
  const key = JSON.stringify(input);
  const [heard, hear] = useState<{ key: string; reply: Reply<Output<N>> } | null>(null);
  const refused = searches && !canSearch;

  useLayoutEffect(() => {
    if (input === null || refused) return undefined;
    const withdraw = oracle.ask(name, input, (reply) => hear({ key, reply }));
    return () => (searches && oracle.isBusy ? oracle.stop() : withdraw());
  }, [key]);
  useLayoutEffect(() => () => void (searches && oracle.stop()), []);

  if (refused) return { final: true, error: TOO_LARGE };
  return heard?.key === key ? heard.reply : { final: false };
}
