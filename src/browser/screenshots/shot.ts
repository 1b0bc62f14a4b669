// From a file to its reading. The browser decodes it, and a worker reads it.
import { inFile } from "../../game/input-error.ts";
import type { Clue } from "../../game/pattern.ts";
import { MAX_FILE_BYTES } from "../../input/limits.ts";
import { decodePicture, heightOf, widthOf } from "../../input/screenshot/picture.ts";
import type { Reading } from "../../input/screenshot/read.ts";
import { messageOf } from "../../text/quote.ts";
import type { Page } from "../page.ts";
import { type Draft, draftOf } from "./draft.ts";

export interface Shot {
  readonly reading: Reading;
  /** The part of the picture that has the board. */
  readonly crop: ImageBitmap;
  readonly draft: Draft;
}

/** In pixels. It is shown at about half that. */
const CROP_WIDTH = 320;

/** Text says why there is no game. */
export async function shotOf(
  page: Page,
  file: File,
  dateOf: (clues: readonly Clue[]) => string,
): Promise<Shot | string> {
  let bitmap: ImageBitmap | undefined;
  try {
    // More than the limit is refused, and need not be loaded.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    bitmap = await decodePicture(bytes, () => createImageBitmap(file));
    const reading = await page.worker.request("screenshot", { bitmap, shapes: page.shapes });
    const { box, clues } = reading;
    const [width, height] = [widthOf(box), heightOf(box)];
    const crop = await createImageBitmap(bitmap, box.left, box.top, width, height, {
      resizeWidth: CROP_WIDTH,
      resizeHeight: Math.round((CROP_WIDTH * height) / width),
      resizeQuality: "high",
    });
    return { reading, crop, draft: draftOf(page, reading, dateOf(clues)) };
  } catch (error) {
    return messageOf(inFile(file.name, error));
  } finally {
    bitmap?.close();
  }
}
