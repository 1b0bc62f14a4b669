// The second half of a double tap must not press whatever the first half put under the finger.
const DOUBLE_TAP_MILLISECONDS = 350;
const CONTROLS = "button, a, summary";

/** How far apart its two taps may land, in pixels. */
const SLIP = 24;

interface Tap {
  readonly control: Element;
  readonly text: string | null;
  readonly box: DOMRect;
  readonly event: MouseEvent;
}

/** Whether a tap is where the last one was, whose control has since gone or changed its label. */
function isEcho({ control, text, box, event: last }: Tap, event: MouseEvent): boolean {
  const { x, y, timeStamp, target } = event;
  const isDouble =
    timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(x - last.x, y - last.y) < SLIP;
  // A quick typist may hit two neighbouring keys as close together as that.
  const isInBox = x > box.left && x < box.right && y > box.top && y < box.bottom;
  return isDouble && isInBox && !(control.contains(target as Node) && control.textContent === text);
}

export function ignoreEchoes(): void {
  let last: Tap | null = null;
  const guard = (event: MouseEvent): void => {
    // A press from the keyboard or from a script has no place.
    if (event.detail === 0) return;
    if (last && isEcho(last, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = (event.target as Element).closest(CONTROLS);
      const box = control?.getBoundingClientRect();
      last = control && { control, text: control.textContent, box: box!, event };
    }
  };
  // The mouse's going down would give a field the focus, and raise a phone's keyboard.
  document.addEventListener("mousedown", guard, true);
  document.addEventListener("click", guard, true);
  document.addEventListener("input", () => (last = null), true);
  document.addEventListener("keydown", () => (last = null), true);
}
