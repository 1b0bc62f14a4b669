/** A letter for each tile, in reading order: `G` green, `Y` yellow, `B` grey. */
export type Pattern = string;

/** A word's letters, one for each tile. */
export type Letters = ArrayLike<string>;

/** A guess with its pattern. */
export interface Clue {
  readonly guess: string;
  readonly pattern: Pattern;
}

/** The plain scorer: greens first, then yellows from the left while the answer has a spare copy. */
export function colour(guess: Letters, answer: Letters): Pattern {
  let claimed = 0;
  for (let i = 0; i < guess.length; i++) if (guess[i] === answer[i]) claimed |= 1 << i;

  let pattern = "";
  for (let i = 0; i < guess.length; i++) {
    let tile = guess[i] === answer[i] ? "G" : "B";
    for (let j = 0; tile === "B" && j < answer.length; j++) {
      if (answer[j] === guess[i] && !(claimed & (1 << j))) {
        claimed |= 1 << j;
        tile = "Y";
      }
    }
    pattern += tile;
  }
  return pattern;
}

export function isWin(pattern: Pattern): boolean {
  return !/[YB]/.test(pattern);
}

/** A pattern as the squares that players share. */
export function squares(pattern: Pattern): string {
  return pattern.replaceAll("G", "🟩").replaceAll("Y", "🟨").replaceAll("B", "⬛");
}
