// Words that a person would play, and words that our lists lack.
/** @module-tag slow */
import { describe, expect, it } from "vitest";
import { builtInList, solve, writeReport } from "../../src/index.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { nearWord } from "../../src/input/new-words.ts";
import { json, readCsv, run, scratch, succeed } from "../support/cli.ts";
import { daily, SMALL_FLAGS } from "../support/lists.ts";

const { path, write } = scratch();
const solved = async (...args) => (await succeed(["solve", ...args])).stdout;

describe("a recommendation", () => {
  it("leads with the commonest word that is as good, while JSON keeps its order", async () => {
    expect(await json("solve", "crane=BBGGB")).toMatchObject({
      guess: "absit",
      familiar: { guess: "right", total: 12, worst: 2, status: "proved", candidate: false },
    });
    expect(await solved("crane=BBGGB")).toMatch(/Status\nRIGHT .*\nABSIT [^]*than RIGHT\./);
  });

  it("goes by the order of a list of the user's own", async () => {
    const own = write("familiar.txt", ["spilt", "right", "about"]);
    expect((await json("solve", "crane=BBGGB", "--familiar", own)).familiar.guess).toBe("spilt");
  });

  it("stays familiar with a built-in list and a dictionary of the user's own", async () => {
    const guesses = ["absit", "spilt", "split", "tarse"];
    const flags = ["--answers", "everyday", "--guesses", write("own.txt", [...guesses, "crane"])];
    expect((await json("solve", "crane=BBGGB", ...flags)).familiar.guess).toBe("right");
    const few = new Lexicon({ answers: builtInList("everyday"), guesses });
    expect((await solve(few, { clues: ["crane=BBGGB"] })).familiar.guess).toBe("right");

    const [byCommand, byCall] = [path("own-command"), path("own-call")];
    await succeed([...flags, "--exact", "none", "--out", byCommand]);
    await writeReport(few, { exact: "none", out: byCall });
    for (const out of [byCommand, byCall]) {
      const rows = readCsv(out, "list-leaders");
      expect(rows.map(({ list }) => list)).toEqual(["everyday", "common", "daily", "all"]);
      expect(rows[0]).toMatchObject({ guess: "tarse", own_rank: "1" });
    }
  });

  const FAMILY = [
    "--answers",
    write("family.txt", "batch hatch latch match patch"),
    "--guesses",
    write("rare.txt", "blimp"),
  ];

  it("prices the best familiar word where none is as good", async () => {
    expect(await solved(...FAMILY)).toMatch(
      /than BLIMP\. The best familiar word is BATCH, which takes 0\.60 guesses more/,
    );
  });

  it("says so where no familiar word always wins", async () => {
    expect((await json("solve", ...FAMILY, "--max-guesses", "2")).familiar).toBeNull();
    expect(await solved(...FAMILY, "--max-guesses", "2")).toContain(
      "No familiar word is sure to win",
    );
  });

  it("is familiar in a review and its slips", async () => {
    const game = ["review", "crane", "blank", "stand"];
    const [, turn] = (await json(...game)).games[0].turns;
    expect(turn).toMatchObject({ best: "absit", familiar: "right", familiar_cost: 0 });
    const { stdout } = await succeed(game);
    expect(stdout).toContain("RIGHT would have told you more");
    expect(stdout).not.toContain("ABSIT");
  });

  it("is familiar in the crib sheet, at the cost that solve gives", async () => {
    const out = path("report");
    await succeed(["--answers", "everyday", "--exact", "0", "--words", "trace", "--out", out]);
    const rows = readCsv(out, "crib-sheet").filter(({ mode }) => mode === "normal");
    const common = new Set(builtInList("common"));
    expect(rows.filter(({ familiar }) => !common.has(familiar))).toEqual([]);
    const level = rows.find((row) => !common.has(row.guess) && row.familiar_cost === "0");
    for (const row of [level, rows.find((each) => each.familiar_cost !== "0")]) {
      const { mean, familiar } = await json("solve", `trace=${row.pattern}`);
      expect(row.familiar).toBe(familiar.guess);
      expect(Number(row.familiar_cost)).toBeCloseTo(familiar.mean - mean, 6);
    }
  });
});

describe("a guess that the dictionary lacks", () => {
  it.each(["normal", "hard", "strict"])("is taken with a notice in %s mode", async (mode) => {
    const args = ["solve", "slatw=BBYBB", "xxxxa", "--mode", mode, "--json"];
    const known = ["--guesses", write("more.txt", [...builtInList("all"), "slatw", "xxxxa"])];
    const [added, listed] = [await succeed(args), await succeed([...args, ...known])];
    expect(added.stderr).toContain(
      "SLATW is not in the dictionary, but is taken as a guess. Did you mean SLATE?",
    );
    const { total, status, opening } = JSON.parse(listed.stdout);
    expect(JSON.parse(added.stdout)).toMatchObject({ total, status, opening });
  });

  it("must be of the list's letters", async () => {
    expect(await run(["solve", "cr4ne", ...SMALL_FLAGS])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"cr4ne" has "4", which is in no word'),
    });
  });

  it.each([
    ["wrold", "world"],
    ["cranw", "crane"],
    ["pxano", "piano"],
    ["qqqqq", undefined],
  ])("%s is near %s", (typed, near) => {
    expect(nearWord(daily(), typed)).toBe(near);
  });

  it("is nearest to a word that differs only by an accent", () => {
    expect(nearWord(new Lexicon({ answers: ["melón", "emlon"] }), "melon")).toBe("melón");
  });
});

describe("no false certainty", () => {
  const RAMEN = ["solve", "crane=BYYYY", "raked=GGBGB", "--answers"];

  it("names the other words that fit", async () => {
    expect(await json(...RAMEN, "common")).toMatchObject({
      candidates: 1,
      also_fit: expect.arrayContaining(["ramen"]),
    });
    expect((await succeed([...RAMEN, "common"])).stdout).toMatch(
      /RAMEN.* too, but .* not on the list of answers[^]*Proved, if the answer is on the list/,
    );
    expect((await succeed([...RAMEN, "daily"])).stdout).toMatch(/RAVEN \(9\d%\).* RAMEN \(\d/);
  });

  it.each([
    ["everyday", "--answers daily"],
    ["common", "--answers daily"],
    ["daily", "--answers all"],
  ])("on %s, advises %s", async (list, advice) => {
    expect(
      (await run(["solve", "books=GGGBG", "boots=GGGBG", "booms=GGGBG", "--answers", list])).stderr,
    ).toContain(advice);
  });

  it("goes on naming dictionary words after the list has run out", async () => {
    const { stderr } = await run(["solve", "books=GGGBG", "boots=GGGBG", "booms=GGGBG"]);
    expect(stderr).toMatch(/No answer fits BOOKS=GGGBG, but dictionary words still do: .*BOONS/);
    expect(stderr).not.toMatch(/BOOTS|BOOMS/);
  });

  it("never advises the list in use", async () => {
    const { stderr } = await succeed([
      "review",
      "slate",
      "zzzzs",
      "--answers",
      "daily",
      "--time-limit",
      "0.1",
    ]);
    expect(stderr).toContain("ZZZZS is not on the list");
    expect(stderr).not.toContain("--answers");
  });
});
