// In today.html, a finished game from a screenshot is kept, and one that is under way takes the board.
import type { JSX } from "preact";
import type { Clue } from "../../game/pattern.ts";
import { dateIn } from "../../input/screenshot/picture.ts";
import type { Entry } from "../board/entry.ts";
import { type Game, localDate } from "../kept-games.ts";
import { ScreenshotDialog } from "../screenshots/dialog.tsx";
import { addressOf, useToday } from "./context.ts";

export function Screenshots(): JSX.Element {
  const { board, games } = useToday();

  const dateOf = (clues: readonly Clue[], file: File, isAlone: boolean): string => {
    // The same date keeps a game from being counted twice.
    const words = String(clues.map(({ guess }) => guess));
    const twin = games.all.findLast(({ guesses }) => String(guesses) === words);
    if (twin) return twin.date ?? "";
    // Many files are often dated by the day that they were copied.
    return dateIn(file.name) ?? (isAlone ? localDate(Math.min(file.lastModified, Date.now())) : "");
  };
  /** Whether these guesses go on from those on the board, and so had its hints. */
  const followsBoard = (guesses: readonly string[]): boolean => {
    const { entry, kept } = board.state;
    const isBegun = kept === null && entry.clues.length > 0;
    return isBegun && entry.clues.every(({ guess }, i) => guess === guesses[i]);
  };

  const use = (finished: readonly Game[], unfinished: Entry | undefined): void => {
    const { named } = board.state.entry;
    const own = finished.find(({ guesses }) => followsBoard(guesses!));
    const hinted = named.flatMap(([turn, word]) => (own?.guesses![turn] === word ? word : []));
    const { ids } = games.add(finished.map((game) => (game === own ? { ...game, hinted } : game)));
    const goesOn = unfinished && followsBoard(unfinished.clues.map(({ guess }) => guess));
    if (own || (unfinished && !goesOn)) board.clear();
    if (unfinished) board.set({ ...unfinished, named: goesOn ? named : [] });
    location.assign(unfinished ? "#today" : ids.length === 1 ? addressOf(ids[0]) : "#history");
  };
  return <ScreenshotDialog dateOf={dateOf} onUse={use} />;
}
