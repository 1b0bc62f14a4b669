import type { JSX } from "preact";
import { Tiles } from "../../report/parts/tiles.tsx";
import type { BucketRow } from "../../study/buckets.ts";
import { chance, count, whole } from "../../text/prose.ts";
import { usePage } from "../page.ts";
import { Button } from "./controls.tsx";

const MAX_BUCKETS = 500;

/** A bar chart of buckets, any of which can be picked. `scale` is the chance of a full bar. */
export function BucketPicker(props: {
  label: string;
  buckets: readonly BucketRow[];
  scale: number;
  picked?: string;
  onPick: (bucket: BucketRow) => void;
}): JSX.Element {
  const { label, buckets, scale, picked, onPick } = props;
  const { weights } = usePage().lexicon;
  const pickedAt = buckets.findIndex(({ pattern }) => pattern === picked);
  // One stop for Tab, and arrows within: there can be hundreds of buckets.
  const move = (event: KeyboardEvent): void => {
    const { nextElementSibling, previousElementSibling } = event.target as Element;
    const to = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
    if (!(to instanceof HTMLButtonElement)) return;
    event.preventDefault();
    to.focus();
  };
  return (
    <div
      class="picker"
      role="toolbar"
      aria-orientation="vertical"
      aria-label={label}
      onKeyDown={move}
    >
      {buckets.slice(0, MAX_BUCKETS).map((bucket, i) => (
        <Button
          tabIndex={i === Math.max(0, pickedAt) ? 0 : -1}
          aria-pressed={picked === undefined ? undefined : bucket.pattern === picked}
          onClick={() => onPick(bucket)}
        >
          <Tiles guess={bucket.guess} pattern={bucket.pattern} />
          <span class="bar">
            <i style={{ width: `${(100 * bucket.probability) / scale}%` }} />
          </span>
          <span class="size">{whole(bucket.count)}</span>
          {weights && <span class="size">{chance(bucket.probability)}</span>}
        </Button>
      ))}
      {buckets.length > MAX_BUCKETS && (
        <p class="note">And {count(buckets.length - MAX_BUCKETS, "smaller bucket")}.</p>
      )}
    </div>
  );
}
