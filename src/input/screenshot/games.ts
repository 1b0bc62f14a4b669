// A history that is given as screenshots, a game to each.
import { inFile, InputError } from "../../game/input-error.ts";
import { problemOf } from "../../text/message.ts";
import { checkRange } from "../date-range.ts";
import type { UserFile } from "../decode.ts";
import { type HistoryOptions, type ReadGames, settleAll } from "../games.ts";
import { type Found, NO_GAME } from "../history/record.ts";
import { Notes } from "../notes.ts";
import { dateIn } from "./picture.ts";
import type { Screenshot } from "./words.ts";

export interface Pictures {
  /** Of the folder, or of the one picture. */
  readonly name: string;
  /** Each is loaded only when it is reached. */
  readonly files: Iterable<UserFile>;
  readonly isFolder: boolean;
}

function recordOf(file: string, { clues }: Screenshot): Found {
  const guesses = clues.map(({ guess }) => guess);
  const patterns = clues.map(({ pattern }) => pattern);
  return { ...NO_GAME, line: 0, file, date: dateIn(file), guesses, patterns, score: null };
}

/** In a folder, a picture with no game is left out. */
export async function readScreenshots(
  pictures: Pictures,
  read: (picture: UserFile) => Promise<Screenshot>,
  options: HistoryOptions,
): Promise<ReadGames> {
  checkRange(options);
  const notes = new Notes();
  const found: Found[] = [];
  let doubts: readonly string[] = [];
  for (const picture of pictures.files) {
    const { name: file } = picture;
    try {
      const reading = await read(picture);
      doubts = reading.doubts;
      for (const doubt of doubts) notes.add(`${file}: ${doubt}`);
      found.push(recordOf(file, reading));
    } catch (error) {
      if (!(pictures.isFolder && error instanceof InputError)) throw error;
      found.push({ line: 0, file, reason: problemOf(error.cause as InputError) });
    }
  }
  try {
    return settleAll(found, options, notes);
  } catch (error) {
    if (pictures.isFolder || !(error instanceof InputError)) throw inFile(pictures.name, error);
    // What is in doubt is the likely cause, and would otherwise go unsaid.
    const problem = [error.problem, ...doubts].join(" ");
    throw inFile(pictures.name, new InputError({ problem, remedy: error.remedy }));
  }
}
