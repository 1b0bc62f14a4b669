import { createContext, type FunctionComponent, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Chart, NamedChart } from "../charts/chart.ts";

export interface DrawingProps {
  /** It always has a claim. */
  readonly chart: NamedChart;
}

/** A chart is drawn, and offered as a file, one way when the report is written and another in the page. */
export const DrawingContext = createContext<FunctionComponent<DrawingProps>>(null!);

export function Figure(props: {
  chart: NamedChart;
  /** Names a chart that makes no claim. */
  about?: string;
  /** Whether the prose beside it already says how to read it. */
  explained?: boolean;
}): JSX.Element {
  const { chart, about = "", explained } = props;
  const Drawing = useContext(DrawingContext);
  return (
    <figure>
      {chart.claim && (
        <figcaption>
          {chart.claim} {chart.key && !explained && <span class="key">{chart.key}</span>}
        </figcaption>
      )}
      <Drawing chart={{ ...chart, claim: chart.claim || about }} />
    </figure>
  );
}

/** Makes a chart of the section that is being shown, from its id. */
export const ChartsContext = createContext<(id: string) => Chart | null>(null!);

/** One of the charts in a section's outputs. */
export function Plot({ id, explained }: { id: string; explained?: boolean }): JSX.Element | null {
  const chart = useContext(ChartsContext)(id);
  return chart && <Figure chart={{ ...chart, id }} explained={explained} />;
}
