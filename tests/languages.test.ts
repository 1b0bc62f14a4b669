// The built-in lists that are not in English, and named tiles in the commands.
import { mkdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { recognise } from "../src/api/runner.ts";
import { readWordList } from "../src/api/rules.ts";
import { keysFor } from "../src/game/keyboards.ts";
import { Lexicon } from "../src/game/lexicon.ts";
import { LANGUAGES } from "../src/game/list-names.ts";
import { longerList } from "../src/game/longer-list.ts";
import { equations, primes } from "../src/game/number-games.ts";
import { parseClue } from "../src/input/clue.ts";
import { readGames } from "../src/input/games.ts";
import { builtInLexicon } from "../src/node/built-in.ts";
import { rewordHtml } from "../src/report/reword.ts";
import { colouringExample } from "../src/study/colouring.ts";
import { rewording } from "../src/text/terms.ts";
import { hasShared, SHARED } from "./shared.ts";
import { json, run, scratch, succeed } from "./support/cli.ts";

const { folder, path, write } = scratch();
const lexicons = Object.fromEntries(LANGUAGES.map((name) => [name, builtInLexicon(name)]));
const { spanish, french } = lexicons;

describe.each(LANGUAGES)("%s", (name) => {
  const lexicon = lexicons[name];

  it("has weighted answers, a larger dictionary, and examples in familiar words", () => {
    expect(lexicon.answers.length).toBeLessThanOrEqual(6000);
    expect(lexicon.guesses.length).toBeGreaterThan(lexicon.answers.length);
    expect(lexicon.guesses.filter((word) => !/^[a-zñ]{5}$/.test(word))).toEqual([]);
    expect(new Set(lexicon.weights.values()).size).toBeGreaterThan(50);
    const { guess, answer } = colouringExample(lexicon);
    expect(lexicon.familiar).toEqual(expect.arrayContaining([guess, answer]));
    expect(longerList(lexicon)).toBeNull();
  });

  it("is known by its words, so that a report credits them", () => {
    const { answers, guesses } = lexicon;
    expect(recognise(new Lexicon({ answers, guesses }))).toEqual({ answers: name, guesses: name });
  });

  it.skipIf(!hasShared)("holds the real game's answers (needs ../shared)", () => {
    const file = `${SHARED}/wordlists/${name}-answers-sample.txt`;
    const found = readWordList(readFileSync(file)).words.map((word) => lexicon.find(word));
    const share = (words) => words.length / found.length;
    expect(share(found.filter((word) => lexicon.isAnswer(word)))).toBeGreaterThan(0.94);
    expect(share(found.filter(Boolean))).toBeGreaterThan(0.98);
  });
});

it("spells as the real games do, and has their keyboards", () => {
  expect(["ÁRBOL", "sueño", "sueno"].map((word) => spanish.find(word))).toEqual([
    ...["arbol", "sueño", "sueno"],
  ]);
  expect(spanish.pattern("sueno", "sueño")).toBe("GGGBG");
  expect(parseClue("CŒUR=BYBBY", french).guess).toBe("coeur");
  expect(lexicons.portuguese.find("ações")).toBe("acoes");
  expect([keysFor(spanish)[1], keysFor(french)[0]]).toEqual(["asdfghjklñ", "azertyuiop"]);
});

it("has no slurs, and no coarse answers", () => {
  const slurs = { spanish: "putos", french: "bicot", portuguese: "viado", dutch: "neger" };
  for (const name of LANGUAGES) expect(lexicons[name].find(slurs[name])).toBeUndefined();
  expect([french.find("merde"), french.isAnswer("merde")]).toEqual(["merde", false]);
});

it("reads the list's own game from a file that has Wordle too", () => {
  const content =
    "Wordle 300 1/6\n🟩🟩🟩🟩🟩\n\nLe Mot (@WordleFR) #12 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩";
  const { games } = readGames({ name: "shares", content }, { lexicon: french, maxGuesses: 6 });
  expect(games.map(({ puzzle }) => puzzle)).toEqual([12]);
});

describe("the number games", () => {
  it("have the published numbers of answers", () => {
    expect([equations(6), equations(8), primes(5)].map(({ length }) => length)).toEqual([
      206, 17_723, 8363,
    ]);
  });

  it("have the equations that trying every string finds", () => {
    let lefts = [""];
    const found = [];
    for (let size = 1; size <= 5; size++) {
      lefts = lefts.flatMap((left) => [..."0123456789+-*/"].map((tile) => left + tile));
      const sums = lefts.filter((left) => /^[1-9]\d*([-+*/][1-9]\d*)+$/.test(left));
      const values = new Function(`return [${sums}]`)();
      for (const [i, value] of values.entries()) {
        const whole = Math.round(value) + 0;
        if (whole >= 0 && Math.abs(value - whole) < 1e-9) found.push(`${sums[i]}=${whole}`);
      }
    }
    for (const length of [6, 7])
      expect(equations(length)).toEqual(found.filter((each) => each.length === length).sort());
  });

  it("are solved with one flag, and take an equation in a clue", async () => {
    const flags = ["solve", "--answers", "mini-nerdle", "--threads", "1"];
    const [whole, after] = await Promise.all([
      json(...flags),
      succeed([...flags, "4×7=28=BBBYBB"]),
    ]);
    expect(whole).toMatchObject({ total: 544, status: "proved" });
    expect(after.stdout).toContain("12 candidates");
  });

  it("have our prose in their own terms, and users' text as it was", () => {
    const reword = rewording({ word: "equation", letter: "symbol" });
    expect(reword("A word has 8 letters. Words left: no dictionary word, or 8-letter one.")).toBe(
      "An equation has 8 symbols. Equations left: no listed equation, or 8-symbol one.",
    );
    const own = 'Wordle, --words, my-words, words.txt, a/words, "a word", The Word Nerd. Word Nerd';
    expect(reword(own)).toBe(own);
    expect(rewordHtml('<p class="word" title="a word">word <bdi>word</bdi></p>', reword)).toBe(
      '<p class="word" title="an equation">equation <bdi>word</bdi></p>',
    );
  });
});

describe("--answers", () => {
  const env = { ...process.env, INIT_CWD: folder };
  const solve = (...args) => run(["solve", "--threads", "1", ...args], { cwd: folder, env });

  it("names the built-in lists when it has no such list", async () => {
    const { status, stderr } = await solve("--answers", "german");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/daily, all, spanish.*primel/)]);
  });

  it("gives way to a file of a language's name, but not to a folder", async () => {
    write("french", ["apple", "lemon"]);
    mkdirSync(path("spanish"));
    const [own, builtIn] = await Promise.all([
      solve("--answers", "french"),
      solve("--answers", "spanish", "sueño=GGBGG", "--top", "1"),
    ]);
    expect(own.stdout).toContain("2 candidates");
    expect(builtIn.stderr + builtIn.stdout).toContain("SUEÑO");
  });
});

describe("--tiles", () => {
  const WELSH = ["llaeth", "gardd", "bardd", "mellt", "braf", "llwyd", "merch", "ffordd"];
  const tiles = ["ll", "ch", "dd", "ff", "th"];

  it.each([
    ["lines", WELSH.join("\n")],
    ["capitals", WELSH.join("\r\n").toUpperCase()],
    ["rows of words", `${WELSH.slice(0, 4).join(" ")}\n${WELSH.slice(4).join(" ")}`],
    ["a table", ["gair,n", ...WELSH.map((word, i) => `${word},${i + 1}`)].join("\n")],
    ["JSON", JSON.stringify(WELSH)],
  ])("counts tiles in a list saved as %s", (_, text) => {
    expect(readWordList(text, { tiles }).words).toEqual(WELSH.toSorted());
  });

  it("works in clues, games and trees, from a flag or from the settings", async () => {
    mkdirSync(path("cy"));
    const answers = write("cy/cy.txt", WELSH);
    write("cy/guesswork.json", JSON.stringify({ answers, tiles, threads: 1 }));
    const flags = ["--answers", answers, "--tiles", "LL,ch,dd,ff,th", "--threads", "1"];
    const [solved, reviewed] = await Promise.all([
      json("solve", ...flags, "LLAETH=BGBB", "--tree", path("tree.txt")),
      succeed(["review", "--games", write("games.txt", "LLAETH gardd bardd")], {
        cwd: path("cy"),
        env: { ...process.env, INIT_CWD: path("cy") },
      }),
    ]);
    expect(solved.total).toBe(3);
    expect(reviewed.stdout).toContain("⬛🟩🟩🟩 GARDD");
    expect(await json("check", path("tree.txt"), "llaeth=BGBB", ...flags)).toMatchObject({
      total: 3,
    });
  });

  it("gives the Dutch list its words with IJ as one tile", async () => {
    const flags = ["--answers", "dutch", "--tiles", "ij", "--threads", "1"];
    expect(await json("solve", ...flags, "blijft=GGGBB", "--top", "1")).toMatchObject({
      guess: expect.stringMatching(/^blij..$/),
    });
  });
});
