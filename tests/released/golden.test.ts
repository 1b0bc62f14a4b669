// What release 0.1.0 gave for a small list. Later releases may add columns, fields and files, so
// only those in the fixtures are compared. Never update a fixture, unless to correct a wrong result.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { json, readCsv, scratch, succeed } from "../support/cli.ts";

const fixture = (...names) => join(fileURLToPath(new URL("fixtures", import.meta.url)), ...names);
const text = (...names) => readFileSync(join(...names), "utf8");
const GOLDEN = fixture("report");
const LISTS = ["--answers", fixture("answers.txt"), "--guesses", fixture("guesses.txt")];
const GAMES = ["--games", fixture("games.txt")];

const { path } = scratch();

describe("the report", () => {
  const out = path("report");
  let stdout;
  beforeAll(async () => {
    ({ stdout } = await succeed([...LISTS, ...GAMES, "--exact", "20", "--out", out]));
  });

  it.each(readdirSync(join(GOLDEN, "csv")))("has the values of %s", (file) => {
    const [found, golden] = [out, GOLDEN].map((folder) => readCsv(folder, file.slice(0, -4)));
    expect(golden.length).toBeGreaterThan(0);
    // The crib sheets that the release left out come after its rows.
    expect(found.filter((row) => row.is_best !== "false")).toMatchObject(golden);
    const columns = Object.keys(golden[0]);
    expect(Object.keys(found[0]).slice(0, columns.length)).toEqual(columns);
  });

  it.each(readdirSync(join(GOLDEN, "trees")))("has the tree %s", (file) => {
    expect(text(out, "trees", file)).toBe(text(GOLDEN, "trees", file));
  });

  it("has the manifest's fields, and every file that it named", () => {
    const { files, ...golden } = JSON.parse(text(GOLDEN, "manifest.json"));
    expect(JSON.parse(text(out, "manifest.json"))).toMatchObject({
      ...golden,
      version: expect.any(String),
      files: expect.arrayContaining(files),
    });
  });

  it("prints each finding in its place, with its words and figures, though it may reword them", () => {
    const findingsIn = (printed) => printed.trim().split("\n\n");
    const factsOf = (finding) => finding.match(/\b[A-Z]{5}\b|\d+(?:\.\d+)?/g);
    // Hard mode's cost of 0.07 is now "one guess in 14 games", and the family _ATCH has its words named.
    const reworded = { 0.07: "14", 7: "BATCH" };
    const printed = findingsIn(stdout).filter((finding) => !finding.startsWith("Open "));
    expect(printed.map(factsOf)).toEqual(
      findingsIn(text(fixture("findings.txt"))).map((finding) =>
        expect.arrayContaining(factsOf(finding).map((fact) => reworded[fact] ?? fact)),
      ),
    );
  });

  it("keeps every anchor", () => {
    const ids = Array.from(text(out, "index.html").matchAll(/ id="([\w-]+)"/g), ([, id]) => id);
    expect(ids).toEqual(expect.arrayContaining(text(fixture("anchors.txt")).trim().split("\n")));
  });
});

it.each([
  ["solve-opening", ["solve", "--top", "4"]],
  ["solve-word", ["solve", "fuzzy"]],
  ["solve-clue", ["solve", "crane=BBGGB"]],
  ["solve-hard", ["solve", "audio=YBBBB", "--mode", "hard"]],
  ["solve-impossible", ["solve", "fuzzy", "--max-guesses", "3"]],
  ["review", ["review", ...GAMES]],
])("gives the document %s.json", async (name, args) => {
  expect(await json(...args, ...LISTS)).toMatchObject(JSON.parse(text(fixture(`${name}.json`))));
});

it("writes the tree of a position", async () => {
  await succeed(["solve", "fuzzy=BBBBB", "--tree", path("tree.txt"), ...LISTS]);
  expect(text(path("tree.txt"))).toBe(text(fixture("solve-tree.txt")));
});
