// Tasks that read a whole strategy out of the memo.
import { likeliestFirst } from "../../game/chance.ts";
import type { Position } from "../../game/position.ts";
import { obviousGuess } from "../../strategy/chooser.ts";
import { growTree, type Tree } from "../../strategy/tree.ts";
import type { Kernel } from "../host/kernel.ts";

function treeBy(
  kernel: Kernel,
  position: Position,
  opening: readonly string[],
  choose: (next: Position) => string,
): Tree {
  return growTree(kernel.lexicon, position, opening[0], (next) => {
    kernel.poll();
    const fixed = opening.at(next.clues.length - position.clues.length);
    return fixed ?? obviousGuess(kernel.lexicon, next.candidates) ?? choose(next);
  });
}

/** A tree for a proved result. It depends on nothing but the arguments. */
export function provedTree(
  kernel: Kernel,
  position: Position,
  opening: readonly string[],
  worst: number,
): Tree {
  return treeBy(kernel, { ...position, turns: worst }, opening, (next) =>
    kernel.open(next).choose(),
  );
}

/** The best tree that the memo knows for words that have been drafted. What it has lost is drafted again. */
export function draftedTree(
  kernel: Kernel,
  position: Position,
  opening: readonly string[],
  beamWidth: number = 1,
): Tree {
  return treeBy(kernel, position, opening, (next) => kernel.open(next).draft(beamWidth)!.guess);
}

/** The tree of a best try. Games that outlast the turns are played on to their end. */
export function tryTree(
  kernel: Kernel,
  position: Position,
  guess: string,
  beamWidth: number,
): Tree {
  return treeBy(kernel, position, [guess], (next) => {
    if (next.turns === 1) return likeliestFirst(kernel.lexicon, next.candidates)[0];
    if (next.turns < 1) return kernel.open({ ...next, turns: Infinity }).draft(1)!.guess;
    const best = kernel.open(next).bestTry(beamWidth);
    return best.lost > 0 ? best.guess : kernel.draft(Math.min(beamWidth, 2))!.guess;
  });
}
