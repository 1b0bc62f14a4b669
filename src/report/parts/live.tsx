import type { ComponentChildren, JSX } from "preact";

/** Each is an anchor in the page. `browser/main.tsx` has a component for each. */
export const PART_IDS = ["play", "opener-table", "opener", "position", "walk", "review"] as const;

export type PartId = (typeof PART_IDS)[number];

/** Where the page's script puts an interactive part. Without scripts it says what is missing. */
export function Live(props: {
  part: PartId;
  title: string;
  /** Stands in for the part in print, and where there are no scripts. */
  still?: JSX.Element;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="live" id={props.part} role="group" aria-labelledby={`${props.part}-title`}>
      <h3 id={`${props.part}-title`}>{props.title}</h3>
      <p class="note">{props.children}</p>
      <div data-part={props.part}>
        <noscript>
          This part needs scripts. The rest of the report reads whole without them.
        </noscript>
      </div>
      {props.still && <div class="still">{props.still}</div>}
    </div>
  );
}
