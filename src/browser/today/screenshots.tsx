// In today.html, a finished game from a screenshot is kept, and one that is under way takes the board.
import type { JSX } from "preact";
import type { Clue } from "../../game/pattern.ts";
import { dateIn } from "../../input/screenshot/picture.ts";
import type { Entry } from "../board/entry.ts";
import { cluesIn, type Game, localDate, today } from "../kept-games.ts";
import { usePage } from "../page.ts";
import { ScreenshotDialog } from "../screenshots/dialog.tsx";
import { addressOf, useToday } from "./context.ts";

export function Screenshots(): JSX.Element {
  const { lexicon } = usePage();
  const { board, games } = useToday();

  const dateOf = (clues: readonly Clue[], file: File, isAlone: boolean): string => {
    // The same date keeps a game from being counted twice.
    const words = String(clues.map(({ guess }) => guess));
    const twin = games.all.findLast(({ guesses }) => String(guesses) === words);
    if (twin) return twin.date ?? "";
    // Many files are often dated by the day that they were copied.
    return dateIn(file.name) ?? (isAlone ? localDate(Math.min(file.lastModified, Date.now())) : "");
  };
  /** Whether a game goes on from the one on the board, and so had its hints. */
  const followsBoard = (clues: readonly Clue[], played: string | null): boolean => {
    const { entry, kept, date } = board.state;
    const isSame = ({ guess, pattern }: Clue, i: number): boolean =>
      guess === clues[i]?.guess && pattern === clues[i].pattern;
    return kept === null && date === played && entry.clues.length > 0 && entry.clues.every(isSame);
  };

  const use = (finished: readonly Game[], unfinished: Entry | undefined): void => {
    const { named } = board.state.entry;
    const own = finished.find((game) => followsBoard(cluesIn(lexicon, game), game.date));
    const hinted = named.flatMap(([turn, word]) => (own?.guesses![turn] === word ? word : []));
    const { ids } = games.add(finished.map((game) => (game === own ? { ...game, hinted } : game)));
    const goesOn = unfinished && followsBoard(unfinished.clues, today());
    if (own || (unfinished && !goesOn)) board.clear();
    if (unfinished) board.set({ ...unfinished, named: goesOn ? named : [] });
    location.assign(unfinished ? "#today" : ids.length === 1 ? addressOf(ids[0]) : "#history");
  };
  return <ScreenshotDialog dateOf={dateOf} onUse={use} />;
}
