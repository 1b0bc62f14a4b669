// The board on which a player copies a game and asks for hints, in both pages.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { newWordNotices } from "../../input/new-words.ts";
import { guesses } from "../../text/prose.ts";
import { type Page, usePage } from "../page.ts";
import { Button, Toggle, WordField } from "../parts/controls.tsx";
import { ChooseScreenshots } from "../screenshots/choose.tsx";
import { choose, useSetting, usualMode } from "../settings.tsx";
import { Desk } from "./desk.tsx";
import * as entries from "./entry.ts";
import type { Entry } from "./entry.ts";
import { Grid } from "./grid.tsx";
import { HINT_STEPS, Hints } from "./hints.tsx";
import { type Listeners, useMoves } from "./moves.ts";

interface Props extends Listeners {
  /** Whether its game is in the history for good, so that only a new one can be begun. */
  readonly isLocked?: boolean;
  /** Is said in place of the usual remark. */
  readonly warning?: string | null;
  /** Is shown in place of an entry that has not been begun. */
  readonly example?: Entry;
  readonly hasField: boolean;
  readonly children?: ComponentChildren;
}

/** What to say when no hint has been asked for. */
function remarkOn(page: Page, entry: Entry, isLocked?: boolean): string {
  const { clues, typed, answer } = entry;
  const state = entries.stateOf(page, entry);
  if (state === "won") return `You won in ${guesses(clues.length)}.`;
  if (state === "lost") {
    if (answer !== null) return `Not this time. The answer was ${page.show(answer)}.`;
    if (isLocked) return "Not this time.";
    if (typed !== "") return `The answer was: ${page.show(typed)}`;
    return "That was your last guess. If it won, press “I got it”. If not, colour it and type the answer.";
  }
  if (typed !== "") return "Tap each tile until it has the colour that you got, and press Enter.";
  if (clues.length === 0)
    return "Type each guess, or add a screenshot above. Hints come only when you ask.";
  const [unknown] = newWordNotices(page.lexicon, [clues.at(-1)!.guess]);
  return (
    unknown ?? "Tap a tile to change its colour. Then type your next guess, or ask for a hint."
  );
}

function Action({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Button class="primary" onClick={onClick}>
      {children}
    </Button>
  );
}

/** `step` is how many hints have been asked for. */
export function HintButton({ step, onClick }: { step: number; onClick: () => void }): JSX.Element {
  const next = HINT_STEPS.at(step);
  return (
    <Action onClick={onClick}>
      {next ? (step > 0 ? "Next hint" : "Hint") : "Hide"} <small>{next ?? "the hints"}</small>
    </Action>
  );
}

export function Helper(props: Props): JSX.Element {
  const { entry, isLocked, warning, example, hasField, children } = props;
  const page = usePage();
  const moves = useMoves(props);
  const { objection, change, finish } = moves;
  /** The game that "New game" cleared, until the next is begun. */
  const [cleared, setCleared] = useState<Entry | null>(null);
  const isNextHard = useSetting("hard");

  const isBlank = entries.isBlank(entry);
  const shown = example ?? entry;
  const state = entries.stateOf(page, shown);
  const isPlaying = state === "playing";
  // A row is often entered first and coloured afterwards, so its colours are judged only when they are used.
  const isJudged =
    shown.step > 0 || !isPlaying || (shown.typed !== "" && entries.isColoured(shown));
  const miscoloured = isJudged ? entries.whyMiscoloured(page, shown) : null;
  const illegal = entries.whyNotHard(page, shown);
  const fault =
    objection?.text ??
    miscoloured ??
    (illegal && `${illegal} Check the colours, or untick Hard mode.`);

  const message = (): JSX.Element => {
    if (!fault && isPlaying && shown.step > 0)
      return <Hints {...shown} onName={example ? () => {} : moves.name} />;
    if (!fault && warning && entry.typed === "") return <p class="failure">{warning}</p>;
    return <p>{fault ?? remarkOn(page, entry, isLocked)}</p>;
  };
  const action = (): JSX.Element => {
    if (objection?.ifSo) return <Action onClick={() => finish(() => objection.ifSo!)}>Yes</Action>;
    if (miscoloured && entries.answerOf(entry) !== null)
      return (
        <Action onClick={() => finish((now) => entries.recoloured(page, now))}>
          Colour them for me
        </Action>
      );
    if (example)
      return (
        <p class="note">
          <b class="tag">Example</b> Type to begin.
        </p>
      );
    if (!isPlaying) return <Action onClick={moves.review}>Review</Action>;
    return <HintButton step={entry.step} onClick={moves.askHint} />;
  };

  const setMode = (isHard: boolean): void => {
    choose("hard", isHard);
    if (!isLocked) change((now) => ({ ...now, mode: usualMode() }));
  };
  const restart = (): void => {
    const next = isBlank ? cleared! : entries.newEntry(isLocked ? usualMode() : entry.mode);
    setCleared(isPlaying && !isBlank ? entry : null);
    change(() => next);
  };
  const canWin = isPlaying
    ? !isBlank
    : state === "lost" && !isLocked && entry.typed === "" && !entry.answer;
  const tools = (
    <>
      <Toggle
        label="Hard mode"
        checked={isLocked ? isNextHard : entry.mode === "hard"}
        onChange={setMode}
      />
      <ChooseScreenshots isIcon />
      <Button disabled={!canWin} onClick={moves.win}>
        I got it
      </Button>
      <Button class="restart" disabled={isBlank && !cleared} onClick={restart}>
        {isBlank && cleared ? "Undo" : "New game"}
      </Button>
    </>
  );
  const tap = (row: number, place: number): void =>
    change((now) => entries.withNextColour(page, example ?? now, row, place));
  const grid = (
    <Grid
      rows={shown.clues}
      typing={isPlaying ? entries.typedRow(page, shown) : undefined}
      refusals={objection?.times ?? 0}
      onTap={isLocked ? undefined : tap}
    />
  );
  const field = hasField && (
    <form class="controls" onSubmit={(event) => (event.preventDefault(), moves.press("Enter"))}>
      <WordField
        label={state === "lost" ? "The answer" : "A guess you played"}
        value={entry.typed}
        onInput={(typed) => change((now) => entries.withTyped(page, now, typed))}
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
      onKey={isLocked ? () => {} : moves.press}
    >
      {children}
    </Desk>
  );
}
