// One game in a player's words, for the page and for the terminal.
import { greatest } from "d3-array";
import { isWin } from "../../game/pattern.ts";
import type { Speller } from "../../game/speller.ts";
import { costliestOf, fallOf, MIN_FALL, movesOf, savingOf } from "../../study/review/judgement.ts";
import { costOf, luckOf } from "../../study/review/overview.ts";
import { type GameReview, isUnreached, type Turn } from "../../study/review/review-game.ts";
import { agree, amount, chance, fixed, guesses, signed, whole } from "../../text/prose.ts";
import { losesOften } from "../people.ts";
import { besideText, STATUS_TEXT } from "../wording.ts";

export interface Label {
  readonly text: string;
  readonly tone: "good" | "plain" | "poor";
}

export interface TurnLine {
  readonly turn: Turn;
  /** "120 left", or nothing after a win. */
  readonly left: string;
  readonly skill: Label;
  /** Null where chance had no part. */
  readonly luck: Label | null;
  /** The words left if they are few, and what would have been better if it matters. */
  readonly words: string;
  readonly note: string;
}

/** The least saving that makes a guess weak and costly, and the least luck that is named and great. */
const SAVING = { weak: 0.2, costly: 0.5 };
/** A smaller fall in the chance of winning is told, but does not make a guess risky. */
const RISKY = 0.05;
const LUCK = { some: 0.2, great: 0.7 };

const label = (text: string, tone: Label["tone"] = "plain"): Label => ({ text, tone });

const isLost = ({ solved, unfinished }: GameReview): boolean => !solved && !unfinished;

/** For a guess that gave away so many guesses. */
export function slipAmount(saving: number): Label {
  if (saving < SAVING.weak) return label("Fair");
  return label(saving >= SAVING.costly ? "Costly" : "Weak", "poor");
}

function skillOf(turn: Turn): Label {
  const { before, pattern, cost, judgement } = turn;
  const saving = savingOf(turn);
  if (isWin(pattern) && before === 1) return label("Only word left");
  const isFlawed = saving + fallOf(turn) > 0;
  if (isWin(pattern) && isFlawed) return label("Bold guess");
  if (fallOf(turn) >= RISKY) return label("Risky", "poor");
  if (isFlawed) return slipAmount(saving);
  // With more time, a word that is both safer and quicker might turn up.
  if (judgement.isSafest)
    return judgement.isRough ? label("Cautious") : label("Best chance", "good");
  return label(cost === 0 && !judgement.isRough ? "Best" : "Good", "good");
}

/** For the guesses that the colours saved. `hit` is the chance that a guess that missed had. */
export function luckAmount(felt: number, hit: number = 0): Label {
  if (Math.abs(felt) < LUCK.some) return label("Average luck");
  // Such a guess may leave just one word, and would look lucky.
  if (felt < 0 && hit >= LUCK.some) return label("Unlucky miss", "poor");
  const texts = felt > 0 ? ["Lucky", "Very lucky"] : ["Unlucky", "Very unlucky"];
  return label(texts[Number(Math.abs(felt) >= LUCK.great)], felt > 0 ? "good" : "poor");
}

function luckLabel({ before, luck, judgement: { hit } }: Turn, isLoss: boolean): Label | null {
  if (before === 1 || (isLoss && hit === 0)) return null;
  // What the colours of a losing guess tell is of no use.
  return luckAmount(isLoss ? -hit : luck, hit);
}

function betterText({ show, wordList }: Speller, turn: Turn, better: string): string {
  const [{ fault }, word] = [turn.judgement, show(better)];
  const instead = `${word} was ${turn.before === 1 ? "the only word left" : "better"}.`;
  switch (fault.kind) {
    case "grey":
      return `It reused the grey ${wordList(fault.letters)}. ${instead}`;
    case "yellow":
      return `It left the yellow ${wordList(fault.letters)} in place. ${instead}`;
    case "unlisted":
      return `It fits the clues, but is not on the list of answers. ${instead}`;
    case "hope":
      return `${word} would have told you more, though it couldn't be the answer.`;
    case "caution":
      return turn.before === 1 ? instead : `It couldn't be the answer, and ${word} could.`;
    case "unlikely":
      return `${word} was more likely to be the answer.`;
    case "other":
      return `${word} was ${savingOf(turn) < SAVING.weak ? "a little " : savingOf(turn) < SAVING.costly ? "" : "much "}better.`;
  }
}

function noteOf(speller: Speller, turn: Turn, whose: string): string {
  const { better, risk } = turn.judgement;
  const keeper = risk?.keeper && speller.show(risk.keeper);
  const [from, to] = risk ? [chance(risk.from), chance(risk.to)] : [];
  if (isWin(turn.pattern))
    return keeper
      ? `It paid off, but it cut ${whose.toLowerCase()} chance of winning from ${from} to ${to}; ${keeper} would have kept it.`
      : "";
  const fell = `${whose} chance of winning fell from ${from} to ${to}`;
  if (keeper) return `${fell}; ${keeper} would have kept it.`;
  return [
    savingOf(turn) > 0 && betterText(speller, turn, better!),
    risk && `${fell}, but only a rare word would have kept it.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function turnLines(speller: Speller, review: GameReview): TurnLine[] {
  const { turns, hinted, unfinished, player } = review;
  return turns.map((turn, i) => {
    const isHint = hinted.includes(turn.guess);
    const { left } = turn.judgement;
    return {
      turn,
      left: isWin(turn.pattern) ? "" : `${whole(turn.after)} left`,
      skill: isHint ? label("Hint") : skillOf(turn),
      luck: luckLabel(turn, isLost(review) && i === turns.length - 1),
      // They would spoil a game that is still going on.
      words: unfinished || left.length < 2 ? "" : `Left: ${left.map(speller.show).join(", ")}`,
      note: isHint ? "" : noteOf(speller, turn, player === null ? "Your" : "The"),
    };
  });
}

export function outcomeOf({
  solved,
  unfinished,
  length,
}: Pick<GameReview, "solved" | "unfinished" | "length">): string {
  if (solved) return `Won in ${length}`;
  return `${unfinished ? "Unfinished" : "Lost"} after ${guesses(length)}`;
}

/** How the choices were, and whether that is praise. */
function playText({ show }: Speller, review: GameReview): [text: string, isPraise: boolean] {
  const moves = movesOf(review);
  const missed = moves.filter(({ pattern }) => !isWin(pattern));
  const [riskiest, slips] = [greatest(missed, fallOf), costliestOf(moves)];
  if (riskiest && fallOf(riskiest) >= (isLost(review) ? MIN_FALL : RISKY))
    return [
      `${show(riskiest.guess)} ${riskiest.judgement.risk!.to > 0 ? "put the win at risk" : "gave up the last chance"}`,
      false,
    ];
  if (slips.some((move) => savingOf(move) >= SAVING.weak))
    return [`${show(slips[0].guess)} was the main slip`, false];
  if (
    moves.some(
      (move) => isWin(move.pattern) && (savingOf(move) >= SAVING.weak || fallOf(move) >= RISKY),
    )
  )
    return ["A bold guess paid off", true];
  if (slips.length > 0)
    return [agree(slips, "There was one small slip", "The slips were small"), true];
  if (moves.length < review.turns.length && moves.every(({ before }) => before === 1))
    return ["The hints led the way", true];
  const isPerfect =
    moves.length === review.turns.length &&
    moves.every(({ cost, judgement }) => cost === 0 && !judgement.isRough && !judgement.risk);
  return [isPerfect ? "Perfectly played" : "Well played", true];
}

/** What to say of a game after its outcome. */
export function verdictOf(speller: Speller, review: GameReview): string {
  const { turns, patterns, solved, length, answer } = review;
  if (isUnreached(review)) return "There was no time to review it.";
  if (turns.length === 0)
    return `${patterns.length > 0 ? "A grid without words" : "A score alone"} can't show skill or luck.`;
  if (solved && length === 1)
    return turns[0].before === 1 ? "It was the only word on the list." : "That was pure luck.";
  const [play, isPraise] = playText(speller, review);
  const luck = luckOf(turns);
  const lead = isLost(review) && answer !== null ? `The answer was ${speller.show(answer)}. ` : "";
  if (Math.abs(luck) < 2 * LUCK.some) return `${lead}${play}, and luck made little difference.`;
  const link = isPraise === luck > 0 ? "and" : "but";
  const how = `${Math.abs(luck) >= 2 * LUCK.great ? "very " : ""}${luck > 0 ? "good" : "bad"}`;
  return `${lead}${play}, ${link} the luck was ${how}.`;
}

/** Null if the answer is not known, or if this would hint at it while the game goes on. */
export function typicalText({ show }: Speller, review: GameReview): string | null {
  const { typical, answer, unfinished } = review;
  if (!typical || unfinished) return null;
  const { mean, lossChance, isFitted } = typical;
  const who = isFitted ? "A typical person" : "As a rough guide, a person who knows this list";
  return `${who} takes about ${fixed(mean, 1)} guesses on ${show(answer!)}, and ${losesOften(lossChance)}.`;
}

/** Null if every turn is proved. */
export function estimateText({ wordList }: Speller, { turns }: GameReview): string | null {
  const rough = turns.filter(({ judgement }) => judgement.isRough).map(({ guess }) => guess);
  if (rough.length === 0) return null;
  return `The ${agree(rough, "rating", "ratings")} of ${wordList(rough)} ${agree(rough, "is an estimate", "are estimates")}.`;
}

/** The best guess for a table: a familiar one if it is as good, or else with one to go beside it. */
function bestOfTurn({ show }: Speller, { guess, best, familiar, familiarCost }: Turn): string {
  if (familiarCost === 0) return show(familiar);
  return familiar === guess
    ? show(best)
    : `${show(best)}, ${besideText(show(familiar), familiarCost)}`;
}

/** The figures behind a turn's line, each with its title. */
export function turnFigures(speller: Speller): [title: string, cell: (turn: Turn) => string][] {
  return [
    ["Words", (turn) => `${whole(turn.before)} → ${whole(turn.after)}`],
    ["Cost", (turn) => fixed(turn.cost, 3)],
    ["Luck", (turn) => signed(turn.luck, 3)],
    ["Bits expected", (turn) => fixed(turn.bitsExpected)],
    ["Bits gained", (turn) => fixed(turn.bitsGained)],
    ["Best", (turn) => bestOfTurn(speller, turn)],
    ["Status", (turn) => STATUS_TEXT[turn.status]],
  ];
}

/** A length and its parts, rounded so that they add up: luck takes what the rounding leaves. */
export function sumOf(length: number, par: number, cost: number): [total: string, parts: string] {
  const digits = amount(cost).split(".")[1].length;
  const [total, parText, costText] = [length, par, cost].map((value) => fixed(value, digits));
  const luck = Number((Number(parText) + Number(costText) - Number(total)).toFixed(digits));
  const lucky = `${luck >= 0 ? "− luck" : "+ bad luck"} ${fixed(Math.abs(luck), digits)}`;
  return [total, `par ${parText} + cost ${costText} ${lucky}`];
}

/** For a game that has figures. */
export function sumSentence(review: GameReview): string {
  const { turns, par, length, solved } = review;
  const cost = costOf(turns);
  const [total, parts] = sumOf(par! + cost - luckOf(turns), par!, cost);
  return solved
    ? `${outcomeOf(review)}: ${parts}.`
    : `${outcomeOf(review)}, with ${fixed(Number(total) - length)} more to expect: ${total} in all, from ${parts}.`;
}
