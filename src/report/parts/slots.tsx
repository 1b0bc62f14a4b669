// Figures and downloads are made one way when the report is written, and another in the page.
import { type ComponentChildren, createContext, type FunctionComponent, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Chart } from "../charts/chart.ts";

export interface Slots {
  readonly Drawing: FunctionComponent<{ chart: Chart }>;
  readonly Link: FunctionComponent<{ path: string }>;
}

export const SlotsContext = createContext<Slots>(null!);

export function Figure({ chart }: { chart: Chart }): JSX.Element {
  const { Drawing } = useContext(SlotsContext);
  return (
    <figure>
      <figcaption>{chart.claim}</figcaption>
      <Drawing chart={chart} />
    </figure>
  );
}

export function Download({ path }: { path: string }): JSX.Element {
  const { Link } = useContext(SlotsContext);
  return <Link path={path} />;
}

/** The CSV files behind a section, and any other files. */
export function Downloads({
  tables,
  files = [],
}: {
  tables: string[];
  files?: string[];
}): JSX.Element {
  return (
    <p class="downloads">
      <span>Download</span>
      {[...tables.map((name) => `csv/${name}.csv`), ...files].map((path) => (
        <Download path={path} />
      ))}
    </p>
  );
}

/** Where the page's script puts an interactive part. Without scripts it says what is missing. */
export function Live(props: {
  part: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="live" id={props.part} role="group" aria-labelledby={`${props.part}-title`}>
      <h3 id={`${props.part}-title`}>{props.title}</h3>
      <p class="note">{props.children}</p>
      <div data-part={props.part}>
        <noscript>
          This part needs scripts. The rest of the report reads whole without them.
        </noscript>
      </div>
    </div>
  );
}
