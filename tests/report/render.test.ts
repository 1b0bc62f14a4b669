import { describe, expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { makeReport } from "../../src/app/report.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { drawChart } from "../../src/report/charts/draw.ts";
import { TOP_FILES } from "../../src/report/manifest.ts";

const TOOLS = {
  version: "1",
  licence: () => "",
  page: { script: "", style: "" },
  today: { script: "", style: "" },
  worker: () => "",
  serviceWorker: "",
  icon: () => "",
  letterShapes: () => ({}),
  draw: (id, json) => drawChart({ id, spec: JSON.parse(json) }),
  deflate: async () => new Uint8Array(),
  sha256: () => new Uint8Array(),
};
const sample = builtInList("everyday").filter((_, i) => i % 4 === 0);
const family = [..."bchlmpw"].map((letter) => `${letter}atch`);

/** The report's files, with a few games reviewed. */
async function reportOn(lists, { late = false, ...options } = {}) {
  const lexicon = new Lexicon(lists);
  const words = [...new Set([lexicon.guesses.at(-1), lexicon.answers[0]])].slice(
    -(options.maxGuesses ?? 6),
  );
  const origin = { name: "<i>list</i>.txt", builtIn: false, notes: [] };
  const request = {
    games: { name: "games.txt", content: `1. ${lexicon.answers.at(-1)}\n2. ${words.join(" ")}` },
    ...options,
    origins: { answers: origin, guesses: origin },
    provenance: {},
  };
  const context = Context.open(
    lexicon,
    ownThread(undefined, () => late),
  );
  return (await makeReport(context, request, TOOLS)).files;
}

async function proseOf(lists, options) {
  const html = (await reportOn(lists, options)).get("index.html");
  return html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
}

describe.each([
  ["one word", { answers: ["crane"] }],
  ["one word with a dictionary", { answers: ["crane"], guesses: sample }],
  ["two words", { answers: ["cat", "dog"] }],
  ["three words", { answers: ["bumpy", "dumpy", "jumpy"] }],
  ["a list that can't always be won", { answers: family }],
  ["a limit of one guess", { answers: sample }, { maxGuesses: 1 }],
  ["chosen words", { answers: sample }, { words: [sample[0], sample.at(-1)], exact: "all" }],
  ["no exact search", { answers: sample }, { exact: "none" }],
  ["no openers valued", { answers: sample }, { exact: 0 }],
  ["no time", { answers: sample }, { late: true }],
  ["Greek", { answers: ["λόγος", "κόσμο", "νερού", "ήλιος", "φίλος", "μήλος"] }],
  ["equations", { answers: ["1+2=3", "2+1=3", "3-1=2", "2*2=4", "8/4=2"] }],
  ["names of object properties", { answers: ["constructor", "destruction", "instruction"] }],
])("a report on %s", (_, lists, options) => {
  it("has no hole in its prose, and its charts draw without a warning", async () => {
    let foreseen;
    const files = await reportOn(lists, { ...options, checkPaths: (paths) => (foreseen = paths) });
    expect([...files.keys()].filter((path) => !foreseen.includes(path)).sort()).toEqual(
      TOP_FILES.toSorted(),
    );
    for (const [path, text] of files) {
      expect(
        text.match(/.{0,60}(undefined|NaN|Infinity|\[object).{0,20}/)?.[0],
        path,
      ).toBeUndefined();
      expect(text.match(/ --[a-z]+/)?.[0], `a flag in ${path}`).toBeUndefined();
    }
    const warnings = [];
    const specs = [...files].filter(([path]) => path.endsWith(".vl.json"));
    expect(specs.length).toBeGreaterThan(3);
    for (const [, spec] of specs)
      await drawChart({ id: "", spec: JSON.parse(spec) }, (text) => warnings.push(text));
    expect(warnings).toEqual([]);
  });
});

it("keeps words and file names as text in the page and its charts", async () => {
  const files = await reportOn(
    { answers: ["<img>", "<svg>", '"a&b"', "</a>'", "{{x}}"] },
    { games: { words: ["<svg>", "<img>"] } },
  );
  for (const [path, text] of files) {
    if (/\.(html|svg)$/.test(path)) expect(text, path).not.toMatch(/<img|<svg>|<i>|"a&b"/i);
  }
  expect(files.get("index.html")).toContain("&lt;IMG");
});

it("offers no advice about vowels for Greek", async () => {
  expect(await proseOf({ answers: ["λόγος", "κόσμο", "νερού", "ήλιος"] })).not.toMatch(/vowel/);
  expect(await proseOf({ answers: sample })).toMatch(/Open with vowels/);
});

it("claims no proof when time has run out", async () => {
  const prose = await proseOf({ answers: sample }, { late: true });
  expect(prose).toMatch(/If you never slip, open with \w+, the quickest found/);
  expect(prose).not.toMatch(/proves|is proved|\(proved/);
});

it("finds a trap, and gives the chance of each opener that it catches", async () => {
  const prose = await proseOf(
    { answers: family, guesses: ["blimp", "crowd"] },
    { opener: "batch" },
  );
  expect(prose).toMatch(
    /In _ATCH, which has 7, the longest hard-mode game of any rule .*? takes 7 guesses/,
  );
  expect(prose).toContain("Played to win, BATCH loses 14% of games.");
  expect(await proseOf({ answers: family })).toMatch(
    /Played to win instead, it loses 14% of games\..* No opener always wins in hard mode\./,
  );
});

it("names every opener that ties for first place", async () => {
  expect(await proseOf({ answers: ["cat", "dog"] })).toContain("CAT and DOG come out on top");
});

it("compares nothing with perfect play where there is none", async () => {
  const prose = await proseOf({ answers: sample }, { maxGuesses: 2 });
  expect(prose).toContain("to measure the rules of thumb against (impossible)");
  expect(prose).toMatch(/In normal mode, every game can be won within [34] guesses/);
});

it("gives no verdict on openers that all tie", async () => {
  expect(await proseOf({ answers: ["crane"], guesses: sample })).toContain(
    "too small to put any of it to the test",
  );
});

it("finds the pair that wins soonest where one word is likely to win", async () => {
  const prose = await proseOf({
    answers: family,
    guesses: ["climb", "swamp"],
    familiar: ["climb", "swamp"],
  });
  expect(prose).toMatch(/The quickest pair found, .ATCH \+ CLIMB,/);
});

it("recommends no plan that loses far more often than none", async () => {
  const lists = { answers: family, guesses: ["climb"], familiar: ["climb"] };
  expect(await proseOf(lists)).toContain("If you learn one word CLIMB");
  expect(await proseOf(lists, { maxGuesses: 1 })).toContain("If you learn one word any word");
});
