import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../../src/app/check.ts";
import { Context } from "../../src/app/context.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { MODES } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { Lexicon, simulate } from "../../src/index.ts";
import { lexicons, small } from "../support/lists.ts";
import { bruteForce, replay } from "../support/plain.ts";

const checked = (lexicon, lines, { isLate, ...request } = {}) =>
  check(Context.open(lexicon, ownThread(2 ** 18, isLate)), {
    tree: { name: "tree", content: Array.isArray(lines) ? lines.join("\n") : lines },
    top: 1000,
    ...request,
  });

/** A strategy that now and then plays any legal word. */
async function erraticPaths(lexicon, mode, picks) {
  let next = 0;
  const choose = ({ candidates, legal, clues }) => {
    const pick = picks[next++ % picks.length];
    const words = pick % 3 === 0 && clues.length < 4 ? legal : candidates;
    return words[pick % words.length];
  };
  const opener = lexicon.guesses[picks[0] % lexicon.guesses.length];
  return [...(await simulate(lexicon, choose, { mode, opener })).paths.values()];
}

const trees = [
  lexicons({ answers: 10 }),
  fc.constantFrom(...MODES),
  fc.array(fc.nat(999), { minLength: 5 }),
];

it("finds the optimal total and each loss as brute force does, and the losses add up", async () => {
  const agrees = async (lexicon, mode, picks, spare) => {
    const paths = await erraticPaths(lexicon, mode, picks);
    const maxGuesses = Math.max(...paths.map((path) => path.length)) + spare;
    const result = await checked(lexicon, paths, { mode, maxGuesses });
    const brute = bruteForce(lexicon);
    const at = (clues) => positionAfter(lexicon, clues, mode, maxGuesses);
    const optimalTotal = brute.total(at([]), paths[0][0]);
    expect(result).toMatchObject({
      valid: true,
      status: "proved",
      optimalTotal,
      ...replay(lexicon, at([]), paths),
    });
    for (const { clues, guess, better, loss, line } of result.losses) {
      expect(brute.total(at(clues), better)).toBe(brute.least(at(clues)));
      expect(loss).toBe(brute.total(at(clues), guess) - brute.least(at(clues)));
      expect(paths[line - 1][clues.length]).toBe(guess);
    }
    expect(result.losses.reduce((sum, { loss }) => sum + loss, optimalTotal)).toBe(result.total);
  };
  await fc.assert(fc.asyncProperty(...trees, fc.nat(2), agrees), { seed: 10, numRuns: 100 });
});

it("gives a tree that loses games its figures, and its losses with the limit ignored", async () => {
  const agrees = async (lexicon, mode, picks, draw) => {
    const paths = await erraticPaths(lexicon, mode, picks);
    const unlimited = positionAfter(lexicon, [], mode, Infinity);
    const { total, worst } = replay(lexicon, unlimited, paths);
    fc.pre(worst > 1);
    const maxGuesses = 1 + (draw % (worst - 1));
    const lost = paths.flatMap((path, i) => (path.length > maxGuesses ? i + 1 : []));
    const result = await checked(lexicon, paths, { mode, maxGuesses });
    const optimalTotal = bruteForce(lexicon).total(unlimited, paths[0][0]);
    expect(result).toMatchObject({
      valid: false,
      problems: lost.map((line) => ({ line, reason: expect.stringContaining("and the limit is") })),
      total,
      worst,
      failures: lost.length,
      winChance: expect.closeTo(1 - lost.length / paths.length, 9),
      optimalTotal,
      status: "proved",
    });
    expect(result.losses.reduce((sum, { loss }) => sum + loss, optimalTotal)).toBe(total);
  };
  await fc.assert(fc.asyncProperty(...trees, fc.nat(), agrees), { seed: 12, numRuns: 60 });
});

it("calls a damaged tree valid just when it replays under the plain rules", async () => {
  const agrees = async (lexicon, mode, picks, [line, turn, word, removed], maxGuesses) => {
    const paths = await erraticPaths(lexicon, "normal", picks);
    const path = paths[line % paths.length];
    path.splice(turn % path.length, removed % 2, lexicon.guesses[word % lexicon.guesses.length]);
    let replays = true;
    try {
      replay(lexicon, positionAfter(lexicon, [], mode, maxGuesses), paths);
    } catch {
      replays = false;
    }
    const { valid, problems } = await checked(lexicon, paths, { mode, maxGuesses });
    expect([valid, problems.length === 0]).toEqual([replays, replays]);
    outcomes.add(valid);
  };
  const outcomes = new Set();
  const damage = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat());
  await fc.assert(fc.asyncProperty(...trees, damage, fc.integer({ min: 3, max: 9 }), agrees), {
    seed: 11,
    numRuns: 300,
  });
  expect(outcomes.size).toBe(2);
});

it("claims no more than it knows, wherever time runs out", async () => {
  const lexicon = small();
  const { paths } = await simulate(lexicon, "random", { opener: "fuzzy" });
  const lines = [...paths.values()];
  const whole = await checked(lexicon, lines, { maxGuesses: 12 });
  const statuses = new Set();
  for (const allowed of [0, 3, 10, 20, 30, 40, 60, 90, 1e9]) {
    let polls = 0;
    const result = await checked(lexicon, lines, {
      maxGuesses: 12,
      isLate: () => ++polls > allowed,
    });
    statuses.add(result.status);
    expect(whole.losses).toEqual(expect.arrayContaining(result.losses));
    expect(result.optimalTotal).toBeGreaterThanOrEqual(whole.optimalTotal);
    expect(result.optimalTotal).toBeLessThanOrEqual(
      result.status === "proved" ? whole.optimalTotal : result.total,
    );
    if (result.losses.length < whole.losses.length)
      expect(result.notes.join()).toContain("Time ran out");
  }
  expect([...statuses]).toEqual(["best-found", "proved"]);
});

describe("on three words", () => {
  const lexicon = new Lexicon({
    answers: ["bumpy", "dumpy", "jumpy"],
    guesses: ["jibed", "lumpy"],
  });
  const TREE = ["jibed,bumpy", "jibed,dumpy", "jibed,jumpy"];

  it.each([
    [TREE.slice(1), {}, null, /The answer BUMPY has no line/],
    [[...TREE, TREE[0]], {}, 4, /BUMPY already has line 1/],
    [[...TREE, "jibed,lumpy"], {}, 4, /LUMPY, which is not an answer/],
    [TREE.with(0, "jibd,bumpy"), {}, 1, /"jibd" is not in the dictionary/],
    [["jibed,abc,zzzzz", ...TREE], {}, 1, /"abc" is not in the dictionary/],
    [TREE.with(1, "jibed,dumpy,dumpy"), {}, 2, /after the win at guess 2/],
    [TREE.with(0, "lumpy,bumpy"), {}, 1, /opens with LUMPY, but line 2 opens with JIBED/],
    [
      ["bumpy", "bumpy,dumpy", "bumpy,jumpy"],
      {},
      3,
      /plays JUMPY after BUMPY=BGGGG, but line 2 plays DUMPY/,
    ],
    [TREE.with(2, `${"jibed,".repeat(200)}jumpy`), {}, 3, /201 guesses, and the limit is 6/],
    [
      TREE.with(2, "jibed,lumpy,jumpy"),
      { mode: "hard" },
      3,
      /LUMPY breaks hard mode: letter 1 must be J/,
    ],
    [
      ["bumpy", "dumpy", "dumpy,jumpy"],
      { clues: ["bumpy=BGGGG"] },
      1,
      /BUMPY, which doesn't fit the clues/,
    ],
  ])("%j with %j has one problem, on line %s", async (lines, request, line, reason) => {
    expect(await checked(lexicon, lines, request)).toMatchObject({
      valid: false,
      problems: [{ line, reason: expect.stringMatching(reason) }],
      total: null,
      status: null,
    });
  });

  it("counts a lost game that ends in its answer without being played on", async () => {
    const lines = ["lumpy,bumpy", "lumpy,dumpy", "lumpy,jumpy"];
    expect(await checked(lexicon, lines, { maxGuesses: 1 })).toMatchObject({
      valid: false,
      total: 6,
      failures: 3,
      winChance: 0,
      optimalTotal: null,
      notes: [expect.stringContaining("not played on")],
    });
  });

  it.each([
    "\ufeffJIBED,BUMPY,,\r\nJIBED,DUMPY,,\r\n,,,\r\nJIBED,JUMPY,,\r\n",
    'sep=;\nguess 1;guess 2\n"jibed";"bumpy"\n"jibed";"dumpy"\n"jibed";"jumpy"',
    "Best so far: bumpy\njibed -> jumpy\n# the rest\njibed\tdumpy\njibed, bumpy\nTotal: 6 guesses",
    Buffer.from(`\ufeff${TREE.join("\r\n")}`, "utf16le"),
  ])("reads a tree as people save it: %j", async (content) => {
    expect(await checked(lexicon, content)).toMatchObject({ valid: true, total: 6, worst: 2 });
  });

  it("doesn't count the clues' guesses in lines cut from a whole tree", async () => {
    const lines = ["bumpy,dumpy", "bumpy,dumpy,jumpy"];
    expect(await checked(lexicon, lines, { clues: ["bumpy=BGGGG"] })).toMatchObject({
      opener: "dumpy",
      total: 3,
      notes: [expect.stringContaining("not counted")],
    });
  });

  it.each([
    ['{"guess": "bumpy", "map": {"20000": "batch"}}', "a nested tree in JSON"],
    ["bumpy\n  batch\n  match", "an outline"],
    ["bumpy GBBBB1 batch GGGGG2\n      BBYBB1 match GGGGG2", "with patterns"],
  ])("refuses the tree %j by its form", async (text, form) => {
    await expect(checked(new Lexicon({ answers: ["batch", "match"] }), text)).rejects.toThrow(form);
  });

  it("refuses a file that is no tree", async () => {
    await expect(checked(lexicon, '{ "guess": 1 }')).rejects.toThrow("no line of 5-letter guesses");
    await expect(checked(lexicon, "jibed,".repeat(9999))).rejects.toThrow("past the limit");
  });
});
