import type { BoardsStatus, Watcher } from "../engine/search/values.ts";

/** Names a stage of the work, and gives its listener. */
export type Progress = (stage: string) => Watcher<BoardsStatus>;

export const SILENT: Progress = () => () => {};

/** Turns so many equal steps into shares. */
export function counting(steps: number, tell: (done: number) => void): () => void {
  let done = 0;
  return () => tell(++done / steps);
}

/** For work that runs at once: the stages of each piece are passed on when the earlier pieces are done. */
export function stagesInTurn(
  progress: Progress,
): <T>(work: (own: Progress) => Promise<T>) => Promise<T> {
  const pieces: { stage?: string; tell?: ReturnType<Progress> }[] = [];
  return async (work) => {
    const piece: (typeof pieces)[number] = {};
    const announce = (): void => {
      if (pieces[0]?.stage) pieces[0].tell ??= progress(pieces[0].stage);
    };
    pieces.push(piece);
    const result = await work((stage) => {
      Object.assign(piece, { stage, tell: undefined });
      announce();
      return (...update) => piece.tell?.(...update);
    });
    pieces.splice(pieces.indexOf(piece), 1);
    announce();
    return result;
  };
}
