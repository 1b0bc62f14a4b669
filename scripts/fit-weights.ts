// Fits the constants of lists/odds.ts to the published answers, and cross-validates the model.
// docs/internals/building-lists.md explains the figures.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { sum } from "d3-array";
import { evidenceOf, UNLISTED_SIZE } from "./lists/evidence.ts";
import { logistic, weightOf } from "./lists/odds.ts";
import { dot, regress } from "./lists/regression.ts";
import { countOf, SCOWL } from "./lists/sources.ts";
import { isPastTense, POSSIBLE } from "./lists/words.ts";

const FOLDS = 10;
const TINY_WEIGHT = 5;

const folder = new URL("../../shared/wordlists/", import.meta.url);
const files = ["2315", "3158"].map((size) => new URL(`wordle-${size}-answers.txt`, folder));
if (!files.every((file) => existsSync(file))) {
  console.log("Skipped the fit, as the published answers are not in ../shared/wordlists.");
  process.exit(0);
}
const published = files.map((file) => readFileSync(file, "utf8").trim().split(/\s+/));
const [original, later] = published.map((words) => new Set(words));
const targetOf = (word: string): number =>
  0.8 * Number(original.has(word)) + 0.2 * Number(later.has(word));

/** Learns from some words, and then gives the chance of any. */
type Model = (words: readonly string[]) => (word: string) => number;

const termsOf = (word: string): number[] => Object.values(evidenceOf(word));

const full: Model = (words) => {
  const odds = regress(words.map(termsOf), words.map(targetOf));
  return (word) => logistic(dot(odds, termsOf(word)));
};

/** The yardstick, which release 0.1.0 used. An -ED form gets a fifth of its chance. */
const sizeAndCount: Model = (words) => {
  const terms = (word: string): number[] => [
    1,
    (SCOWL.get(word) ?? UNLISTED_SIZE) / 10,
    Math.log1p(countOf(word)),
  ];
  const plain = words.filter((word) => !isPastTense(word));
  const odds = regress(plain.map(terms), plain.map(targetOf));
  return (word) => (isPastTense(word) ? 0.2 : 1) * logistic(dot(odds, terms(word)));
};

/** Each word's chance, from a fit that never saw it. */
function heldOut(model: Model): Map<string, number> {
  const folds = POSSIBLE.map(
    (word) => createHash("sha256").update(word).digest().readUInt32BE() % FOLDS,
  );
  const fits = Array.from({ length: FOLDS }, (_, fold) =>
    model(POSSIBLE.filter((_, i) => folds[i] !== fold)),
  );
  return new Map(POSSIBLE.map((word, i) => [word, fits[folds[i]](word)]));
}

const results = [sizeAndCount, full].map(heldOut);

function figuresOf(chances: ReadonlyMap<string, number>): Record<string, number> {
  const weight = (word: string, from = chances): number => weightOf(from.get(word) ?? 0);
  const total = sum(POSSIBLE, (word) => weight(word));
  const loss = sum(chances, ([word, chance]) => {
    const target = targetOf(word);
    return -target * Math.log2(chance) - (1 - target) * Math.log2(1 - chance);
  });
  const byList = published.flatMap((answers) => {
    const held = answers.filter((word) => weight(word) > 0);
    // Otherwise a model would gain by leaving out the answers that it finds hardest.
    const shared = held.filter((word) => results.every((each) => weight(word, each) > 0));
    const bits = sum(shared, (word) => Math.log2(total / weight(word))) / shared.length;
    const tiny = answers.filter((word) => weight(word) <= TINY_WEIGHT);
    return [
      [`${answers.length}: bits an answer`, Number(bits.toFixed(3))],
      [`${answers.length}: held`, held.length],
      [`${answers.length}: missing, or weigh ${TINY_WEIGHT} or less`, tiny.length],
    ];
  });
  return {
    words: POSSIBLE.filter((word) => weight(word) > 0).length,
    "log loss, bits a word": Number((loss / POSSIBLE.length).toFixed(4)),
    ...Object.fromEntries(byList),
  };
}

const odds = regress(POSSIBLE.map(termsOf), POSSIBLE.map(targetOf));
const names = Object.keys(evidenceOf(POSSIBLE[0]));
console.log(`ODDS, fitted to all ${POSSIBLE.length} words:`);
console.log(names.map((name, i) => `  ${name}: ${Number(odds[i].toFixed(3))},`).join("\n"));

const [before, after] = results.map(figuresOf);
console.log(`\nHeld out, in ${FOLDS} folds:`);
console.table(
  Object.fromEntries(
    Object.keys(before).map((name) => [
      name,
      { "size and count": before[name], "all terms": after[name] },
    ]),
  ),
);
