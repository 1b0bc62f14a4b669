// Installs the package as users would, outside the checkout.
/** @module-tag slow */
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { execute, scratch } from "./support/cli.ts";

const { path } = scratch();
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD)/.test(name),
  ),
);

async function shell(cwd, command, ...args) {
  const { status, stdout, stderr } = await execute(command, args, { cwd, env });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** The work tree as it is now, committed or not. */
async function copyOfCheckout(name) {
  const files = await shell(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter((each) => existsSync(each)))
    cpSync(file, path(name, file));
  return path(name);
}

async function installAndRun(name, source) {
  const home = path(name);
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  await shell(home, "npm", "install", "--prefer-offline", "--no-audit", source);
  const stdout = await shell(
    home,
    join(home, "node_modules/.bin/guesswork"),
    "report",
    "--exact",
    "none",
    "--notebook",
    resolve("examples/notebook.ts"),
  );
  expect(stdout).toContain("Your strategy");
  expect(stdout).toContain("TRACE tells you the most");
  expect(existsSync(join(home, "reports/index.html"))).toBe(true);
  return home;
}

const compile = (home, ...files) =>
  shell(
    home,
    resolve("node_modules/.bin/tsc"),
    ...[...files, "--strict", "--module", "nodenext", "--target", "es2023"],
  );

const isCheckout = existsSync(".git");

it.skipIf(!isCheckout)(
  "the packed tarball installs in a project or globally, and runs a program of release 0.1.0",
  async () => {
    // A copy, as packing builds afresh, and other tests are using this checkout's build.
    const copy = await copyOfCheckout("to-pack");
    cpSync("build", join(copy, "build"), { recursive: true });
    symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
    const tarball = (await shell(copy, "npm", "pack", "--silent")).trim().split("\n").at(-1);
    const home = await installAndRun("from-tarball", join(copy, tarball));

    cpSync("tests/released/fixtures/program.ts", join(home, "program.ts"));
    cpSync(join(home, "node_modules/guesswork/examples/notebook.ts"), join(home, "notebook.ts"));
    cpSync("tests/released/fixtures/730138a", join(home, "730138a"), { recursive: true });
    await compile(home, "program.ts", "notebook.ts", "730138a/program.ts", "730138a/notebook.ts");
    expect(await shell(home, process.execPath, "program.js")).toBe(
      readFileSync("tests/released/fixtures/program.txt", "utf8"),
    );

    const prefix = path("global");
    await shell(
      copy,
      "npm",
      "install",
      "--global",
      "--prefer-offline",
      "--no-audit",
      "--prefix",
      prefix,
      `./${tarball}`,
    );
    expect(await shell(home, join(prefix, "bin/guesswork"), "solve", "crane=BBGGB")).toContain(
      "Proved",
    );
  },
);

it.skipIf(!isCheckout)(
  "an install from a git URL, which release 0.1.0 offered, builds and runs",
  async () => {
    const repository = await copyOfCheckout("repository");
    await shell(repository, "git", "init", "--quiet");
    await shell(repository, "git", "add", ".");
    await shell(
      repository,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--quiet",
      "-m",
      "Test",
    );
    await installAndRun("from-git", `git+${pathToFileURL(repository)}`);
  },
  400_000,
);

it.skipIf(!isCheckout)("a checkout says which packages it lacks, with no stack trace", async () => {
  const cwd = await copyOfCheckout("bare");
  const npm = (...args) => execute("npm", args, { cwd, env });
  const results = [await npm("run", "report")];
  results.push(
    await npm("ci", "--omit=dev", "--prefer-offline", "--no-audit"),
    await npm("run", "report"),
  );
  const missing = [/not installed: .*commander/, /not installed: .*tsx/, /not installed: .*tsx/];
  results.forEach(({ status, stderr }, i) => {
    expect([status, stderr]).toEqual([1, expect.stringMatching(missing[i])]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
