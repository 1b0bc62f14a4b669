// Plays a user's strategy. It can't be posted to a thread, and nothing it does is taken on trust.
import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { legalGuesses, whyIllegal } from "../game/mode.ts";
import type { Pattern } from "../game/pattern.ts";
import { outcomesOf, type Position } from "../game/position.ts";
import { spellerOf } from "../game/speller.ts";
import type { Situation, Strategy } from "../strategy/strategy.ts";
import type { Tree } from "../strategy/tree.ts";
import { describe, messageOf, quote } from "../text/quote.ts";
import { counting } from "./progress.ts";

/** A strategy never wins if it rules out nothing for a whole guess limit, kept within these. */
const MIN_PATIENCE = 30;
const MAX_PATIENCE = 1000;

/** How long it may keep the thread before timers and signals get a turn. */
const BUSY_MILLISECONDS = 50;

/** Plays `opener` and then the strategy against every candidate, or throws an `InputError`. */
export async function playStrategy(
  lexicon: Lexicon,
  opening: Position,
  opener: string,
  strategy: Strategy,
  tell: (done: number) => void,
): Promise<Tree> {
  const { show, showClues, wordList } = spellerOf(lexicon);
  const { mode, turns: maxGuesses } = opening;
  const won = counting(opening.candidates.length, tell);
  const patience = Math.min(Math.max(maxGuesses, MIN_PATIENCE), MAX_PATIENCE);
  let lastPause = Date.now();

  const fault = (at: Position, what: string, options?: ErrorOptions): InputError =>
    new InputError(
      `After ${showClues(at.clues)} in ${mode} mode, with ${wordList(at.candidates, 4)} left, the strategy ${quote(strategy.id)} ${what}`,
      options,
    );

  async function choose(at: Position, legal: () => readonly string[]): Promise<string> {
    let own: string[] | undefined;
    // Copies, as a strategy may well sort them.
    const situation: Situation = {
      lexicon,
      mode,
      clues: at.clues.map((clue) => ({ ...clue })),
      candidates: [...at.candidates],
      turnsLeft: Math.max(0, at.turns),
      get legal() {
        return (own ??= [...legal()]);
      },
    };
    let chosen: unknown;
    try {
      chosen = await strategy.choose(situation);
    } catch (cause) {
      throw fault(at, `threw an error: ${messageOf(cause)}`, { cause });
    }
    if (typeof chosen !== "string") {
      throw fault(at, `chose no word. ${describe(chosen)} can't be a guess. Return a string.`);
    }
    const guess = lexicon.find(chosen);
    const rule = guess && whyIllegal(lexicon, guess, at.clues, mode);
    if (guess !== undefined && !rule) return guess;
    const why = rule ? `breaks ${mode} mode: ${rule}` : "is not in the dictionary";
    throw fault(at, `played ${quote(chosen)}, which ${why}. Choose from "legal" or "candidates".`);
  }

  /** `since` is the position in which the last candidate was ruled out. */
  async function grow(
    position: Position,
    guess: string,
    legalBefore: () => readonly string[],
    since: Position,
  ): Promise<Tree> {
    if (Date.now() - lastPause > BUSY_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      lastPause = Date.now();
    }
    const wins = position.candidates.includes(guess);
    if (wins) won();
    const branches: [Pattern, Tree][] = [];
    for (const next of outcomesOf(lexicon, position, guess)) {
      const learnt = next.candidates.length < since.candidates.length || position === opening;
      const idle = learnt ? 0 : next.clues.length - since.clues.length;
      if (idle >= patience) {
        throw fault(
          since,
          `never wins: its next ${idle} guesses, ending with ${show(guess)}, rule out nothing. Have it guess a candidate in the end.`,
        );
      }
      let known: readonly string[] | undefined;
      const legal = (): readonly string[] =>
        (known ??= legalGuesses(lexicon, next.clues.slice(-1), mode, legalBefore()));
      const branch = await grow(next, await choose(next, legal), legal, learnt ? next : since);
      branches.push([next.clues.at(-1)!.pattern, branch]);
    }
    return { guess, wins, branches };
  }

  return grow(opening, opener, () => lexicon.guesses, opening);
}
