// A review in words, for the page and for the terminal.
import { greatest, mean } from "d3-array";
import type { Speller } from "../../game/speller.ts";
import type { Habit } from "../../study/review/habit.ts";
import { standingsOf } from "../../study/review/league.ts";
import { costOf, luckOf, type Overview } from "../../study/review/overview.ts";
import {
  type GameReview,
  isUnreached,
  type Slip,
  type Turn,
} from "../../study/review/review-game.ts";
import type { History } from "../../study/review/review-games.ts";
import { type Message, option, prefixed, remedy } from "../../text/message.ts";
import { agree, amount, count, fixed, guesses, listOf, whole } from "../../text/prose.ts";
import { besideText } from "../wording.ts";
import { leadOf, nameOf, withMargin } from "./league-sentences.ts";

const SLIP_NAMES: Readonly<Record<Slip["kind"], string>> = {
  "grey-reused": "a grey reused",
  "yellow-unmoved": "a yellow left in place",
  "hope-over-split": "a hopeful guess where a splitter was better",
  "certain-win-lost": "a certain win given up",
};

/** How a review speaks of whoever played, within a sentence and at its start. */
export type Voice = Readonly<Record<"you" | "your" | "You" | "Your", string>>;

export function voiceOf({ league }: History): Voice {
  return league
    ? { you: "the players", your: "the players'", You: "The players", Your: "The players'" }
    : { you: "you", your: "your", You: "You", Your: "Your" };
}

/** The best guess for a table: a familiar one if it is as good, or else with one to go beside it. */
export function bestOfTurn({ show }: Speller, turn: Turn): [lead: string, beside?: string] {
  const { guess, best, familiar, familiarCost } = turn;
  if (familiarCost === 0) return [show(familiar)];
  return familiar === guess ? [show(best)] : [show(best), besideText(show(familiar), familiarCost)];
}

/** What a better guess would have saved, to follow "where". */
export function savingText({ show }: Speller, turn: Turn, unit: string): string {
  const { guess, best, cost, familiar, familiarCost } = turn;
  const saved = `would have saved ${amount(cost)} ${unit}`;
  if (familiarCost === 0) return `${show(familiar)} ${saved}`;
  return familiar === guess
    ? `${show(best)} ${saved}, though no familiar word was better than yours`
    : `${show(best)} ${saved}, and the more familiar ${show(familiar)} ${amount(cost - familiarCost)}`;
}

function slipSentence({ show, wordList }: Speller, turn: Turn, slip: Slip): string {
  const word = show(turn.guess);
  switch (slip.kind) {
    case "grey-reused":
      return `${word} reused the grey ${wordList(slip.letters)} to no purpose.`;
    case "yellow-unmoved":
      return `${word} left the yellow ${wordList(slip.letters)} in place.`;
    case "hope-over-split": {
      const isBeside = slip.familiar === null && turn.familiar !== turn.guess;
      const beside = isBeside
        ? ` So was the more familiar ${show(turn.familiar)}, by ${amount(turn.cost - turn.familiarCost)} guesses.`
        : "";
      return `${word} was a hopeful guess where a splitter, ${show(slip.familiar ?? slip.better)}, was better.${beside}`;
    }
    case "certain-win-lost":
      return `${word} gave up a certain win, which ${show(slip.familiar ?? slip.better)} would have kept.${slip.familiar ? "" : " No familiar word was found that would."}`;
  }
}

export function slipSentences(speller: Speller, { turns }: GameReview): string[] {
  return turns.flatMap((turn) => turn.slips.map((slip) => slipSentence(speller, turn, slip)));
}

export function outcomeOf({ solved, unfinished, length }: GameReview): string {
  if (solved) return `Won in ${length}`;
  return `${unfinished ? "Unfinished" : "Lost"} after ${guesses(length)}`;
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

/** A length and its parts, rounded so that they add up: luck takes what the rounding leaves. */
function sumOf(length: number, par: number, cost: number): [total: string, parts: string] {
  const digits = amount(cost).split(".")[1].length;
  const [total, parText, costText] = [length, par, cost].map((value) => fixed(value, digits));
  const luck = Number((Number(parText) + Number(costText) - Number(total)).toFixed(digits));
  const lucky = `${luck >= 0 ? "− luck" : "+ bad luck"} ${fixed(Math.abs(luck), digits)}`;
  return [total, `par ${parText} + cost ${costText} ${lucky}`];
}

export function gameSentences(speller: Speller, review: GameReview): string[] {
  const { turns, par, length, patterns } = review;
  if (isUnreached(review)) return [`${outcomeOf(review)}. There was no time to review it.`];
  if (par === null) {
    const bare = patterns.length > 0 ? "A grid without words" : "A score alone";
    return [`${outcomeOf(review)}. ${bare} can't show candidates, cost or luck.`];
  }
  const cost = costOf(turns);
  const [total, parts] = sumOf(par + cost - luckOf(turns), par, cost);
  const ending =
    turns.at(-1)!.guess === review.answer
      ? `${outcomeOf(review)}: ${parts}.`
      : `${outcomeOf(review)}, with ${count(turns.at(-1)!.after, "candidate")} left and ${fixed(Number(total) - length)} more guesses to expect: ${total} in all, from ${parts}.`;
  const dearest = greatest(turns, (turn) => turn.cost)!;
  const choices =
    dearest.cost === 0
      ? "No guess cost anything."
      : `The costliest guess was ${speller.show(dearest.guess)}, where ${savingText(speller, dearest, "guesses on average")}.`;
  return [ending, choices];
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

export function commonestSlip({ You, Your }: Voice, { slips }: Overview): string {
  if (slips.length === 0) return `${You} made none of the usual slips, or none that cost anything.`;
  const commonest = slips.filter(({ times }) => times === slips[0].times);
  const names = listOf(commonest.map(({ kind }) => SLIP_NAMES[kind]));
  return `${Your} commonest ${agree(commonest, "slip is", "slips are")} ${names}: ${count(slips[0].times, "time")}${agree(commonest, "", " each")}.`;
}

export function habitSentence({ show, showOpening }: Speller, habit: Habit): string {
  const { words, games, cost, fixedCost, better, status } = habit;
  const isProved = status === "proved";
  const price =
    cost === 0
      ? "costs nothing"
      : `costs ${amount(cost)} guesses a game${isProved ? "" : " by the best strategies found"}, of which ${amount(fixedCost)} comes from ignoring the colours of ${show(words[0])}`;
  const given = showOpening(words.slice(0, -1));
  const advice = better
    ? `${show(better.words.at(-1)!)} is a better partner for ${given}, and would save ${amount(better.saved)}.`
    : `No familiar word ${isProved ? "is" : "was found to be"} a better partner for ${given}.`;
  return `You opened with ${showOpening(words)} in ${count(games, "game")}. As a habit, that ${price}. ${advice}`;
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
  const sure = margin === null ? "" : " The ± marks a 95% interval.";
  return `You take ${withMargin(mean, margin)} guesses a game${loss}.${sure}`;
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
  const daily = longerList === "daily" && hasNewAnswer(history);
  const problem = `${wordList(added, 8)} ${agree(added, "is", "are")} not on the list, and ${agree(added, "was added for that game", "each was added for its game")}.`;
  return daily
    ? { problem, remedy: remedy`For the daily puzzle, try ${option("answers", "daily")}.` }
    : problem;
}

/** Null if every figure is proved. */
function unprovedNotice({ games, fewOpeners }: History): string | null {
  const unproved = games.flatMap(({ turns }) =>
    turns.flatMap(({ status }, i) => (status === "proved" ? [] : [i])),
  );
  if (unproved.length === 0) return null;
  const opener = "Par and the first cost rest on the best of the openers that had the best drafts.";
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
  const caveats = [...history.notes, addedNotice(speller, history), unprovedNotice(history)];
  return [...caveats, unreachedNotice(history)].filter((caveat) => caveat !== null);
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
      .map(({ line, reason }) => prefixed(`Left out, line ${line}: `, reason)),
    ...(leftOut.length > 0 ? [`${count(leftOut.length, "game")} left out in all.`] : []),
    ...caveatsOf(speller, history),
    ...(history.league ? [ONE_PLAYER] : []),
  ];
}
