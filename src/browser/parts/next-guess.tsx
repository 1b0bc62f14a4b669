// The advice of "Help with my game": the one best guess, and then the other way to play.
import type { JSX } from "preact";
import { winText } from "../../study/dead-end.ts";
import { leadOf } from "../../engine/search/valued.ts";
import { guesses, inGames } from "../../text/numbers.ts";
import { usePage } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { Advice, NextGuess } from "../worker/methods.ts";
import { Beside, expectation, tryText } from "./best-guess.tsx";
import { waiting } from "./controls.tsx";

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
    <div class="pair" aria-live="polite" aria-busy={!props.reply.final}>
      <Best {...props} />
      <Other {...props} />
    </div>
  );
}
