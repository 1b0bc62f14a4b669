// What `review` prints.
import { greatest } from "d3-array";
import { squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { leagueKey, nameOf, skillSentence } from "../report/review/league-sentences.ts";
import { standingColumns } from "../report/review/league-sentences.ts";
import { bestOfTurn, commonestSlip, gameSentences } from "../report/review/sentences.ts";
import { habitSentence, labelsText, outcomeOf } from "../report/review/sentences.ts";
import { overviewSentence, resultsSentence, savingText } from "../report/review/sentences.ts";
import { slipSentences, standingSentence, voiceOf } from "../report/review/sentences.ts";
import { STATUS_TEXT } from "../report/wording.ts";
import type { League, Standing } from "../study/review/league.ts";
import { costOf, luckOf, overviewOf } from "../study/review/overview.ts";
import type { GameReview } from "../study/review/review-game.ts";
import type { History } from "../study/review/review-games.ts";
import { fixed, signed, whole } from "../text/prose.ts";
import { type Column, paragraphs, spaced, tabulate, tiles, wrap } from "./format.ts";

/** A longer history gets a line for each game, not a table. */
const MAX_IN_FULL = 10;

function gameLines(speller: Speller, review: GameReview): string[] {
  const table = tabulate(review.turns, [
    ["", "l", (turn) => tiles(speller, turn)],
    ["Words", "r", (turn) => `${whole(turn.before)} → ${whole(turn.after)}`],
    ["Bits expected", "r", (turn) => fixed(turn.bitsExpected)],
    ["gained", "r", (turn) => fixed(turn.bitsGained)],
    ["Best", "l", (turn) => bestOfTurn(speller, turn).join(", ")],
    ["Cost", "r", (turn) => fixed(turn.cost, 4)],
    ["Luck", "r", (turn) => signed(turn.luck, 4)],
    ["Status", "l", (turn) => STATUS_TEXT[turn.status]],
  ]);
  return spaced(
    table.length > 0 ? table : review.patterns.map(squares),
    paragraphs(gameSentences(speller, review).join(" "), ...slipSentences(speller, review)),
  );
}

/** A column that no game has anything for is left out. */
function briefLines({ show }: Speller, { games }: History): string[] {
  const all: Column<GameReview>[] = [
    ["Game", "r", (_, i) => whole(i + 1)],
    ["Player", "l", ({ player }) => (player === null ? "" : nameOf(player))],
    ["Date", "l", ({ date }) => date ?? ""],
    ["Puzzle", "r", ({ puzzle }) => (puzzle === null ? "" : whole(puzzle))],
    ["Answer", "l", ({ answer }) => (answer === null ? "" : show(answer))],
    ["Result", "l", outcomeOf],
    ["Cost", "r", ({ turns }) => (turns.length > 0 ? fixed(costOf(turns), 3) : "")],
    ["Luck", "r", ({ turns }) => (turns.length > 0 ? signed(luckOf(turns), 3) : "")],
    ["Guesses", "l", ({ guesses }) => guesses.map(show).join(" ")],
  ];
  const columns = all.filter(([, , cell]) => games.some(cell));
  return tabulate(games, columns);
}

function leagueLines(league: League, maxGuesses: number): string[] {
  const standings = tabulate(league.players, [
    ["Player", "l", (row) => nameOf(row.player)],
    ...standingColumns(league).map(([title, cell]): Column<Standing> => [title, "r", cell]),
  ]);
  const pairs = tabulate(league.headToHead, [
    ["Head to head", "l", (row) => nameOf(row.player)],
    ["Against", "l", (row) => nameOf(row.opponent)],
    ["Won", "r", (row) => whole(row.wins)],
    ["Tied", "r", (row) => whole(row.ties)],
    ["Lost", "r", (row) => whole(row.losses)],
  ]);
  const key = [leagueKey(league, maxGuesses), skillSentence(league) ?? []].flat().join(" ");
  return spaced(standings, wrap(key), pairs);
}

function summaryLines(speller: Speller, history: History): string[] {
  const overview = overviewOf(history.games);
  const voice = voiceOf(history);
  const move = overview?.costliest[0];
  const worst = greatest(overview?.turns ?? [], (row) => row.cost);
  return paragraphs(
    resultsSentence(history),
    standingSentence(history),
    overview && overviewSentence(history, overview),
    move &&
      `${voice.You} lose most on turn ${worst!.turn}. ${voice.Your} costliest move was ${speller.show(move.guess)} in game ${move.game}, where ${savingText(speller, move, "guesses")}.`,
    overview && commonestSlip(voice, overview),
    history.habit && habitSentence(speller, history.habit),
  );
}

export function historyLines(speller: Speller, history: History): string[] {
  const { games, leftOut, league, maxGuesses } = history;
  if (games.length === 1 && leftOut.length === 0) return gameLines(speller, games[0]);
  const each =
    games.length > MAX_IN_FULL || games.every(({ patterns }) => patterns.length === 0)
      ? [briefLines(speller, history)]
      : games.map((review, i) => [
          `Game ${i + 1}, from line ${review.line}${labelsText(review)}, in ${review.mode} mode`,
          ...gameLines(speller, review),
        ]);
  const standings = league ? leagueLines(league, maxGuesses) : [];
  return spaced(...each, summaryLines(speller, history), standings);
}
