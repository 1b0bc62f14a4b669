// Rebuilds the built-in lists in data/ from development dependencies.
// docs/internals/building-lists.md gives the rules.
import { writeFileSync } from "node:fs";
import { isEdForm, isRegularPlural } from "./lists/forms.ts";
import { isCoarse, OFFENSIVE, ORDINARY_GUESSES, SLURS } from "./lists/offensive.ts";
import { commonestFirst, countOf, SCOWL, scowl, WORD_LIST } from "./lists/sources.ts";

const EVERYDAY_SIZE = 560;

/** The words that the 560-word game is known to hold. */
const KNOWN = "allow blank giant piano plant sheep skill stand thank three".split(" ");

/** The log odds that a word is an answer. docs/internals/building-lists.md has the fit. */
const ODDS = { base: 4.46, perSize: -0.117, perLogCount: 0.445 };
/** The size that stands in for a word that SCOWL lacks. */
const UNLISTED_SIZE = 80;
/** How likely an -ED form is, beside another word that is as well known. */
const ED_FACTOR = 0.2;

const scowlStems = new Set(scowl(60));
const allStems = new Set([...scowlStems, ...WORD_LIST]);

function fiveLetters(words: readonly string[]): string[] {
  return [...new Set(words)].filter((word) => /^[a-z]{5}$/.test(word)).sort();
}

function answersUpTo(size: number): string[] {
  return fiveLetters(scowl(size)).filter(
    (word) =>
      !isRegularPlural(word, scowlStems) && !isEdForm(word, scowlStems) && !OFFENSIVE.has(word),
  );
}

const everyday = [...new Set([...KNOWN, ...commonestFirst(answersUpTo(20))])]
  .slice(0, EVERYDAY_SIZE)
  .sort();
const common = answersUpTo(50);
const ordinary = scowl(60).filter((word) => !isCoarse(word));
const polite = fiveLetters([...WORD_LIST, ...common, ...ordinary]).filter(
  (word) => !SLURS.has(word),
);

/** In per cent. A word of `common` has passed the tests of its form already. */
function answerChance(word: string): number {
  const size = SCOWL.get(word) ?? UNLISTED_SIZE;
  const odds = ODDS.base + ODDS.perSize * size + ODDS.perLogCount * Math.log(1 + countOf(word));
  const chance = 100 / (1 + Math.exp(-odds));
  if (common.includes(word)) return chance;
  if (isRegularPlural(word, allStems)) return 0;
  return isEdForm(word, allStems) && !word.endsWith("ied") ? ED_FACTOR * chance : chance;
}

const daily = polite.filter((word) => answerChance(word) >= 1);

function write(name: string, lines: readonly string[]): void {
  writeFileSync(new URL(`../data/${name}.txt`, import.meta.url), `${lines.join("\n")}\n`);
  console.log(`data/${name}.txt: ${lines.length} words`);
}

write("everyday", everyday);
write("common", common);
write("all", fiveLetters([...polite, ...ORDINARY_GUESSES]));
write(
  "daily",
  daily.map((word) => `${word} ${Math.round(answerChance(word))}`),
);
write("familiar", commonestFirst(common));
