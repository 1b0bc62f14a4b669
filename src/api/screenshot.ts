import { type Lexicon, requireLexicon } from "../game/lexicon.ts";
import { wrongValue } from "../game/input-error.ts";
import type { Screenshot } from "../input/screenshot/words.ts";
import { screenshotIn } from "../node/screenshots.ts";

/** The game in a PNG or JPEG of its board. It rejects with an `InputError` if there is none. */
export async function readScreenshot(
  lexicon: Lexicon,
  bytes: Uint8Array | ArrayBuffer,
): Promise<Screenshot> {
  requireLexicon(lexicon);
  const content = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
  if (!(content instanceof Uint8Array))
    throw wrongValue(content, "a screenshot", "the bytes of a PNG or JPEG file");
  return screenshotIn({ name: "the screenshot", content }, lexicon);
}
