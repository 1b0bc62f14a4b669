// What both pages do first, and what they put around each part.
import { type ComponentChildren, type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { PAGE_DATA, type PageData } from "../report/page-data.ts";
import { SpellerContext } from "../report/parts/tiles.tsx";
import { messageOf } from "../text/quote.ts";
import { carried } from "./files.ts";
import { type Page, PageContext, pageOf } from "./page.ts";
import { keepReworded } from "./reword.ts";
import { followContrast } from "./settings.tsx";
import { ignoreEchoes } from "./steady.ts";
import { followOtherTabs } from "./storage.ts";

export async function startPage(): Promise<Page> {
  followOtherTabs();
  followContrast();
  ignoreEchoes();
  const data = JSON.parse(await (await carried(PAGE_DATA)!).text()) as PageData;
  const page = pageOf(data);
  keepReworded(page.reword);
  return page;
}

export function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <p class="failure" role="alert">
      This part couldn't run in this browser: {messageOf(error).replace(/\.$/, "")}. Try a newer
      one. The rest of the report can still be read.
    </p>
  );
}

/** A part that fails says so, and leaves the others working. */
export function InPage(props: { page: Page; children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary();
  return (
    <PageContext.Provider value={props.page}>
      <SpellerContext.Provider value={props.page}>
        {error ? <Failure error={error} /> : props.children}
      </SpellerContext.Provider>
    </PageContext.Provider>
  );
}

export function fill(holder: Element, content: JSX.Element): void {
  holder.replaceChildren();
  render(content, holder);
}
