// Does the best opener for one list carry over to another?
//
//   node examples/compare-lists.js everyday common
//
// Each list is a built-in one or a file. Both must have words of one length.
import { readFile } from "node:fs/promises";
import {
  builtInList,
  builtInWeights,
  InputError,
  Lexicon,
  rankOpeners,
  readWordList,
  solve,
} from "guesswork";

async function load(name) {
  if (["everyday", "common", "daily", "all"].includes(name)) {
    return { answers: builtInList(name), weights: builtInWeights(name) };
  }
  const { words, notes } = readWordList(await readFile(name), { name });
  for (const note of notes) console.error(`${name}: ${note}`);
  return { answers: words };
}

async function compare(names) {
  const lists = await Promise.all(names.map(load));
  // One dictionary for both, so that either list's opener can be played on the other.
  const guesses = lists.flatMap(({ answers }) => answers);
  const lexicons = lists.map((list) => new Lexicon({ ...list, guesses }));
  const rankings = await Promise.all(lexicons.map((lexicon) => rankOpeners(lexicon)));
  const openers = new Set(rankings.map(([top]) => top.guess));

  for (const [i, lexicon] of lexicons.entries()) {
    console.log(`${names[i]}, ${lexicon.answers.length} answers`);
    for (const opener of openers) {
      const { rank, entropyBits } = rankings[i].find(({ guess }) => guess === opener);
      const { mean, status } = await solve(lexicon, { opening: [opener], timeLimit: 30 });
      const play = mean === null ? status : `${mean.toFixed(4)} guesses (${status})`;
      console.log(`  ${opener}: rank ${rank}, ${entropyBits.toFixed(3)} bits, ${play}`);
    }
  }
}

const [first = "everyday", second = "common"] = process.argv.slice(2);
try {
  await compare([first, second]);
} catch (error) {
  if (!(error instanceof InputError) && error.code !== "ENOENT") throw error;
  console.error(error.message);
  process.exitCode = 2;
}
