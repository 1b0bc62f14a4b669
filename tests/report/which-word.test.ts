// The report's answer to "which word?", replayed from its CSV files under the plain rules.
import { readFileSync, writeFileSync } from "node:fs";
import { sum } from "d3-array";
import { beforeAll, expect, it } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { whyIllegal } from "../../src/game/mode.ts";
import { outcomesOf, positionAfter } from "../../src/game/position.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { besideSentence, openersToName } from "../../src/report/findings/perfect.ts";
import { lossesText } from "../../src/report/wording.ts";
import { json, readCsv, scratch, succeed } from "../support/cli.ts";
import { plainRandomPlay } from "../support/plain.ts";

const { path } = scratch();
const out = path("report");
const answers = builtInList("everyday").filter((_, i) => i % 4 !== 0);
const guesses = [...builtInList("everyday"), "adieu", "audio"];
const lexicon = new Lexicon({ answers, guesses });
const start = positionAfter(lexicon, [], "normal", 4);
const FLAGS = ["--answers", path("a.txt"), "--guesses", path("g.txt"), "--max-guesses", "4"];
let prose;

beforeAll(async () => {
  writeFileSync(path("a.txt"), answers.join("\n"));
  writeFileSync(path("g.txt"), guesses.join("\n"));
  await succeed(["report", ...FLAGS, "--exact", "3", "--out", out]);
  prose = readFileSync(`${out}/index.html`, "utf8")
    .match(/<main.*<\/main>/s)[0]
    .replace(/<[^>]*>/g, "");
});

const choiceOf = (player) => readCsv(out, "which-word").find((row) => row.player === player);

function expectFigures(choice, secondAfter) {
  const play = plainRandomPlay(lexicon, start, (clues) =>
    clues.length === 0 ? choice.opening : clues.length === 1 && secondAfter(clues[0].pattern),
  );
  expect(Number(choice.mean)).toBeCloseTo(play.mean, 8);
  expect(Number(choice.win_chance)).toBeCloseTo(play.winChance, 8);
}

it("gives the one-word player the figures of that word alone", () => {
  expectFigures(choiceOf("one-word"), () => null);
});

it("gives hard mode a plan that is always legal, and quicker than its opener alone", () => {
  const [choice, rule] = [choiceOf("hard-mode"), readCsv(out, "hard-pocket-rule")];
  expect(rule.length).toBeGreaterThan(0);
  for (const { opener, pattern, guess } of rule) {
    expect(whyIllegal(lexicon, guess, [{ guess: opener, pattern }], "hard")).toBeNull();
  }
  expectFigures(choice, (pattern) => rule.find((row) => row.pattern === pattern)?.guess);
  expect(Number(choice.mean)).toBeLessThan(Number(choiceOf("one-word").mean));
  // It is legal in normal mode too, so the plan for that mode is no slower.
  expect(Number(choiceOf("three-words").mean)).toBeLessThan(Number(choice.mean) + 0.005);
});

it("says how often the card for normal mode is illegal in hard mode", () => {
  const [choice, rule] = [choiceOf("three-words"), readCsv(out, "pocket-rule")];
  const secondAfter = (pattern) =>
    rule.find(({ coloured }) => Number(coloured) === pattern.replaceAll("B", "").length)?.guess;
  expectFigures(choice, secondAfter);
  const illegal = sum(outcomesOf(lexicon, start, choice.opening), ({ clues, candidates }) => {
    const second = secondAfter(clues[0].pattern);
    return second && whyIllegal(lexicon, second, clues, "hard") ? candidates.length : 0;
  });
  expect(illegal).toBeGreaterThan(0);
  const percent = Math.round((100 * illegal) / answers.length);
  expect(prose).toContain(`In hard mode, that card is illegal in ${percent}% of games.`);
});

it("rates the popular openers as `compare` does, and names the dictionary", async () => {
  const { rows } = await json("compare", "adieu", "audio", ...FLAGS);
  const rated = readCsv(out, "compare");
  expect(rows).toHaveLength(4);
  for (const { guess, mode, mean, win_chance } of rows) {
    const own = rated.find((row) => row.guess === guess && row.mode === mode);
    expect(Number(own.mean)).toBeCloseTo(mean, 8);
    expect(Number(own.win_chance)).toBeCloseTo(win_chance, 8);
  }
  expect(readFileSync(`${out}/charts/popular-openers.svg`, "utf8")).toContain("ADIEU");
  expect(prose).toContain(`among the ${lexicon.guesses.length} words of “g.txt”`);
});

it("leads with a familiar opener if nobody could feel the gap, and calls that a tie", () => {
  const value = (guess, mean) => ({ guess, mean, total: mean * 1e6, status: "proved" });
  const behindBy = (gap) => ({
    status: "proved",
    best: value("carle", 3.5),
    familiar: value("slate", 3.5 + gap),
  });
  const speller = { show: (word) => word.toUpperCase() };
  expect(openersToName(behindBy(1 / 2300)).lead.guess).toBe("slate");
  expect(besideSentence(speller, behindBy(1 / 2300))).toMatch(
    /CARLE .* 2,300 games, which is a tie/,
  );
  expect(openersToName(behindBy(1 / 50)).lead.guess).toBe("carle");
  expect(besideSentence(speller, behindBy(1 / 50))).toMatch(
    /SLATE, is one guess in 50 games behind/,
  );
});

it("words the chances that it compares in one form", () => {
  const worded = (...chances) => {
    const risks = chances.map((winChance) => ({ winChance, error: 0 }));
    return risks.map(lossesText(risks));
  };
  expect(worded(0.98, 0.999, 1)).toEqual(["1 in 50", "1 in 1,000", "never"]);
  expect(worded(0.8, 0.98, 1)).toEqual(["20%", "2%", "never"]);
});
