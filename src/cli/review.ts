import { placeText } from "../game/played-game.ts";
import { review, reviewDocument, type ReviewRequest } from "../app/review.ts";
import { InputError } from "../game/input-error.ts";
import { squares } from "../game/pattern.ts";
import type { Speller } from "../game/speller.ts";
import { gamesAt } from "../node/screenshots.ts";
import {
  leagueKey,
  monthsOf,
  nameOf,
  type Row,
  skillSentence,
  standingColumns,
} from "../report/review/league-sentences.ts";
import {
  estimateText,
  outcomeOf,
  sumSentence,
  turnFigures,
  turnLines,
  typicalText,
  verdictOf,
} from "../report/review/game-sentences.ts";
import {
  adviceSentences,
  labelsText,
  overviewSentence,
  resultsSentence,
  reviewNotices,
  standingSentence,
  typicalSentence,
} from "../report/review/sentences.ts";
import type { League } from "../study/review/league.ts";
import { costOf, luckOf, overviewOf } from "../study/review/overview.ts";
import type { GameReview, Turn } from "../study/review/review-game.ts";
import type { History } from "../study/review/review-games.ts";
import { option, remedy } from "../text/message.ts";
import { fixed, signed, whole } from "../text/prose.ts";
import type { Action } from "./begin.ts";
import { type Column, paragraphs, spaced, tabulate, tiles, wrap } from "./format.ts";
import { print, printJson } from "./print.ts";
import { AS_FLAGS, notice } from "./terminal.ts";

type Flags = Pick<ReviewRequest, "mode" | "player"> & {
  games?: string;
  answer?: string;
  details?: boolean;
};

const INSTEAD = remedy`Give the guesses alone, as in "review crane moist watch", or a file of games with ${option("games")}.`;

export const reviewCommand: Action<Flags> = async ({ context, speller }, words, flags) => {
  const { games: path, answer, json } = flags;
  if (path !== undefined && (words.length > 0 || answer !== undefined)) {
    throw new InputError(
      "--games can't go with a game's words or --answer. Give one or the other.",
    );
  }
  const games =
    path === undefined
      ? { words, answer, instead: INSTEAD }
      : await gamesAt(path, { ...flags, lexicon: context.lexicon });
  const history = await review(context, { ...flags, games });
  reviewNotices(speller, history).forEach(notice);
  if (json) await printJson(reviewDocument(history, AS_FLAGS));
  else await print(historyLines(speller, history, flags.details));
};

/** A longer history gets a line for each game, not a table. */
const MAX_IN_FULL = 10;

function gameLines(speller: Speller, review: GameReview, details?: boolean): string[] {
  const lines = turnLines(speller, review);
  const [, ...rows] = tabulate(lines, [
    ["", "l", ({ turn }) => tiles(speller, turn)],
    ["", "r", ({ left }) => left],
    ["", "l", ({ skill }) => skill.text],
    ["", "l", ({ luck }) => luck?.text ?? ""],
    ["", "l", ({ words }) => words],
  ]);
  const turns = rows.flatMap((row, i) => [
    row,
    ...(lines[i].note ? wrap(lines[i].note, "    ") : []),
  ]);
  const figures = tabulate(details ? review.turns : [], [
    ["Guess", "l", ({ guess }) => speller.show(guess)],
    ...turnFigures(speller).map(([title, cell]): Column<Turn> => [title, "r", cell]),
  ]);
  return spaced(
    wrap(`${outcomeOf(review)}. ${verdictOf(speller, review)}`),
    turns.length > 0 ? turns : review.patterns.map(squares),
    figures,
    paragraphs(
      figures.length > 0 && sumSentence(review),
      typicalText(speller, review),
      estimateText(speller, review),
    ),
  );
}

/** A column that no game has anything for is left out. */
function briefLines({ show }: Speller, { games }: History): string[] {
  const all: Column<GameReview>[] = [
    ["Game", "r", (_, i) => whole(i + 1)],
    ["Picture", "l", ({ file }) => (file === undefined ? "" : nameOf(file))],
    ["Player", "l", ({ player }) => (player === null ? "" : nameOf(player))],
    ["Date", "l", ({ date }) => date ?? ""],
    ["Puzzle", "r", ({ puzzle }) => (puzzle === null ? "" : whole(puzzle))],
    ["Answer", "l", ({ answer }) => (answer === null ? "" : show(answer))],
    ["Result", "l", outcomeOf],
    ["Typical", "r", ({ typical }) => (typical ? fixed(typical.mean, 1) : "")],
    ["Cost", "r", ({ turns }) => (turns.length > 0 ? fixed(costOf(turns), 3) : "")],
    ["Luck", "r", ({ turns }) => (turns.length > 0 ? signed(luckOf(turns), 3) : "")],
    ["Guesses", "l", ({ guesses }) => guesses.map(show).join(" ")],
  ];
  const columns = all.filter(([, , cell]) => games.some(cell));
  return tabulate(games, columns);
}

function leagueLines(league: League, maxGuesses: number): string[] {
  const standings = (title: string, rows: readonly Row[]): string[] =>
    tabulate(rows, [
      [title, "l", (row) => nameOf(row.player)],
      ...standingColumns(rows, maxGuesses).map(([title, cell]): Column<Row> => [title, "r", cell]),
    ]);
  const months = monthsOf(league).map((month) => standings(...month));
  const pairs = tabulate(league.headToHead, [
    ["Head to head", "l", (row) => nameOf(row.player)],
    ["Against", "l", (row) => nameOf(row.opponent)],
    ["Won", "r", (row) => whole(row.wins)],
    ["Tied", "r", (row) => whole(row.ties)],
    ["Lost", "r", (row) => whole(row.losses)],
  ]);
  const key = [leagueKey(league, maxGuesses), skillSentence(league) ?? []].flat().join(" ");
  // The whole league comes after the months, so that it is still on the screen.
  const title = months.length > 0 ? "All games" : "Player";
  return spaced(...months, standings(title, league.players), wrap(key), pairs);
}

function summaryLines(speller: Speller, history: History): string[] {
  const overview = overviewOf(history.games);
  return spaced(
    paragraphs(
      resultsSentence(history),
      standingSentence(history),
      overview && overviewSentence(history, overview),
      typicalSentence(history),
    ),
    paragraphs(...adviceSentences(speller, history)),
  );
}

function historyLines(speller: Speller, history: History, details?: boolean): string[] {
  const { games, leftOut, league, maxGuesses } = history;
  if (games.length === 1 && leftOut.length === 0) return gameLines(speller, games[0], details);
  const each =
    (games.length > MAX_IN_FULL && !details) || games.every(({ patterns }) => patterns.length === 0)
      ? [briefLines(speller, history)]
      : games.map((review, i) => [
          `Game ${i + 1}, from ${placeText(review)}${labelsText(review)}, in ${review.mode} mode`,
          ...gameLines(speller, review, details),
        ]);
  const standings = league ? leagueLines(league, maxGuesses) : [];
  return spaced(...each, summaryLines(speller, history), standings);
}
