import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { writeFolder } from "../../src/node/report-folder.ts";
import { CLI, execute, run, scratch, snapshot, succeed } from "../support/cli.ts";

const { path, write } = scratch();
const small = ["--answers", write("small.txt", ["cat", "dog", "cot"])];

/** As format 1 has it. Folders that users hold must always be read, so never update this. */
const manifest = (...files) => JSON.stringify({ generator: "guesswork", format: 1, files });

function folderWith(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(path(name, file), ".."), { recursive: true });
    writeFileSync(path(name, file), text);
  }
  return path(name);
}

it("replaces a format 1 report, removes its stale files, and keeps everyone else's", () => {
  const theirs = { "notes.txt": "mine", "csv/mine.csv": "mine" };
  const old = { "index.html": "old", "csv/gone.csv": "old", "trees/gone.txt": "old" };
  const out = folderWith("mixed", {
    ...theirs,
    ...old,
    "manifest.json": manifest(...Object.keys(old)),
  });
  const fresh = { "index.html": "new", "manifest.json": manifest("index.html") };
  writeFolder(out, new Map(Object.entries(fresh)));
  expect(snapshot(out)).toEqual({ ...theirs, ...fresh });
  expect(readdirSync(out).sort()).toEqual(["csv", "index.html", "manifest.json", "notes.txt"]);
});

it("doesn't believe a manifest that names files no report has", () => {
  folderWith("outer", {
    "precious.txt": "mine",
    "out/notes.txt": "mine",
    "out/manifest.json": manifest("../precious.txt", "csv/../notes.txt", "notes.txt"),
  });
  writeFolder(path("outer", "out"), new Map([["manifest.json", manifest()]]));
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

  it("when a move fails half way", () => {
    const files = new Map([
      ["manifest.json", "new"],
      ["index.html", "new"],
      ["blocked/file", "new"],
    ]);
    symlinkSync(path("nowhere", "deeper"), join(out, "blocked"));
    expect(() => writeFolder(out, files)).toThrow("Can't write");
    expect(snapshot(out)).toEqual(before);
  });
});
