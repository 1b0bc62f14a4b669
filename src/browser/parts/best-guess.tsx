import type { JSX } from "preact";
import { type BestTry, extraText, type Lead, leadOf } from "../../engine/search/valued.ts";
import { type Status, STATUS_TEXT, type Valued } from "../../engine/search/valued.ts";
import type { Clue } from "../../game/pattern.ts";
import { GAME_OVER, trapSentence, winText } from "../../study/dead-end.ts";
import type { ReportMode } from "../../study/settings.ts";
import { fixed, guesses } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { Advice } from "../worker/methods.ts";
import { waiting } from "./controls.tsx";

/** The best guess after some clues; at the opening, the report's own if it has one. */
export function useBest(mode: ReportMode, clues: readonly Clue[] | null): Reply<Advice> {
  const { best } = usePage();
  const known = clues?.length === 0 ? best[mode] : undefined;
  const reply = useReply("solve", clues && !known ? { mode, clues, contendersOnly: true } : null);
  return known ? { value: known, final: true } : reply;
}

/** The best familiar word, where the best of all is a rare one. */
export function Beside({ noun = "word", ...both }: Lead & { noun?: string }): JSX.Element | null {
  const { show } = usePage();
  if (!both.beside) return null;
  return (
    <>
      . The best familiar {noun}, <b>{show(both.beside.guess)}</b>, {extraText(both)}.
    </>
  );
}

function statusOf(status: Status, final: boolean): string {
  return status === "best-found" && !final ? "best so far, still searching" : STATUS_TEXT[status];
}

/** A strategy's figures, with the status of what is claimed for it. */
export function expectation({ mean, worst }: Valued, status: Status, final: boolean): string {
  if (mean === null) return "can't be sure of a win within the limit";
  return `${fixed(mean, 3)} guesses expected, ${guesses(worst!)} at worst (${statusOf(status, final)})`;
}

/** The rest of a sentence whose subject is the guess. */
export function tryText(bestTry: BestTry, final: boolean): string {
  return `${winText(bestTry)} (${statusOf(bestTry.status, final)})`;
}

export function BestGuess({ reply }: { reply: Reply<Advice> }): JSX.Element {
  const page = usePage();
  const { show } = page;
  const { value: advice, final } = reply;
  const lead = advice && leadOf(advice);
  if (lead) {
    return (
      <>
        <b>{show(lead.lead.guess)}</b>, {expectation(lead.lead, advice.status, final)}
        <Beside {...lead} />
      </>
    );
  }
  if (!advice?.bestTry) return <>{final && !reply.error ? GAME_OVER : waiting(reply)}</>;
  return (
    <>
      {advice.status === "impossible" ? "No guess is sure" : "No guess is known to be sure"} to win
      in time. The best try is <b>{show(advice.bestTry.guess)}</b>, which{" "}
      {tryText(advice.bestTry, final)}.{advice.trap && ` ${trapSentence(page, advice.trap)}`}
    </>
  );
}
