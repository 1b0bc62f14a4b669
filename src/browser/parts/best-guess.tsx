// How the page words the best guess: in a line, or on cards with the other way to play.
import type { JSX } from "preact";
import {
  type BestTry,
  type GuessValue,
  type Lead,
  leadOf,
  type Status,
} from "../../engine/search/values.ts";
import type { Clue } from "../../game/pattern.ts";
import { extraText, GAME_OVER, STATUS_TEXT, trapSentence, winText } from "../../report/wording.ts";
import type { BothWays } from "../../study/dilemma.ts";
import type { ReportMode } from "../../study/settings.ts";
import { fixed, guesses, inGames } from "../../text/prose.ts";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { Advice, GameState, NextGuess } from "../worker/methods.ts";
import { waiting } from "./controls.tsx";

/** The best guess after some clues; at the opening, the report's own if it has one. */
export function useBest(mode: ReportMode, clues: readonly Clue[] | null): Reply<Advice> {
  const { best } = usePage();
  const known = clues?.length === 0 ? best[mode] : undefined;
  const reply = useReply("solve", clues && !known ? { mode, clues, contendersOnly: true } : null);
  return known ? { value: known, final: true } : reply;
}

/** The report's own two words, if this is the position that it works through. */
export function useWorked(state: GameState | null): BothWays | undefined {
  const { best, clue, showClues } = usePage();
  const isWorked = clue && state?.mode === "normal" && showClues(state.clues) === showClues([clue]);
  return isWorked ? best.worked : undefined;
}

/** Both ways to play on. */
export function useNextGuess(state: GameState | null): Reply<NextGuess> {
  const known = useWorked(state);
  const reply = useReply("nextGuess", known ? null : state);
  return known ? { value: known, final: true } : reply;
}

/** The best familiar word, where the best of all is a rare one. */
function Beside({ noun = "word", ...both }: Lead & { noun?: string }): JSX.Element | null {
  const { show } = usePage();
  if (!both.beside) return null;
  return (
    <>
      . The best familiar {noun}, <b>{show(both.beside.guess)}</b>, {extraText(both)}.
    </>
  );
}

export function statusOf(status: Status, final: boolean): string {
  return status === "best-found" && !final ? "best so far, still searching" : STATUS_TEXT[status];
}

/** A strategy's figures, with the status of what is claimed for it. */
export function expectation({ mean, worst }: GuessValue, status: Status, final: boolean): string {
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
      <b>{show(advice.bestTry.guess)}</b> is the best try, and {tryText(advice.bestTry, final)}. No
      guess is {advice.status !== "impossible" && "known to be "}sure to win in time.
      {advice.trap && ` ${trapSentence(page, advice.trap)}`}
    </>
  );
}

interface Props {
  readonly reply: Reply<NextGuess>;
  readonly candidates: readonly string[];
  readonly turns: number;
}

function Word({ guess }: { guess: string }): JSX.Element {
  return <b class="word">{usePage().show(guess)}</b>;
}

function Best({ reply, candidates, turns }: Props): JSX.Element {
  const best = reply.value?.best;
  const lead = best && leadOf(best);
  const guess = lead?.lead.guess ?? best?.bestTry?.guess;
  const kind = candidates.includes(guess!)
    ? `It ${candidates.length > 1 ? "could be the answer" : "is the only candidate"}`
    : "It can't be the answer, but it splits the field";
  return (
    <div class="card best">
      <h4>{best?.bestTry && !lead ? "The best try" : "The best guess"}</h4>
      {lead ? (
        <p>
          <Word guess={guess!} /> {expectation(lead.lead, best.status, reply.final)}. {kind}
          {lead.beside ? <Beside {...lead} /> : "."}
        </p>
      ) : best?.bestTry ? (
        <p>
          <Word guess={guess!} /> It {tryText(best.bestTry, reply.final)}. {kind}.
          {best.status === "impossible" && ` No guess is sure to win in ${guesses(turns)}.`}
        </p>
      ) : (
        <p>{waiting(reply)}</p>
      )}
    </div>
  );
}

/** What the other way gives up beside the best, as a sentence with no stop. */
function costText(name: string, best: Advice, other: Advice): string {
  const [top, own] = [best, other].map((advice) => leadOf(advice)?.lead);
  if (top && own) {
    const extra = own.mean! - top.mean!;
    return extra > 0
      ? `That costs ${inGames(extra)} compared with ${name}`
      : `On average, that is as good as ${name}`;
  }
  if (top) return `${name} is sure to win`;
  return other.bestTry!.winChance < best.bestTry!.winChance
    ? `${name} ${winText(best.bestTry!)}`
    : `That is as good as ${name}`;
}

/** Null if it has no word that can win in time. */
function Other({ reply, candidates }: Props): JSX.Element | null {
  const { show } = usePage();
  const { best, other } = reply.value ?? {};
  const lead = other && leadOf(other);
  const guess = lead?.lead.guess ?? (other?.bestTry?.winChance ? other.bestTry.guess : null);
  if (!best || !other || guess === null) return null;
  const name = show(leadOf(best)?.lead.guess ?? best.bestTry!.guess);
  return (
    <div class="card">
      <h4>To {candidates.includes(guess) ? "hope" : "split"} instead</h4>
      <p>
        <Word guess={guess} />{" "}
        {lead
          ? expectation(lead.lead, other.status, reply.final)
          : `It ${winText(other.bestTry!)}${other.bestTry!.status === "proved" ? "" : ", with the best play found"}`}
        . {costText(name, best, other)}
        {lead?.beside ? <Beside {...lead} noun="splitter" /> : "."}
      </p>
    </div>
  );
}

export function NextGuessCards(props: Props): JSX.Element {
  return (
    <>
      <div class="pair" aria-live="polite" aria-busy={!props.reply.final}>
        <Best {...props} />
        <Other {...props} />
      </div>
      <p class="note">
        The figures count from this guess on, and suppose the best play after it, whether that is to
        hope or to split.
      </p>
    </>
  );
}
