import type { JSX } from "preact";
import { placeText } from "../../game/played-game.ts";
import { type Move, savingOf } from "../../study/review/judgement.ts";
import { type OpenerCost, type Overview, overviewOf } from "../../study/review/overview.ts";
import type { History } from "../../study/review/review-games.ts";
import { say } from "../../text/message.ts";
import { count, fixed, whole } from "../../text/prose.ts";
import { DataTable, figure, Fold, text } from "../parts/data-table.tsx";
import { ChartsContext, Plot } from "../parts/figure.tsx";
import { Tiles, useSpeller } from "../parts/tiles.tsx";
import { IN_PAGE } from "../wording.ts";
import { HISTORY_CHARTS } from "./charts.ts";
import { GameView } from "./game-view.tsx";
import { LeagueView, playerColumn } from "./league-view.tsx";
import {
  adviceSentences,
  caveatsOf,
  labelsText,
  overviewSentence,
  resultsSentence,
  standingSentence,
  typicalSentence,
  voiceOf,
} from "./sentences.ts";

const MAX_ROWS = 10;
const MAX_GAMES = 20;
const MAX_LEFT_OUT = 100;

function OverviewView(props: { history: History; overview: Overview }): JSX.Element {
  const { history, overview } = props;
  const { show } = useSpeller();
  const voice = voiceOf(history);
  const { openers } = overview;
  // One opener, played every day, would fill the table.
  const costliest = overview.costliest.filter(({ turn }) => turn > 1);
  return (
    <>
      {overview.reviewed > 1 && <Plot id="your-cost-and-luck" />}
      <DataTable<OpenerCost>
        caption={`${voice.Your} openers, dearest first${openers.length > 2 * MAX_ROWS ? ` (${2 * MAX_ROWS} of ${whole(openers.length)})` : ""}`}
        rows={openers.slice(0, 2 * MAX_ROWS)}
        columns={[
          text("Opener", (row) => show(row.opener)),
          figure("Games", (row) => whole(row.games)),
          figure("Cost per game", (row) => fixed(row.meanCost, 3)),
          figure("In all", (row) => fixed(row.cost)),
        ]}
      />
      {overview.costliest.length > 0 && <Plot id="your-turns" />}
      {costliest.length > 0 && (
        <DataTable<Move>
          caption={`${voice.Your} costliest moves after the opener`}
          rows={costliest.slice(0, MAX_ROWS)}
          columns={[
            text(history.league ? "Played" : "You played", (move) => (
              <Tiles guess={move.guess} pattern={move.pattern} />
            )),
            text("Better", (move) => show(move.judgement.better!)),
            figure("Would save", (move) => fixed(savingOf(move))),
            ...(history.league ? [playerColumn<Move>("Player", (move) => move.player)] : []),
            figure("Words left", (move) => whole(move.before)),
            figure("Game", (move) => whole(move.game)),
            figure("Turn", (move) => move.turn),
          ]}
        />
      )}
    </>
  );
}

/** A review of one game or many, for the report and for games pasted into the page. */
export function HistoryView({ history }: { history: History }): JSX.Element {
  const speller = useSpeller();
  const { games, leftOut, league, maxGuesses } = history;
  const overview = overviewOf(games);
  const latest = [...games.entries()]
    .filter(([, { patterns }]) => patterns.length > 0)
    .slice(-MAX_GAMES);
  const views = latest.map(([i, review]) => (
    <GameView
      review={review}
      caption={`Game ${whole(i + 1)}${labelsText(review)}, in ${review.mode} mode`}
    />
  ));
  return (
    <ChartsContext.Provider value={(id) => HISTORY_CHARTS[id]({ ...speller, history })}>
      <p class="lead">
        {resultsSentence(history)} {standingSentence(history)}{" "}
        {overview && games.length > 1 && !league && overviewSentence(history, overview)}
      </p>
      {[typicalSentence(history), ...adviceSentences(speller, history)].map(
        (sentence) => sentence && <p>{sentence}</p>,
      )}
      {caveatsOf(speller, history).map((caveat) => (
        <p class="note">{say(caveat, IN_PAGE)}</p>
      ))}
      {leftOut.length > 0 && (
        <Fold title={`Why ${count(leftOut.length, "game was", "games were")} left out`}>
          <ul>
            {leftOut.slice(0, MAX_LEFT_OUT).map((game) => (
              <li>{`${placeText(game, "Line")}: ${say(game.reason, IN_PAGE)}`}</li>
            ))}
            {leftOut.length > MAX_LEFT_OUT && (
              <li>And {whole(leftOut.length - MAX_LEFT_OUT)} more.</li>
            )}
          </ul>
        </Fold>
      )}
      {games.length === 1 && views}
      {league && <LeagueView league={league} maxGuesses={maxGuesses} />}
      <Plot id="your-form" />
      <Plot id="your-lengths" />
      {overview && <OverviewView history={history} overview={overview} />}
      {games.length > 1 && latest.length > 0 && (
        <Fold title={`The last ${count(latest.length, "game")}, turn by turn`} bulky>
          {views}
        </Fold>
      )}
    </ChartsContext.Provider>
  );
}
