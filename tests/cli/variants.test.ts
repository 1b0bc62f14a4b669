import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { solveBoards, reviewBoards } from "../../src/app/boards.ts";
import { Context } from "../../src/app/context.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { Game, Lexicon, review, solve } from "../../src/index.ts";
import { joinBoardsClues } from "../../src/input/boards.ts";
import { json, readCsv, run, scratch, succeed } from "../support/cli.ts";

const answers = "bat cat fat hat dig fig dog log".split(" ");
const files = scratch();
const list = () => ["--answers", files.write("list.txt", answers.join("\n")), "--threads", "1"];

describe("what is typed for several boards", () => {
  const lexicon = new Lexicon({ answers });
  const context = Context.open(lexicon, ownThread(2 ** 20));

  it.each([
    "dig=GGG,BBB bat=-,BGG",
    "DIG=222,000 bat=–,⬛🟩🟩",
    "dig=GGG, BBB bat= -, BGG",
    "dig GGG BBB bat - BGG",
    "dig=ggg/bbb bat=-;bgg",
  ])("reads %s", async (typed) => {
    const { clues } = await solveBoards(context, {
      boards: 2,
      clues: joinBoardsClues(lexicon, typed.split(" ")),
    });
    expect(clues).toEqual([
      { guess: "dig", patterns: ["GGG", "BBB"] },
      { guess: "bat", patterns: [null, "BGG"] },
    ]);
  });

  it.each([
    ["dig=BBB", "has 1 pattern for 2 boards"],
    ["dig=BBB,BBB,BBB", "has 3 patterns for 2 boards"],
    ["dig=BBB,BB", "has 2 colours"],
    ["dig=-,BBB", "- for board 1, which no earlier guess solved"],
    ["dig=GGG,BBB bat=BBB,BGG", "colours for board 1, which an earlier guess solved"],
    ["dig=GGG,GGG", "Boards 1 and 2 could only be DIG"],
    ["dig=BGG,BGG", "Boards 1 and 2 could only be FIG"],
    ["dig=BBB,YYY", "Board 2: No answer fits DIG=YYY"],
    ["dig=BBB,BBB fig=GGG,BBB", "Board 1: Its answer FIG doesn't fit DIG=BBB"],
    ["dig=GGG,BBB bat=-,GGG", "Every board is solved"],
  ])("refuses %s", async (typed, message) => {
    await expect(solveBoards(context, { boards: 2, clues: typed.split(" ") })).rejects.toThrow(
      message,
    );
  });

  it.each([
    [{ answer: "dig" }, "has 2 answers, but 1 is named"],
    [{ answer: "dig,dig" }, "named twice"],
    [{ answer: "dig,bat" }, "ended at guess 2"],
    [{ answer: "dig,cat", maxGuesses: 2 }, "the limit is 2"],
  ])("refuses to review %o", async (request, message) => {
    await expect(
      reviewBoards(context, { boards: 2, words: "dig bat cat", ...request }),
    ).rejects.toThrow(message);
  });
});

it("the commands and the library agree", async () => {
  const lexicon = new Lexicon({ answers });
  const clues = [{ guess: "dig", patterns: ["BBB", "BBB"] }];
  const [typed, called] = await Promise.all([
    json("solve", "--boards", "2", "dig=BBB,BBB", ...list()),
    solve(lexicon, { boards: 2, clues, threads: 1 }),
  ]);
  // Two of four look-alikes, tried in turn: the later is second, third or fourth in 1, 2 and 3 deals.
  expect(called).toMatchObject({
    status: "proved",
    mean: expect.closeTo(20 / 6),
    total: 40,
    worst: 4,
  });
  expect(typed).toMatchObject({ guess: called.guess, total: 40, best_try: null });
  expect(typed.boards).toEqual(Array(2).fill({ candidates: 4, solved: false }));
  const one = await solve(lexicon, { boards: 1, clues: ["dig=BBB"], threads: 1 });
  expect(one).toMatchObject({ total: 10, boards: [{ candidates: 4, solved: false }] });

  const [won, reviewed] = await Promise.all([
    json("solve", "--host", "adversary", "dig", ...list()),
    review(lexicon, "dig bat cat", { boards: 2, answer: ["dig", "cat"], threads: 1 }),
  ]);
  const game = new Game(lexicon, null, { host: "adversary" });
  expect(won.path.map((word) => game.guess(word).pattern)).toEqual(won.patterns);
  expect([won.path[0], won.length, game.state]).toEqual(["dig", 5, "won"]);
  expect(reviewed.games[0].turns.map(({ after }) => after)).toEqual([
    [0, 4],
    [0, 3],
    [0, 0],
  ]);
});

it("the terminal gives a best try where the limit bites, and a review in words", async () => {
  const [solved, reviewed] = await Promise.all([
    succeed(["solve", "--boards", "2", "dig=BBB,BBB", "--max-guesses", "4", ...list()]),
    succeed(["review", "--boards", "2", "dig,bat,cat,fig,hat", "--answer", "fig,hat", ...list()]),
  ]);
  expect(solved.stdout).toMatch(
    /No win is certain[^]*The best try is \w+, which wins 50% of the time/,
  );
  expect(reviewed.stdout).toMatch(
    /^Won in 5\.[^]*FIG was known, and a known word is best played at once/,
  );
});

it.each([
  ["solve --boards 2 --mode hard", "There is no hard mode on 2 boards"],
  ["solve --boards 2 --host adversary", "The adversary plays one board"],
  ["solve --boards 2 --tree t.txt", "--tree can't go with --boards 2"],
  ["solve dig=BBB,BBB", "for several boards add --boards"],
])("refuses %s", async (typed, message) => {
  const { status, stderr } = await run([...typed.split(" "), ...list()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it("a report has the section only when it is asked for", { tags: "slow" }, async () => {
  const out = files.path("report");
  const pageWith = async (...more) => {
    await succeed([...list(), "--exact", "none", "--out", out, ...more]);
    return readFileSync(`${out}/index.html`, "utf8");
  };
  expect(await pageWith()).not.toContain('id="several-boards"');
  expect(await pageWith("--boards", "8", "--opening", "dog,bat")).toContain('id="several-boards"');
  const rows = readCsv(out, "boards");
  expect(rows.map(({ opening }) => opening)).toContain("dog bat");
  // On eight boards every word of this list is an answer.
  expect(rows.find(({ boards }) => boards === "8")).toMatchObject({
    max_guesses: "13",
    win_chance: "1",
  });
  expect(Number(rows.find(({ boards }) => boards === "8").mean)).toBe(8);
});
