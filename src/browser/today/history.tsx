// All of a player's games: what they add up to, and the way to each.
import { max, mean, range } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NO_LABELS } from "../../game/played-game.ts";
import { changeSentence } from "../../report/review/change-sentences.ts";
import { calendarOf, streaksOf } from "../../study/review/calendar.ts";
import { changeOf, trendOf } from "../../study/review/change.ts";
import { count, fixed, percent, whole } from "../../text/prose.ts";
import { save } from "../files.ts";
import { exportOf, type Game, type KeptGame, today, useGames } from "../kept-games.ts";
import { usePage } from "../page.ts";
import { Button, waiting } from "../parts/controls.tsx";
import { addressOf, useToday } from "./context.ts";
import { dayText } from "./days.ts";
import { MAX_REVIEWED, useReviews } from "./reviews.ts";
import { TrendView } from "./trend.tsx";

const PAGE_OF_GAMES = 30;
const MAX_BARS = 12;

export function labelOf({ date, puzzle }: Game): string {
  if (date !== null) return dayText(date);
  return puzzle === null ? "No date" : `Puzzle ${whole(puzzle)}`;
}

function ExportButton(): JSX.Element {
  const { maxGuesses } = usePage();
  const { games } = useToday();
  const write = (): void => save(`guesswork-${today()}.json`, exportOf(games.all, maxGuesses));
  return <Button onClick={write}>Export my games</Button>;
}

export function Unsaved(): JSX.Element | null {
  const { games } = useToday();
  useGames(games);
  return games.unsaved === 0 ? null : (
    <div class="card warning" role="alert">
      <p>
        This browser couldn't save {count(games.unsaved, "game")}, as its storage is full or
        blocked. Export your games before you close the page.
      </p>
      <ExportButton />
    </div>
  );
}

function Scores({ games }: { games: readonly Game[] }): JSX.Element {
  const { maxGuesses } = usePage();
  const won = games.filter((game) => game.won);
  const days = games.flatMap(({ date, won }) => (date ? { ...NO_LABELS, date, solved: won } : []));
  const calendar = calendarOf(days);
  const now = calendar.stepOf({ ...NO_LABELS, date: today() })!;
  const { currentStreak } = streaksOf(days, calendar, now);
  const figures = {
    Played: whole(games.length),
    Won: percent(won.length / games.length),
    Streak: currentStreak ?? "–",
    "Average win": won.length > 0 ? fixed(mean(won, ({ length }) => length)!) : "–",
  };
  const longest = Math.max(Math.min(maxGuesses, MAX_BARS), max(won, ({ length }) => length) ?? 0);
  const bars = [
    ...range(1, longest + 1).map((turn) => ({
      label: String(turn),
      size: won.filter(({ length }) => length === turn).length,
    })),
    { label: "Lost", size: games.length - won.length },
  ];
  const most = max(bars, ({ size }) => size)!;
  return (
    <section class="card scores" aria-label="Your scores">
      <dl class="statistics">
        {Object.entries(figures).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl class="bars">
        {bars.map(({ label, size }) => (
          <div class={label === "Lost" ? "lost" : undefined}>
            <dt>{label}</dt>
            <dd style={{ "--share": size / most }}>{whole(size)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Lessons({ games }: { games: readonly KeptGame[] }): JSX.Element {
  const page = usePage();
  const replies = useReviews(games.filter(({ guesses }) => guesses !== null).slice(-MAX_REVIEWED));
  const reviews = replies.flatMap(({ value }) => value ?? []);
  const awaited = replies.find(({ value, final }) => !value && !final);
  const isRough = replies.some(({ final }) => !final);
  return (
    <div class={awaited && "awaited"} aria-busy={isRough}>
      <section class="card best">
        <h3>The one change to make</h3>
        <p>
          {awaited
            ? `Reviewing your games. ${waiting(awaited)}`
            : changeSentence(page, changeOf(reviews))}
        </p>
      </section>
      <section class="card">
        <h3>Skill, apart from luck</h3>
        {!awaited && <TrendView trend={trendOf(reviews)} />}
      </section>
    </div>
  );
}

function GameLink({ game }: { game: KeptGame }): JSX.Element {
  const { show, maxGuesses } = usePage();
  const { id, answer, won, length, hard } = game;
  return (
    <li>
      <a href={addressOf(id)}>
        <span>{labelOf(game)}</span> <b>{answer === null ? "" : show(answer)}</b>{" "}
        <span class={won ? "score" : "score lost"}>
          {won ? length : "X"}/{maxGuesses}
          {hard && "*"}
        </span>
      </a>
    </li>
  );
}

export function HistoryScreen(): JSX.Element {
  const games = useGames(useToday().games);
  const [shown, setShown] = useState(PAGE_OF_GAMES);
  const importLink = (
    <a class="button" href="#add">
      Import games
    </a>
  );
  if (games.length === 0) {
    return (
      <>
        <h2>No games yet</h2>
        <p>
          Each game that you finish here is kept in this browser. After a few, you will see how much
          is skill and how much is luck, and what to change.
        </p>
        <div class="controls">{importLink}</div>
      </>
    );
  }
  return (
    <>
      <h2 class="spoken">Your history</h2>
      <Unsaved />
      <Scores games={games} />
      <Lessons games={games} />
      <h3>Your games</h3>
      <div class="controls">
        <ExportButton />
        {importLink}
      </div>
      <ol class="games">
        {games
          .slice(-shown)
          .toReversed()
          .map((game) => (
            <GameLink key={game.id} game={game} />
          ))}
      </ol>
      {shown < games.length && (
        <Button onClick={() => setShown(shown * 3)}>Show earlier games</Button>
      )}
    </>
  );
}
