import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { positionAfter } from "../../src/game/position.ts";
import { compareOpeners, Lexicon } from "../../src/index.ts";
import { hasShared } from "../shared.ts";
import { json, run, scratch, succeed } from "../support/cli.ts";
import { original } from "../support/lists.ts";
import { bruteForce, bruteWins, plainScore } from "../support/plain.ts";

const { folder, path, write } = scratch();

const RHYMES = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"];
const OTHERS = ["blimp", "chomp", "whelp"];
const rhymes = new Lexicon({ answers: RHYMES, guesses: OTHERS });
const FLAGS = ["--answers", write("rhymes.txt", RHYMES), "--guesses", write("more.txt", OTHERS)];

describe("compare", () => {
  it("gives a row for each word and mode, as brute force and the library do", async () => {
    const { rows } = await json("compare", "MATCH,chomp", "match", ...FLAGS, "--max-guesses", "3");
    const plain = ["normal", "hard"].flatMap((mode) =>
      ["match", "chomp"].map((guess) => {
        const start = positionAfter(rhymes, [], mode, 3);
        const bits = plainScore(rhymes, guess, RHYMES).entropy;
        const mean = bruteForce(rhymes).total({ ...start, turns: Infinity }, guess) / 7;
        return { guess, mode, bits, mean, wins: bruteWins(rhymes).after(start, guess) / 7 };
      }),
    );
    expect(plain[2]).toMatchObject({ mean: 4, wins: 3 / 7 });
    expect(rows).toEqual(
      plain.map(({ guess, mode, bits, mean, wins }) => ({
        ...{ guess, list: "rhymes.txt", mode, status: "proved" },
        entropy_bits: expect.closeTo(bits, 6),
        mean: expect.closeTo(mean, 8),
        win_chance: expect.closeTo(wins, 8),
        human_mean: expect.any(Number),
      })),
    );
    const options = { words: ["match"], mode: "hard", maxGuesses: 3, threads: 1 } as const;
    expect((await compareOpeners(rhymes, options)).rows).toEqual([
      {
        ...{ guess: "match", list: "your answers", mode: "hard", status: "proved" },
        ...{ entropyBits: expect.closeTo(plain[2].bits, 6), mean: 4, winChance: 3 / 7 },
        humanMean: expect.closeTo(rows[2].human_mean, 8),
      },
    ]);
  });

  it("lets a word that the dictionary lacks open, and do nothing for the other words", async () => {
    const lexicon = new Lexicon({ answers: RHYMES });
    const { rows, notes } = await compareOpeners(lexicon, {
      ...{ words: ["match", "blwpc"], mode: "normal", threads: 1 },
    });
    // BLWPC tells four of the words apart, and leaves three to be guessed in turn.
    expect(rows.map(({ mean }) => mean)).toEqual([4, (4 * 2 + 2 + 3 + 4) / 7]);
    expect(notes).toEqual(["BLWPC is not in the dictionary, but is taken as a guess."]);
  });

  it("prints a table for each list, with the words that fit it", async () => {
    mkdirSync(path("old"));
    write("old/rhymes.txt", ["planet", "stream"]);
    const lists = "rhymes.txt, old/rhymes.txt,./rhymes.txt";
    const args = ["match", "planet", "--lists", lists, "--mode", "strict", "--guesses", "answers"];
    const { stdout, stderr } = await succeed(["compare", ...args], { cwd: folder });
    expect(stdout.match(/^.*mode:$/gm)).toEqual([
      "./rhymes.txt, 7 answers, in strict mode:",
      "old/rhymes.txt, 2 answers, in strict mode:",
    ]);
    expect(stdout).toMatch(/^MATCH +0.59 +4.0000 +– +14% +\d\.\d\d +proved$/m);
    expect(stdout).toMatch(/^PLANET +1.00 +1.5000 +– +never +1\.50 +proved$/m);
    expect(stderr).toContain("old/rhymes.txt: The simulated person was fitted");
    expect(stderr).toContain('old/rhymes.txt: "match" is left out');
  });

  it("refuses a word that fits no list, and no words at all", async () => {
    const { status, stderr } = await run(["compare", "match", "mat", ...FLAGS]);
    expect(status).toBe(2);
    expect(stderr).toContain('"mat" has 3 letters');
    await expect(compareOpeners(rhymes, { words: [] })).rejects.toMatchObject({ option: "words" });
  });

  it.skipIf(!hasShared)("agrees with the published totals", { tags: "slow" }, async () => {
    const options = { words: ["salet", "palet"], maxGuesses: 5, timeLimit: 0 };
    const [salet] = (await compareOpeners(original(), { ...options, mode: "normal" })).rows;
    expect(salet).toMatchObject({ mean: 7920 / 2315, winChance: 1, status: "proved" });
    const hard = await compareOpeners(original(), { ...options, mode: "hard" });
    expect(hard.rows.map(({ winChance }) => winChance === 1)).toEqual([false, true]);
  });
});
