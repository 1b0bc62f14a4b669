import { describe, expect, it } from "vitest";
import { simulate } from "../../src/index.ts";
import { hasShared } from "../shared.ts";
import { json, run, scratch, succeed } from "../support/cli.ts";
import { ORIGINAL_FLAGS, original, SMALL_FLAGS } from "../support/lists.ts";

const { path, write } = scratch();
const three = [
  "--answers",
  write("three.txt", ["bumpy", "dumpy", "jumpy"]),
  "--guesses",
  write("more.txt", ["jibed", "lumpy"]),
];

it.each([[[]], [["audio=YBBBB", "--mode", "hard"]]])(
  "passes the tree that solve %j writes",
  async (args) => {
    await succeed(["solve", ...args, "--tree", path("tree.txt"), ...SMALL_FLAGS]);
    const { stdout } = await succeed(["check", path("tree.txt"), ...args, ...SMALL_FLAGS]);
    expect(stdout).toMatch(/^tree.txt is a valid strategy[^]*Proved: no strategy that starts with/);
  },
);

it("shows the totals, and the better guess where a tree loses", async () => {
  const tree = write("slow.txt", ["bumpy", "bumpy,jibed,dumpy", "bumpy,jibed,jumpy"]);
  const { stdout } = await succeed(["check", tree, ...three]);
  expect(stdout).toMatch(/This tree +7 +2\.3333\nBest from BUMPY +6 +2\.0000 +proved/);
  expect(stdout).toMatch(/1 +JIBED +DUMPY +2 +2 +BUMPY=BGGGG/);
});

it("exits with 2 for an invalid tree, and still prints what is wrong", async () => {
  const args = ["check", write("short.txt", ["jibed,bumpy", "jibed,dumpy"]), ...three];
  const [text, document] = await Promise.all([run(args), run([...args, "--json"])]);
  expect([text.status, document.status]).toEqual([2, 2]);
  expect(text.stdout).toContain("The answer JUMPY has no line.");
  expect(JSON.parse(document.stdout)).toMatchObject({ valid: false, problems: [{ line: null }] });
});

it("gives a solver that loses a game its mean and its losses, and still exits with 2", async () => {
  const tree = write("late.txt", ["bumpy", "bumpy,jibed,dumpy", "bumpy,jibed,jumpy"]);
  const { status, stdout } = await run(["check", tree, ...three, "--max-guesses", "2"]);
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /loses 2 of 3 games, so its chance of winning is 33%:\n\n {2}Line 2: DUMPY/,
  );
  expect(stdout).toMatch(/This tree +7 +2\.3333\n[^]*1 +JIBED +DUMPY/);
});

it("reads the tree from stdin for -, which only one file can be", async () => {
  const onStart = (child) => child.stdin.end("jibed,bumpy\njibed,dumpy\njibed,jumpy\n");
  const { stdout } = await succeed(["check", "-", ...three], { onStart });
  expect(stdout).toMatch(/^stdin is a valid strategy/);
  const twice = await run(["check", "-", "--answers", "-"], {
    onStart: (child) => child.stdin.end("bumpy\n"),
  });
  expect([twice.status, twice.stderr]).toEqual([2, expect.stringContaining("read already")]);
});

describe.skipIf(!hasShared)("on the original 2,315 answers", () => {
  it("sets splitter from CRANE beside the published optimum", async () => {
    const { paths } = await simulate(original(), "splitter", { opener: "crane" });
    const tree = write("splitter.txt", [...paths.values()].map(String));
    const { losses, ...result } = await json("check", tree, "--top", "99", ...ORIGINAL_FLAGS);
    expect(result).toMatchObject({
      valid: true,
      problems: [],
      total: 7960,
      worst: 6,
      optimal_total: 7930,
      status: "proved",
    });
    expect(losses.reduce((sum, { loss }) => sum + loss, 0)).toBe(30);
  });
});
