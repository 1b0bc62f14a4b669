// What the default page teaches, and whether its charts can be read away from it.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { fixed, inGames } from "../../src/text/prose.ts";
import { readCsv, scratch, snapshot, succeed } from "../support/cli.ts";
import { daily } from "../support/lists.ts";
import { plainBuckets, plainEntropy } from "../support/plain.ts";

const { path } = scratch();
const out = path("report");
let page, charts;

beforeAll(async () => {
  await succeed(["--out", out]);
  page = readFileSync(`${out}/index.html`, "utf8").replace(/<(script|style)[^]*?<\/\1>/g, "");
  charts = snapshot(`${out}/charts`);
});

const textOf = (html) =>
  html
    .replace(/<wbr\/?>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
const sectionOf = (id) => textOf(page.split('<section id="').find((it) => it.startsWith(`${id}"`)));
const specOf = (id) => JSON.parse(charts[`${id}.vl.json`]);

describe("the lesson on entropy", () => {
  it("has buckets before bits", () => {
    const before = textOf(page.slice(0, page.indexOf('<section id="bits"')));
    expect(before).toContain("TRACE makes");
    expect(before).not.toMatch(/\bbits?\b|entropy/i);
  });

  it("works the sum on six words, and then scales up", () => {
    const text = sectionOf("bits");
    expect(text).toContain("entropy = Σ chance × bits");
    const sizes = readCsv(out, "dilemma")
      .filter(({ guess }) => guess === "plant")
      .map(({ count }) => Number(count));
    const rows = sizes.map((size) => [size, Math.log2(6 / size)]);
    for (const [size, bits] of rows)
      expect(text).toContain(`${size}/6 ${bits.toFixed(2)} ${((size / 6) * bits).toFixed(2)}`);
    const entropy = rows.reduce((sum, [size, bits]) => sum + (size / 6) * bits, 0);
    expect(text).toContain(`Entropy ${entropy.toFixed(2)}`);
    expect(text).toMatch(/log₂ 560 = 9.1 bits.* 3⁵ = 243 patterns/);
  });

  it("finds the leader on each built-in list", () => {
    const rows = readCsv(out, "list-leaders");
    expect(rows.map(({ list, guess }) => `${list} ${guess}`)).toEqual([
      "everyday trace",
      "common soare",
      "daily soare",
      "all tares",
    ]);
    for (const { list, guess, entropy_bits } of rows) {
      const lexicon =
        list === "daily" ? daily() : new Lexicon({ answers: builtInList(list), guesses: [guess] });
      const buckets = plainBuckets(lexicon, [guess], lexicon.answers);
      expect(Number(entropy_bits)).toBeCloseTo(plainEntropy(lexicon, buckets), 8);
    }
    expect(sectionOf("openers")).toContain("the leader is TARES");
  });
});

describe("a chart", () => {
  it("of buckets gives each an area that is its chance, and the largest its tiles", () => {
    const buckets = readCsv(out, "buckets").filter(({ guess }) => guess === "trace");
    const { data, layer, width, height } = specOf("buckets-1");
    expect(data.values).toHaveLength(buckets.length);
    for (const [i, { x, x2, y, y2 }] of data.values.entries())
      expect(((x2 - x) * (y2 - y)) / (width * height)).toBeCloseTo(+buckets[i].probability, 4);
    const tiles = layer[2].data.values.slice(0, 5);
    expect(tiles.map(({ text }) => text).join("")).toBe("TRACE");
    const alike = (items) => items.map((item) => items.indexOf(item));
    expect(alike(tiles.map(({ fill }) => fill))).toEqual(alike([...buckets[0].pattern]));
  });

  it("of hoping against splitting has the lengths of distributions.csv", () => {
    const lengths = readCsv(out, "distributions").filter(
      ({ mode, guesses }) => mode === "normal" && guesses !== "1",
    );
    const drawn = specOf("hope-or-split").data.values.filter(({ value }) => value > 0);
    for (const [id, name] of Object.entries({ hopeful: "Always hope", splitter: "Always split" }))
      expect(
        drawn.filter(({ series }) => series === name).map((row) => `${row.label}: ${row.value}`),
      ).toEqual(
        lengths
          .filter(({ strategy, games }) => strategy === id && games !== "0")
          .map((row) => `${row.guesses}: ${row.games}`),
      );
  });

  it("draws even one game among hundreds large enough to see", () => {
    const rows = specOf("hope-or-split").data.values.filter(({ value }) => value > 0);
    const bins = specOf("all-openers").data.values;
    for (const [values, drawn] of [
      [rows.map((row) => row.value), rows.map((row) => row.length)],
      [bins.map((row) => row.count), bins.map((row) => row.height)],
    ]) {
      expect(Math.min(...values) / Math.max(...values)).toBeLessThan(1 / 125);
      expect(Math.min(...drawn) / Math.max(...drawn)).toBeGreaterThan(1 / 125);
    }
  });

  it("of thresholds shows one mode's dots around the other's where they meet", () => {
    const dots = charts["threshold-worst.svg"].matchAll(/in (normal|hard) mode[^>]* d="M([\d.]+)/g);
    const radii = new Map(Array.from(dots, ([, mode, radius]) => [mode, Number(radius)]));
    expect([...radii.keys()]).toEqual(["normal", "hard"]);
    expect(radii.get("normal") - radii.get("hard")).toBeGreaterThan(2);
  });

  it("has its title, its list and named axes in its files", () => {
    const ids = Object.keys(charts).flatMap((name) => /^(.*)\.svg$/.exec(name)?.[1] ?? []);
    expect(ids.length).toBeGreaterThan(20);
    for (const id of ids) {
      const svg = charts[`${id}.svg`];
      const { title, description } = specOf(id);
      expect(title.text.join(" "), id).toBe(description);
      expect(title.subtitle.join(" "), id).toContain("“everyday”, 560 answers");
      const shown = textOf(svg.replace(/<title>.*?<\/title>/, ""));
      expect(shown, id).toContain([title.text, title.subtitle].flat().join(" "));
      expect(svg.match(/role-axis-title/g)?.length, id).toBe(
        id.startsWith("buckets") ? undefined : 2,
      );
    }
  });
});

it("calls strategies by plain names, and gives their ids only under the method", () => {
  const ids = /threshold-\d|most-buckets|minimax|\b(hopeful|splitter|random|optimal) strategy/;
  expect(textOf(page.slice(0, page.indexOf('<section id="method"')))).not.toMatch(ids);
  expect(sectionOf("method")).toMatch(ids);
});

it("heads the table of openers in plain words", () => {
  expect(sectionOf("openers")).toContain(
    "Rank Opener Bits Words left Buckets Largest bucket On the answer list",
  );
});

it.each([
  [0.0357, "one guess in 28 games"],
  [-0.1, "one guess in ten games"],
  [0.2, "one guess in five games"],
  [0.34, "three guesses in ten games"],
  [0.00179, "one guess in 560 games"],
  [1.26, "1.3 guesses a game"],
])("puts a difference of %d as %s", (difference, text) => {
  expect(inGames(difference)).toBe(text);
});

it("rounds one figure one way, however it was summed", () => {
  expect(
    new Set([2.925, 2.9250000000000003, 2.9249999999999994].map((par) => fixed(par))).size,
  ).toBe(1);
});
