import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

type Area = RefObject<HTMLElement | null>;

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top < window.innerHeight && bottom > 0;
}

/** Lets a player just start typing: keys that nothing else wants go to the game, while it shows. */
export function useStrayKeys(area: Area, onKey: (key: string) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    document.addEventListener("keydown", (event) => {
      const { key } = event;
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || !isInView(area.current!)) return;
      if (target.matches("input[type=text], textarea, select")) return;
      if (target !== document.body && !area.current!.contains(target)) return;
      const isLetter = [...key].length === 1 && key !== " ";
      const isEnter = key === "Enter" && !target.matches("button, a, summary");
      // A dead key or an input method needs the field to compose in.
      const composes = key === "Dead" || key === "Process";
      if (!isLetter && !isEnter && !composes && key !== "Backspace") return;
      if (!composes) {
        event.preventDefault();
        latest.current(key);
      }
      area.current!.querySelector<HTMLElement>("input[type=text]")?.focus({ preventScroll: true });
    });
  }, []);
}
