import type { JSX } from "preact";
import type { HeadToHead, League } from "../../study/review/league.ts";
import { whole } from "../../text/prose.ts";
import { type Column, DataTable, figure, Fold } from "../parts/data-table.tsx";
import { Plot } from "../parts/figure.tsx";
import {
  leagueKey,
  monthsOf,
  nameOf,
  type Row,
  skillSentence,
  standingColumns,
} from "./league-sentences.ts";

const MAX_PLAYERS = 50;

/** Five players make this many pairs. More are folded away. */
const MAX_PAIRS = 10;

export function playerColumn<Row>(title: string, player: (row: Row) => string | null): Column<Row> {
  return { title, cell: (row) => nameOf(player(row)), kind: "name" };
}

export function LeagueView(props: { league: League; maxGuesses: number }): JSX.Element {
  const { league, maxGuesses } = props;
  const { players, headToHead } = league;
  const standings = (title: string, rows: readonly Row[]): JSX.Element => (
    <DataTable<Row>
      caption={
        title + (rows.length > MAX_PLAYERS ? ` (${MAX_PLAYERS} of ${whole(rows.length)})` : "")
      }
      rows={rows.slice(0, MAX_PLAYERS)}
      columns={[
        playerColumn("Player", (row) => row.player),
        ...standingColumns(rows, maxGuesses).map(([title, cell]) => figure(title, cell)),
      ]}
    />
  );
  const [latest, ...earlier] = monthsOf(league)
    .reverse()
    .map((month) => standings(...month));
  const pairs = (
    <DataTable<HeadToHead>
      caption="Head to head, on the puzzles that both played"
      rows={headToHead}
      columns={[
        playerColumn("Player", (row) => row.player),
        playerColumn("Against", (row) => row.opponent),
        figure("Won", (row) => whole(row.wins)),
        figure("Tied", (row) => whole(row.ties)),
        figure("Lost", (row) => whole(row.losses)),
      ]}
    />
  );
  return (
    <>
      {standings("The league", players)}
      <p>
        {leagueKey(league, maxGuesses)} {skillSentence(league)}
      </p>
      <Plot id="league" />
      {latest}
      {earlier.length > 0 && (
        <Fold title="Earlier months" bulky>
          {earlier}
        </Fold>
      )}
      {headToHead.length > MAX_PAIRS ? (
        <Fold title="Head to head">{pairs}</Fold>
      ) : (
        headToHead.length > 0 && pairs
      )}
    </>
  );
}
