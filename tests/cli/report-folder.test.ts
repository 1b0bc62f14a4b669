/** @module-tag slow */
import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { Lexicon, writeReport } from "../../src/index.ts";
import { writeFolder } from "../../src/node/report-folder.ts";
import { CLI, execute, run, scratch, snapshot, succeed } from "../support/cli.ts";

const { path, write } = scratch();
const small = ["--answers", write("small.txt", ["cat", "dog", "cot"])];

/** As format 1 has it. Folders that users hold must always be read, so never update this. */
const manifest = (...files) => JSON.stringify({ generator: "guesswork", format: 1, files });

const into = (out) => ({ out, inputs: [], onWait() {} });

/** Node's flags for running some code just before the nth call of a function of node:fs. */
function fault(name, nth, code) {
  const source = `const fs = require("node:fs"), real = fs.${name};
    let calls = 0;
    fs.${name} = (...args) => { if (++calls === ${nth}) { ${code} } return real(...args); };
    require("node:module").syncBuiltinESMExports();`;
  return ["--require", write("fault.cjs", source)];
}

function folderWith(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(path(name, file), ".."), { recursive: true });
    writeFileSync(path(name, file), text);
  }
  return path(name);
}

it("replaces a format 1 report, removes its stale files, and keeps everyone else's", async () => {
  const theirs = { "notes.txt": "mine", "csv/mine.csv": "mine" };
  const old = { "index.html": "old", "csv/gone.csv": "old", "trees/gone.txt": "old" };
  const out = folderWith("mixed", {
    ...theirs,
    ...old,
    "manifest.json": manifest(...Object.keys(old)),
  });
  const fresh = { "index.html": "new", "manifest.json": manifest("index.html") };
  await writeFolder(into(out), new Map(Object.entries(fresh)));
  expect(snapshot(out)).toEqual({ ...theirs, ...fresh });
  expect(readdirSync(out).sort()).toEqual(["csv", "index.html", "manifest.json", "notes.txt"]);
});

it("doesn't believe a manifest that names files no report has", async () => {
  folderWith("outer", {
    "precious.txt": "mine",
    "out/notes.txt": "mine",
    "out/manifest.json": manifest("../precious.txt", "csv/../notes.txt", "notes.txt"),
  });
  await writeFolder(into(path("outer", "out")), new Map([["manifest.json", manifest()]]));
  expect(snapshot(path("outer"))).toMatchObject({
    "precious.txt": "mine",
    "out/notes.txt": "mine",
  });
});

it.each(["index.html", "manifest.json", "csv/openers.csv"])(
  "refuses to replace someone else's %s",
  async (file) => {
    const out = folderWith(`taken-${file.length}`, { [file]: "{}" });
    const { status, stderr } = await run([...small, "--out", out]);
    expect([status, snapshot(out)]).toEqual([2, { [file]: "{}" }]);
    expect(stderr).toContain(`${file}" is in the way`);
  },
);

describe("the last report stays whole", () => {
  const out = path("last");
  let before;
  beforeAll(async () => {
    await succeed([...small, "--out", out]);
    before = snapshot(out);
  });

  it("after Ctrl-C", async () => {
    const onStart = (child) => child.stderr.once("data", () => child.kill("SIGINT"));
    const { status } = await run(["--answers", "common", "--out", out], { onStart });
    expect([status, snapshot(out)]).toEqual([130, before]);
  });

  it("when the disk has no room", async () => {
    const script = 'ulimit -f 200; trap "" XFSZ; exec "$@"';
    const { status, stderr } = await execute("sh", [
      "-c",
      script,
      "sh",
      process.execPath,
      CLI,
      ...small,
      "--seed",
      "2",
      "--out",
      out,
    ]);
    expect([status, snapshot(out)]).toEqual([1, before]);
    expect(stderr).toMatch(/guesswork: Can't write .*no space left/);
  });

  it("when a worker dies", async () => {
    const saboteur = write("die.mjs", [
      'import { isMainThread, parentPort } from "node:worker_threads";',
      "if (!isMainThread) parentPort.postMessage = () => process.exit(9);",
    ]);
    const { status, stderr } = await execute(process.execPath, [
      "--import",
      pathToFileURL(saboteur).href,
      CLI,
      "--out",
      out,
    ]);
    expect([status, snapshot(out)]).toEqual([1, before]);
    expect(stderr).toMatch(/^guesswork: A worker thread stopped: .*\n$/m);
  });

  it("when a move fails half way", async () => {
    const args = [
      ...fault("renameSync", 20, 'throw Object.assign(new Error(), { code: "EBUSY" })'),
      CLI,
    ];
    const { stderr } = await execute(process.execPath, [
      ...args,
      ...small,
      "--seed",
      "2",
      "--out",
      out,
    ]);
    expect([stderr, snapshot(out)]).toEqual([expect.stringContaining("Can't write"), before]);
  });
});

describe("a signal while the files are moved", () => {
  const killed = async (out, signal) => {
    await succeed([...small, "--out", out]);
    const args = [...fault("renameSync", 20, `process.kill(process.pid, "${signal}")`), CLI];
    return execute(process.execPath, [...args, ...small, "--seed", "2", "--out", out]);
  };
  const expectWhole = (out, seed) => {
    const files = snapshot(out);
    expect(JSON.parse(files["manifest.json"])).toMatchObject({
      files: Object.keys(files).sort(),
      options: { seed },
    });
    expect(readdirSync(out).filter((name) => name.startsWith("."))).toEqual([]);
  };

  it.each(["SIGTERM", "SIGHUP"])("%s ends the run once the report is whole", async (signal) => {
    expect(await killed(path(signal), signal)).toMatchObject({ signal, stdout: "" });
    expectWhole(path(signal), 2);
  });

  it("SIGKILL leaves what the next run clears, as it does release 0.1.0's", async () => {
    const out = path("SIGKILL");
    await killed(out, "SIGKILL");
    expect(readdirSync(out).filter((name) => name.startsWith(".guesswork-"))).toHaveLength(1);
    folderWith("SIGKILL", { ".guesswork-aB3dE9/new/index.html": "old" });
    await succeed([...small, "--seed", "3", "--out", out]);
    expectWhole(out, 3);
  });

  it("SIGSTOP has a second report wait, and then both succeed", async () => {
    const out = path("both");
    await succeed([...small, "--out", out]);
    const args = [
      ...fault(
        "renameSync",
        20,
        'fs.writeSync(1, "stopping"); process.kill(process.pid, "SIGSTOP")',
      ),
      CLI,
    ];
    let second;
    const onStart = (first) =>
      first.stdout.once("data", () => {
        const resume = (text) =>
          text.includes("Waiting for another report") && first.kill("SIGCONT");
        second = run([...small, "--seed", "3", "--out", out], {
          onStart: ({ stderr }) => stderr.on("data", resume),
        });
      });
    const { status } = await execute(
      process.execPath,
      [...args, ...small, "--seed", "2", "--out", out],
      { onStart },
    );
    expect([status, (await second).status]).toEqual([0, 0]);
    expectWhole(out, 3);
  });
});

it("says that it replaced a report, and keeps its files' permissions", async () => {
  const out = path("private");
  expect((await succeed([...small, "--out", out])).stderr).not.toContain("Replaced");
  chmodSync(join(out, "index.html"), 0o600);
  expect((await succeed([...small, "--out", out])).stderr).toContain("Replaced the earlier report");
  expect(statSync(join(out, "index.html")).mode & 0o777).toBe(0o600);
});

it("never replaces or removes a file that it reads", async () => {
  const out = path("input");
  await succeed([...small, "--out", out]);
  const before = snapshot(out);
  const tree = join(out, "trees", "best-normal.txt");
  for (const input of [
    ["--answers", join(out, "csv", "openers.csv"), "--column", "guess"],
    [...small, "--exact", "none", "--games", tree],
  ]) {
    const { status, stderr } = await run([...input, "--out", out]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("one of this run's inputs")]);
  }
  expect(snapshot(out)).toEqual(before);
});

it("leaves alone a file whose name this report doesn't need", async () => {
  const theirs = { "csv/reviews.csv": "mine", "trees/best-hard.txt": "mine" };
  const out = folderWith("unneeded", theirs);
  await succeed([...small, "--exact", "none", "--out", out]);
  expect(snapshot(out)).toMatchObject(theirs);
});

it.each([
  ["csv/games.csv", (file) => writeFileSync(file, "mine"), /games.csv" is in the way/],
  ["charts/splitters.svg", (file) => mkdirSync(file), /splitters.svg" is in the way/],
  ["trees", (file) => writeFileSync(file, "mine"), /trees" is in the way, and is not a folder/],
  ["csv", (file) => symlinkSync("nowhere", file), /the link .*csv": it leads nowhere/],
  ["", (file) => symlinkSync("nowhere", file), /the link .*: it leads nowhere/],
])("finds an obstacle at %j before any search", async (name, make, message) => {
  const out = path(`obstacle-${name.length}`);
  mkdirSync(dirname(join(out, name)), { recursive: true });
  make(join(out, name));
  const stages = new Set();
  const onProgress = ({ stage }) => stages.add(stage);
  await expect(
    writeReport(new Lexicon({ answers: ["cat", "dog"] }), { out, onProgress }),
  ).rejects.toThrow(message);
  expect([...stages].filter((stage) => stage !== "Ranking openers")).toEqual([]);
});
