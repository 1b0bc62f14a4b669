// "Play a round": the choice of a variant, above its board.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { usePage } from "../page.ts";
import { Stored, useStorage } from "../storage.ts";
import { Play } from "./play.tsx";
import { VariantRound } from "./variant-round.tsx";
import { offeredOn } from "./variants.ts";

const CHOICE_VERSION = 1;
/** It belongs to one tab, so that a reader's next visit starts with the usual game. */
const CHOICE = new Stored<{ id: string }>("guesswork:variant", CHOICE_VERSION, "sessionStorage");

export function PlayAnyVariant(): JSX.Element {
  const all = offeredOn(usePage());
  useStorage(CHOICE.key);
  const offered = all.find(({ id }) => id === CHOICE.read().id);
  // A link in the report's text may name a variant.
  useEffect(() => {
    for (const link of document.querySelectorAll<HTMLElement>("a[data-variant]"))
      link.addEventListener("click", () => CHOICE.write({ id: link.dataset.variant! }));
  }, []);
  return (
    <>
      <select
        class="variant"
        aria-label="Kind of round"
        value={offered?.id ?? ""}
        onChange={({ currentTarget }) => CHOICE.write({ id: currentTarget.value })}
      >
        <option value="">One board</option>
        {all.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
      </select>
      {offered ? <VariantRound key={offered.id} offered={offered} /> : <Play />}
    </>
  );
}
