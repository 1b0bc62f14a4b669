// One screenshot beside the board that was read from it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { answerOf, recoloured, stateOf, whyMiscoloured, withNextColour } from "../board/entry.ts";
import { Row } from "../board/grid.tsx";
import { usePage } from "../page.ts";
import { bound, Button, WordField } from "../parts/controls.tsx";
import { type Draft, faultIn, withWords } from "./draft.ts";
import type { Shot } from "./shot.ts";

function Crop({ crop }: Pick<Shot, "crop">): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current!.getContext("2d")!.drawImage(crop, 0, 0), [crop]);
  const { width, height } = crop;
  return <canvas ref={canvas} {...{ width, height }} role="img" aria-label="Your picture" />;
}

export function Card(props: {
  shot: Shot;
  hasDate: boolean;
  onChange: (draft: Draft) => void;
}): JSX.Element {
  const { shot, hasDate, onChange } = props;
  const { reading, draft } = shot;
  const { entry, words, date } = draft;
  const page = usePage();
  const retype = (words: string): void => onChange(withWords(page, draft, reading.clues, words));
  const guesses = entry.clues.map(({ guess }) => guess);
  const offers = reading.rivals.flatMap((rivals, row) => {
    const all = [reading.clues[row].guess, ...rivals];
    const at = guesses.findIndex((guess) => all.includes(guess));
    const others = at < 0 ? [] : all.filter((word) => word !== guesses[at]);
    return others.map((word) => (
      <Button onClick={() => retype(guesses.with(at, word).map(page.capitals).join(" "))}>
        Row {at + 1} is {page.show(word)}
      </Button>
    ));
  });
  const canRecolour = answerOf(entry) !== null && whyMiscoloured(page, entry) !== null;
  return (
    <>
      <div class="beside">
        <div class="board">
          {entry.clues.map((clue, row) => (
            <Row
              clue={clue}
              look=""
              onTap={(place) =>
                onChange({ ...draft, entry: withNextColour(page, entry, row, place) })
              }
            />
          ))}
        </div>
        <Crop crop={shot.crop} />
      </div>
      {reading.doubts.map((doubt) => (
        <p class="doubt">{doubt}</p>
      ))}
      <div class="controls">{offers}</div>
      <WordField label="Correct the words" value={words} onInput={retype} />
      <p class="failure" role="status">
        {faultIn(page, draft)}
      </p>
      <div class="controls">
        {canRecolour && (
          <Button onClick={() => onChange({ ...draft, entry: recoloured(page, entry) })}>
            Colour them for me
          </Button>
        )}
        {hasDate && stateOf(page, entry) !== "playing" && (
          <label class="field">
            Played on
            <input
              type="date"
              {...bound({ value: date, onInput: (date) => onChange({ ...draft, date }) })}
            />
          </label>
        )}
      </div>
    </>
  );
}
