import { listed, onLines } from "../wording.ts";

function columns(headings: ReadonlySet<string>): string {
  return `${headings.size === 1 ? "column" : "columns"} ${listed([...headings])}`;
}

/** What the rows of a history's tables made the reader assume, gathered to be said once. */
export class SheetNotes {
  readonly ignored: Set<string> = new Set();
  /** Ignored columns that could hold the answers. */
  readonly wordy: Set<string> = new Set();
  readonly assumedWins: number[] = [];
  readonly unusedScores: number[] = [];

  sentences(): string[] {
    const { ignored, wordy, assumedWins, unusedScores } = this;
    const notes: string[] = [];
    if (ignored.size > 0) notes.push(`Ignored ${columns(ignored)}.`);
    if (assumedWins.length > 0) {
      notes.push(`Took the last guess as the answer on ${onLines(assumedWins)}.`);
    }
    if (wordy.size > 0) {
      notes.push(
        `Found words of the game's length in ${columns(wordy)}. If they are the answers, head their column "Answer".`,
      );
    }
    if (unusedScores.length > 0) {
      notes.push(
        `Ignored a score or result that is neither a win, a loss nor the number of guesses, on ${onLines(unusedScores)}.`,
      );
    }
    return notes;
  }
}
