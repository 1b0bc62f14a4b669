// Whether a reader can check what the page says: its sums, its worked position and its crib sheets.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { spellerOf } from "../../src/game/speller.ts";
import { trapSentence, winText } from "../../src/report/wording.ts";
import { json, readCsv, scratch, succeed } from "../support/cli.ts";
import { small } from "../support/lists.ts";

const { path, write } = scratch();
const textOf = (html) =>
  html
    .replace(/<\/?(wbr|bdi)\/?>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
const numbers = (text, pattern) =>
  Array.from(text.matchAll(pattern), (match) => match.slice(1).map(Number));

// STARE leaves the five words in -IGHT. FLOWN tells them apart, and no candidate does.
const FAMILY = ["fight", "light", "might", "night", "wight"];
const ANSWERS = [...FAMILY, "stare", "share", "crane", "plumb", "robot", "vodka", "jelly"];

describe.each([
  ["equal answers", () => 1, /^t+$/],
  // Here the best opener is a rare word, so a familiar one has a sheet too.
  ["weights", (i) => 97 - 3 * i, /^t+f+$/],
])("a report with %s", (name, weightAt, bestFirst) => {
  const out = path(name);
  const weights = new Map(ANSWERS.map((word, i) => [word, weightAt(i)]));
  const lists = [
    ...[
      "--answers",
      write(
        `${name}.txt`,
        [...weights].map((row) => row.join(" ")),
      ),
    ],
    ...["--guesses", write("guesses.txt", ["flown", "flumn"]), "--weights", "auto"],
  ];
  let html;
  const section = (id) => html.split('<section id="').find((it) => it.startsWith(`${id}"`));
  beforeAll(async () => {
    await succeed([...lists, "--opener", "stare", "--threads", "1", "--out", out]);
    html = readFileSync(`${out}/index.html`, "utf8").replace(/<(script|style|svg)[^]*?<\/\1>/g, "");
  });

  it("says what hoping takes if you keep hoping, and what it takes with the best play", async () => {
    const text = textOf(section("strategies"));
    // Each miss rules out one word, so the likeliest is found first and the last takes five.
    const own = FAMILY.map((word) => weights.get(word));
    const mean = own.reduce((sum, w, i) => sum + w * (i + 1), 0) / own.reduce((a, b) => a + b);
    const best = await json("solve", "stare=BYBBB", "fight", ...lists);
    expect(text).toContain(
      `FIGHT and keep hoping, you need ${mean.toFixed(2)} guesses from here on average, and 5 at worst. With the best play after FIGHT, you need ${best.mean.toFixed(2)} and 3.`,
    );
    expect(text).toMatch(/FLOWN and keep splitting, you need 2\.00 .* and 2 at worst/);
  });

  it("has sums that come out the same from the figures shown", () => {
    const text = textOf(section("bits"));
    const rows = numbers(text, /(\d+)\/(\d+) (\d\.\d\d) (\d\.\d\d)/g);
    const all = FAMILY.reduce((sum, word) => sum + weights.get(word), 0);
    expect(rows.map((row) => row.slice(0, 2))).toEqual([
      [all - weightAt(0), all],
      [weightAt(0), all],
    ]);
    for (const [part, , bits, share] of rows) {
      expect(bits.toFixed(2)).toBe(Math.log2(all / part).toFixed(2));
      expect(share.toFixed(2)).toBe(((part / all) * bits).toFixed(2));
    }
    expect(text).toContain(`Entropy ${(rows[0][3] + rows[1][3]).toFixed(2)}`);
    if (name === "weights")
      for (const word of FAMILY)
        expect(text).toContain(`${word.toUpperCase()} (${weights.get(word)})`);

    const halvings = numbers(text, /([\d.]+) − ([\d.]+) = ([\d.]+) .*? 2 ([\d.]+) ≈ (\d+)/g);
    expect(halvings.length).toBeGreaterThan(0);
    for (const [needed, given, left, power, words] of halvings) {
      expect(left).toBeCloseTo(needed - given, 9);
      expect([power, words]).toEqual([left, Math.round(2 ** left)]);
    }
  });

  it("has each crib sheet in the CSV, names its list, and marks the words to learn", () => {
    const rows = readCsv(out, "crib-sheet");
    const sheets = section("perfect").split('<div class="crib">').slice(1);
    expect(sheets.length).toBeGreaterThan(1);
    for (const sheet of sheets) {
      const [, opener, mode] = /Crib sheet for (\w+) in (\w+) mode/.exec(sheet);
      const own = rows.filter((row) => row.opener === opener.toLowerCase() && row.mode === mode);
      expect(textOf(sheet)).toContain(`For the 12 answers of “${name}.txt”`);
      expect(sheet.split("</ul>")[0].match(/<li>/g)).toHaveLength(own.length);
      const marked = Array.from(sheet.matchAll(/<strong>(\w+)/g), ([, word]) => word.toLowerCase());
      const taught = own.filter((row) => row.to_learn === "true").map((row) => row.familiar);
      expect(marked.sort()).toEqual(taught.sort());
    }
    expect(rows.map((row) => row.is_best[0]).join("")).toMatch(bestFirst);
  });

  it("gives a family's lost games as a part of all that its words are played", () => {
    const [{ family, failures_hard }] = readCsv(out, "families");
    expect(family).toBe("_ight");
    expect(textOf(section("hard-mode"))).toContain(`${failures_hard} of 25 FIGHT, LIGHT`);
  });
});

it.each([10, 11, 72])("names ten words of a trap of %d", (size) => {
  const lexicon = small();
  const text = trapSentence(spellerOf(lexicon), lexicon.answers.slice(0, size));
  expect(text.match(/\b[A-Z]{5}\b/g)).toHaveLength(10);
  expect(text).toContain(`these ${size} alone`);
});

it.each([
  [0.999992, "loses one game in 125,000"],
  [0.99, "wins 99% of the time"],
  [1, "wins 100% of the time"],
])("words a chance of %d without making it certain", (winChance, text) => {
  expect(winText({ winChance })).toBe(text);
});
