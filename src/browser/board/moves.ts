// What each key and button of the board does to an entry.
import { useRef, useState } from "preact/hooks";
import { nearWord } from "../../input/new-words.ts";
import { usePage } from "../page.ts";
import { whyNoGuess } from "../parts/controls.tsx";
import * as entries from "./entry.ts";
import type { Entry } from "./entry.ts";
import { HINT_STEPS } from "./hints.tsx";

export interface Listeners {
  readonly entry: Entry;
  readonly onChange: (entry: Entry) => void;
  /** Shows the review. A tap on a tile never calls it, as that may only be passing green. */
  readonly onReview: () => void;
}

/** Why a move was not made. If it may be right after all, `ifSo` is what it leads to. */
interface Objection {
  readonly text: string;
  readonly times: number;
  readonly ifSo?: Entry;
}

interface Moves {
  readonly objection: Objection | null;
  /** Takes a step from the newest entry. */
  change(step: (entry: Entry) => Entry): void;
  /** Also leads to the review, if that ends the game. */
  finish(step: (entry: Entry) => Entry): void;
  press(key: string): void;
  win(): void;
  review(): void;
  askHint(): void;
  /** Notes that a hint has named a word. */
  name(word: string): void;
}

export function useMoves({ entry, onChange, onReview }: Listeners): Moves {
  const page = usePage();
  const { lexicon, show } = page;
  // Keys can come faster than the page is drawn, so they work on the newest entry, not the shown one.
  const newest = useRef(entry);
  newest.current = entry;
  const [objection, setObjection] = useState<Objection | null>(null);
  const object = (text: string, ifSo?: Entry): void =>
    setObjection((last) => ({ text, ifSo, times: ifSo ? 0 : (last?.times ?? 0) + 1 }));

  const change: Moves["change"] = (step) => {
    setObjection(null);
    onChange((newest.current = step(newest.current)));
  };
  const finish: Moves["finish"] = (step) => {
    change(step);
    if (entries.gameOf(page, newest.current)?.answer) onReview();
  };
  /** Plays any typed word, and goes on from there unless that is refused. */
  const afterGuess = (then: (played: Entry) => void): void => {
    const now = newest.current;
    const word = entries.wordIn(now.typed);
    if (word === "" || entries.stateOf(page, now) === "won") return then(now);
    const fault = whyNoGuess(lexicon, word);
    if (fault) object(fault);
    else then(entries.withGuess(page, now));
  };
  /** An answer goes into the history, so one that the dictionary lacks is asked about first. */
  const end = (next: Entry): void => {
    const answer = entries.answerOf(next);
    if (answer === null || lexicon.find(answer)) return finish(() => next);
    const near = nearWord(lexicon, answer);
    const like = near === undefined ? "" : `, but it has ${show(near)}`;
    object(`Our dictionary lacks ${show(answer)}${like}. Was it really the answer?`, next);
  };

  return {
    objection,
    change,
    finish,
    press(key) {
      const now = newest.current;
      if (key === "Enter") afterGuess(end);
      else if (key === "Backspace") change((last) => entries.withoutLast(page, last));
      else if (entries.takesKey(lexicon, now.typed, key) && entries.answerOf(now) === null)
        change(() => entries.withTyped(page, now, now.typed + key));
    },
    win() {
      const isTyped = newest.current.typed !== "";
      afterGuess((played) => {
        const won = entries.withWin(page, played);
        if (isTyped) return end(won);
        const word = show(entries.answerOf(won)!);
        object(`Was the answer ${word}? If not, type the winning word first.`, won);
      });
    },
    review: () =>
      afterGuess((played) => {
        if (played.answer !== newest.current.answer) end(played);
        else if (entries.gameOf(page, played)) onReview();
      }),
    askHint: () =>
      afterGuess((played) =>
        change(() => ({ ...played, step: (played.step + 1) % (HINT_STEPS.length + 1) })),
      ),
    name(word) {
      const { named, clues } = newest.current;
      onChange((newest.current = { ...newest.current, named: [...named, [clues.length, word]] }));
    },
  };
}
