import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { candidateList } from "../../game/candidate-list.ts";
import { drawFrom } from "../../game/chance.ts";
import { Game } from "../../game/game.ts";
import type { Speller } from "../../game/speller.ts";
import { tilesOf } from "../../game/spelling.ts";
import type { ReportMode } from "../../report/modes.ts";
import { useSpeller } from "../../report/parts/speller.ts";
import { COLOUR_NAMES } from "../../report/parts/tiles.tsx";
import { GameView } from "../../report/review/game-view.tsx";
import { count, guesses } from "../../text/numbers.ts";
import { usePage, useReply } from "../page.ts";
import { BestGuess, useBest } from "../parts/best-guess.tsx";
import { Message, Toggle, waiting, WordField } from "../parts/controls.tsx";
import { Ending } from "./ending.tsx";
import { Grid } from "./grid.tsx";
import { Keyboard } from "./keyboard.tsx";
import { Records, type Statistics } from "./records.ts";
import { useStrayKeys } from "./stray-keys.ts";

const MOST_WORDS = 20;

interface Typing {
  readonly typed: string;
  readonly refusals: number;
  readonly refusal: string | null;
}

const FRESH: Typing = { typed: "", refusals: 0, refusal: null };

function Coach({ game }: { game: Game }): JSX.Element {
  const { lexicon } = usePage();
  const { clues, candidates } = game;
  const [hinted, setHinted] = useState<typeof clues | null>(null);
  const hint = useBest(game.mode as ReportMode, hinted === clues ? clues : null);
  return (
    <div class="card coach" aria-live="polite">
      <p>
        {count(candidates.length, "word")} left
        {clues.length > 0 ? `: ${candidateList(lexicon, candidates, MOST_WORDS)}` : ""}.
      </p>
      <p>
        <button type="button" onClick={() => setHinted(clues)}>
          Hint
        </button>{" "}
        {hinted === clues && <BestGuess reply={hint} />}
      </p>
    </div>
  );
}

function StatisticsView({
  statistics,
  mode,
}: {
  statistics: Statistics;
  mode: ReportMode;
}): JSX.Element {
  const figures = [
    ["Played", statistics.played],
    ["Won", statistics.won],
    ["Streak", statistics.streak],
    ["Best streak", statistics.bestStreak],
    ["Best game", statistics.bestGuesses || "–"],
  ];
  return (
    <div role="group" aria-label={`Your record in ${mode} mode`}>
      <dl class="statistics">
        {figures.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The board is a picture, so the last reply is also said in words. */
function commentary(
  { show }: Speller,
  { state, clues, answer, maxGuesses }: Game,
): JSX.Element | string {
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

export function Play(): JSX.Element {
  const { lexicon, listId, maxGuesses } = usePage();
  const speller = useSpeller();
  const records = useMemo(() => new Records(listId, () => localStorage), []);
  const deal = (mode: ReportMode): Game => {
    const answer = drawFrom(lexicon, lexicon.answers, Math.random());
    return new Game(lexicon, answer, { mode, maxGuesses });
  };
  const [game, setGame] = useState(() => deal("normal"));
  const [coached, setCoached] = useState(false);
  // Keys can come faster than the page is drawn, so they work on the newest text, not the shown one.
  const newest = useRef(FRESH);
  const [typing, showTyping] = useState(FRESH);
  const setTyping = (next: Typing): void => showTyping((newest.current = { ...next }));
  const area = useRef<HTMLDivElement>(null);
  const mode = game.mode as ReportMode;
  const over = game.state !== "playing";

  const type = (text: string): void => {
    const typed = tilesOf(text.replace(/\s/g, "")).slice(0, lexicon.length).join("");
    setTyping({ ...newest.current, typed, refusal: null });
  };
  const press = (key: string): void => {
    const { typed, refusals } = newest.current;
    if (game.state !== "playing") return;
    if (key === "Backspace") return type(tilesOf(typed).slice(0, -1).join(""));
    if (key !== "Enter") return type(typed + key);
    const result = game.guess(typed);
    setTyping(result.accepted ? FRESH : { typed, refusals: refusals + 1, refusal: result.reason });
    if (game.state !== "playing")
      records.add(mode, game.state === "won" ? game.clues.length : null);
  };
  const start = (next: ReportMode): void => {
    setGame(deal(next));
    setTyping(FRESH);
  };
  useStrayKeys(area, press);

  // The field and the "New round" button take each other's place, and so each other's focus.
  const begun = useRef(false);
  useLayoutEffect(() => {
    if (begun.current && document.activeElement === document.body) {
      area
        .current!.querySelector<HTMLElement>(".next, input[type=text]")!
        .focus({ preventScroll: true });
    }
    begun.current = true;
  }, [over]);

  const played = { words: game.clues.map(({ guess }) => guess), answer: game.answer };
  const review = useReply("review", over ? { games: played, mode } : null);
  return (
    <div ref={area}>
      <div class="play">
        <Grid game={game} typed={typing.typed} refusals={typing.refusals} />
        <div>
          <Message>{typing.refusal ?? commentary(speller, game)}</Message>
          {over ? (
            <Ending game={game} onNext={() => start(mode)} />
          ) : (
            <form onSubmit={(event) => (event.preventDefault(), press("Enter"))}>
              <WordField label="Your guess" value={typing.typed} onInput={type} />
            </form>
          )}
          <Keyboard lexicon={lexicon} clues={game.clues} onKey={press} />
        </div>
      </div>
      <div class="controls">
        <Toggle
          label="Hard mode (between rounds)"
          checked={mode === "hard"}
          disabled={!over && game.clues.length > 0}
          onChange={(hard) => start(hard ? "hard" : "normal")}
        />
        <Toggle label="Coach" checked={coached} onChange={setCoached} />
      </div>
      {coached && !over && <Coach game={game} />}
      <StatisticsView statistics={records.statistics(mode)} mode={mode} />
      {over &&
        (review.value ? (
          <GameView review={review.value.games[0]} caption="This round, reviewed" />
        ) : (
          <p class="note">Reviewing this round. {waiting(review)}</p>
        ))}
    </div>
  );
}
