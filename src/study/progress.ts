import type { BestTry, Valued } from "../engine/search/valued.ts";

/** Names a stage of the work. What it gives back hears the share that is done, and the best so far. */
export type Progress = (stage: string) => (done: number, best?: Valued, bestTry?: BestTry) => void;

export const SILENT: Progress = () => () => {};

/** Turns so many equal steps into shares. */
export function counting(steps: number, tell: (done: number) => void): () => void {
  let done = 0;
  return () => tell(++done / steps);
}
