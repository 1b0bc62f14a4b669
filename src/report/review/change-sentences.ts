// Advice and progress in a player's words.
import type { Speller } from "../../game/speller.ts";
import { ADVICE_GAMES, type Change, type Mend, type Trend } from "../../study/review/change.ts";
import { MIN_SAVING } from "../../study/review/judgement.ts";
import { count, inGames, spelt, whole } from "../../text/prose.ts";

function mendText({ show, wordList, showOpening }: Speller, mend: Mend): string {
  const { kind, saving, times, example, words, habit } = mend;
  const [guess, better] = [show(example.guess), show(example.judgement.better!)];
  const upTo = `could save you up to ${inGames(saving)}`;
  const often = `${count(times, "time")} in ${count(mend.games, "game")}`;
  const after = `after ${wordList(example.clues.map((clue) => clue.guess))}`;
  const left = `with ${count(example.before, "word")} left`;
  const instance = `${better} was better than ${guess} ${after}, ${left}`;
  switch (kind) {
    case "opener":
      return `Open with ${better}${words === 1 ? ` instead of ${guess}` : " every time"}. That would save you about ${inGames(saving)}.`;
    case "clues":
      return `Check each guess against the colours: not reusing a grey letter or leaving a yellow in place ${upTo}. It happened ${often}; for example, ${instance}.`;
    case "hope":
      return `Hope later: while several words fit, testing new letters with a word that can't win ${upTo}. For example, ${instance}.`;
    case "caution":
      return `Go for the win sooner: when few words are left, guessing one of them ${upTo}. For example, ${instance}.`;
    case "second-word": {
      if (!habit)
        return `Take more care over your second word, which ${upTo}. For example, ${instance}.`;
      const { better: swap } = habit;
      const other =
        swap && swap.saved >= MIN_SAVING
          ? `If you like a fixed start, ${showOpening(swap.words)} would save ${inGames(swap.saved)}.`
          : `For example, ${instance}.`;
      return `Choose your second word from the colours of ${show(habit.words[0])}, instead of always playing ${show(habit.words[1])}, which ${upTo}. ${other}`;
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
    return `A trend takes ${needed} games with their words, so it needs ${spelt(needed - points.length)} more.`;
  const { games, earlierCost, cost, luck, isClear } = shift;
  const size = (value: number): string => (value < MIN_SAVING ? "next to nothing" : inGames(value));
  const lead = !isClear
    ? "Your skill shows no clear change"
    : `Your choices are getting ${cost < earlierCost ? "better" : "worse"}`;
  const before = size(cost) === size(earlierCost) ? "as" : `against ${size(earlierCost)}`;
  const lucky =
    Math.abs(luck) < MIN_SAVING
      ? "Luck has evened out"
      : `Luck has lately ${luck > 0 ? "saved" : "cost"} you ${inGames(luck)}`;
  return `${lead}: in your last ${whole(games)} games you gave away ${size(cost)}, ${before} in the ${whole(games)} before. ${lucky}.`;
}
