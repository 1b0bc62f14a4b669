import { InputError } from "../../game/input-error.ts";
import { normalise } from "../../game/spelling.ts";
import { option, remedy } from "../../text/message.ts";
import { quote } from "../../text/quote.ts";
import { isNumeric, kindOf } from "../entry.ts";
import { commonest } from "../text.ts";
import { tileCount } from "../tile-count.ts";
import { type Entry, type Reading, SAMPLED } from "./reading.ts";

/** What people call a column of words. */
const WORD_NAMES = new Set(
  `word words wordle wordlist answer answers solution solutions guess guesses target lemma headword
  equation equations wort wörter worte lösung lösungen palabra palabras respuesta solución mot mots
  réponse parola parole palavra palavras woord woorden ord sana sanat słowo słowa slovo szó kelime
  cuvânt kata слово слова λέξη λέξεις מילה מילים كلمة كلمات शब्द 単語 词语 단어`.split(/\s+/),
);

/** Other headings. These are as likely to be the first word of a list. */
const LABELS = new Set(
  `name names title entry entries term terms item items list text value values label token string
  date day number notes`.split(/\s+/),
);

/** Headings of numbers that are never the words, though a list of primes is. */
const MEASURES = new Set(
  "count counts freq frequency rank index no id score weight length".split(" "),
);

/** Fewer words than this are too often in order by chance. */
const ORDERED = 6;

/** A heading as it is compared: "Word_List " is "wordlist". */
export function headingKey(text: string): string {
  return normalise(text.slice(0, 200)).replace(/[\s_\-:"']/g, "");
}

export function isWordName(text: string): boolean {
  return WORD_NAMES.has(headingKey(text));
}

export function isMeasure(text: string): boolean {
  return MEASURES.has(headingKey(text));
}

export function couldBeHeader(text: string): boolean {
  return isWordName(text) || isMeasure(text) || LABELS.has(headingKey(text));
}

function caseOf(word: string): string {
  if (word === word.toLowerCase()) return "lower";
  return word === word.toUpperCase() ? "upper" : "mixed";
}

function isOutOfOrder(first: string, rest: readonly string[]): boolean {
  const words = rest.map((word) => normalise(word));
  const sorted = words.every((word, i) => i === 0 || words[i - 1] <= word);
  return words.length >= ORDERED && sorted && normalise(first) > words[0];
}

/** Whether the first entry is unlike those after it, in the ways that a heading would be. */
function isHeading(first: Entry, after: readonly Entry[], inTable: boolean): boolean {
  const rest = after.map(({ text }) => text).filter((text) => kindOf(text) !== "other");
  if (rest.length === 0) return isWordName(first.text) && inTable;
  const [length, sharing] = commonest(rest.map(tileCount));
  const otherLength = sharing * 5 >= rest.length * 4 && tileCount(first.text) !== length;
  const otherKind = rest.every((text) => kindOf(text) !== "letters");
  const otherCase = rest.every((text) => caseOf(text) !== caseOf(first.text));
  const [next, third] = after;
  const setApart =
    third !== undefined &&
    next.line - first.line > third.line - next.line &&
    next.line > first.line;

  if (!couldBeHeader(first.text)) return otherKind || (otherLength && (otherCase || setApart));
  if (otherLength || otherKind || otherCase || setApart) return true;
  return isWordName(first.text) && (inTable || isOutOfOrder(first.text, rest));
}

export type AddEntry = (text: string, line: number, weight?: string) => void;

/** Tallies one column's entries, but holds the first ones back to see if they are headings. */
export function tallyBelowHeader(
  reading: Reading,
  inTable: boolean,
  read: (add: AddEntry) => void,
): void {
  const { tally, notes, column } = reading;
  let held: Entry[] | null = [];

  const release = (entries: Entry[]): void => {
    held = null;
    let inHeadings = true;
    for (const [i, entry] of entries.entries()) {
      const { text, line, weight } = entry;
      const isAsked = column !== undefined && headingKey(column) === headingKey(text);
      inHeadings &&= weight === undefined || !isNumeric(weight);
      if (inHeadings && (isAsked || kindOf(text) === "letters")) {
        if (isAsked || isHeading(entry, entries.slice(i + 1), inTable)) {
          if (
            !isAsked &&
            isMeasure(text) &&
            entries.slice(i + 1).every((one) => isNumeric(one.text))
          ) {
            throw new InputError(
              `it has only numbers under ${quote(text)}. Export the column of words.`,
            );
          }
          notes.push(`Took ${quote(text)} on line ${line} as a header.`);
          reading.usedColumn ||= isAsked;
          // Only a title can have a header below it.
          inHeadings = !isAsked && i < 3 && (!isWordName(text) || /^wordle$/i.test(text));
          continue;
        }
        if (isWordName(text)) {
          notes.push({
            problem: `Took ${quote(text)} on line ${line} as a word.`,
            remedy: remedy`If it is a header, give ${option("column", text)}.`,
          });
        }
      }
      inHeadings &&= kindOf(text) === "other" || kindOf(text) === "figure";
      tally.add(text, line, weight);
    }
  };

  read((text, line, weight) => {
    if (held === null) tally.add(text, line, weight);
    else if (held.push({ text, line, weight }) === SAMPLED) release(held);
  });
  if (held !== null) release(held);
}
