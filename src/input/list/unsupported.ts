import { InputError } from "../../game/input-error.ts";

/** Refuses text formats whose lines would pass for words, but for the wrong ones. */
export function refuseUnsupported(text: string, name: string): void {
  const head = text.slice(0, 16_384).trimStart();
  if (/^<(?:\?xml|!doctype|!--)/i.test(head) || (/^<\w/.test(head) && /<\/\w\w+>/.test(head))) {
    throw new InputError("it is XML or HTML. Copy its words into a plain text or CSV file.");
  }
  const isDictionary = /\.dic$/i.test(name) || /^\d+[ \t]*\n/.test(head);
  if (isDictionary && /^\p{L}[\p{L}\p{M}]*\/\S/mu.test(head)) {
    throw new InputError(
      'it is a hunspell dictionary, whose affix flags stand for more words. Expand it with "unmunch NAME.dic NAME.aff > words.txt".',
    );
  }
  if (head.startsWith("version https://git-lfs")) {
    throw new InputError('it is a Git LFS pointer. Fetch the real file with "git lfs pull".');
  }
}
