// Hints in steps, each of which gives away a little more.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { chanceOf, likeliestFirst } from "../../game/chance.ts";
import { familiarTo } from "../../game/familiar.ts";
import { candidatesAfter, type Position, positionAfter } from "../../game/position.ts";
import { candidateList, winText } from "../../report/wording.ts";
import { alsoFit } from "../../study/clues.ts";
import { type Hint, hintOf, type LetterHint, letterToTest, roughHint } from "../../study/hint.ts";
import { agree, chance, count, fixed, whole } from "../../text/prose.ts";
import { type Page, PageContext, pageOf, usePage, useReply } from "../page.ts";
import { useWorked } from "../parts/best-guess.tsx";
import type { Reply } from "../worker/index.ts";
import type { GameState } from "../worker/methods.ts";

/** What each press of the button gives. */
export const HINT_STEPS = ["Words left", "Hope or split", "A letter", "The word", "All words"];
export const [LEFT_STEP, WAY_STEP, LETTER_STEP, WORD_STEP] = [1, 2, 3, 4];

const MAX_WORDS = 300;
const MAX_WITH_CHANCES = 6;
/** More words than this spread over the empty rows of the board. */
export const MAX_IN_PANEL = 12;

interface Props extends GameState {
  /** From 1. */
  readonly step: number;
  /** Hears of each word that is given away. */
  readonly onName: (word: string) => void;
}

interface Known {
  readonly page: Page;
  readonly clues: GameState["clues"];
  readonly candidates: readonly string[];
  readonly hint: Hint;
}

/** The words that a player would think of, and the rest, each with the likeliest first. */
function byRarity({ lexicon }: Page, candidates: readonly string[]): [string[], string[]] {
  const [words, isFamiliar] = [
    likeliestFirst(lexicon, candidates),
    familiarTo(lexicon, candidates),
  ];
  return [words.filter(isFamiliar), words.filter((word) => !isFamiliar(word))];
}

function pastFitting({ lexicon }: Page, clues: GameState["clues"]): string[] {
  return candidatesAfter(lexicon, clues, [...lexicon.excluded.keys()]);
}

function leftText(page: Page, clues: GameState["clues"], candidates: readonly string[]): string {
  const [[, rare], past] = [byRarity(page, candidates), pastFitting(page, clues)];
  return [
    rare.length > 0 && `${whole(rare.length)} of them ${agree(rare, "is", "are")} rare.`,
    past.length > 0 && `That leaves out ${count(past.length, "past answer")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function wordsText(page: Page, clues: GameState["clues"], candidates: readonly string[]): string {
  const [usual, rare] = byRarity(page, candidates);
  const named = (title: string, words: readonly string[]): string =>
    words.length > 0 ? `${title}${page.wordList(words, MAX_WORDS)}. ` : "";
  const past = named("Past answers that fit: ", pastFitting(page, clues));
  if (candidates.length > MAX_WITH_CHANCES) return named("", usual) + named("Rare: ", rare) + past;
  return `${candidateList(page.lexicon, candidates)}. ${past}`;
}

function wayText({ page, clues, candidates, hint }: Known): string {
  if (candidates.length === 1) return "Hope: only one word fits.";
  if (clues.length + 1 === page.maxGuesses) return "Hope: this is your last guess.";
  if (hint.isClose) return "Either will do: a word that could win, or one that only tests letters.";
  return candidates.includes(hint.guess)
    ? "Hope: play a word that could be the answer."
    : "Split: play a word that can't win, but tests the letters in doubt.";
}

export function letterText(page: Page, test: LetterHint | undefined): string {
  if (!test) return "You have had every letter in its place. Put them together.";
  const { letter, place, chance: share } = test;
  const [name, there] = [page.show(letter), place === null ? "" : " there"];
  const odds = share === 1 ? "The answer has it" : `It is ${chance(share)} likely to be`;
  const where = share === 1 ? there : there || " in the answer";
  return `Try ${name}${place === null ? "" : ` in place ${place + 1}`}. ${odds}${where}.`;
}

function wordText({ page, clues, candidates, hint }: Known): string {
  const { guess, mean, winChance } = hint;
  if (candidates.length === 1) return "It is the only word left.";
  const share = candidates.includes(guess) ? chanceOf(page.lexicon, [guess], candidates) : 0;
  const kind = share > 0 ? `${chance(share)} likely to be the answer.` : "It can't be the answer.";
  if (mean !== null) return `${kind} On average you then win in ${fixed(clues.length + mean, 1)}.`;
  if (winChance === null || clues.length + 1 === page.maxGuesses) return kind;
  return `${kind} With good play it ${winText({ winChance })}.`;
}

/** A quick search is over by then, and is spared a rough hint that would only flash by. */
const PATIENCE_MILLISECONDS = 250;

/** Once a searched hint has been shown it is held, as the player may already be typing it. */
function useHint(state: GameState, isShown: boolean): Reply<Hint> {
  const { best, lexicon, maxGuesses } = usePage();
  const worked = useWorked(state);
  const opening = state.clues.length === 0 ? best[state.mode] : undefined;
  const held = useRef(worked ? hintOf(worked.best, worked.other) : opening && hintOf(opening));
  const { value, final } = useReply("hint", held.current ? null : state);
  if (isShown) held.current ??= value;

  const [rough, setRough] = useState<Hint>();
  const found = held.current ?? value;
  useEffect(() => {
    if (found) return undefined;
    const position = (): Position => positionAfter(lexicon, state.clues, state.mode, maxGuesses);
    const timer = setTimeout(() => setRough(roughHint(lexicon, position())), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [!found]);
  return { value: found ?? rough, final: final || Boolean(held.current) };
}

function Steps(props: Props & { candidates: readonly string[]; caveat?: string }): JSX.Element {
  const { mode, clues, step, candidates, caveat, onName } = props;
  const page = usePage();
  const { show } = page;
  // The search starts at the first step, so that it is mostly over by the next.
  const { value: hint, final } = useHint({ mode, clues }, step >= WORD_STEP);
  const named = step >= WORD_STEP ? hint?.guess : undefined;
  useLayoutEffect(() => void (named && onName(named)), [named]);

  const known = hint && { page, clues, candidates, hint };
  const body = (): string => {
    if (step === LEFT_STEP) return leftText(page, clues, candidates);
    if (step > WORD_STEP) return wordsText(page, clues, candidates);
    if (!known) return "Thinking…";
    if (step === LETTER_STEP)
      return letterText(page, letterToTest(page.lexicon, known, hint.guess));
    return (step === WAY_STEP ? wayText : wordText)(known);
  };
  return (
    <>
      <p class="hint">
        {named && <b class="word">{show(named)}</b>} <b>{count(candidates.length, "word")} left.</b>{" "}
        {known && step > LEFT_STEP && !final && <small>Still thinking…</small>}
      </p>
      <p
        class={
          step > WORD_STEP ? `words${candidates.length > MAX_IN_PANEL ? " many" : ""}` : undefined
        }
      >
        {body()} {caveat}
      </p>
    </>
  );
}

/** Where no answer fits, the hints go on with the past answers that do, or else with any words that do. */
function lastResort(page: Page, clues: GameState["clues"]): { page: Page; caveat: string } | null {
  const { lexicon, lists } = page;
  const fitting = alsoFit(lexicon, clues);
  if (fitting.length === 0) return null;
  const past = fitting.filter((word) => lexicon.excluded.has(word));
  const answers = past.length > 0 ? past : fitting;
  const { fold, tiles, familiar = lexicon.listed } = lists;
  const own = { answers, guesses: lexicon.guesses, fold, tiles, familiar };
  const caveat =
    past.length > 0
      ? "Only past answers fit, so this may be a repeat."
      : "Only words that are not on our list of answers fit, so check the colours.";
  return { page: pageOf({ ...page, lists: own, best: {} }), caveat };
}

/** The clues must be sound, and leave a turn. */
export function Hints(props: Props): JSX.Element {
  const page = usePage();
  const found = useMemo(() => {
    const candidates = candidatesAfter(page.lexicon, props.clues);
    if (candidates.length > 0) return { page, candidates };
    const resort = lastResort(page, props.clues);
    return resort && { ...resort, candidates: resort.page.lexicon.answers };
  }, [page, JSON.stringify(props.clues)]);
  if (!found) return <p>No word that we know fits these colours. Check each row.</p>;
  return (
    <PageContext.Provider value={found.page}>
      <Steps
        key={JSON.stringify([props.mode, props.clues, found.candidates.length])}
        {...props}
        {...found}
      />
    </PageContext.Provider>
  );
}
