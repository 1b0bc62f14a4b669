/** @module-tag slow */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { positionAfter } from "../../src/game/position.ts";
import * as library from "../../src/index.ts";
import { json, readCsv, readPaths, scratch, snapshot, succeed } from "../support/cli.ts";
import { everyday, SMALL_FLAGS, small } from "../support/lists.ts";
import { legalGuesses, plainScore, replay } from "../support/plain.ts";

const { path, write } = scratch();
const lexicon = small();
const SIX = ["blank", "giant", "piano", "plant", "stand", "thank"];

/** A result as a command prints it. */
const asJson = (result) =>
  JSON.parse(
    JSON.stringify(result, (_, value) =>
      typeof value === "number" ? Number(value.toFixed(9)) : value,
    ).replace(/"\w+":/g, (key) => key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)),
  );

it("has these exports and no others", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "Game InputError Lexicon bucketsOf builtInLexicon builtInList builtInWeights candidatesAfter checkTree compareOpeners patternOf rankAnswers rankGuesses rankOpeners rankOpenings readScreenshot readWordList review simulate solve whyIllegal writeReport",
  );
});

it.each([
  "crane=BBGGB",
  "CRANE=00220",
  "Crane=⬛⬜🟩🟩⬛",
  { guess: "crane", pattern: "00220" },
  { guess: " CRANE", pattern: "bbggb" },
  { guess: "crane", pattern: "⬜️⬜️🟧🟧⬜️" },
])("every call takes the clue %j", async (clue) => {
  const words = everyday();
  expect(library.candidatesAfter(words, [clue])).toEqual(SIX);
  expect(library.whyIllegal(words, "SPILT", [clue], "hard")).toBe("letter 3 must be A");
  expect(library.bucketsOf(words, "PLANT", [clue])[0].words).toEqual(["stand", "thank"]);
  expect((await library.rankGuesses(words, [clue]))[0].buckets).toBe(6);
  expect(await library.solve(words, { clues: [clue] })).toMatchObject({ candidates: 6, total: 12 });
});

it("folds a clue's guess even if the dictionary lacks it", () => {
  const folded = new library.Lexicon({ answers: ["limon", "melon"], fold: "accents" });
  expect(library.candidatesAfter(folded, ["timón=BGGGG"])).toEqual(["limon"]);
});

describe("solve", () => {
  it.each([
    [{ top: 3 }, ["--top", "3"]],
    [{ opening: ["FUZZY"] }, ["fuzzy"]],
    [{ clues: ["audio=YBBBB"], mode: "hard" }, ["audio=YBBBB", "--mode", "hard"]],
  ])("with %j is the command's document, with paths that replay", async (options, args) => {
    const { paths, ...document } = await library.solve(lexicon, {
      ...options,
      tree: path("tree.txt"),
    });
    expect(asJson(document)).toEqual(await json("solve", ...args, ...SMALL_FLAGS));
    const clues = options.clues ? [{ guess: "audio", pattern: "YBBBB" }] : [];
    const position = positionAfter(lexicon, clues, options.mode ?? "normal", 6);
    expect(replay(lexicon, position, [...paths.values()]).total).toBe(document.total);
    expect(readPaths(path("tree.txt"))).toEqual(
      [...paths.keys()].sort().map((word) => paths.get(word)),
    );
  });

  it("has no paths where no strategy always wins", async () => {
    expect(await library.solve(lexicon, { maxGuesses: 2 })).toMatchObject({
      status: "impossible",
      total: null,
      paths: new Map(),
    });
  });
});

it("review is the command's document, for a history or for one lost game", async () => {
  const text = "1. crane spilt plant\n2. moist zonal\n";
  expect(asJson(await library.review(lexicon, text))).toEqual(
    await json("review", "--games", write("games.txt", text), ...SMALL_FLAGS),
  );
  expect(asJson(await library.review(lexicon, "crane moist", { answer: "watch" }))).toEqual(
    await json("review", "crane", "moist", "--answer", "watch", ...SMALL_FLAGS),
  );
});

it("checkTree is the command's document", async () => {
  const { paths } = await library.simulate(lexicon, "minimax", { opener: "fuzzy" });
  const file = write("minimax.txt", [...paths.values()].map(String));
  const checked = await library.checkTree(lexicon, readFileSync(file));
  expect(checked.optimalTotal).toBeLessThan(checked.total);
  expect(asJson(checked)).toEqual(await json("check", file, ...SMALL_FLAGS));
});

it.each(["normal", "hard", "strict"])(
  "rankGuesses ranks the legal guesses in %s mode",
  async (mode) => {
    const position = positionAfter(lexicon, [{ guess: "audio", pattern: "YBBBB" }], mode, 6);
    const rows = await library.rankGuesses(lexicon, position.clues, { mode });
    expect(rows.map(({ guess }) => guess).sort()).toEqual(legalGuesses(lexicon, position));
    rows.forEach(({ rank, guess, entropyBits, isAnswer }, i) => {
      expect([rank, isAnswer]).toEqual([i + 1, position.candidates.includes(guess)]);
      expect(entropyBits).toBeCloseTo(plainScore(lexicon, guess, position.candidates).entropy, 9);
      expect(entropyBits).toBeLessThanOrEqual((rows[i - 1]?.entropyBits ?? 99) + 1e-9);
    });
    expect(
      await library.rankGuesses(lexicon, position.clues, { mode, top: 2, threads: 2 }),
    ).toEqual(rows.slice(0, 2));
  },
);

it("still takes what release 0.1.0 took from plain JavaScript", async () => {
  const [asText, asNumber] = await Promise.all(
    ["7", 7].map((seed) => library.simulate(lexicon, "random", { seed, other: 1 })),
  );
  expect(asText).toEqual(asNumber);
  expect(library.whyIllegal(lexicon, "spilt", ["crane=BBGGB"])).toBe("letter 3 must be A");
  expect((await Promise.all([lexicon, lexicon].map(library.rankOpeners)))[1][0].guess).toBe(
    "trace",
  );
});

describe("simulate", () => {
  const last = ({ candidates }) => candidates.at(-1);

  it("plays the optimal strategy, or says that there is none", async () => {
    const { total } = await library.solve(lexicon, { opening: "audio" });
    expect(await library.simulate(lexicon, "optimal", { opener: "audio" })).toMatchObject({
      total,
      failures: 0,
      status: "proved",
    });
    expect(await library.simulate(lexicon, "optimal", { maxGuesses: 2 })).toMatchObject({
      total: null,
      status: "impossible",
    });
  });

  it("plays an object, its choose, or an async one alike", async () => {
    const result = await library.simulate(lexicon, last);
    const opening = positionAfter(lexicon, [], "strict", Infinity);
    expect(replay(lexicon, opening, [...result.paths.values()]).total).toBe(result.total);
    expect(await library.simulate(lexicon, { id: "last", description: "", choose: last })).toEqual(
      result,
    );
    const shouting = async ({ candidates }) => candidates.reverse().shift().toUpperCase();
    expect(await library.simulate(lexicon, shouting)).toEqual(result);
  });

  it.each(["normal", "hard", "strict"])(
    "tells a strategy its position in %s mode",
    async (mode) => {
      const seen = [];
      const choose = (situation) => (seen.push({ ...situation }), last(situation));
      await library.simulate(lexicon, choose, { mode, opener: "fuzzy", maxGuesses: 3 });
      expect(seen.some(({ clues }) => clues.length > 3)).toBe(true);
      for (const situation of seen) {
        const position = positionAfter(lexicon, situation.clues, mode, 3);
        const { clues, candidates, turns } = position;
        expect(situation).toEqual({
          lexicon,
          mode,
          clues,
          candidates,
          turnsLeft: turns,
          legal: legalGuesses(lexicon, position),
        });
      }
    },
  );

  it("lets a strategy play fixed words that tell it nothing", async () => {
    const stubborn = (situation) =>
      ["audio", "blimp", "moist"][situation.clues.length - 1] ?? last(situation);
    expect((await library.simulate(lexicon, stubborn)).paths.get("plant").slice(1, 4)).toEqual([
      "audio",
      "blimp",
      "moist",
    ]);
  });
});

it("readWordList reads bytes or text, and words its notes for a program", () => {
  const text = "\ufeffWord;Count\r\nMANGO;3\r\nlemon;2\r\n";
  const list = library.readWordList(Buffer.from(text, "utf16le"));
  expect(list.words).toEqual(["lemon", "mango"]);
  expect(library.readWordList(text)).toEqual(list);
  expect(library.readWordList("lemon,mango\napple,olive\n", { column: 2 }).words).toEqual([
    "mango",
    "olive",
  ]);
  expect(library.readWordList("lemon\n", { column: "word" }).notes.join()).toContain(
    "the column option",
  );
});

describe("writeReport", () => {
  it("writes the very files that the command does", async () => {
    const words = new library.Lexicon({ answers: library.builtInList("everyday") });
    const games = write("played.txt", "giant plant");
    const written = await library.writeReport(words, {
      out: path("by-library"),
      exact: 3,
      words: ["plant"],
      games,
    });
    const { stdout } = await succeed([
      ...["--guesses", "answers", "--exact", "3", "--words", "plant"],
      ...["--games", games, "--out", path("by-command")],
    ]);
    const files = snapshot(path("by-library"));
    expect(files).toEqual(snapshot(path("by-command")));
    expect(written).toMatchObject({
      page: path("by-library", "index.html"),
      files: Object.keys(files).sort(),
    });
    expect(stdout).toContain(`${written.findings[0].headline}.\n  ${written.findings[0].text}`);
  });

  it("reads a notebook afresh each time, and gives it this very library", async () => {
    for (const text of ["first", "second"]) {
      const notebook = write(
        "fresh.mjs",
        `import { Lexicon } from "guesswork";
        const compute = ({ tables }) => ({ findings: [{ headline: "${text}", text: Lexicon.name + tables.games[0].path[0] + tables.buckets[0].guess, first: true }] });
        export const sections = [{ id: "fresh", title: "Fresh?", compute }];`,
      );
      const { findings } = await library.writeReport(lexicon, {
        out: path("fresh"),
        exact: "none",
        notebook,
      });
      expect(findings[0]).toEqual({
        headline: text,
        text: expect.stringMatching(/Lexicontracetrace$/),
        section: "fresh",
      });
    }
  });

  it("takes strategies and sections, whose calls may run together on other lexicons", async () => {
    const compute = async ({ review, solve }) => {
      const [zonal, zebra, best] = await Promise.all([
        review("moist zonal"),
        review("moist zebra"),
        solve(),
      ]);
      const added = [zonal, zebra].flatMap(({ games }) => games[0].added);
      return {
        tables: { mine: [{ added, bestOpener: best.guess, status: (await solve()).status }] },
      };
    };
    await library.writeReport(lexicon, {
      out: path("own"),
      exact: "none",
      name: "club",
      strategies: [
        {
          id: "last",
          description: "guesses the last",
          choose: ({ candidates }) => candidates.at(-1),
        },
      ],
      sections: [{ id: "mine", title: "Mine?", compute }],
    });
    expect(readCsv(path("own"), "mine")).toEqual([
      { added: "zonal zebra", best_opener: "trace", status: "proved" },
    ]);
    expect(
      readCsv(path("own"), "strategies").filter((row) => row.strategy === "last"),
    ).toHaveLength(2);
    expect(readFileSync(path("own", "index.html"), "utf8")).toContain("“club”");
  });
});

it("capitals follow each lexicon's own language, whatever was used before", async () => {
  const turkish = new library.Lexicon({ answers: ["kitap", "kırık"] });
  await library.writeReport(turkish, { out: path("turkish"), exact: "none" });
  expect(new library.Game(everyday(), "plant").guess("spilx").reason).toContain("SPILX");
  expect(new library.Game(turkish, "kitap").guess("bilgi").reason).toContain("BİLGİ");
});
