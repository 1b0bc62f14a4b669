// "Help with my game": the board and its hints, with the exact figures under them.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { candidatesAfter } from "../../game/position.ts";
import { cluesOf } from "../../report/parts/tiles.tsx";
import { alsoFitSentence, trapSentence } from "../../report/wording.ts";
import { alsoFit, whyUnplayable } from "../../study/clues.ts";
import { listOf } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { gameOf, isBlank, stateOf } from "../board/entry.ts";
import { Helper } from "../board/helper.tsx";
import { WORD_STEP } from "../board/hints.tsx";
import { OfferDaily } from "../daily/switch.tsx";
import { usePage } from "../page.ts";
import { SettingToggle } from "../settings.tsx";
import type { GameState } from "../worker/methods.ts";
import { NextGuessCards, useNextGuess } from "./best-guess.tsx";
import { NewWords } from "./controls.tsx";
import { useKeptPosition } from "./kept-position.ts";
import { Reviewed } from "./result.tsx";
import { WhileInView } from "./results.tsx";

function Figures({ state, isExample }: { state: GameState; isExample: boolean }): JSX.Element {
  const page = usePage();
  const { lexicon, maxGuesses } = page;
  const { clues, mode } = state;
  const { goesOn, candidates, others } = useMemo(
    () => ({
      goesOn: clues.length > 0 && !whyUnplayable(lexicon, clues, mode),
      candidates: candidatesAfter(lexicon, clues),
      others: alsoFit(lexicon, clues),
    }),
    [lexicon, JSON.stringify(state)],
  );
  const caveat = !isExample && alsoFitSentence(lexicon, candidates, others);
  const reply = useNextGuess(goesOn ? state : null);
  const trap = reply.value?.best.trap;
  return (
    <>
      {goesOn && (
        <NextGuessCards reply={reply} candidates={candidates} turns={maxGuesses - clues.length} />
      )}
      {trap && <p>{trapSentence(page, trap)}</p>}
      <NewWords words={clues.map(({ guess }) => guess)} />
      {goesOn && caveat && (
        <p class="note">{caveat} The advice holds if the answer is a candidate.</p>
      )}
    </>
  );
}

/** Once it has been drawn. */
function showReview(): void {
  setTimeout(() =>
    document.querySelector("#position .result")?.scrollIntoView({ block: "center" }),
  );
}

export function AnyPosition(): JSX.Element {
  const page = usePage();
  const { lexicon, clue: worked, examples, maxGuesses } = page;
  const [{ entry, dropped }, keep] = useKeptPosition(page);
  const { mode, clues, step } = entry;

  const quoted = dropped.map((text) => quote(text));
  const notice =
    quoted.length > 0 && `The address has ${listOf(quoted, 3)}, which this list can't use.`;
  const clue = worked ?? cluesOf(lexicon, examples.game)[0];
  const hasExample = stateOf(page, { ...entry, clues: [clue] }) === "playing" && !notice;
  const isExample = hasExample && isBlank(entry) && step === 0;
  const game = gameOf(page, entry);
  const showsFigures = isExample || (step >= WORD_STEP && stateOf(page, entry) === "playing");
  const mayBeOffList = useMemo(
    () =>
      game?.answer
        ? !lexicon.listed.includes(game.answer)
        : step > 0 &&
          clues.length < maxGuesses &&
          alsoFitSentence(lexicon, candidatesAfter(lexicon, clues), alsoFit(lexicon, clues)) !== "",
    [lexicon, clues, step > 0],
  );
  return (
    <WhileInView isExample={isExample}>
      <Helper
        entry={entry}
        onChange={keep}
        example={isExample ? { ...entry, clues: [clue], step: WORD_STEP } : undefined}
        onReview={showReview}
        hasField
      >
        {notice && (
          <p class="failure" role="alert">
            {notice}
          </p>
        )}
        <SettingToggle name="contrast" label="High contrast" />
        {mayBeOffList && <OfferDaily />}
        {game && <Reviewed game={game} />}
        {showsFigures && (
          <Figures state={{ mode, clues: isExample ? [clue] : clues }} isExample={isExample} />
        )}
      </Helper>
    </WhileInView>
  );
}
