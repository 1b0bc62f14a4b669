import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Helper } from "../board/helper.tsx";
import { hasKeyboard } from "../board/keyboard.tsx";
import { usePast } from "../daily/past.ts";
import { today } from "../kept-games.ts";
import { PageContext, usePage } from "../page.ts";
import { useStorage } from "../storage.ts";
import { addressOf, useToday } from "./context.ts";
import { dayText } from "./days.ts";

const UNSAVED = "This browser can't save your games, so export them from History.";

export function PlayScreen(): JSX.Element {
  const whole = usePage();
  const { board, games, past } = useToday();
  useStorage(board.key);
  usePast(past);
  useLayoutEffect(() => board.wake(), []);
  const { entry, date, kept } = board.state;
  const isStale = date !== today() && entry.clues.length > 0 && kept === null;
  const stale = isStale
    ? `This game is from ${dayText(date)}. Finish it, or press “New game”.`
    : null;
  // Only hints need the list without its past answers, and that takes a moment to make.
  const page = entry.step > 0 ? past.pageAfter(games.all) : whole;
  return (
    <PageContext.Provider value={page}>
      <Helper
        entry={entry}
        onChange={(entry) => board.set(entry)}
        onReview={() => location.assign(addressOf(board.keep()))}
        warning={board.canSave && games.unsaved === 0 ? stale : UNSAVED}
        isLocked={board.isLocked}
        hasField={!hasKeyboard(whole.lexicon)}
      />
    </PageContext.Provider>
  );
}
