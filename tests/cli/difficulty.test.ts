import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { compareOpeners, Lexicon, rankAnswers, review } from "../../src/index.ts";
import { json, readCsv, run, scratch, succeed } from "../support/cli.ts";

const { path, write } = scratch();
const FOOD = ["apple", "bread", "jelly", "scrod", "toast", "wafer"];
const food = write("food.txt", FOOD);
const lexicon = new Lexicon({ answers: FOOD });

describe("difficulty", () => {
  it("gives the library's rows, hardest first, on any number of threads", async () => {
    // So many answers are shared out in several jobs.
    const { answers } = await json(
      "difficulty",
      "--answers",
      "common",
      "--seed",
      "7",
      "--threads",
      "2",
    );
    const means = answers.map(({ mean }) => mean);
    expect(means).toEqual(means.toSorted((a, b) => b - a));
    const [row] = (await rankAnswers(lexicon, { words: "WATCH", seed: 7, threads: 1 })).answers;
    expect(answers.find(({ answer }) => answer === "watch")).toEqual({
      answer: "watch",
      mean: expect.closeTo(row.mean, 8),
      error: expect.closeTo(row.error, 8),
      loss_chance: expect.closeTo(row.lossChance, 8),
      distribution: row.distribution.map((share) => expect.closeTo(share, 8)),
    });
  });

  it("prints why a word is hard, and notes one that the dictionary lacks", async () => {
    const args = ["watch", "jelyl", "--mode", "hard", "--max-guesses", "4"];
    const { stdout, stderr } = await succeed(["difficulty", ...args]);
    expect(stdout).toMatch(/In 4 +What makes it hard\n/);
    expect(stdout).toMatch(/WATCH +\d\.\d\d ± 0\.0\d .*6 look-alikes \(_ATCH\)/);
    expect(stdout).toContain("in hard mode. A loss counts as 5 guesses");
    expect(stderr).toContain(
      "JELYL is not in the dictionary, but is rated as an answer. Did you mean JELLY?",
    );
  });

  it("says that the fit does not apply to numbers", async () => {
    const numbers = new Lexicon({ answers: ["1009", "1013", "1019", "2027"] });
    const { answers, notes } = await rankAnswers(numbers, { threads: 1 });
    expect(answers.map(({ lossChance }) => lossChance)).toEqual([0, 0, 0, 0]);
    expect(notes).toEqual([expect.stringContaining("the fit does not apply")]);
  });

  it("refuses a word of another length", async () => {
    const { status, stderr } = await run(["difficulty", "pear"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('"pear" has 4 letters')]);
  });
});

it("a report, a review and a comparison have the same person", async () => {
  const out = path("report");
  const games = write("games.txt", ["crane toast", "crane moist hable patch jelly"]);
  await succeed(["--answers", food, "--games", games, "--exact", "none", "--out", out]);
  const { answers } = await rankAnswers(lexicon, { threads: 1 });
  const rows = new Map(answers.map((row) => [row.answer, row]));
  for (const name of ["hardest-answers", "reviews"]) {
    for (const { answer, human_mean, human_loss } of readCsv(out, name)) {
      expect(Number(human_mean)).toBeCloseTo(rows.get(answer).mean, 8);
      expect(Number(human_loss)).toBeCloseTo(rows.get(answer).lossChance, 8);
    }
  }
  const page = readFileSync(`${out}/index.html`, "utf8");
  expect(page).toContain(`The hardest answer is ${answers[0].answer.toUpperCase()}`);
  expect(page).toContain("the list is harsh on people");
  expect(page).toContain(
    `A typical person takes about ${rows.get("toast").mean.toFixed(1)} guesses on TOAST`,
  );
  expect(page).toContain("On these answers you took 3.5 guesses a game");

  const [hard] = (await rankAnswers(lexicon, { words: "jelly", mode: "hard", threads: 1 })).answers;
  const played = await review(lexicon, "bread jelly", { mode: "hard", threads: 1 });
  expect(played.games[0]).toMatchObject({ humanMean: hard.mean, humanLoss: hard.lossChance });

  const compared = await compareOpeners(lexicon, {
    words: ["slate", "lolly"],
    mode: "normal",
    threads: 1,
  });
  expect(compared.rows[0].humanMean).toBeLessThan(compared.rows[1].humanMean - 0.2);
});

it("a review gives no hint of the answer while the game goes on", async () => {
  const { stdout } = await succeed(["review", "crane", "--answer", "jelly", "--answers", food]);
  expect(stdout).toContain("Unfinished");
  expect(stdout).not.toContain("typical person");
});
