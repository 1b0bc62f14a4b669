import type { JSX } from "preact";
import type { Move, OpenerCost, Overview } from "../../analysis/review/overview.ts";
import { overviewOf } from "../../analysis/review/overview.ts";
import type { History } from "../../analysis/review/review-games.ts";
import { say } from "../../text/message.ts";
import { count, fixed, whole } from "../../text/numbers.ts";
import { DataTable, figure, Fold, text } from "../parts/data-table.tsx";
import { Figure } from "../parts/figure.tsx";
import { useSpeller } from "../parts/speller.ts";
import { Tiles } from "../parts/tiles.tsx";
import { IN_PAGE } from "../wording.ts";
import { distributionChart, timelineChart, turnsChart } from "./charts.ts";
import { BestCell, GameView } from "./game-view.tsx";
import { caveatsOf, commonestSlip, habitSentence } from "./sentences.ts";
import { overviewSentence, resultsSentence } from "./sentences.ts";

const MOST_ROWS = 10;
const MOST_GAMES = 20;
const MOST_LEFT_OUT = 100;

function OverviewView({ overview }: { overview: Overview }): JSX.Element {
  const { show } = useSpeller();
  const { openers, costliest } = overview;
  return (
    <>
      {overview.reviewed > 1 && <Figure chart={timelineChart(overview)} />}
      <DataTable<OpenerCost>
        caption={`Your openers, dearest first${openers.length > 2 * MOST_ROWS ? ` (${2 * MOST_ROWS} of ${whole(openers.length)})` : ""}`}
        rows={openers.slice(0, 2 * MOST_ROWS)}
        columns={[
          text("Opener", (row) => show(row.opener)),
          figure("Games", (row) => whole(row.games)),
          figure("Cost per game", (row) => fixed(row.meanCost, 3)),
          figure("In all", (row) => fixed(row.cost)),
        ]}
      />
      {costliest.length > 0 && (
        <>
          <Figure chart={turnsChart(overview)} />
          <DataTable<Move>
            caption="Your costliest moves"
            rows={costliest.slice(0, MOST_ROWS)}
            columns={[
              text("You played", (move) => <Tiles guess={move.guess} pattern={move.pattern} />),
              text("Better", (move) => <BestCell turn={move} />),
              figure("Cost", (move) => fixed(move.cost, 3)),
              figure("Candidates", (move) => whole(move.before)),
              figure("Game", (move) => whole(move.game)),
              figure("Turn", (move) => move.turn),
            ]}
          />
        </>
      )}
      <p>{commonestSlip(overview)}</p>
    </>
  );
}

/** A review of one game or many, for the report and for games pasted into the page. */
export function HistoryView({ history }: { history: History }): JSX.Element {
  const speller = useSpeller();
  const { games, leftOut, perfect, habit } = history;
  const overview = overviewOf(games);
  const distribution = perfect && distributionChart(speller, history, perfect);
  const latest = games.slice(-MOST_GAMES);
  const views = latest.map((review, i) => (
    <GameView
      review={review}
      caption={`Game ${whole(games.length - latest.length + i + 1)}, in ${review.mode} mode`}
    />
  ));
  return (
    <>
      <p class="lead">
        {resultsSentence(history)}{" "}
        {overview && games.length > 1 && overviewSentence(history, overview)}
      </p>
      {habit && <p>{habitSentence(speller, habit)}</p>}
      {caveatsOf(speller, history).map((caveat) => (
        <p class="note">{say(caveat, IN_PAGE)}</p>
      ))}
      {leftOut.length > 0 && (
        <Fold title={`Why ${count(leftOut.length, "game was", "games were")} left out`}>
          <ul>
            {leftOut.slice(0, MOST_LEFT_OUT).map(({ line, reason }) => (
              <li>{`Line ${line}: ${say(reason, IN_PAGE)}`}</li>
            ))}
            {leftOut.length > MOST_LEFT_OUT && (
              <li>And {whole(leftOut.length - MOST_LEFT_OUT)} more.</li>
            )}
          </ul>
        </Fold>
      )}
      {games.length === 1 && views}
      {distribution && <Figure chart={distribution} />}
      {overview && <OverviewView overview={overview} />}
      {games.length > 1 && (
        <Fold title={`The last ${latest.length} games, turn by turn`}>{views}</Fold>
      )}
    </>
  );
}
