// A simple solver to test with `guesswork check`. It opens with CRANE, and then always plays the
// first word in the alphabet that fits. It prints a line for each answer, with the answer last.
//
//   node examples/solver.js | guesswork check -
import { builtInList, patternOf } from "guesswork";

const answers = builtInList("everyday");

function play(answer) {
  const guesses = ["crane"];
  let candidates = answers;
  while (guesses.at(-1) !== answer) {
    const guess = guesses.at(-1);
    const pattern = patternOf(guess, answer);
    candidates = candidates.filter((word) => patternOf(guess, word) === pattern);
    guesses.push(candidates[0]);
  }
  return guesses;
}

for (const answer of answers) console.log(play(answer).join(","));
