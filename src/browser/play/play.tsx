import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import { lengthOf, tilesOf } from "../../game/spelling.ts";
import { accentedTwins } from "../../input/new-words.ts";
import { cluesOf, COLOUR_NAMES } from "../../report/parts/tiles.tsx";
import { GameView } from "../../report/review/game-view.tsx";
import type { ReportMode } from "../../study/settings.ts";
import { count, guesses } from "../../text/prose.ts";
import { type Page, PageContext, pageOf, usePage, useReply } from "../page.ts";
import { Button, Message, Toggle, waiting, WordField } from "../parts/controls.tsx";
import { Coach } from "./coach.tsx";
import { Ending } from "./ending.tsx";
import { Grid } from "./grid.tsx";
import { Keyboard, useStrayKeys } from "./keyboard.tsx";
import { addResult, statisticsOf, Tally } from "./records.tsx";
import { deal, isUnderWay, lexiconFor, resume, saveRound, storedRound } from "./rounds.ts";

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

function wordIn(typed: string): string {
  return typed.replace(/\s/g, "");
}

/** Adds to the game's `reason`, as a user's own list lacks most real words and accents may count. */
function refusalOf(page: Page, typed: string, reason: string): Refusal {
  const { lexicon, ownDictionary, show } = page;
  const word = lexicon.spell(typed);
  if (lengthOf(word) !== lexicon.length || lexicon.find(word) !== undefined)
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

function Reviewed({ game }: { game: Game }): JSX.Element {
  const games = { words: game.clues.map(({ guess }) => guess), answer: game.answer };
  const review = useReply("review", { games, mode: game.mode });
  return review.value ? (
    <>
      <GameView review={review.value.games[0]} caption="This round, reviewed" />
      <p class="note">
        <a href="#your-games">What are par, cost and luck?</a>
      </p>
    </>
  ) : (
    <p class="note">Reviewing this round. {waiting(review)}</p>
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
  const [mode, setMode] = useState(game.mode as ReportMode);
  const [coached, setCoached] = useState(false);
  // Keys can come faster than the page is drawn, so they work on the newest text, not the shown one.
  const newest = useRef(FRESH);
  const [typing, showTyping] = useState(FRESH);
  const setTyping = (next: Typing): void => showTyping((newest.current = { ...next }));
  const area = useRef<HTMLDivElement>(null);
  const over = game.state !== "playing";

  // The focus goes to the area itself. The field would raise a phone's keyboard, and Enter would
  // press a button.
  const takeKeys = (): void => area.current!.focus({ preventScroll: true });
  const start = (next: Game): void => {
    setGame(next);
    setMode(next.mode as ReportMode);
    setTyping(FRESH);
  };
  const type = (typed: string): void => setTyping({ ...newest.current, typed, refusal: null });
  const submit = (typed: string): void => {
    const result = game.guess(wordIn(typed));
    if (!result.accepted) {
      const refusal = refusalOf(page, wordIn(typed), result.reason);
      return setTyping({ typed, refusals: newest.current.refusals + 1, refusal });
    }
    setTyping(FRESH);
    saveRound(page, game, mode);
    if (game.state !== "playing")
      addResult(listId, mode, game.state === "won" ? game.clues.length : null);
  };
  const press = (key: string): void => {
    const { typed } = newest.current;
    if (game.state !== "playing") return;
    if (key === "Enter") submit(typed);
    else if (key === "Backspace") type(tilesOf(typed).slice(0, -1).join(""));
    else if (lengthOf(wordIn(typed + key)) <= lexicon.length) type(typed + key);
  };
  const choose = (next: ReportMode): void => {
    saveRound(page, game, next);
    setMode(next);
    if (!over) setGame(deal(page, next));
  };
  useStrayKeys(area, press);

  // The field goes when a round ends, and the focus mustn't go with it.
  useLayoutEffect(() => {
    if (over && document.activeElement === document.body) takeKeys();
  }, [over]);

  // Another tab plays the same round, so that it can't be finished twice.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === storedRound(page).key) start(resume(page));
    };
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, []);

  const statistics = statisticsOf(listId, mode);
  const isNewcomer = typing === FRESH && game.clues.length === 0 && statistics.played === 0;
  const { typed, refusal, refusals } = typing;
  const extra =
    lengthOf(wordIn(typed)) > lexicon.length && ` A guess has ${lexicon.length} letters.`;
  return (
    <div ref={area} class="round" tabIndex={-1}>
      <div class="play">
        <Grid
          game={game}
          typed={wordIn(typed)}
          refusals={refusals}
          example={isNewcomer ? cluesOf(lexicon, examples.game) : undefined}
        />
        <div>
          <Message>
            {refusal?.text ?? (isNewcomer ? INVITATION : <Commentary game={game} />)}
            {!refusal && extra}
            {refusal?.offers.map((word) => (
              <Button class="offered" onClick={() => (submit(word), takeKeys())}>
                Play {page.show(word)}
              </Button>
            ))}
          </Message>
          {over ? (
            <Ending game={game} onNext={() => (start(deal(page, mode)), takeKeys())} />
          ) : (
            <form onSubmit={(event) => (event.preventDefault(), press("Enter"))}>
              <WordField label="Your guess" value={typed} onInput={type} />
            </form>
          )}
          <Keyboard clues={game.clues} onKey={press} />
        </div>
      </div>
      <div class="controls">
        <Toggle
          label={over ? "Hard mode, for the next round" : "Hard mode"}
          checked={mode === "hard"}
          disabled={isUnderWay(game)}
          onChange={(hard) => choose(hard ? "hard" : "normal")}
        />
        <Toggle label="Coach" checked={coached} onChange={setCoached} />
      </div>
      <PageContext.Provider value={roundPage}>
        {coached && !over && <Coach game={game} onHint={takeKeys} />}
        <Tally statistics={statistics} mode={mode} />
        {over && <Reviewed game={game} />}
      </PageContext.Provider>
    </div>
  );
}
