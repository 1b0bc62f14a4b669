// What release 730138a added, on small lists. Later releases may add columns, fields and files, and
// reword sentences, so only what is in the fixtures is compared. Never update a fixture, unless to
// correct a wrong result. The browser tests hold its stored formats and addresses.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { readCsv, run, scratch, succeed } from "../support/cli.ts";
import { results } from "./fixtures/730138a/program.ts";

/** The fixtures' commands are run in their folder. */
const cwd = fileURLToPath(new URL("fixtures/730138a", import.meta.url));
const text = (...names) => readFileSync(join(...names), "utf8");
const { folder, path } = scratch();

/** A fixture has these marks in place of sentences. */
const PROSE = { "(text)": expect.any(String), "(texts)": expect.any(Array) };

function expected(...names) {
  return JSON.parse(text(cwd, ...names), (_, value) => {
    if (typeof value === "number" && !Number.isInteger(value)) return expect.closeTo(value, 8);
    return (typeof value === "string" && PROSE[value]) || value;
  });
}

it.each(readdirSync(join(cwd, "commands")))("gives the document in %s", async (file) => {
  const { command, status, document } = expected("commands", file);
  const result = await run(command.split(" "), { cwd });
  expect(result.status, result.stderr).toBe(status);
  expect(JSON.parse(result.stdout)).toMatchObject(document);
});

describe.each(readdirSync(join(cwd, "reports")))("the %s report", (name) => {
  const [golden, out] = [join(cwd, "reports", name), path(name)];
  beforeAll(async () => {
    // The release's own report is in the folder, and its manifest lets it be replaced.
    cpSync(golden, out, { recursive: true });
    await succeed([...text(golden, "command.txt").trim().split(" "), "--out", out], { cwd });
  });

  it.each(readdirSync(join(golden, "csv")))("has the values of %s", (file) => {
    const [found, rows] = [out, golden].map((each) => readCsv(each, file.slice(0, -4)));
    const columns = Object.keys(rows[0]);
    expect(Object.keys(found[0]).slice(0, columns.length)).toEqual(columns);
    const sentences = { evidence: PROSE["(text)"], familiar: PROSE["(text)"] };
    // `daily` is an estimate that a release may improve, so its figures need only be numbers.
    const figure = expect.stringMatching(/^[\d.]+$/);
    const estimates = { answers: figure, entropy_bits: figure, own_rank: figure };
    // The crib sheets that the release left out come after its rows.
    expect(found.filter((row) => row.is_best !== "false")).toMatchObject(
      rows.map((row) => ({
        ...row,
        ...("evidence" in row && sentences),
        ...(row.list === "daily" && estimates),
      })),
    );
  });

  it("has the trees", () => {
    const { files } = JSON.parse(text(golden, "manifest.json"));
    for (const file of files.filter((file) => file.startsWith("trees/")))
      expect(text(out, file), file).toBe(text(golden, file));
  });

  it("has the manifest's fields, and every file that it named", () => {
    const { files, ...manifest } = JSON.parse(text(golden, "manifest.json"));
    expect(JSON.parse(text(out, "manifest.json"))).toMatchObject({
      ...manifest,
      version: expect.any(String),
      files: expect.arrayContaining(files),
    });
  });

  it("keeps every anchor", () => {
    const ids = Array.from(text(out, "index.html").matchAll(/ id="([\w-]+)"/g), ([, id]) => id);
    expect(ids).toEqual(expect.arrayContaining(text(golden, "anchors.txt").trim().split("\n")));
  });
});

it("gives a program the same results", async () => {
  expect(await results(folder)).toMatchObject(expected("program.json"));
  expect(text(path("tree.txt"))).toBe(text(cwd, "program-tree.txt"));
});
