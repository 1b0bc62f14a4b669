// Installs the package as users would, outside the checkout.
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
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
  );
  expect(stdout).toContain("TRACE tells you the most");
  expect(existsSync(join(home, "reports/index.html"))).toBe(true);
  return home;
}

const isCheckout = existsSync(".git");

it.skipIf(!isCheckout)("the packed tarball runs, and its library is typed", async () => {
  // A copy, as packing builds afresh, and other tests are using this checkout's build.
  const copy = await copyOfCheckout("to-pack");
  cpSync("build", join(copy, "build"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const tarball = (await shell(copy, "npm", "pack", "--silent")).trim().split("\n").at(-1);
  const home = await installAndRun("from-tarball", join(copy, tarball));

  writeFileSync(
    join(home, "use.ts"),
    `import * as guesswork from "guesswork";
     const lexicon = new guesswork.Lexicon({ answers: guesswork.builtInList("everyday") });
     const game = new guesswork.Game(lexicon, "three", { mode: "hard" });
     const games: number = (await guesswork.simulate(lexicon, "threshold-4")).games;
     // @ts-expect-error The types are real.
     const wrong: number = game.state;
     console.log(Object.keys(guesswork).join(), guesswork.patternOf("EERIE", "three"), games, wrong);`,
  );
  await shell(
    home,
    resolve("node_modules/.bin/tsc"),
    "use.ts",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
  );
  expect(await shell(home, process.execPath, "use.js")).toBe(
    "Game,InputError,Lexicon,builtInList,candidatesAfter,patternOf,rankOpeners,simulate,whyIllegal YBGBG 560 playing\n",
  );
});

it.skipIf(!isCheckout)(
  "an install from a git URL builds and runs",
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
