import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Clue } from "../../game/pattern.ts";
import { candidatesAfter } from "../../game/position.ts";
import { tilesOf } from "../../game/spelling.ts";
import { findGuess } from "../../input/new-words.ts";
import { cluesOf, COLOUR_NAMES, directionOf } from "../../report/parts/tiles.tsx";
import {
  alsoFitSentence,
  candidateList,
  GAME_OVER,
  IN_PAGE,
  trapSentence,
} from "../../report/wording.ts";
import { alsoFit, whyUnplayable } from "../../study/clues.ts";
import { say } from "../../text/message.ts";
import { count, guesses, listOf } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { OfferDaily } from "../daily/switch.tsx";
import { usePage } from "../page.ts";
import type { GameState } from "../worker/methods.ts";
import { NextGuessCards, useNextGuess } from "./best-guess.tsx";
import { Button, Message, NewWords, Toggle, whyNoGuess, WordField } from "./controls.tsx";
import { useKeptPosition } from "./kept-position.ts";
import { Results } from "./results.tsx";

const NEXT_COLOUR: Readonly<Record<string, string>> = { B: "Y", Y: "G", G: "B" };
const MAX_WORDS = 100;

/** An example can be recoloured, but not removed. */
function ClueRow(props: {
  clue: Clue;
  onChange: (clue: Clue) => void;
  onRemove?: () => void;
}): JSX.Element {
  const { clue, onChange, onRemove } = props;
  const { show, capitals } = usePage();
  const { guess, pattern } = clue;
  const recolour = (i: number): void =>
    onChange({ guess, pattern: [...pattern].with(i, NEXT_COLOUR[pattern[i]]).join("") });
  return (
    <div class="controls" role="group" aria-label={`The colours of ${show(guess)}`}>
      <span class="tiles large" dir={directionOf(guess)}>
        {tilesOf(guess).map((tile, i) => (
          <Button
            aria-label={`Letter ${i + 1}, ${capitals(tile)}: ${COLOUR_NAMES[pattern[i]]}`}
            onClick={() => recolour(i)}
          >
            <b class={pattern[i]}>{capitals(tile)}</b>
          </Button>
        ))}
      </span>
      {onRemove && (
        <Button aria-label={`Remove ${show(guess)}`} onClick={onRemove}>
          ✕
        </Button>
      )}
    </div>
  );
}

interface AdviceProps {
  readonly state: GameState;
  readonly isExample: boolean;
  /** Is shown in place of the usual message. */
  readonly refusal: string | null;
}

function Advice({ state, isExample, refusal }: AdviceProps): JSX.Element {
  const page = usePage();
  const { lexicon, maxGuesses } = page;
  const { clues, mode } = state;
  const { fault, candidates, others } = useMemo(
    () => ({
      fault: whyUnplayable(lexicon, clues, mode),
      candidates: candidatesAfter(lexicon, clues),
      others: alsoFit(lexicon, clues),
    }),
    [lexicon, JSON.stringify(state)],
  );
  const playable = clues.length > 0 && !fault;
  const isOver = clues.length >= maxGuesses;
  const goesOn = playable && !isOver;
  const caveat = !isExample && alsoFitSentence(lexicon, candidates, others);
  const reply = useNextGuess(goesOn ? state : null);
  const turns = maxGuesses - clues.length;
  const trap = reply.value?.best.trap;
  const left = `${count(candidates.length, "candidate")}, and ${guesses(turns)} left.`;
  const message = fault ? say(fault, IN_PAGE) : playable && (isOver ? GAME_OVER : left);
  return (
    <>
      <Message>{refusal ?? message}</Message>
      <NewWords words={clues.map(({ guess }) => guess)} />
      {goesOn && <NextGuessCards reply={reply} candidates={candidates} turns={turns} />}
      {trap && <p>{trapSentence(page, trap)}</p>}
      {playable && <p class="words">{candidateList(lexicon, candidates, MAX_WORDS)}</p>}
      {goesOn && caveat && (
        <p class="note">{caveat} The advice holds if the answer is a candidate.</p>
      )}
      {caveat && <OfferDaily />}
    </>
  );
}

export function AnyPosition(): JSX.Element {
  const { lexicon, clue: worked, examples } = usePage();
  const [{ state, dropped }, keep] = useKeptPosition(lexicon);
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const { clues, mode } = state;

  const change = (part: Partial<GameState>): void => {
    keep({ ...state, ...part });
    setRefusal(null);
  };
  const add = (event: Event): void => {
    event.preventDefault();
    const fault = whyNoGuess(lexicon, typed);
    if (fault) return setRefusal(fault);
    const guess = findGuess(lexicon, typed)!;
    change({ clues: [...clues, { guess, pattern: "B".repeat(lexicon.length) }] });
    setTyped("");
  };
  const remove = (i: number): void => {
    change({ clues: clues.toSpliced(i, 1) });
    field.current!.focus();
  };

  const example = clues.length === 0 && (worked ?? cluesOf(lexicon, examples.game)[0]);
  const quoted = dropped.map((text) => quote(text));
  const unusable =
    quoted.length > 0 ? `The address has ${listOf(quoted, 3)}, which this list can't use.` : null;
  return (
    <>
      {clues.map((clue, i) => (
        <ClueRow
          clue={clue}
          onChange={(changed) => change({ clues: clues.with(i, changed) })}
          onRemove={() => remove(i)}
        />
      ))}
      <form class="controls" onSubmit={add}>
        <WordField label="A guess you played" value={typed} onInput={setTyped} field={field} />
        <button type="submit">Add</button>
        <Toggle
          label="Hard mode"
          checked={mode === "hard"}
          onChange={(hard) => change({ mode: hard ? "hard" : "normal" })}
        />
      </form>
      <Results note={example && "Add a guess of your own to replace it."}>
        {example && <ClueRow clue={example} onChange={(own) => change({ clues: [own] })} />}
        <Advice
          state={example ? { mode, clues: [example] } : state}
          isExample={example !== false}
          refusal={refusal ?? unusable}
        />
      </Results>
    </>
  );
}
