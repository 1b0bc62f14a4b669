// Rebuilds the built-in lists in data/ from development dependencies.
// docs/internals/building-lists.md gives the rules.
import { writeFileSync } from "node:fs";
import { LANGUAGES } from "../src/game/list-names.ts";
import { listsOf } from "./lists/languages/lists.ts";
import { chanceOf, weightOf } from "./lists/odds.ts";
import { ORDINARY_GUESSES } from "./lists/offensive.ts";
import { commonestFirst } from "./lists/sources.ts";
import { BANDS } from "./lists/vocabulary.ts";
import { answersUpTo, COMMON, fiveLetters, POLITE, POSSIBLE } from "./lists/words.ts";

const EVERYDAY_SIZE = 560;

/** The words that the 560-word game is known to hold. */
const KNOWN = "allow blank giant piano plant sheep skill stand thank three".split(" ");

const everyday = [...new Set([...KNOWN, ...commonestFirst(answersUpTo(20))])]
  .slice(0, EVERYDAY_SIZE)
  .sort();

const daily = POSSIBLE.flatMap((word) => {
  const weight = weightOf(chanceOf(word));
  return weight > 0 ? `${word} ${weight}` : [];
});

function write(name: string, lines: readonly string[]): void {
  writeFileSync(new URL(`../data/${name}.txt`, import.meta.url), `${lines.join("\n")}\n`);
  console.log(`data/${name}.txt: ${lines.length} words`);
}

write("everyday", everyday);
write("common", COMMON);
write("all", fiveLetters([...POLITE, ...ORDINARY_GUESSES]));
write("daily", daily);
write("familiar", commonestFirst(COMMON));

for (const language of LANGUAGES) {
  const { weights, familiar } = listsOf(language);
  const answers = [...weights].flatMap(([word, weight]) => (weight ? `${word} ${weight}` : []));
  write(language, answers);
  write(`${language}-all`, [...weights.keys()]);
  write(`${language}-familiar`, familiar);
}

writeFileSync(
  new URL("../data/vocabulary.json", import.meta.url),
  `${JSON.stringify(
    BANDS.map((words) => words.join(" ")),
    null,
    2,
  )}\n`,
);
console.log(`data/vocabulary.json: ${BANDS.flat().length} words`);
