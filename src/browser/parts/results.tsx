import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { PausedContext, usePage } from "../page.ts";

/**
 * A tool's results. With a `note` they are an example, whose search waits until it is on screen.
 * On a large list that search also stops off screen, so as not to keep a phone busy for nothing.
 */
export function Results(props: { note: string | false; children: ComponentChildren }): JSX.Element {
  const { note, children } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  const isQuick = usePage().lexicon.answers.length <= MAX_SMALL_LIST;
  const wasSeen = useRef(false);
  wasSeen.current ||= isInView;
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
      <PausedContext.Provider value={note !== false && !(isQuick ? wasSeen.current : isInView)}>
        {children}
      </PausedContext.Provider>
    </div>
  );
}
