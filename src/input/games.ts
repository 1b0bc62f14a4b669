import { InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { type LeftOut, MAX_GAMES, type PlayedGame } from "../game/played-game.ts";
import { prefixed } from "../text/message.ts";
import { count } from "../text/numbers.ts";
import { gridsOf, readGrid } from "./history/grid.ts";
import { readLooseLines } from "./history/loose-lines.ts";
import { isShareText, piecesOf } from "./history/pieces.ts";
import { type GameRecord, settle } from "./history/record.ts";
import { inFile, onLines } from "./wording.ts";

export interface HistoryOptions {
  /** The file's name, for messages. */
  readonly name: string;
  readonly lexicon: Lexicon;
  readonly maxGuesses: number;
}

export interface ReadGames {
  /** In the order of the text. */
  readonly games: PlayedGame[];
  readonly leftOut: LeftOut[];
  /** What was assumed or skipped, a sentence each. */
  readonly notes: string[];
}

function recordsOf(
  text: string,
  options: HistoryOptions,
  notes: string[],
): (GameRecord | LeftOut)[] {
  const pieces = piecesOf(text, options, notes);
  const taken = new Set<number>();
  const grids = gridsOf(pieces, options).map((grid) => readGrid(grid, pieces, taken, options));
  const partial = grids.filter((grid) => grid.partial).map(({ record }) => record.line);
  if (partial.length > 0) {
    notes.push(`Used only the colours where not every row has a word, on ${onLines(partial)}.`);
  }

  const rows = pieces.flatMap((piece) => (piece.type === "sheet" ? [piece.game] : []));
  const lines = pieces.flatMap((piece, at) =>
    piece.type === "text" && !taken.has(at) ? [piece.game] : [],
  );
  const context = {
    hasShareText: pieces.some(isShareText),
    firstRow: rows[0]?.line ?? Infinity,
  };
  return [
    ...grids.map(({ record }) => record),
    ...rows,
    ...readLooseLines(lines, context, options, notes),
  ];
}

/** Reads played games in any of the forms in docs/game-files.md, or throws an `InputError`. */
export function readGames(text: string, options: HistoryOptions): ReadGames {
  return inFile(options.name, () => {
    const history: ReadGames = { games: [], leftOut: [], notes: [] };
    const { games, leftOut, notes } = history;
    for (const record of recordsOf(text, options, notes).sort((a, b) => a.line - b.line)) {
      const game = "reason" in record ? record : settle(record, options);
      if ("reason" in game) leftOut.push(game);
      else if (games.push(game) > MAX_GAMES) {
        throw new InputError(
          `it has more than the limit of ${count(MAX_GAMES, "game")}. Split it into shorter files.`,
        );
      }
    }
    if (games.length > 0) return history;
    const forms = "Give a game a line, a table with a column for each guess, or share text.";
    if (leftOut.length === 0) {
      throw new InputError(["it has no readable game.", ...notes, forms].join(" "));
    }
    const [{ line, reason }] = leftOut;
    const first = prefixed(`it has no readable game. Line ${line}: `, reason);
    throw new InputError(first.remedy ? first : `${first.problem} ${forms}`);
  });
}
