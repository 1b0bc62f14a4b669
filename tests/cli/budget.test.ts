/** @module-tag slow */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { padded } from "../../scripts/bench/lists.ts";
import { patternOf } from "../../src/index.ts";
import { json, readCsv, run, scratch, succeed } from "../support/cli.ts";

const { path, write } = scratch();
const words = padded(["abcdefghijkl", "mnopqrstuvwx", "lkjihgfedcba", "xwvutsrqponm"], 16_500);
const list = ["--answers", write("long.txt", words)];

describe("a list whose pattern table is over the budget", () => {
  it("gets a report that says what was left out, and why", async () => {
    const games = write("games.txt", [`${words[1]} ${words[0]}`]);
    const { stderr } = await succeed([...list, "--games", games, "--out", path("out")]);
    expect(stderr).toMatch(/Exact search was left out: .* the budget is 1024 MB/);
    const page = readFileSync(path("out", "index.html"), "utf8");
    expect(page).toMatch(/Exact search was left out: [^]*Reviews were left out/);
    expect(page.length).toBeLessThan(10e6);
    expect(readCsv(path("out"), "openers")).toHaveLength(words.length);
  });

  it("can be solved after a clue, but not before", async () => {
    const { status, stderr } = await run(["solve", ...list]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("too large for exact search")]);
    const clue = `${words[5]}=${patternOf(words[5], words[6])}`;
    expect((await json("solve", clue, ...list)).status).toBe("proved");
  });
});
