// Words added by hand to a list that has dates, as people do each day with past answers:
//
//   2026-03-14,crane
//   plant
//
// They are taken out first, as they have no columns, and in time outnumber the rows that do.
import type { Measure } from "../../game/alphabet.ts";
import { DATE, DAY, MONTH, TIME, WEEKDAY } from "../dates.ts";
import { linesOf } from "../text.ts";
import { couldBeHeader } from "./header.ts";
import type { Entry } from "./reading.ts";

/** A word alone on its line. A spreadsheet saves the empty cells too, and may quote them all. */
const LONE = /^[ \t,;]*([\p{L}\p{M}]{1,100})[ \t,;]*$/mu;
const MONTH_ALONE = new RegExp(`^${MONTH}$`, "i");

const ANY_DATE = `(?:${WEEKDAY},? )?(?:${DATE}|${MONTH} ${DAY}\\b|${DAY} ${MONTH}(?!\\p{L})|\\d\\d?/\\d\\d?\\b)`;
const DATED = new RegExp(`(?<![\\p{L}\\d])${ANY_DATE}`, "iu");
/** A date or a puzzle's number, and then one word. */
const ONE_WORD = new RegExp(`^\\W*(?:${ANY_DATE}|(?:wordle )?#?\\d)\\P{L}*\\p{L}+\\P{L}*$`, "iu");
/** In a chat, a lone word is more of the message above it. */
const SENT_AT = new RegExp(`\\s${TIME}`, "i");
const ENDS_JSON = /(?:^ *\]|"\]|\})[ ,;]*$/;

/** No row that a person keeps is longer. */
const MAX_ROW_UNITS = 400;

/** A file with no figure and no JSON this near its start is not searched, as it may be huge. */
const MAX_HEAD_UNITS = 16_384;

/** Tests whether a lone word was added beside this line, which must be a row with a word as long. */
function wordsLike(line: string, neighbour: string, lengthOf: Measure): (entry: Entry) => boolean {
  if (ENDS_JSON.test(line.slice(-20))) return () => true;
  if (line.length > MAX_ROW_UNITS) return () => false;
  const undated = line.replace(DATED, " ");
  const words = undated.match(/[\p{L}\p{M}]+/gu) ?? [];
  // A title may have a number, as in "500 words", or a date. A table has a date on every row.
  const isInTable = DATED.test(neighbour) || /^\W*date\W/i.test(neighbour);
  const isOneWord = ONE_WORD.test(line) && (undated !== line || !couldBeHeader(words.at(-1)!));
  const isRow = isOneWord || (undated !== line && isInTable && !SENT_AT.test(undated));
  const lengths = isRow ? words.map(lengthOf) : [];
  return ({ text }) => lengths.includes(lengthOf(text));
}

/** The added words, and the text with their lines left empty. */
export function takeAddedWords(text: string, lengthOf: Measure): { rest: string; added: Entry[] } {
  if (!/[\d"]/.test(text.slice(0, MAX_HEAD_UNITS)) || !(LONE.test(text) || text.includes('""')))
    return { rest: text, added: [] };
  const runs: Entry[][] = [];
  let run: Entry[] = [];
  let [last, beforeLast] = ["", ""];
  const endRun = (next: string): void => {
    // Above a row, a month's name is its heading.
    const words = run.filter(({ text }) => !(next && MONTH_ALONE.test(text)));
    const follows = wordsLike(last, beforeLast, lengthOf);
    // Some people add to the top, under no more than a header.
    const leads = wordsLike(beforeLast ? "" : next, "", lengthOf);
    runs.push(words.filter((word) => follows(word) || (leads(word) && !couldBeHeader(word.text))));
    run = [];
  };
  for (const [content, line] of linesOf(text)) {
    const word = LONE.exec(content.includes('""') ? content.replaceAll('"', "") : content)?.[1];
    if (word) run.push({ text: word, line });
    else if (content.trim() !== "") {
      if (run.length > 0) endRun(content);
      [last, beforeLast] = [content, last];
    }
  }
  endRun("");

  const added = runs.flat();
  if (added.length === 0) return { rest: text, added };
  const lines = text.split("\n");
  for (const { line } of added) lines[line - 1] = "";
  return { rest: lines.join("\n"), added };
}
