import { expect, it } from "vitest";
import { execute } from "../support/cli.ts";

/** A program of its own, as only that shows whether the process goes on. */
async function runProgram(code) {
  const { status, stdout, stderr } = await execute(process.execPath, [
    "--input-type=module",
    "--eval",
    `import { Game, Lexicon, review, simulate, solve } from "guesswork";
    const answers = ["blank", "plant", "three"];
    const lexicon = new Lexicon({ answers });
    ${code}`,
  ]);
  expect(status, stderr).toBe(0);
  return { stdout, warnings: stderr.match(/(?<=GuessworkWarning: ).*/g) ?? [] };
}

it("warns once of an onProgress that rejects, and still gives the result", async () => {
  const onProgress = `async () => { throw new Error("No connection"); }`;
  expect(
    await runProgram(`console.log((await solve(lexicon, { onProgress: ${onProgress} })).status)`),
  ).toEqual({
    stdout: "proved\n",
    warnings: ["The onProgress listener failed, and the call went on: No connection."],
  });
});

it.each([
  [`(await simulate(lexicon, "hopeful", { maxguesses: 1 })).failures`, 0, "maxguesses"],
  [`new Game(lexicon, "plant", { hard: true }).maxGuesses`, 6, "hard"],
  [`new Lexicon({ answers, length: 4 }).length`, 5, "length"],
  [`new Lexicon({ ...lexicon, excludes: ["plant"] }).answers.length`, 3, "excludes"],
])("warns once of the unknown option in %s, and goes on without it", async (call, result, name) => {
  expect(await runProgram(`console.log(${call}, ${call})`)).toEqual({
    stdout: `${result} ${result}\n`,
    warnings: [expect.stringMatching(`^"${name}" is not an option of .*\\. Its options are `)],
  });
});

it("warns of a chance of a repeat that was lowered", async () => {
  const { stdout, warnings } = await runProgram(`
    const repeating = new Lexicon({ answers, exclude: ["plant"], repeats: 0.9 });
    await solve(repeating);
    console.log(repeating.repeats);`);
  expect(Number(stdout)).toBe(1 / 3);
  expect(warnings).toEqual([expect.stringContaining("lowered from 90% to 33%")]);
});

it("has no warning for the options that exist, nor for the lexicons that it makes itself", async () => {
  const { warnings } = await runProgram(`
    const full = new Lexicon({ ...lexicon, exclude: ["plant"], repeats: 0.1, familiar: answers });
    new Game(new Lexicon(full.toJSON()), "three", { mode: "hard", maxGuesses: 3, other: undefined });
    await simulate(full, "random", { seed: 2, opener: "three", threads: 1, timeLimit: 1 });
    await review(full, "trail plank");`);
  expect(warnings).toEqual([]);
});
