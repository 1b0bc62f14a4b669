// The README and the guides are run as they are written, and every link in the docs is followed.
//
// Each line of an `sh` block is a command. A `text` block is the stdout of the last command before
// it, in which "…" stands for the rest of a line, or alone for any lines. A `text stderr` block has
// lines that are somewhere in its stderr. A command that should fail ends "# exits with status N".
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, execute, scratch } from "./support/cli.ts";

const { path } = scratch();

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

const MANUAL = pagesIn("docs");
const FENCED = /^```(.*)\n([^]*?)^```$/gm;

const read = (page) => readFileSync(page, "utf8");
const proseOf = (page) => read(page).replace(FENCED, "");

/** Installing, testing and benchmarking are skipped: CI and package.test.ts do those. */
const SKIPPED = /^npm (ci|install|pack|test|run (test:slow|bench))\b/;

/** The commands of a page, each with the blocks of output that follow it. */
function stepsOf(page) {
  const steps = [];
  for (const [, kind, body] of read(page).matchAll(FENCED)) {
    const lines = body.trimEnd().split("\n");
    if (kind === "text") steps.at(-1).stdout.push(lines);
    if (kind === "text stderr") steps.at(-1).stderr.push(...lines);
    if (kind !== "sh") continue;
    for (const line of lines) {
      const status = Number(/# exits with status (\d+)$/.exec(line)?.[1] ?? 0);
      for (const typed of line.split(" && ").filter((each) => !SKIPPED.test(each))) {
        const command = typed.replace(/^npm run (\w+)( --(?= ))?/, "guesswork $1");
        steps.push({ command, status, stdout: [], stderr: [] });
      }
    }
  }
  return steps;
}

/** A folder with what a reader has in a checkout: the examples, and the library to import. */
function folderFor(page) {
  const folder = path(page);
  cpSync("examples", join(folder, "examples"), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/guesswork"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

/** A review's ten seconds can run out on a busy machine, which would change what it prints. */
const unhurried = (command) => command.replace("guesswork review ", "$&--time-limit 120 ");

function shell(command, cwd) {
  const env = { ...process.env, INIT_CWD: cwd, NODE: process.execPath, CLI };
  const functions = 'node() { "$NODE" "$@"; }; guesswork() { node "$CLI" "$@"; }';
  return execute("sh", ["-c", `${functions}; ${unhurried(command)}`], { cwd, env });
}

/** The width of a column may depend on a row that is left out, so runs of spaces count as one. */
const squeezed = (text) => text.replace(/ +/g, " ").replaceAll("\r\n", "\n");

function outputLike(lines) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const patterns = lines.map((line) =>
    line === "…" ? "(.*\n)*" : `${squeezed(line).split("…").map(literal).join(".*")}\n`,
  );
  return new RegExp(`^${patterns.join("")}$`);
}

it("takes “…” for what is left out, and for nothing else", () => {
  const shown = outputLike(["a  1.5", "…", "Open …/b"]);
  expect(["a 1.5\nOpen /x/b\n", "a 1.5\n\nc\nOpen x/b\n"].map((t) => shown.test(t))).toEqual([
    true,
    true,
  ]);
  const wrong = ["a 125\nOpen x/b\n", "c\na 1.5\nOpen x/b\n", "a 1.5\nOpen x/b\nc\n"];
  expect(wrong.filter((text) => shown.test(text))).toEqual([]);
});

describe("commands, but for those that install, test or benchmark", { tags: "slow" }, () => {
  it.each(["README.md", ...pagesIn("docs/guides")])("%s", async (page) => {
    const steps = stepsOf(page);
    const folder = folderFor(page);
    expect(steps).not.toEqual([]);
    for (const { command, status, stdout, stderr } of steps) {
      const result = await shell(command, folder);
      expect(result.status, `${command}\n${result.stderr}`).toBe(status);
      for (const lines of stdout)
        expect(squeezed(result.stdout), command).toMatch(outputLike(lines));
      for (const line of stderr) expect(result.stderr.split("\n"), command).toContain(line);
    }
  });
});

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  const seen = new Map();
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const earlier = seen.get(slug) ?? 0;
    seen.set(slug, earlier + 1);
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

/** Each relative link of a page, with the file and the anchor that it leads to. */
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, link]) => link)
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [file, anchor] = link.split("#");
      return { link, file: file ? join(dirname(page), file) : page, anchor };
    });

describe("links", () => {
  it.each(["README.md", "data/README.md", ...MANUAL])("those in %s lead somewhere", (page) => {
    const broken = linksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  it("the index leads to every page of the manual", () => {
    const index = join("docs", "README.md");
    const listed = [index, ...linksOf(index).map(({ file }) => file)];
    expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
  });
});
