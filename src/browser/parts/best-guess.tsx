import type { JSX } from "preact";
import { type Lead, leadOf, type Recommendation } from "../../engine/search/valued.ts";
import type { Clue } from "../../game/pattern.ts";
import type { ReportMode } from "../../report/modes.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { amount } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import { expectation, statusOf, waiting } from "./controls.tsx";

/** The best guess after some clues; at the opening, the report's own if it has one. */
export function useBest(mode: ReportMode, clues: readonly Clue[] | null): Reply<Recommendation> {
  const { best } = usePage();
  const known = clues?.length === 0 ? best[mode] : undefined;
  const reply = useReply("best", clues && !known ? { mode, clues } : null);
  return known ? { value: known, final: true } : reply;
}

/** The best familiar word, where the best of all is a rare one. */
export function Beside({ lead, beside }: Lead): JSX.Element | null {
  const { show } = useSpeller();
  return (
    beside && (
      <>
        . The best familiar word, <b>{show(beside.guess)}</b>, takes{" "}
        {amount(beside.mean! - lead.mean!)} guesses more.
      </>
    )
  );
}

export function BestGuess({ reply }: { reply: Reply<Recommendation> }): JSX.Element {
  const { show } = useSpeller();
  const lead = reply.value && leadOf(reply.value);
  if (!lead)
    return <>{reply.final && !reply.error ? "None is sure to win in time." : waiting(reply)}</>;
  const { status } = reply.value!;
  const remark =
    status === "impossible"
      ? "ignoring the guess limit, within which no guess is sure to win"
      : statusOf(status, reply.final);
  return (
    <>
      <b>{show(lead.lead.guess)}</b>, {expectation(lead.lead, remark)}
      <Beside {...lead} />
    </>
  );
}
