// What `review` prints.
import { greatest } from "d3-array";
import { STATUS_TEXT } from "../engine/search/valued.ts";
import { squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { leagueKey, nameOf, skillSentence } from "../report/review/league-sentences.ts";
import { standingColumns } from "../report/review/league-sentences.ts";
import { bestOfTurn, commonestSlip, gameSentences } from "../report/review/sentences.ts";
import { habitSentence, labelsText, outcomeOf } from "../report/review/sentences.ts";
import { overviewSentence, resultsSentence, savingText } from "../report/review/sentences.ts";
import { slipSentences, standingSentence, voiceOf } from "../report/review/sentences.ts";
import type { League } from "../study/review/league.ts";
import { costOf, luckOf, overviewOf } from "../study/review/overview.ts";
import type { GameReview } from "../study/review/review-game.ts";
import type { History } from "../study/review/review-games.ts";
import { fixed, signed, whole } from "../text/numbers.ts";
import { tabulate, tiles, wrap } from "./format.ts";

/** A longer history gets a line for each game, not a table. */
const MAX_IN_FULL = 10;

function gameLines(speller: Speller, review: GameReview): string[] {
  const heading = ["", "Words", "Bits expected", "gained", "Best", "Cost", "Luck", "Status"];
  const rows = review.turns.map((turn) => [
    tiles(speller, turn),
    `${whole(turn.before)} → ${whole(turn.after)}`,
    fixed(turn.bitsExpected),
    fixed(turn.bitsGained),
    bestOfTurn(speller, turn).join(", "),
    fixed(turn.cost, 4),
    signed(turn.luck, 4),
    STATUS_TEXT[turn.status],
  ]);
  const board =
    rows.length > 0 ? tabulate("lrrrlrrl", [heading, ...rows]) : review.patterns.map(squares);
  return [
    ...(board.length > 0 ? [...board, ""] : []),
    ...wrap(gameSentences(speller, review).join(" ")),
    ...slipSentences(speller, review).flatMap((slip) => wrap(slip)),
  ];
}

/** A column that no game has anything for is left out. */
function briefLines({ show }: Speller, { games }: History): string[] {
  const ofTurns =
    (figure: (turns: GameReview["turns"]) => string) =>
    ({ turns }: GameReview): string =>
      turns.length > 0 ? figure(turns) : "";
  const all: [string, "l" | "r", (review: GameReview, i: number) => string][] = [
    ["Game", "r", (_, i) => whole(i + 1)],
    ["Player", "l", ({ player }) => (player === null ? "" : nameOf(player))],
    ["Date", "l", ({ date }) => date ?? ""],
    ["Puzzle", "r", ({ puzzle }) => (puzzle === null ? "" : whole(puzzle))],
    ["Answer", "l", ({ answer }) => (answer === null ? "" : show(answer))],
    ["Result", "l", outcomeOf],
    ["Cost", "r", ofTurns((turns) => fixed(costOf(turns), 3))],
    ["Luck", "r", ofTurns((turns) => signed(luckOf(turns), 3))],
    ["Guesses", "l", ({ guesses }) => guesses.map(show).join(" ")],
  ];
  const columns = all.filter(([, , cell]) => games.some(cell));
  const rows = games.map((review, i) => columns.map(([, , cell]) => cell(review, i)));
  const sides = columns.map(([, side]) => side).join("");
  return [...tabulate(sides, [columns.map(([title]) => title), ...rows]), ""];
}

function leagueLines(league: League, maxGuesses: number): string[] {
  const columns = standingColumns(league);
  const standings = league.players.map((row) => [
    nameOf(row.player),
    ...columns.map(([, cell]) => cell(row)),
  ]);
  const pairs = league.headToHead.map(({ player, opponent, wins, ties, losses }) => [
    ...[player, opponent].map(nameOf),
    ...[wins, ties, losses].map(whole),
  ]);
  const heading = ["Player", ...columns.map(([title]) => title)];
  return [
    "",
    ...tabulate("l".padEnd(heading.length, "r"), [heading, ...standings]),
    "",
    ...wrap([leagueKey(league, maxGuesses), skillSentence(league) ?? []].flat().join(" ")),
    ...(pairs.length > 0
      ? ["", ...tabulate("llrrr", [["Head to head", "Against", "Won", "Tied", "Lost"], ...pairs])]
      : []),
  ];
}

function summaryLines(speller: Speller, history: History): string[] {
  const { league, habit, maxGuesses } = history;
  const overview = overviewOf(history.games);
  const voice = voiceOf(history);
  const sentences = [resultsSentence(history), standingSentence(history)];
  if (overview) sentences.push(overviewSentence(history, overview));
  if (overview?.costliest[0]) {
    const [move] = overview.costliest;
    const { turn } = greatest(overview.turns, (row) => row.cost)!;
    sentences.push(
      `${voice.You} lose most on turn ${turn}. ${voice.Your} costliest move was ${speller.show(move.guess)} in game ${move.game}, where ${savingText(speller, move, "guesses")}.`,
    );
  }
  if (overview) sentences.push(commonestSlip(voice, overview));
  if (habit) sentences.push(habitSentence(speller, habit));
  return [
    ...sentences.flatMap((sentence) => (sentence === null ? [] : wrap(sentence))),
    ...(league ? leagueLines(league, maxGuesses) : []),
  ];
}

export function historyLines(speller: Speller, history: History): string[] {
  const { games, leftOut } = history;
  if (games.length === 1 && leftOut.length === 0) return gameLines(speller, games[0]);
  const each =
    games.length > MAX_IN_FULL || games.every(({ patterns }) => patterns.length === 0)
      ? briefLines(speller, history)
      : games.flatMap((review, i) => [
          `Game ${i + 1}, from line ${review.line}${labelsText(review)}, in ${review.mode} mode`,
          ...gameLines(speller, review),
          "",
        ]);
  return [...each, ...summaryLines(speller, history)];
}
