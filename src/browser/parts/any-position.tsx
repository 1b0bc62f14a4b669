import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { alsoFit, alsoFitSentence } from "../../analysis/also-fit.ts";
import { whyUnplayable } from "../../analysis/clues.ts";
import { GAME_OVER, trapSentence } from "../../analysis/dead-end.ts";
import { leadOf, type Recommendation } from "../../engine/search/valued.ts";
import { candidateList } from "../../game/candidate-list.ts";
import { candidatesAfter } from "../../game/candidates.ts";
import type { Clue } from "../../game/pattern.ts";
import { tilesOf } from "../../game/spelling.ts";
import { findGuess } from "../../input/new-words.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { COLOUR_NAMES, directionOf } from "../../report/parts/tiles.tsx";
import { IN_PAGE } from "../../report/wording.ts";
import { listOf } from "../../text/lists.ts";
import { say } from "../../text/message.ts";
import { count, guesses } from "../../text/numbers.ts";
import { quote } from "../../text/quote.ts";
import { OfferDaily } from "../daily/switch.tsx";
import { usePage, useReply } from "../page.ts";
import type { Reply } from "../worker/index.ts";
import type { GameState } from "../worker/methods.ts";
import { Beside, tryText } from "./best-guess.tsx";
import { expectation, Message, statusOf, Toggle, waiting, whyNoGuess } from "./controls.tsx";
import { WordField } from "./controls.tsx";
import { fragmentOf, readFragment } from "./fragment.ts";
import { NewWords } from "./new-words.tsx";

const NEXT_COLOUR: Readonly<Record<string, string>> = { B: "Y", Y: "G", G: "B" };
const MOST_WORDS = 100;

function ClueRow({
  clue,
  onChange,
}: {
  clue: Clue;
  onChange: (clue: Clue | null) => void;
}): JSX.Element {
  const { show, capitals } = useSpeller();
  const { guess, pattern } = clue;
  const recolour = (i: number): void =>
    onChange({ guess, pattern: [...pattern].with(i, NEXT_COLOUR[pattern[i]]).join("") });
  return (
    <div class="controls" role="group" aria-label={`The colours of ${show(guess)}`}>
      <span class="tiles large" dir={directionOf(guess)}>
        {tilesOf(guess).map((tile, i) => (
          <button
            type="button"
            aria-label={`Letter ${i + 1}, ${capitals(tile)}: ${COLOUR_NAMES[pattern[i]]}`}
            onClick={() => recolour(i)}
          >
            <b class={pattern[i]}>{capitals(tile)}</b>
          </button>
        ))}
      </span>
      <button type="button" aria-label={`Remove ${show(guess)}`} onClick={() => onChange(null)}>
        Remove
      </button>
    </div>
  );
}

function Side(props: {
  title: string;
  none: string;
  side?: Recommendation;
  reply: Reply;
}): JSX.Element {
  const { title, none, side, reply } = props;
  const { show } = useSpeller();
  const lead = side && leadOf(side);
  return (
    <div class="card">
      <h4>{title}</h4>
      {lead ? (
        <p>
          <b class="word">{show(lead.lead.guess)}</b>{" "}
          {expectation(lead.lead, statusOf(side.status, reply.final))}
          <Beside {...lead} />
        </p>
      ) : (
        <p>{side?.status === "impossible" ? none : waiting(reply)}</p>
      )}
      {side?.bestTry && side.bestTry.winChance > 0 && (
        <p>
          <b class="word">{show(side.bestTry.guess)}</b> is the best try. It{" "}
          {tryText(side.bestTry, side.status === "impossible")}.
        </p>
      )}
    </div>
  );
}

export function AnyPosition(): JSX.Element {
  const { lexicon, maxGuesses } = usePage();
  const speller = useSpeller();
  const [state, setState] = useState<GameState>({ mode: "normal", clues: [] });
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const follow = (): void => {
      const found = readFragment(lexicon, location.hash);
      if (!found) return;
      const { mode, clues, dropped } = found;
      setState({ mode, clues });
      const named = listOf(
        dropped.map((text) => quote(text)),
        3,
      );
      setRefusal(named ? `The address has ${named}, which this list can't use.` : null);
      document.getElementById("position")!.scrollIntoView();
    };
    follow();
    window.addEventListener("hashchange", follow);
  }, []);

  const change = (part: Partial<GameState>): void => {
    const next = { ...state, ...part };
    setState(next);
    setRefusal(null);
    history.replaceState(null, "", fragmentOf(next));
  };
  const { clues, mode } = state;
  const add = (event: Event): void => {
    event.preventDefault();
    const guess = findGuess(lexicon, typed);
    if (guess === undefined) return setRefusal(whyNoGuess(lexicon, typed, true));
    change({ clues: [...clues, { guess, pattern: "B".repeat(lexicon.length) }] });
    setTyped("");
  };
  const edit = (i: number, clue: Clue | null): void => {
    change({ clues: clue ? clues.with(i, clue) : clues.toSpliced(i, 1) });
    if (!clue) field.current!.focus();
  };

  const { fault, candidates, others } = useMemo(
    () => ({
      fault: whyUnplayable(lexicon, clues, mode),
      candidates: candidatesAfter(lexicon, clues),
      others: alsoFit(lexicon, clues),
    }),
    [lexicon, state],
  );
  const playable = clues.length > 0 && !fault;
  const isOver = clues.length >= maxGuesses;
  const caveat = alsoFitSentence(lexicon, candidates, others);
  const reply = useReply("hopeOrSplit", playable && !isOver ? state : null);
  const turns = guesses(maxGuesses - clues.length);
  const size = candidates.length;
  return (
    <>
      {clues.map((clue, i) => (
        <ClueRow clue={clue} onChange={(changed) => edit(i, changed)} />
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
      <Message>
        {refusal ??
          (fault && say(fault, IN_PAGE)) ??
          (playable && (isOver ? GAME_OVER : `${count(size, "candidate")}, and ${turns} left.`))}
      </Message>
      <NewWords words={clues.map(({ guess }) => guess)} />
      {playable && <p class="words">{candidateList(lexicon, candidates, MOST_WORDS)}</p>}
      {playable && !isOver && caveat && (
        <p class="note">{caveat} The advice below holds if the answer is a candidate.</p>
      )}
      {caveat && <OfferDaily />}
      {playable && !isOver && (
        <div class="pair" aria-live="polite">
          <Side
            title="Best hopeful guess"
            none={`No candidate is sure to win in ${turns}.`}
            side={reply.value?.hope}
            reply={reply}
          />
          <Side
            title="Best splitter"
            none={
              size === 1
                ? "There is nothing to split."
                : `No other legal word both splits the field and is sure to win in ${turns}.`
            }
            side={reply.value?.split}
            reply={reply}
          />
        </div>
      )}
      {reply.value?.trap && <p>{trapSentence(speller, reply.value.trap)}</p>}
    </>
  );
}
