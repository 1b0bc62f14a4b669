/** @module-tag slow */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { builtInList } from "../../src/node/built-in.ts";
import { positionAfter } from "../../src/game/position.ts";
import { readCsv, readPaths, scratch, snapshot, succeed } from "../support/cli.ts";
import { everyday } from "../support/lists.ts";
import { replay } from "../support/plain.ts";

const { folder, path, write } = scratch();

describe("the default report", () => {
  const out = path("reports");
  let stdout;
  beforeAll(async () => ({ stdout } = await succeed([], { cwd: folder })));

  it("ends with the findings and the path to open", () => {
    expect(stdout).toMatch(/^If you never slip, open with TRACE\./);
    expect(stdout).toMatch(/Open .*reports.index\.html\n$/);
  });

  it("is one page of under 3 MB", () => {
    expect(statSync(`${out}/index.html`).size).toBeLessThan(3e6);
  });

  it.each([
    ["openers", "rank guess entropy_bits buckets largest_bucket expected_remaining is_answer"],
    ["buckets", "guess pattern count probability bits words"],
    ["strategies", "strategy mode opener games total_guesses mean_guesses failures worst status"],
    ["games", "strategy mode answer guesses solved path"],
    ["optimal-openers", "guess mode total_guesses mean_guesses worst status"],
  ])("keeps the promised columns of %s.csv", (name, columns) => {
    expect(Object.keys(readCsv(out, name)[0])).toEqual(expect.arrayContaining(columns.split(" ")));
  });

  it("lists its files and its lists' hashes in the manifest", () => {
    const files = snapshot(out);
    const manifest = JSON.parse(files["manifest.json"]);
    expect(manifest.files).toEqual(Object.keys(files).sort());
    const sha256 = createHash("sha256").update(readFileSync("data/everyday.txt")).digest("hex");
    expect(manifest).toMatchObject({
      format: 1,
      lists: { answers: { size: 560, sha256 } },
      options: { exact: 100, opener: "trace" },
    });
    const charts = manifest.files.filter((name) => name.endsWith(".svg"));
    expect(charts.length).toBeGreaterThan(10);
    for (const name of charts)
      expect(JSON.parse(files[name.replace(/svg$/, "vl.json")]).$schema).toContain("vega-lite");
  });

  it("has games that replay to each strategy's total", () => {
    const lexicon = everyday();
    const games = readCsv(out, "games");
    const rows = readCsv(out, "strategies");
    expect(rows).toHaveLength(14);
    for (const { strategy, mode, total_guesses, worst, status } of rows) {
      const paths = games
        .filter((game) => game.strategy === strategy && game.mode === mode)
        .map((game) => game.path.split(" "));
      expect(replay(lexicon, positionAfter(lexicon, [], mode, Infinity), paths)).toEqual({
        total: +total_guesses,
        worst: +worst,
      });
      expect(status).toBe(strategy === "optimal" ? "proved" : "");
    }
  });

  it("writes the best trees, whose totals lead the table of openers", () => {
    const lexicon = everyday();
    for (const [mode, total] of Object.entries({ normal: 1638, hard: 1651 })) {
      const paths = readPaths(`${out}/trees/best-${mode}.txt`);
      expect(replay(lexicon, positionAfter(lexicon, [], mode, 6), paths).total).toBe(total);
      expect(readCsv(out, "optimal-openers").find((row) => row.mode === mode)).toMatchObject({
        total_guesses: `${total}`,
        status: "proved",
      });
    }
  });

  it("carries its files in order of name, whatever their size when deflated", () => {
    const page = readFileSync(`${out}/index.html`, "utf8");
    // The page's data and its workers' script come first.
    const [, , ...paths] = Array.from(
      page.matchAll(/<script [^>]*data-file="([^"]+)"/g),
      ([, path]) => path,
    );
    expect(paths.length).toBeGreaterThan(15);
    expect(paths).toEqual(paths.toSorted());
  });

  it("carries the notices of the lists that it carries", () => {
    const page = readFileSync(`${out}/index.html`, "utf8")
      .replaceAll("&quot;", '"')
      .replaceAll("&lt;", "<")
      .replaceAll("&amp;", "&");
    for (const name of ["scowl", "word-list", "wordnet"]) {
      expect(page.includes(readFileSync(`data/licences/${name}.txt`, "utf8").trim()), name).toBe(
        true,
      );
    }
  });

  it("works through CRANE, SPILT and PLANT", () => {
    expect(readFileSync(`${out}/index.html`, "utf8")).toMatch(
      /PLANT and keep hoping, you need 2\.00 .*? and 3 at worst\. If you play SPILT and keep splitting, you need 2\.00 .*? and 2 at worst/,
    );
  });

  it("has the same bytes on another number of threads", async () => {
    await succeed(["--out", path("again"), "--threads", "3"]);
    expect(snapshot(path("again"))).toEqual(snapshot(out));
  });
});

it("gives the same tables for the same words in another form and order", async () => {
  const words = builtInList("everyday").slice(0, 40);
  const tables = async (name, content) => {
    const { stderr } = await succeed([
      "--answers",
      write(name, content),
      "--guesses",
      "answers",
      "--out",
      path("forms"),
    ]);
    return [snapshot(path("forms", "csv")), stderr];
  };
  const [plain] = await tables("plain.txt", words);
  const [sheet, stderr] = await tables("sheet.csv", [
    "Word;Count",
    ...words.toReversed().map((word) => `${word.toUpperCase()};1`),
  ]);
  expect(sheet).toEqual(plain);
  const [, note] = /^sheet\.csv: (.*header.*)$/m.exec(stderr);
  expect(readFileSync(path("forms", "index.html"), "utf8")).toContain(
    note.replaceAll('"', "&quot;"),
  );
});

it("follows --words, --opener, --exact and --games", async () => {
  const out = path("flags");
  const games = write("games.txt", ["crane spilt plant", "audio three"]);
  await succeed([
    "--guesses",
    "answers",
    "--words",
    "Plant,sheep",
    "--opener",
    "giant",
    "--exact",
    "none",
    "--games",
    games,
    "--out",
    out,
  ]);
  expect([...new Set(readCsv(out, "buckets").map((row) => row.guess))]).toEqual(["plant", "sheep"]);
  expect(readCsv(out, "strategies").map((row) => row.opener)).toEqual(Array(12).fill("giant"));
  expect([readCsv(out, "optimal-openers"), existsSync(`${out}/trees`)]).toEqual([[], false]);
  const reviews = readCsv(out, "reviews");
  expect(reviews.map(({ game, turn, guess }) => `${game} ${turn} ${guess}`)).toEqual([
    "1 1 crane",
    "1 2 spilt",
    "1 3 plant",
    "2 1 audio",
    "2 2 three",
  ]);
  expect(Object.keys(reviews[0]).slice(0, 10).join(" ")).toBe(
    "game turn guess pattern before after best cost luck status",
  );
});

it("takes relative paths from where npm was run, but only from our own scripts", async () => {
  write("two.txt", ["cat", "dog"]);
  const env = {
    ...process.env,
    INIT_CWD: folder,
    npm_package_name: "guesswork",
    npm_lifecycle_event: "report",
  };
  await succeed(["--answers", "two.txt", "--out", "npm"], { env });
  await succeed(["--answers", "two.txt", "--out", "other"], {
    cwd: folder,
    env: { ...env, INIT_CWD: path("npm"), npm_package_name: "other" },
  });
  expect([existsSync(path("npm", "index.html")), existsSync(path("other", "index.html"))]).toEqual([
    true,
    true,
  ]);
});
