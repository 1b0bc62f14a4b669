// What the commands do when their output has nowhere good to go.
/** @module-tag slow */
import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { describe, expect, it } from "vitest";
import { CLI, execute, run, scratch, succeed } from "../support/cli.ts";

const { folder, path, write } = scratch();
const WORDS = "cat\ncot\ndog";
const TREE = "cat\ncat,cot\ncat,dog\n";
const LIST = ["--answers", write("words.txt", WORDS)];
const read = (name) => readFileSync(path(name), "utf8");
const onLinux = it.skipIf(process.platform !== "linux");

/** In the script, "$@" is the command. */
const inShell = (script, args, env) =>
  execute("sh", ["-c", script, "sh", process.execPath, CLI, ...args], {
    cwd: folder,
    env: { ...process.env, ...env },
  });

describe("stdout", () => {
  onLinux.each([
    [["solve", "--json", ...LIST]],
    [["solve", ...LIST]],
    [["review", "cat", "dog", ...LIST]],
    [["check", write("tree.txt", TREE), ...LIST]],
    [["report", ...LIST]],
    [["--help"]],
  ])("that is full is a failure of %j", async (args) => {
    const { status, stderr } = await inShell('"$@" >/dev/full', args);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/Can't write the results: there is no space.*\n$/),
    ]);
  });

  it("that takes only a part is a failure", async () => {
    const args = ["solve", "crane=BBGGB", "--top", "99", "--json"];
    const { status, stderr } = await inShell('ulimit -f 1; "$@" >part.json', args);
    expect([status, stderr]).toEqual([1, expect.stringContaining("no space left")]);
  });

  onLinux("that fails doesn't cost the tree", async () => {
    await inShell('"$@" >/dev/full', ["solve", ...LIST, "--tree", "kept.txt"]);
    expect(read("kept.txt")).toBe(TREE);
  });

  it("that its reader has closed is no failure", async () => {
    const onStart = (child) => child.stdout.destroy();
    expect((await run(["solve", ...LIST, "--tree", path("piped.txt")], { onStart })).status).toBe(
      0,
    );
    expect(read("piped.txt")).toBe(TREE);
  });
});

describe("a stderr that takes no notices doesn't cost the result", () => {
  const args = ["solve", "--json", ...LIST];
  const expectResult = ({ status, stdout }) =>
    expect([status, JSON.parse(stdout).total]).toEqual([0, 5]);

  it("if it is closed", async () =>
    expectResult(await run(args, { onStart: (child) => child.stderr.destroy() })));
  onLinux("if it is full", async () => expectResult(await inShell('"$@" 2>/dev/full', args)));
});

describe("--tree", () => {
  it("never writes over a list, under any of its names", async () => {
    symlinkSync("words.txt", path("soft.txt"));
    linkSync(path("words.txt"), path("hard.txt"));
    for (const args of [
      ...["words.txt", "soft.txt", "hard.txt"].map((name) => [...LIST, "--tree", path(name)]),
      [
        "--answers",
        write("one.txt", "cat"),
        "--guesses",
        path("words.txt"),
        "--tree",
        path("words.txt"),
      ],
    ]) {
      const { status, stdout, stderr } = await run(["solve", ...args]);
      expect([status, stdout, stderr]).toEqual([
        2,
        "",
        expect.stringMatching(/one of this run's inputs.*Change --tree/),
      ]);
    }
    expect(read("words.txt")).toBe(WORDS);
  });

  it("writes through a link, keeps the permissions, and says that it replaced a file", async () => {
    chmodSync(write("real.txt", "old"), 0o600);
    symlinkSync("real.txt", path("link.txt"));
    const { stderr } = await succeed(["solve", ...LIST, "--tree", path("link.txt")]);
    expect(stderr).toMatch(/Replaced ".*link.txt"/);
    expect([read("real.txt"), statSync(path("real.txt")).mode & 0o777]).toEqual([TREE, 0o600]);
    expect(lstatSync(path("link.txt")).isSymbolicLink()).toBe(true);
    expect(
      (await succeed(["solve", ...LIST, "--tree", path("new", "tree.txt")])).stderr,
    ).not.toContain("Replaced");
  });

  it("follows the result, if it names the file that stdout goes to", async () => {
    await inShell('"$@" >both.txt', ["solve", ...LIST, "--tree", "both.txt"]);
    expect(read("both.txt")).toMatch(new RegExp(`^3 candidates[^]*Proved.*\n${TREE}$`));
  });

  it.each([
    [".", /it is a folder/],
    ["absent/", /it is a folder/],
    ["dangling", /it leads nowhere/],
    ["dangling/tree.txt", /it leads nowhere/],
    ["words.txt/tree.txt", /part of the path is a file/],
  ])("refuses %j before the search", async (tree, message) => {
    if (!readdirSync(folder).includes("dangling")) symlinkSync("nowhere", path("dangling"));
    const { status, stdout, stderr } = await run(["solve", ...LIST, "--tree", tree], {
      cwd: folder,
    });
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
    expect([existsSync(path("absent")), existsSync(path("nowhere"))]).toEqual([false, false]);
  });
});

onLinux(
  "under a limit on address space, the error names the cause and a remedy that works",
  async () => {
    const limited = (env) =>
      inShell('ulimit -v 8000000; "$@"', ["solve", "--threads", "2", ...LIST], env);
    const { status, stderr } = await limited();
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/guesswork: .*ulimit -v.*NODE_OPTIONS=/),
    ]);
    const [, NODE_OPTIONS] = /NODE_OPTIONS=([\w-]+)/.exec(stderr);
    expect((await limited({ NODE_OPTIONS })).status).toBe(0);
  },
);
