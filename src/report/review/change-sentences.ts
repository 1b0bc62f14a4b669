// Advice and progress in a player's words.
import type { Speller } from "../../game/speller.ts";
import { ADVICE_GAMES, type Change, type Mend, type Trend } from "../../study/review/change.ts";
import { MIN_SAVING } from "../../study/review/judgement.ts";
import { count, fixed, inGames, spelt, whole } from "../../text/prose.ts";

function mendText({ show, wordList, showOpening }: Speller, mend: Mend): string {
  const { kind, saving, example, words, habit } = mend;
  const [guess, better] = [show(example.guess), show(example.judgement.better!)];
  const upTo = `That could save you up to ${inGames(saving)}`;
  const after = `after ${wordList(example.clues.map((clue) => clue.guess))}`;
  const proof = `${upTo}: ${after}, with ${count(example.before, "word")} left, ${better} was better than ${guess}.`;
  switch (kind) {
    case "opener":
      return `Open with ${better} ${words === 1 ? `instead of ${guess}` : "every time"}. That would save you about ${inGames(saving)}.`;
    case "clues":
      return `Check each guess against the colours, so as not to reuse a grey letter or leave a yellow in place. ${proof}`;
    case "hope":
      return `Don't hope too early: while several words fit, play one that tests more letters, even if it can't be the answer. ${proof}`;
    case "caution":
      return `Go for the win sooner: when only a few words fit, play one of them. ${proof}`;
    case "second-word": {
      if (!habit) return `Take longer over your second word. ${proof}`;
      const [[first, second], swap] = [habit.words.map(show), habit.better];
      const advice = `Choose your second word from the colours of ${first}, instead of always playing ${second}.`;
      return swap && swap.saved >= MIN_SAVING
        ? `${advice} ${upTo}; or keep a fixed start, and save ${inGames(swap.saved)} with ${showOpening(swap.words)}.`
        : `${advice} ${proof}`;
    }
  }
}

export function changeSentence(speller: Speller, change: Change): string {
  if ("saving" in change) return mendText(speller, change);
  const more = ADVICE_GAMES.least - change.games;
  return change.kind === "too-few"
    ? `It takes ${spelt(ADVICE_GAMES.least)} games with their words to tell a habit from an accident, so advice needs ${spelt(more)} more.`
    : `Keep playing as you do: in ${count(change.games, "game")}, we found no habit that costs you as much as ${inGames(MIN_SAVING)}.`;
}

export function trendSentence({ points, shift }: Trend): string {
  const needed = 2 * ADVICE_GAMES.least;
  if (!shift)
    return `After ${needed} games with their words we can say whether you are improving. That is ${spelt(needed - points.length)} more.`;
  const { games, earlierCost, cost, luck, isClear } = shift;
  const size = (value: number): string => fixed(Math.abs(value), 1);
  const isSame = size(cost) === size(earlierCost);
  const lead =
    isSame || !isClear
      ? "Your skill shows no clear change"
      : `Your choices are getting ${cost < earlierCost ? "better" : "worse"}`;
  const before = isSame ? "as" : `against ${size(earlierCost)}`;
  const lucky =
    Math.abs(luck) < MIN_SAVING
      ? "Luck has evened out"
      : `Luck has ${luck > 0 ? "saved" : "cost"} you ${size(luck)} a game`;
  return `${lead}. In your last ${whole(games)} games you gave away ${size(cost)} guesses a game, ${before} before. ${lucky}.`;
}
