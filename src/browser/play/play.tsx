import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import { accentedTwins } from "../../input/new-words.ts";
import { cluesOf, COLOUR_NAMES } from "../../report/parts/tiles.tsx";
import type { ReportMode } from "../../study/settings.ts";
import { count, guesses } from "../../text/prose.ts";
import { Desk } from "../board/desk.tsx";
import { gameOf, newEntry, takesKey, withoutLastTile, wordIn } from "../board/entry.ts";
import { Grid } from "../board/grid.tsx";
import { type Page, PageContext, pageOf, usePage } from "../page.ts";
import { Button, Toggle, WordField } from "../parts/controls.tsx";
import { Reviewed } from "../parts/result.tsx";
import { SettingToggle, useSetting } from "../settings.tsx";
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

interface Refusal {
  readonly text: string;
  /** Words that the player may have meant. */
  readonly offers: readonly string[];
}

interface Typing {
  /** Exactly as the field has it, since an input method goes wrong if its text is changed. */
  readonly typed: string;
  readonly refusals: number;
  readonly refusal: Refusal | null;
}

const MAX_OFFERS = 3;
const FRESH: Typing = { typed: "", refusals: 0, refusal: null };

const INVITATION = (
  <>
    <b class="tag">Example</b> Type a word to begin.
  </>
);

/** Adds to the game's `reason`, as a user's own list lacks most real words and accents may count. */
function refusalOf(page: Page, typed: string, reason: string): Refusal {
  const { lexicon, ownDictionary, show } = page;
  const word = lexicon.spell(typed);
  if (lexicon.lengthOf(word) !== lexicon.length || lexicon.find(word) !== undefined)
    return { text: reason, offers: [] };
  const offers = accentedTwins(lexicon, word).slice(0, MAX_OFFERS);
  if (offers.length > 0)
    return { text: `${show(word)} is not on the list, where accents count.`, offers };
  const text = `${show(word)} may be a real word, but this game takes only the ${count(lexicon.guesses.length, "word")} on its own list.`;
  return { text: ownDictionary ? text : reason, offers };
}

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
  // Keys can come faster than the page is drawn, so they work on the newest text, not the shown one.
  const newest = useRef(FRESH);
  const [typing, showTyping] = useState(FRESH);
  const setTyping = (next: Typing): void => showTyping((newest.current = { ...next }));
  const over = game.state !== "playing";

  const start = (next: Game): void => {
    setGame(next);
    setMode(nextMode(page, next));
    setTyping(FRESH);
  };
  const startNew = (own: ReportMode): void => {
    const next = deal(page, own);
    saveRound(page, next);
    start(next);
  };
  const type = (typed: string): void =>
    setTyping(over ? FRESH : { ...newest.current, typed, refusal: null });
  const submit = (typed: string): void => {
    const result = game.guess(wordIn(typed));
    if (!result.accepted) {
      const refusal = refusalOf(page, wordIn(typed), result.reason);
      return setTyping({ typed, refusals: newest.current.refusals + 1, refusal });
    }
    setTyping(FRESH);
    saveRound(page, game);
    if (game.state !== "playing")
      addResult(listId, mode, game.state === "won" ? game.clues.length : null);
  };
  const press = (key: string): void => {
    const { typed } = newest.current;
    if (game.state !== "playing") return;
    if (key === "Enter") submit(typed);
    else if (key === "Backspace") type(withoutLastTile(lexicon, typed));
    else if (takesKey(lexicon, typed, key)) type(typed + key);
  };
  const choose = (next: ReportMode): void => {
    if (!over) return startNew(next);
    saveRound(page, game, next);
    setMode(next);
  };

  // Another tab plays the same round, so that it can't be finished twice.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === storedRound(page).key) start(resume(page));
    };
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, []);

  const statistics = useStatistics(listId, mode);
  const isNewcomer = typing === FRESH && game.clues.length === 0 && statistics.played === 0;
  const { typed, refusal, refusals } = typing;
  const extra =
    lexicon.lengthOf(wordIn(typed)) > lexicon.length && ` A guess has ${lexicon.length} letters.`;
  const begun = {
    guess: lexicon.tilesOf(wordIn(typed)).slice(0, lexicon.length).join(""),
    pattern: "",
  };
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
  const message = (
    <p>
      {refusal?.text ?? (isNewcomer ? INVITATION : <Commentary game={game} />)}
      {!refusal && extra}
      {refusal?.offers.map((word) => (
        <Button class="offered" onClick={() => submit(word)}>
          Play {page.show(word)}
        </Button>
      ))}
    </p>
  );
  const field = (
    <form class="controls" onSubmit={(event) => (event.preventDefault(), press("Enter"))}>
      <WordField label="Your guess" value={typed} onInput={type} />
    </form>
  );
  return (
    <Desk
      {...{ tools, message, field }}
      grid={
        <Grid
          rows={isNewcomer ? cluesOf(lexicon, examples.game) : game.clues}
          typing={over || isNewcomer ? undefined : begun}
          refusals={refusals}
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
      onKey={press}
    >
      <SettingToggle name="contrast" label="High contrast" />
      <PageContext.Provider value={roundPage}>
        <Tally statistics={statistics} mode={mode} />
        {coached && !over && (
          <Coach game={game} onName={(word) => named.push([game.clues.length, word])} />
        )}
        {played && <Reviewed game={played} />}
      </PageContext.Provider>
    </Desk>
  );
}
