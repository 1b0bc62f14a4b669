/** Names a stage of the work, and gives back a function that hears what share of it is done. */
export type Progress = (stage: string) => (done: number) => void;

export const SILENT: Progress = () => () => {};

/** Turns so many equal steps into shares. */
export function counting(steps: number, report: (done: number) => void): () => void {
  let done = 0;
  return () => report(++done / steps);
}
