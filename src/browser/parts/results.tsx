import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_SMALL_LIST } from "../../engine/search/choices.ts";
import { PausedContext, usePage } from "../page.ts";

/**
 * An example's search waits until it is on screen. On a large list it also stops off screen, so as
 * not to keep a phone busy for nothing.
 */
export function WhileInView(props: {
  isExample: boolean;
  children: ComponentChildren;
}): JSX.Element {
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
    <div ref={holder}>
      <PausedContext.Provider value={props.isExample && !(isQuick ? wasSeen.current : isInView)}>
        {props.children}
      </PausedContext.Provider>
    </div>
  );
}

/** A tool's results. With a `note` they are an example. */
export function Results(props: { note: string | false; children: ComponentChildren }): JSX.Element {
  const { note, children } = props;
  return (
    <div class={note ? "sample" : undefined}>
      {note && (
        <p class="note">
          <b class="tag">Example</b> {note}
        </p>
      )}
      <WhileInView isExample={note !== false}>{children}</WhileInView>
    </div>
  );
}
