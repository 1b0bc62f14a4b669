import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Clue } from "../../game/pattern.ts";
import { Keyboard, useStrayKeys } from "./keyboard.tsx";

interface Props {
  readonly tools: ComponentChildren;
  readonly grid: JSX.Element;
  /** What there is to say, and the one button that goes with it. */
  readonly message: ComponentChildren;
  readonly action?: ComponentChildren;
  /** For the device's own keyboard. */
  readonly field?: ComponentChildren;
  /** They colour the keys. */
  readonly clues: readonly Clue[];
  readonly onKey: (key: string) => void;
  readonly children?: ComponentChildren;
}

/** A board and what goes around it. Each part has a place of its own size, so that nothing moves. */
export function Desk(props: Props): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  useStrayKeys(area, props.onKey);
  // After a tap on a button, the Enter key must go on meaning "guess".
  const keepKeys = (event: MouseEvent): void => {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    area.current!.focus({ preventScroll: true });
  };
  return (
    <div ref={area} class="round" tabIndex={-1} onMouseDown={keepKeys}>
      <div class="desk">
        <div class="controls">{props.tools}</div>
        {props.grid}
        <div class="panel">
          <div class="message" role="status" tabIndex={0}>
            <div>{props.message}</div>
          </div>
          {props.action}
        </div>
        <Keyboard clues={props.clues} onKey={props.onKey} />
        {props.field}
      </div>
      {props.children}
    </div>
  );
}
