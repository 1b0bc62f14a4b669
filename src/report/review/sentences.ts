// A history in words, for the page and for the terminal.
import { mean } from "d3-array";
import { placeText } from "../../game/played-game.ts";
import type { Speller } from "../../game/speller.ts";
import { changeOf, trendOf } from "../../study/review/change.ts";
import type { Habit } from "../../study/review/habit.ts";
import { MIN_SAVING } from "../../study/review/judgement.ts";
import { standingsOf } from "../../study/review/league.ts";
import type { Overview } from "../../study/review/overview.ts";
import { type GameReview, isUnreached } from "../../study/review/review-game.ts";
import type { History } from "../../study/review/review-games.ts";
import { type Message, option, prefixed, remedy } from "../../text/message.ts";
import { agree, count, fixed, inGames, whole } from "../../text/prose.ts";
import { changeSentence, trendSentence } from "./change-sentences.ts";
import { sumOf } from "./game-sentences.ts";
import { isShown, leadOf, nameOf, withMargin } from "./league-sentences.ts";

/** How a review speaks of whoever played, within a sentence and at its start. */
export type Voice = Readonly<Record<"you" | "your" | "You" | "Your", string>>;

export function voiceOf({ league }: History): Voice {
  return league
    ? { you: "the players", your: "the players'", You: "The players", Your: "The players'" }
    : { you: "you", your: "your", You: "You", Your: "Your" };
}

/** Who played a game and when, as far as that is known, with each part after a comma. */
export function labelsText({ player, date, puzzle }: GameReview): string {
  return [
    player !== null && `, by ${nameOf(player)}`,
    puzzle !== null && `, puzzle ${whole(puzzle)}`,
    date !== null && `, on ${date}`,
  ]
    .filter(Boolean)
    .join("");
}

export function overviewSentence(history: History, overview: Overview): string {
  const reviewed = history.games.filter(({ par }) => par !== null);
  const length = overview.meanPar + overview.meanCost - overview.meanLuck;
  const [total, parts] = sumOf(length, overview.meanPar, overview.meanCost);
  const played = mean(reviewed, ({ turns }) => turns.length)!;
  const rest =
    length - played > 1e-9 ? ", counting what unsolved games would still have needed" : "";
  return `Over ${count(overview.reviewed, "game")} with words ${voiceOf(history).you} average ${total} guesses${rest}: ${parts}.`;
}

function habitSentence({ show, showOpening }: Speller, habit: Habit): string {
  const { words, games, fixedCost, better, status } = habit;
  const price =
    fixedCost < MIN_SAVING
      ? "costs next to nothing"
      : `costs ${status === "proved" ? "" : "about "}${inGames(fixedCost)}`;
  const advice =
    better && better.saved >= MIN_SAVING
      ? ` ${showOpening(better.words)} would save ${inGames(better.saved)}.`
      : "";
  return `You opened with ${showOpening(words)} in ${count(games, "game")}. Keeping to that, whatever the colours of ${show(words[0])}, ${price}.${advice}`;
}

/** For one player with several games in words: the one change, any other habit, and the trend. */
export function adviceSentences(speller: Speller, { games, habit, league }: History): string[] {
  const [change, trend] = [changeOf(games, habit), trendOf(games)];
  if (league || change.games < 2) return [];
  const isTold = "habit" in change && change.habit !== null;
  return [
    `${"saving" in change ? "One change would help most. " : ""}${changeSentence(speller, change)}`,
    ...(habit && !isTold ? [habitSentence(speller, habit)] : []),
    ...(trend.shift ? [trendSentence(trend)] : []),
  ];
}

export function resultsSentence({ games, leftOut }: History): string {
  const won = games.filter(({ solved }) => solved).length;
  const scores = games.filter(({ patterns }) => patterns.length === 0).length;
  const grids = games.filter(({ guesses }) => guesses.length === 0).length - scores;
  return [
    `${count(games.length, "game")} reviewed, ${whole(won)} won.`,
    grids > 0 && `${count(grids, "grid has", "grids have")} no words, and so no cost or luck.`,
    scores > 0 && `${count(scores, "game is", "games are")} known only by score.`,
    leftOut.length > 0 && `${count(leftOut.length, "game")} left out.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The league's leader, or one player's mean where some games have no words to give another. */
export function standingSentence({ games, league, maxGuesses }: History): string | null {
  if (league) return leadOf(league)?.text ?? null;
  const [{ games: ended, reviewed, losses, mean, margin }] = standingsOf(games, maxGuesses);
  if (ended < 2 || reviewed === games.length) return null;
  const loss = losses > 0 ? `, where a loss counts as ${maxGuesses + 1}` : "";
  const sure = isShown(margin, maxGuesses) ? " The ± marks a 95% interval." : "";
  return `You take ${withMargin(mean, margin, maxGuesses)} guesses a game${loss}.${sure}`;
}

/** One player's games beside a typical person's on the same answers. */
export function typicalSentence({ games, league, maxGuesses }: History): string | null {
  const known = games.filter(({ typical, unfinished }) => typical?.isFitted && !unfinished);
  if (league || known.length < 2) return null;
  const own = mean(known, ({ solved, length }) => (solved ? length : maxGuesses + 1))!;
  const theirs = mean(known, ({ typical }) => typical!.mean)!;
  return `On ${known.length < games.length ? `the ${whole(known.length)} known` : "these"} answers you took ${fixed(own, 1)} guesses a game and a typical person takes ${fixed(theirs, 1)}, where a loss counts as ${maxGuesses + 1}.`;
}

/** Whether any game's answer had to be added to the list. */
export function hasNewAnswer({ games }: History): boolean {
  return games.some(({ added, answer }) => answer !== null && added.includes(answer));
}

/** Null if the lists had every word. */
function addedNotice({ wordList }: Speller, history: History): Message | null {
  const { games, longerList } = history;
  const added = [...new Set(games.flatMap((game) => game.added))];
  if (added.length === 0) return null;
  const daily = longerList === "daily" && hasNewAnswer(history) && !history.wantsDaily;
  const problem = `${wordList(added, 8)} ${agree(added, "is", "are")} not on the list, and ${agree(added, "was added for that game", "each was added for its game")}.`;
  return daily
    ? { problem, remedy: remedy`For the daily puzzle, try ${option("answers", "daily")}.` }
    : problem;
}

const NOT_DAILY: Message = {
  problem:
    "These games are numbered like the daily puzzle's, but are measured against the best play on a different list of answers, which makes that comparison misleading.",
  remedy: remedy`For the daily puzzle, use ${option("answers", "daily")}.`,
};

/** Null if every figure is proved. */
function unprovedNotice({ games, fewOpeners }: History): string | null {
  const unproved = games.flatMap(({ turns }) =>
    turns.flatMap(({ status }, i) => (status === "proved" ? [] : [i])),
  );
  if (unproved.length === 0) return null;
  const opener =
    "On a list this long, openers are compared with the best that a short search found.";
  const time = "Time ran out, so some figures rest on the best strategies found.";
  if (!fewOpeners) return time;
  return unproved.some((turn) => turn > 0) ? `${opener} ${time}` : opener;
}

/** Null if every game with words has its figures. */
function unreachedNotice({ games }: History): Message | null {
  const unreached = games.filter(isUnreached).length;
  if (unreached === 0) return null;
  return {
    problem: `Time ran out before the first ${count(unreached, "game")} with words, whose cost and luck are left empty.`,
    remedy: remedy`To review them too, raise ${option("timeLimit")}.`,
  };
}

/** What was assumed, added or left unproved. */
export function caveatsOf(speller: Speller, history: History): Message[] {
  return [
    ...history.notes,
    addedNotice(speller, history),
    history.wantsDaily ? NOT_DAILY : null,
    unprovedNotice(history),
    unreachedNotice(history),
  ].filter((caveat) => caveat !== null);
}

const MAX_LEFT_OUT = 50;

const ONE_PLAYER: Message = {
  problem: "The history has several players.",
  remedy: remedy`To review one alone, name them with ${option("player")}.`,
};

/** The caveats, after the games that were left out. */
export function reviewNotices(speller: Speller, history: History): Message[] {
  const { leftOut } = history;
  return [
    ...leftOut
      .slice(0, MAX_LEFT_OUT)
      .map((game) => prefixed(`Left out, ${placeText(game)}: `, game.reason)),
    ...(leftOut.length > 0 ? [`${count(leftOut.length, "game")} left out in all.`] : []),
    ...caveatsOf(speller, history),
    ...(history.league ? [ONE_PLAYER] : []),
  ];
}
