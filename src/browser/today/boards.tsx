// The screen on which a player copies a game on several boards, and asks for hints.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { newWordNotices } from "../../input/new-words.ts";
import { count, guesses } from "../../text/prose.ts";
import { Desk } from "../board/desk.tsx";
import * as one from "../board/entry.ts";
import type { Entry } from "../board/entry.ts";
import { Row } from "../board/grid.tsx";
import { HintButton } from "../board/helper.tsx";
import { HINT_STEPS } from "../board/hints.tsx";
import { hasKeyboard } from "../board/keyboard.tsx";
import * as all from "../boards/entries.ts";
import { Grids } from "../boards/grids.tsx";
import { BoardsHints } from "../boards/hints.tsx";
import { BoardsReview } from "../boards/review.tsx";
import { today } from "../kept-games.ts";
import { type Page, usePage } from "../page.ts";
import { Button, whyNoGuess, WordField } from "../parts/controls.tsx";
import { useStorage } from "../storage.ts";
import { dayText } from "./days.ts";

/** A game that was over, or not begun, on an earlier day is cleared. */
function gameNow(rules: Page, boards: number): { entries: readonly Entry[]; date: string } {
  const saved = all.savedBoards(rules, boards);
  const isUnderWay =
    saved?.entries[0].clues.length && all.stateOf(rules, saved.entries) === "playing";
  const isCurrent = saved && (saved.date === today() || isUnderWay);
  return isCurrent ? saved : { entries: all.blankBoards(boards), date: today() };
}

function remarkOn(rules: Page, entries: readonly Entry[], date: string): string {
  const [{ clues, typed }] = entries;
  const state = all.stateOf(rules, entries);
  if (state === "won") return `You won in ${guesses(all.cluesOf(entries).length)}.`;
  const solved = `${entries.filter(all.answerOn).length} of ${count(entries.length, "board")}`;
  if (state === "lost") return `That was your last guess, and you solved ${solved}.`;
  if (typed !== "")
    return "Tap each tile that was not grey, or ✓ if it solved a board. Then press Enter.";
  if (clues.length === 0)
    return "Type each guess of your Dordle, Quordle or Octordle. Hints come only when you ask.";
  if (date !== today())
    return `This game is from ${dayText(date)}. Finish it, or press “New game”.`;
  const [unknown] = newWordNotices(rules.lexicon, [clues.at(-1)!.guess]);
  return (
    unknown ??
    `${guesses(rules.maxGuesses - clues.length)} left. Type the next, or ask for a hint. To mend a row, tap its word.`
  );
}

function Copying({ boards }: { boards: number }): JSX.Element {
  const page = usePage();
  const rules = useMemo(() => all.rulesFor(page, boards), [page]);
  const { lexicon, show } = rules;
  // It is read afresh for each key, so quick keys and other tabs all work on the newest game.
  useStorage(all.storedBoards(page, boards).key);
  const { entries, date } = gameNow(rules, boards);
  const [{ typed, step, clues: rows }] = entries;
  const [objection, setObjection] = useState<{ text: string; times: number } | null>(null);
  const [picked, pick] = useState<number | null>(null);
  const [cleared, setCleared] = useState<readonly Entry[] | null>(null);
  const [isReviewed, setReviewed] = useState(false);
  const review = useRef<HTMLDivElement>(null);

  const change = (each: (entry: Entry, board: number) => Entry): void => {
    const now = gameNow(rules, boards);
    setObjection(null);
    setReviewed(false);
    all.saveBoards(
      page,
      now.entries.map(each),
      now.entries[0].clues.length > 0 ? now.date : today(),
    );
  };
  /** Plays any typed word, and says whether that went well. */
  const enter = (): boolean => {
    const word = one.wordIn(gameNow(rules, boards).entries[0].typed);
    const text = word && whyNoGuess(lexicon, word);
    if (text) setObjection((last) => ({ text, times: (last?.times ?? 0) + 1 }));
    else if (word) change((entry) => one.withGuess(rules, entry));
    return !text;
  };
  const type = (text: (typed: string) => string): void => {
    if (all.stateOf(rules, gameNow(rules, boards).entries) === "playing")
      change((entry) => one.withTyped(rules, entry, text(entry.typed)));
  };
  const press = (key: string): void => {
    pick(null);
    if (key === "Enter") enter();
    else if (key === "Backspace") change((entry) => one.withoutLast(rules, entry));
    else type((now) => (one.takesKey(lexicon, now, key) ? now + key : now));
  };
  const onOne = (board: number, step: (entry: Entry) => Entry): void =>
    change((entry, i) => ({ ...(i === board ? step(entry) : entry), step: 0 }));

  const state = all.stateOf(rules, entries);
  const clues = all.cluesOf(entries);
  const isBlank = one.isBlank(entries[0]);
  /** The row that can be coloured. The last guess stays so until the next is begun. */
  const row = Math.min(picked ?? Infinity, rows.length - Number(typed === "" && rows.length > 0));
  const isTyped = row === rows.length;
  const last = (board: number): JSX.Element => {
    const entry = entries[board];
    const own = all.rowsOf(entry);
    const answer = all.answerOn(entry);
    if (answer !== undefined && own.length <= row) return <p class="solved">✓ {show(answer)}</p>;
    const clue = isTyped ? one.typedRow(rules, entry) : own[row];
    const isWon = clue.pattern === "G".repeat(lexicon.length);
    return (
      <>
        <Row
          key={objection?.times}
          clue={clue}
          look={isTyped ? `typing${objection ? " shake" : ""}` : ""}
          onTap={(place) => onOne(board, (now) => one.withNextColour(rules, now, row, place))}
        />
        <Button
          aria-label={`This ${isWon ? "did not solve" : "solved"} board ${board + 1}`}
          disabled={clue.pattern.length < lexicon.length}
          onClick={() => onOne(board, (now) => all.withRowWon(rules, now, row))}
        >
          {isWon ? "✕" : "✓"}
        </Button>
      </>
    );
  };
  const grid = (
    <Grids look="copied" rows={entries.map((entry) => all.rowsOf(entry).slice(0, row))} last={last}>
      <div class="turns" role="group" aria-label="Your guesses">
        <div>
          {rows.map(({ guess }, turn) => (
            <Button aria-pressed={turn === row} onClick={() => pick(turn)}>
              {show(guess)}
            </Button>
          ))}
        </div>
      </div>
    </Grids>
  );

  const wrong = step > 0 || state !== "playing" ? all.whyWrong(rules, entries) : null;
  const fault = objection?.text ?? wrong;
  const message =
    !fault && state === "playing" && step > 0 ? (
      <BoardsHints key={JSON.stringify(clues)} {...{ boards, clues, step }} />
    ) : (
      <p>{fault ?? remarkOn(rules, entries, date)}</p>
    );
  const askHint = (): void => {
    if (enter())
      change((entry) => ({ ...entry, step: (entry.step + 1) % (HINT_STEPS.length + 1) }));
  };
  const showReview = (): void => {
    setReviewed(true);
    requestAnimationFrame(() => review.current?.scrollIntoView());
  };
  const canReview = state === "won" && !wrong;
  const action =
    state === "playing" ? (
      <HintButton step={step} onClick={askHint} />
    ) : (
      canReview && (
        <Button class="primary" onClick={showReview}>
          Review
        </Button>
      )
    );
  const restart = (): void => {
    pick(null);
    setCleared(isBlank ? null : entries);
    change((_, board) => (isBlank ? cleared! : all.blankBoards(boards))[board]);
  };
  const tools = (
    <>
      <nav class="counts" aria-label="Number of boards">
        {all.countsFor(page).map((each) => (
          <a
            href={`#boards=${each}`}
            aria-label={`${each} boards`}
            aria-current={each === boards || undefined}
          >
            {each}
          </a>
        ))}
      </nav>
      <span aria-hidden="true">boards</span>
      <Button class="restart" disabled={isBlank && !cleared} onClick={restart}>
        {isBlank && cleared ? "Undo" : "New game"}
      </Button>
    </>
  );
  const field = !hasKeyboard(lexicon) && (
    <form class="controls" onSubmit={(event) => (event.preventDefault(), press("Enter"))}>
      <WordField label="A guess you played" value={typed} onInput={(text) => type(() => text)} />
      <button type="submit">Add</button>
    </form>
  );
  const keys = entries.flatMap((entry) => (all.answerOn(entry) ? [] : entry.clues));
  return (
    <Desk {...{ tools, grid, field, message, action }} clues={keys} onKey={press}>
      {isReviewed && canReview && (
        <div ref={review} class="below">
          <BoardsReview
            answers={entries.map((entry) => all.answerOn(entry)!)}
            words={clues.map(({ guess }) => guess)}
          />
        </div>
      )}
    </Desk>
  );
}

/** With no number that it offers, it shows the game that was last begun, or else four boards. */
export function BoardsScreen({ asked }: { asked: number }): JSX.Element {
  const page = usePage();
  const counts = all.countsFor(page);
  const [usual] = useState(() => {
    const dateOf = (boards: number): string => all.storedBoards(page, boards).read().date ?? "";
    const begun = counts.filter(dateOf).sort((a, b) => String(dateOf(b)).localeCompare(dateOf(a)));
    return begun[0] ?? counts[1] ?? counts[0];
  });
  if (counts.length === 0) return <p>This list has too few answers for several boards.</p>;
  return <Copying boards={counts.includes(asked) ? asked : usual} />;
}
