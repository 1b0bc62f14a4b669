// Forms of text that we don't read, whose lines would pass for words or games, but the wrong ones.
import type { Measure } from "../game/alphabet.ts";
import { InputError } from "../game/input-error.ts";
import { kindOf, unwrap } from "./entry.ts";
import { commonest } from "./table/table.ts";

/** The start of the text, by which it is judged. Refuses what is neither a list nor a history. */
function checkedHead(
  text: string,
  instead = "Copy its text into a plain text or CSV file.",
): string {
  const head = text.slice(0, 16_384).trimStart();
  if (/^<(?:\?xml|!doctype|!--)/i.test(head) || (/^<\w/.test(head) && /<\/\w\w+>/.test(head))) {
    throw new InputError(`it is XML or HTML. ${instead}`);
  }
  if (head.startsWith("version https://git-lfs")) {
    throw new InputError('it is a Git LFS pointer. Fetch the real file with "git lfs pull".');
  }
  return head;
}

/** Whether patterns stand among its words, or its lines are paths of several depths from one opener. */
function isTree(head: string, lengthOf: Measure): boolean {
  const patterns = new Set(head.match(/(?<!\w)[GYB]{4,12}(?=\d?(?!\w))/g));
  if (patterns.size > 2 && [...patterns].some((pattern) => /^G+$/.test(pattern))) return true;
  const lines = head.split("\n").filter((line) => /\S/.test(line));
  const cells = lines.map((line) => line.split(/[\s,;|>→]+/).map(unwrap));
  const rows = cells.map((row) => row.filter((cell) => /\p{L}/u.test(cell)));
  const [opener = ""] = commonest(rows.map(([first]) => first));
  const isLike = (word: string): boolean =>
    kindOf(word) === "letters" && lengthOf(word) === lengthOf(opener);
  const paths = rows.filter((row) => row[0] === opener && row.every(isLike));
  const depths = new Set(paths.map(({ length }) => length));
  return paths.length > 2 && paths.length * 5 >= rows.length * 4 && depths.size > 1;
}

export function refuseAsList(text: string, name: string, lengthOf: Measure): void {
  const head = checkedHead(text);
  const isDictionary = /\.dic$/i.test(name) || /^\d+[ \t]*\n/.test(head);
  if (isDictionary && /^\p{L}[\p{L}\p{M}]*\/\S/mu.test(head)) {
    throw new InputError(
      'it is a hunspell dictionary, whose affix flags stand for more words. Expand it with "unmunch NAME.dic NAME.aff > words.txt".',
    );
  }
  if (isTree(head, lengthOf)) {
    throw new InputError(
      "it is a strategy's tree, or a record of games, and not a word list. Give the answers alone, a word a line.",
    );
  }
}

export function refuseAsHistory(text: string): void {
  const head = checkedHead(
    text,
    "If it is a chat, export it again: from Telegram as JSON, and from other apps as plain text. Save a table as CSV.",
  );
  const keys = head.match(
    /^(?:[ -]+|---\n)\w*(?:date|guesses|words|answer|solution|score|solved)\w*:/gm,
  );
  if (new Set(keys?.map((key) => key.replace(/\W/g, ""))).size > 1) {
    throw new InputError("it is YAML. Convert it to JSON or CSV.");
  }
}
