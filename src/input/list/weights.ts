// The numbers beside a list's words, as weights.
import { InputError } from "../../game/input-error.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { MAX_WEIGHT, needsScaling, type Weights } from "../../game/prior.ts";
import { option, remedy } from "../../text/message.ts";
import { count, whole } from "../../text/prose.ts";
import { quote } from "../../text/quote.ts";
import { isNumeric } from "../entry.ts";
import type { Notes } from "../notes.ts";
import { mostly } from "../table/table.ts";
import { type Column, columnsNamed, describeColumns, nounOf, titleOf } from "./columns.ts";
import { headingKey } from "./header.ts";
import type { Entry, Reading } from "./reading.ts";

/** Numbers under these headings only put the words in order, so they would be wrong as weights. */
const ORDINALS =
  /^(?:#|no\.?|nr|num|number|id|idx|index|rank|ranking|position|date|day|year|puzzle|wordle)$/;

/** Matches a number in five parts: its sign, whole digits, decimals, power of ten and percent sign. */
function notation(decimal: string, group: string): RegExp {
  const grouped = `[1-9]\\d{0,2}(?:[${group}'’\\s_]\\d{2,3})*[${group}'’\\s_]\\d{3}`;
  const digits = `(?=[${decimal}]?\\d)(${grouped}|\\d*)(?:[${decimal}](\\d*))?`;
  return new RegExp(`^([-+−]?)${digits}(e[-+]?\\d+)?\\s?(%?)$`, "i");
}

const POINT = notation(".", ",");
const COMMA = notation(",", ".");

const isNumber = (text: string): boolean => POINT.test(text) || COMMA.test(text);

function valueOf(text: string, form: RegExp): number {
  const [, sign, digits, decimals = "", power = "", percent] = form.exec(text)!;
  const size = Number(`${digits.replace(/\D/g, "")}.${decimals}${power}`) / (percent ? 100 : 1);
  return sign && sign !== "+" ? -size : size;
}

function noWeights(): InputError {
  return new InputError({
    problem: "it has no number beside each word.",
    remedy: remedy`Give each word one, as in "crane 120", or leave out ${option("weights")}.`,
  });
}

/** Of the columns beside the words, the one that the user names, or else the only one of numbers. */
export function chooseWeights(others: readonly Column[], words: Column, reading: Reading): Column {
  const [asked, noun] = [reading.weights!, nounOf(words)];
  const numeric = others.filter(({ sample }) => mostly(sample, isNumber));
  // A lone column with any number in it is taken, so that its faults are named by line.
  const lone = others.length === 1 && others[0].sample.some(isNumeric) ? others : [];
  const found =
    asked !== "auto" ? columnsNamed(others, asked) : numeric.length > 0 ? numeric : lone;
  if (found.length === 0 && (asked === "auto" || others.length === 0)) throw noWeights();
  if (found.length !== 1) {
    const problem =
      found.length === 0
        ? `it has no ${noun} ${quote(asked)} of weights, but ${describeColumns(others)}.`
        : `more than one ${noun} could be the weights: ${describeColumns(found, others)}.`;
    throw new InputError({ problem, remedy: remedy`Choose one with ${option("weights")}.` });
  }
  const [name] = found[0].names;
  if (asked === "auto" && ORDINALS.test(headingKey(name))) {
    throw new InputError({
      problem: `its only numbers are under ${quote(name)}, and seem to number the words, not weigh them.`,
      remedy: remedy`If they are weights, give ${option("weights", name)}.`,
    });
  }
  if (words.table.form !== "words")
    reading.notes.add(`Took the weights from ${titleOf(found[0])}.`);
  return found[0];
}

function fault({ text, line, weight }: Entry, what: string): InputError {
  const has = weight ? `has the weight ${quote(weight, 30)}, which ${what}` : "has no weight";
  return new InputError(
    `${quote(text)} on line ${line} ${has}. Give it a number from 0 up; 0 excludes it.`,
  );
}

/** One notation serves a whole file. "1,234" fits both, so the rest of the file must tell. */
function notationOf(entries: readonly Entry[], reading: Reading): RegExp {
  const [notPoint, notComma] = [POINT, COMMA].map((form) =>
    entries.find(({ weight }) => !form.test(weight!)),
  );
  if (notPoint && notComma) {
    const [first, second] = [notPoint, notComma].sort((a, b) => a.line - b.line);
    const other = `${quote(first.weight!)} on line ${first.line}`;
    throw fault(second, `has another decimal sign than ${other}`);
  }
  if (notPoint) return COMMA;
  const unclear = notComma ? undefined : entries.find(({ weight }) => /[.,]/.test(weight!));
  if (!unclear) return POINT;
  const where = `${quote(unclear.weight!)} on line ${unclear.line}`;
  if (reading.separator === ";") {
    throw new InputError(
      `the weight ${where} could have decimals or thousands. Save the numbers without thousands separators, or with other than three decimals.`,
    );
  }
  reading.notes.add(`Read ${where} as ${valueOf(unclear.weight!, POINT)}.`);
  return POINT;
}

function noteOddities(weights: Weights, notes: Notes): void {
  const values = [...weights.values()];
  const zeros = values.filter((weight) => weight === 0).length;
  const countsUp = values.length > 5 && values.every((weight, i) => weight - i === values[0]);
  if (countsUp)
    notes.add("The weights count up by one, as ranks would. A greater weight is a likelier word.");
  if (zeros > 0) notes.add(`A weight of 0 excludes ${count(zeros, "word")}.`);
  if (!needsScaling(weights)) return;
  notes.add(
    `The weights will be scaled to whole numbers that sum to ${whole(MAX_WEIGHT)} or less.`,
  );
}

/** By word. Entries that `spell` takes for one word add up. */
export function weigh(entries: Entry[], spell: Lexicon["spell"], reading: Reading): Weights {
  if (entries.every(({ weight }) => !weight)) throw noWeights();
  const unreadable = entries.find(({ weight = "" }) => !isNumber(weight));
  if (unreadable) throw fault(unreadable, "is not a number");
  const used = notationOf(entries, reading);
  const weights = new Map<string, number>();
  for (const entry of entries) {
    const [word, value] = [spell(entry.text), valueOf(entry.weight!, used)];
    const sum = (weights.get(word) ?? 0) + value;
    if (value < 0) throw fault(entry, "is negative");
    if (sum === Infinity) throw fault(entry, "is too large");
    // A positive weight that is too small for a double must not become 0, which excludes.
    weights.set(word, sum || (/^[^e]*[1-9]/i.test(entry.weight!) ? Number.MIN_VALUE : 0));
  }
  noteOddities(weights, reading.notes);
  return weights;
}
