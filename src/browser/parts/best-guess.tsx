import type { JSX } from "preact";
import type { Ranking } from "../../engine/search/valued.ts";
import type { Clue } from "../../game/pattern.ts";
import type { ReportMode } from "../../report/modes.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import { expectation, statusOf, waiting } from "./controls.tsx";

/** The best guess after some clues; at the opening, the report's own if it has one. */
export function useBest(mode: ReportMode, clues: readonly Clue[] | null): Reply<Ranking> {
  const { best } = usePage();
  const known = clues?.length === 0 ? best[mode] : undefined;
  const reply = useReply("best", clues && !known ? { mode, clues } : null);
  return known ? { value: known, final: true } : reply;
}

export function BestGuess({ reply }: { reply: Reply<Ranking> }): JSX.Element {
  const { show } = useSpeller();
  const best = reply.value?.ranking[0];
  if (!best?.total)
    return <>{reply.final && !reply.error ? "None is sure to win in time." : waiting(reply)}</>;
  const { status } = reply.value!;
  const remark =
    status === "impossible"
      ? "ignoring the guess limit, within which no guess is sure to win"
      : statusOf(status, reply.final);
  return (
    <>
      <b>{show(best.guess)}</b>, {expectation(best, remark)}
    </>
  );
}
