import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import { cluesOf, COLOUR_NAMES } from "../../report/parts/tiles.tsx";
import type { ReportMode } from "../../study/settings.ts";
import { guesses } from "../../text/prose.ts";
import { Desk } from "../board/desk.tsx";
import { gameOf, newEntry } from "../board/entry.ts";
import { Grid } from "../board/grid.tsx";
import { type Page, PageContext, pageOf, usePage } from "../page.ts";
import { Button, Toggle } from "../parts/controls.tsx";
import { Reviewed } from "../parts/result.tsx";
import { SettingToggle, useSetting } from "../settings.tsx";
import { useOtherTabs } from "../storage.ts";
import { Coach } from "./coach.tsx";
import { addResult, Tally, useStatistics } from "./records.tsx";
import {
  deal,
  isUnderWay,
  lexiconFor,
  nextMode,
  resume,
  saveRound,
  storedRound,
} from "./rounds.ts";
import { useTyping } from "./typing.tsx";

const INVITATION = (
  <>
    <b class="tag">Example</b> Type a word to begin.
  </>
);

/** The board is a picture, so the last reply is also said in words. */
function Commentary({ game }: { game: Game }): JSX.Element | string {
  const { show } = usePage();
  const { state, clues, answer, maxGuesses } = game;
  if (state === "won") return `You won in ${guesses(clues.length)}.`;
  if (state === "lost") return `The answer was ${show(answer)}.`;
  const last = clues.at(-1);
  const colours = [...(last?.pattern ?? "")].map((colour) => COLOUR_NAMES[colour]).join(", ");
  return (
    <>
      {last && <span class="spoken">{`${show(last.guess)}: ${colours}. `}</span>}
      Guess {clues.length + 1} of {maxGuesses}.
    </>
  );
}

/** The page as the coach and the review must see it, with any word that only this round has. */
function pageFor(page: Page, { answer, clues }: Game): Page {
  const words = clues.map(({ guess }) => guess);
  const lexicon = lexiconFor(page.lexicon, answer, words);
  return lexicon === page.lexicon ? page : pageOf({ ...page, lists: lexicon.toJSON() });
}

export function Play(): JSX.Element {
  const page = usePage();
  const { lexicon, listId, examples } = page;
  const [game, setGame] = useState(() => resume(page));
  const roundPage = useMemo(() => pageFor(page, game), [game]);
  // Once a round is over, this is the mode of the next.
  const [mode, setMode] = useState(() => nextMode(page, game));
  const coached = useSetting("coach");
  /** What the coach has named in this round, by turn. */
  const named = useMemo((): [number, string][] => [], [game]);
  const typing = useTyping(game, () => {
    saveRound(page, game);
    if (game.state !== "playing")
      addResult(listId, mode, game.state === "won" ? game.clues.length : null);
  });
  const over = game.state !== "playing";

  const start = (next: Game): void => {
    setGame(next);
    setMode(nextMode(page, next));
    typing.clear();
  };
  const startNew = (own: ReportMode): void => {
    const next = deal(page, own);
    saveRound(page, next);
    start(next);
  };
  const choose = (next: ReportMode): void => {
    if (!over) return startNew(next);
    saveRound(page, game, next);
    setMode(next);
  };

  // Another tab plays the same round, so that it can't be finished twice.
  useOtherTabs(storedRound(page).key, () => start(resume(page)));

  const statistics = useStatistics(listId, mode);
  const isNewcomer = typing.isFresh && game.clues.length === 0 && statistics.played === 0;
  const entry = { ...newEntry(game.mode as ReportMode, game.clues), named };
  const played = over && gameOf(page, { ...entry, answer: game.answer });
  const tools = (
    <>
      <Toggle
        label="Hard mode"
        checked={mode === "hard"}
        disabled={isUnderWay(game)}
        onChange={(hard) => choose(hard ? "hard" : "normal")}
      />
      <SettingToggle name="coach" label="Coach" />
    </>
  );
  const message = typing.message(isNewcomer ? INVITATION : <Commentary game={game} />);
  return (
    <Desk
      {...{ tools, message }}
      field={typing.field}
      grid={
        <Grid
          rows={isNewcomer ? cluesOf(lexicon, examples.game) : game.clues}
          typing={over || isNewcomer ? undefined : typing.begun}
          refusals={typing.refusals}
        />
      }
      action={
        over && (
          <Button class="primary" onClick={() => startNew(mode)}>
            New round
          </Button>
        )
      }
      clues={game.clues}
      onKey={typing.press}
    >
      <SettingToggle name="contrast" label="High contrast" />
      <PageContext.Provider value={roundPage}>
        <Tally statistics={statistics} caption={`Your record in ${mode} mode`} />
        {coached && !over && (
          <Coach game={game} onName={(word) => named.push([game.clues.length, word])} />
        )}
        {played && <Reviewed game={played} />}
      </PageContext.Provider>
    </Desk>
  );
}
