// The board on which a player copies a game and asks for hints, in both pages.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { lengthOf } from "../../game/spelling.ts";
import { newWordNotices, unknownTile } from "../../input/new-words.ts";
import { guesses } from "../../text/prose.ts";
import { usePage } from "../page.ts";
import { Button, Toggle, whyNoGuess, WordField } from "../parts/controls.tsx";
import { choose } from "../settings.tsx";
import { Desk } from "./desk.tsx";
import * as entries from "./entry.ts";
import type { Entry } from "./entry.ts";
import { Grid } from "./grid.tsx";
import { HINT_STEPS, Hints } from "./hints.tsx";

interface Props {
  readonly entry: Entry;
  readonly onChange: (entry: Entry) => void;
  /** Shows the review elsewhere. A tap on a tile never calls it, as that may only be passing green. */
  readonly onReview?: () => void;
  /** Is said before a game and after it. */
  readonly warning?: string | null;
  /** Is shown in place of an entry that has not been begun. */
  readonly example?: Entry;
  readonly hasField: boolean;
  readonly children?: ComponentChildren;
}

/** What to say when no hint has been asked for. */
function useRemark(entry: Entry): string {
  const page = usePage();
  const { lexicon, show } = page;
  const { clues, typed, answer } = entry;
  const state = entries.stateOf(page, entry);
  if (state === "won") return `You won in ${guesses(clues.length)}.`;
  if (state === "lost") {
    if (answer !== null) return `Not this time. The answer was ${show(answer)}.`;
    if (typed !== "") return `The answer was: ${show(typed)}`;
    return "That was your last guess. Set its colours, and if it missed, type the answer.";
  }
  const [unknown] = newWordNotices(
    lexicon,
    clues.slice(-1).map(({ guess }) => guess),
  );
  if (clues.length === 0 && typed === "")
    return "Play today's puzzle as usual, and type each guess here. Hints come only when you ask.";
  if (typed !== "") return "Tap each tile until it has the colour that you got, and press Enter.";
  return (
    unknown ?? "Tap a tile to change its colour. Then type your next guess, or ask for a hint."
  );
}

export function Helper(props: Props): JSX.Element {
  const { entry, onChange, onReview, warning, example, hasField, children } = props;
  const page = usePage();
  const { lexicon } = page;
  // Keys can come faster than the page is drawn, so they work on the newest entry, not the shown one.
  const newest = useRef(entry);
  newest.current = entry;
  const [refusal, refuse] = useState<{ text: string; times: number } | null>(null);
  /** The game that "New game" cleared, until the next is begun. */
  const [cleared, setCleared] = useState<Entry | null>(null);

  const change = (next: Entry): void => {
    refuse(null);
    onChange((newest.current = next));
  };
  /** Plays any typed word first. Null if that is refused. */
  const played = (): Entry | null => {
    const word = entries.wordIn(newest.current.typed);
    if (word === "" || entries.stateOf(page, newest.current) === "won") return newest.current;
    const text = whyNoGuess(lexicon, word);
    if (text) refuse((last) => ({ text, times: (last?.times ?? 0) + 1 }));
    return text ? null : entries.withGuess(page, newest.current);
  };
  const finish = (next: Entry | null): void => {
    if (next) change(next);
    if (next && entries.gameOf(page, next)?.answer) onReview?.();
  };
  const review = (): void => {
    const next = played();
    if (next) change(next);
    if (next && entries.gameOf(page, next)) onReview!();
  };
  const press = (key: string): void => {
    const now = newest.current;
    const typed = now.typed + key;
    if (key === "Enter") finish(played());
    else if (key === "Backspace") change(entries.withoutLast(now));
    else if (entries.answerOf(now) === null && lengthOf(entries.wordIn(typed)) <= lexicon.length) {
      if (unknownTile(lexicon, lexicon.spell(key)) === undefined)
        change(entries.withTyped(now, typed));
    }
  };
  const win = (): void => {
    const next = played();
    const last = next?.clues.at(-1);
    if (!next || !last) return;
    const green = { guess: last.guess, pattern: "G".repeat(lexicon.length) };
    finish(entries.withClues(next, next.clues.with(-1, green)));
  };
  const askHint = (): void => {
    const next = played();
    if (next) change({ ...next, step: (next.step + 1) % (HINT_STEPS.length + 1) });
  };
  const name = (word: string): void => {
    const { named, clues } = newest.current;
    onChange((newest.current = { ...newest.current, named: [...named, [clues.length, word]] }));
  };
  const startOver = (): void => {
    setCleared(state === "playing" ? entry : null);
    change(entries.newEntry(entry.mode));
  };
  const setMode = (isHard: boolean): void => {
    choose("hard", isHard);
    change({ ...entry, mode: isHard ? "hard" : "normal" });
  };

  const isBlank = entries.isBlank(entry);
  const isExample = example !== undefined;
  const shown = example ?? entry;
  const state = entries.stateOf(page, shown);
  const isPlaying = state === "playing";
  // A row is often entered first and coloured afterwards, so its colours are judged only when they are used.
  const isJudged = shown.step > 0 || !isPlaying;
  const miscoloured = isJudged ? entries.whyMiscoloured(page, shown) : null;
  const fault = refusal?.text ?? miscoloured ?? entries.whyNotHard(page, shown);
  const remark = useRemark(entry);

  const message = (): ComponentChildren => {
    if (fault) return <p>{fault}</p>;
    if (!isPlaying || shown.step === 0)
      return (
        <p>
          {remark} {(isBlank || !isPlaying) && warning && <span class="failure">{warning}</span>}
        </p>
      );
    return <Hints {...shown} onName={isExample ? () => {} : name} />;
  };
  const action = (): ComponentChildren => {
    if (miscoloured && entries.answerOf(entry) !== null)
      return (
        <Button onClick={() => finish(entries.recoloured(page, entry))}>Colour them for me</Button>
      );
    if (isExample)
      return (
        <p class="note">
          <b class="tag">Example</b> Type to begin.
        </p>
      );
    if (!isPlaying)
      return (
        onReview && (
          <Button class="primary" onClick={review}>
            Review
          </Button>
        )
      );
    const next = HINT_STEPS.at(entry.step);
    return (
      <Button class="primary" onClick={askHint}>
        {next ? (entry.step > 0 ? "Next hint" : "Hint") : "Hide"}{" "}
        <small>{next ?? "the hints"}</small>
      </Button>
    );
  };
  const tools = (
    <>
      <Toggle label="Hard mode" checked={entry.mode === "hard"} onChange={setMode} />
      <Button disabled={isBlank || state === "won"} onClick={win}>
        I got it
      </Button>
      {isBlank && cleared ? (
        <Button class="restart" onClick={() => (change(cleared), setCleared(null))}>
          Undo
        </Button>
      ) : (
        <Button class="restart" disabled={isBlank} onClick={startOver}>
          New game
        </Button>
      )}
    </>
  );
  const grid = (
    <Grid
      rows={isPlaying ? [...shown.clues, entries.typedRow(page, shown)] : shown.clues}
      refusals={isPlaying ? (refusal?.times ?? 0) : 0}
      onTap={(row, place) =>
        change(entries.withNextColour(page, example ?? newest.current, row, place))
      }
    />
  );
  const field = hasField && (
    <form class="controls" onSubmit={(event) => (event.preventDefault(), press("Enter"))}>
      <WordField
        label={state === "lost" ? "The answer" : "A guess you played"}
        value={entry.typed}
        onInput={(typed) => change(entries.withTyped(newest.current, typed))}
      />
      <button type="submit">Add</button>
    </form>
  );
  return (
    <Desk
      {...{ tools, grid, field }}
      message={message()}
      action={action()}
      clues={entry.clues}
      onKey={press}
    >
      {children}
    </Desk>
  );
}
