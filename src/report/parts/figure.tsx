import { createContext, type FunctionComponent, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Chart } from "../charts/chart.ts";

export interface DrawingProps {
  readonly chart: Chart;
  /** For a screen reader. */
  readonly label: string;
}

/** A chart is drawn one way when the report is written, and another in the page. */
export const DrawingContext = createContext<FunctionComponent<DrawingProps>>(null!);

/** `about` names a chart that makes no claim. */
export function Figure({ chart, about }: { chart: Chart; about?: string }): JSX.Element {
  const Drawing = useContext(DrawingContext);
  return (
    <figure>
      {chart.claim && <figcaption>{chart.claim}</figcaption>}
      <Drawing chart={chart} label={`Chart. ${chart.claim || about}`} />
    </figure>
  );
}
