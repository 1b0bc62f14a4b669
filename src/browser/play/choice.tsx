// "Play a round": the choice of a variant, above its board.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { usePage } from "../page.ts";
import { Select } from "../parts/controls.tsx";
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
      <div class="controls variant">
        <Select
          label="Game"
          value={offered?.id ?? ""}
          options={[["", "One board"], ...all.map(({ id, name }) => [id, name])]}
          onInput={(id) => CHOICE.write({ id })}
        />
      </div>
      {offered ? <VariantRound key={offered.id} offered={offered} /> : <Play />}
    </>
  );
}
