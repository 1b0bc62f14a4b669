import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { run, scratch, succeed } from "../support/cli.ts";

const { path, write } = scratch();
let folders = 0;

/** A folder with these settings, and two small lists. */
function folderWith(settings) {
  const name = String(++folders);
  mkdirSync(path(name));
  write(`${name}/rhymes.txt`, ["batch", "catch", "hatch", "latch"]);
  write(`${name}/past.txt`, ["batch"]);
  write(`${name}/guesswork.json`, settings);
  return path(name);
}

const SETTINGS = '{\r\n  "answers": "rhymes.txt", "exclude": "past.txt",\r\n  "mode": "hard"\r\n}';
const QUICK = ["--json", "--guesses", "answers", "--threads", "1"];

describe.concurrent("guesswork.json", () => {
  it("gives defaults, as Notepad saves it, from the folder where npm was run", async () => {
    const INIT_CWD = folderWith(Buffer.from(`\ufeff${SETTINGS}`, "utf16le"));
    const npm = { npm_package_name: "guesswork", npm_lifecycle_event: "solve", INIT_CWD };
    const env = { ...process.env, ...npm };
    const { stdout, stderr } = await succeed(["solve", "catch=BGGGG", ...QUICK], { env });
    expect(JSON.parse(stdout)).toMatchObject({ mode: "hard", candidates: 2 });
    expect(stderr.match(/.*(guesswork\.json|--answers daily).*/g)).toEqual([
      'Using guesswork.json: answers "rhymes.txt", exclude "past.txt" and mode "hard".',
    ]);
  });

  it("gives way to a flag, even one with the usual value", async () => {
    const cwd = folderWith(`\ufeff${SETTINGS}`);
    const { stdout } = await succeed(["solve", "--mode", "normal", ...QUICK], { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ mode: "normal", candidates: 3 });
  });

  it("passes over a key that the command has no flag for", async () => {
    const { stderr } = await succeed(["openings", ...QUICK], { cwd: folderWith(SETTINGS) });
    expect(stderr).toContain('guesswork.json: answers "rhymes.txt" and exclude "past.txt".');
  });

  it.each([
    ['{ "max-guesses": 5 }', /"max-guesses" is not a setting.*maxGuesses/],
    ['{ "answers": ["daily"] }', /"answers" can't be an array. Give text/],
    ['{ "maxGuesses": 0 }', /"maxGuesses" can't be 0. Give a whole number from 1/],
    ['{ "mode": "easy" }', /"mode" can't be "easy". Give one of normal, hard, strict/],
    ['{\n"guesses": "C:\\words.txt" }', /line 2 is not valid JSON.*backslash/],
    ['{ "guesses": "lists\\nyt.txt" }', /"guesses" can't be.*backslash/],
  ])("refuses %s", async (settings, message) => {
    const { status, stderr } = await run(["report"], { cwd: folderWith(settings) });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^guesswork: Can't read "guesswork.json": .*\n$/);
    expect(stderr).toMatch(message);
  });
});

it("says that the daily puzzle needs its list, only after a clue with no list named", async () => {
  const hints = async (...args) =>
    (await succeed(["solve", ...args, ...QUICK])).stderr.match(/.*--answers daily.*/g)?.length;
  const named = ["crane=BBGGB", "--answers", "everyday"];
  const heard = await Promise.all([hints("crane=BBGGB"), hints("trace"), hints(...named)]);
  expect(heard).toEqual([1, undefined, undefined]);
});
