// Screenshots under Node: their decoder, and a history that is a picture or a folder of them.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { inFile, InputError } from "../game/input-error.ts";
import type { Lexicon } from "../game/lexicon.ts";
import type { UserFile } from "../input/decode.ts";
import type { HistoryOptions, ReadGames } from "../input/games.ts";
import { listed } from "../input/notes.ts";
import { readScreenshots } from "../input/screenshot/games.ts";
import { decodePicture, formatOf, type Picture } from "../input/screenshot/picture.ts";
import { readPicture } from "../input/screenshot/read.ts";
import type { Screenshot } from "../input/screenshot/words.ts";
import { count } from "../text/prose.ts";
import { quote } from "../text/quote.ts";
import { fileError, fileName, isFolder, quotePath, readUserFile, userPath } from "./files.ts";
import { letterShapes } from "./letter-shapes.ts";

/** Rejects with an `InputError` if there is no game. */
export async function screenshotIn(file: UserFile, lexicon: Lexicon): Promise<Screenshot> {
  // Only now, as it is slow to load.
  const { default: sharp } = await import("sharp");
  const decode = async (bytes: Uint8Array): Promise<Picture> => {
    const image = sharp(bytes, { autoOrient: true }).toColourspace("srgb").ensureAlpha();
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  };
  try {
    const picture = await decodePicture(file.content, decode);
    const { clues, doubts } = readPicture(lexicon, picture, letterShapes(lexicon));
    return { clues, doubts };
  } catch (error) {
    throw inFile(file.name, error);
  }
}

/** A picture gives its game. Text is handed back, to be read as any history is. */
export async function gamesIn(
  file: UserFile,
  options: HistoryOptions,
): Promise<UserFile | ReadGames> {
  if (!formatOf(file.content)) return file;
  const pictures = { name: file.name, files: [file], isFolder: false };
  return readScreenshots(pictures, (each) => screenshotIn(each, options.lexicon), options);
}

/** In the order in which a file manager shows them, and without the hidden ones. */
function namesIn(folder: string): string[] {
  try {
    const names = readdirSync(userPath(folder)).filter((name) => !name.startsWith("."));
    return names.sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch (error) {
    throw fileError("read", folder, error);
  }
}

/** Null for what is no picture, or can't be opened. */
function pictureAt(path: string): UserFile | null {
  try {
    const file = statSync(path).isFile() ? readUserFile(path) : null;
    return file && formatOf(file.content) ? file : null;
  } catch {
    return null;
  }
}

/** As `gamesIn`, for a path that may also be a folder's. */
export async function gamesAt(
  path: string,
  options: HistoryOptions & { encoding?: string },
): Promise<UserFile | ReadGames> {
  if (!isFolder(path)) return gamesIn(readUserFile(path, options.encoding), options);
  const names = namesIn(path);
  const skipped: string[] = [];
  function* files(): Generator<UserFile> {
    for (const name of names) {
      const picture = pictureAt(join(userPath(path), name));
      if (picture) yield picture;
      else skipped.push(quote(name));
    }
    if (skipped.length < names.length) return;
    throw new InputError(
      `Can't read ${quotePath(path)}: it is a folder with no screenshots. Name a file of games, or a folder of PNG or JPEG files.`,
    );
  }
  const pictures = { name: fileName(path), files: files(), isFolder: true };
  const read = await readScreenshots(
    pictures,
    (each) => screenshotIn(each, options.lexicon),
    options,
  );
  if (skipped.length > 0)
    read.notes.push(
      `Skipped ${count(skipped.length, "item")} that could not be opened as a picture: ${listed(skipped)}.`,
    );
  return read;
}
