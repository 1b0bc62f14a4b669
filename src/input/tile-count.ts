import { lengthOf } from "../game/spelling.ts";

/** Scripts in which a letter with no mark is always one code unit and one tile. */
const UNJOINED =
  /^[ -~\xc0-\u02af\u0391-\u0481\u05d0-\u05ea\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;

const MAX_REMEMBERED = 100_000;

/** For the start of a tile and the character after it, whether they are still one tile. */
const joins = new Map<string, boolean>();

/** As `lengthOf`, but remembering: the segmenter is too slow for a dictionary of millions. */
export function tileCount(word: string): number {
  if (UNJOINED.test(word)) return word.length;
  if (joins.size > MAX_REMEMBERED) joins.clear();
  let [count, tile] = [0, ""];
  for (const character of word) {
    const longer = tile + character;
    let joined = tile === "" ? false : joins.get(longer);
    if (joined === undefined) joins.set(longer, (joined = lengthOf(longer) === 1));
    if (!joined) count++;
    tile = joined ? longer : character;
  }
  return count;
}
