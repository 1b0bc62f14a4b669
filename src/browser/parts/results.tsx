import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PausedContext } from "../page.ts";

/**
 * A tool's results. While they are those of its example, `note` says so, and they are searched for
 * only when on the screen: on a large list, that would keep a phone busy for nothing.
 */
export function Results(props: { note: string | false; children: ComponentChildren }): JSX.Element {
  const { note, children } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen.at(-1)!.isIntersecting));
    observer.observe(holder.current!.closest(".live")!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={holder} class={note ? "sample" : undefined}>
      {note && (
        <p class="note">
          <b class="tag">Example</b> {note}
        </p>
      )}
      <PausedContext.Provider value={note !== false && !isInView}>
        {children}
      </PausedContext.Provider>
    </div>
  );
}
