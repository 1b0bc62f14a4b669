/** @module-tag slow */
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { review } from "../../src/index.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { hasShared, SHARED } from "../shared.ts";
import { json, readCsv, run, scratch, succeed } from "../support/cli.ts";

const { path, write } = scratch();
const sample = (name) => `${SHARED}/screenshots/${name}`;
const WORDS =
  "ebony patty cinch pinch slice trend beany stern clout pithy ghost probe hills mirth finch winch";
const lists = ["--answers", write("words.txt", WORDS), "--guesses", "answers"];

describe.skipIf(!hasShared)("commands given the screenshots in ../shared", () => {
  it("solve takes its clues from one", async () => {
    const flags = [...lists, "--max-guesses", "8"];
    const { screenshot, ...solved } = await json(
      "solve",
      "--screenshot",
      sample("light.png"),
      ...flags,
    );
    const typed = screenshot.clues.map(({ guess, pattern }) => `${guess}=${pattern}`);
    expect([typed.at(-1), solved.guess]).toEqual(["winch=BGGGG", "cinch"]);
    expect(solved).toEqual(await json("solve", ...typed, ...flags));
  });

  it.each([
    ["solve", "--screenshot", "cropped.png", /is won, .* "review --games"/],
    ["review", "--games", "alphabet.png", /contradict each other.* Row 1 is read as ABCDE/],
  ])("%s says why it can't use a game", async (command, flag, name, message) => {
    const result = await run([command, flag, sample(name), ...lists]);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  it("review reads a folder, and names whatever it leaves out", async () => {
    mkdirSync(path("shots", "old"), { recursive: true });
    for (const [name, from] of Object.entries({
      "10.txt": "cropped.png",
      "9 Screenshot 2026-03-14 at 08.12.33.png": "android.png",
      "stats.jpg": "statistics.jpg",
      "notes.md": "README.md",
      ".hidden.png": "small.jpg",
    }))
      copyFileSync(sample(from), path("shots", name));
    const { games, left_out, notes } = await json("review", "--games", path("shots"), ...lists);
    expect(games).toMatchObject([
      { answer: "patty", date: "2026-03-14", line: null, length: 4 },
      { answer: "ebony", date: null, file: "10.txt" },
    ]);
    expect(left_out).toMatchObject([
      { file: "stats.jpg", reason: expect.stringContaining("no board") },
    ]);
    expect(notes).toEqual([expect.stringMatching(/Skipped 2 items.*"notes.md" and "old"/)]);
  });

  it("report and the library review one", async () => {
    const out = path("report");
    await succeed(["--games", sample("cropped.png"), ...lists, "--exact", "none", "--out", out]);
    expect(
      readCsv(out, "reviews")
        .map(({ guess }) => guess)
        .join(" "),
    ).toBe("slice trend beany ebony");
    const lexicon = new Lexicon({ answers: WORDS.split(" ") });
    const { games } = await review(lexicon, readFileSync(sample("cropped.png")), { threads: 1 });
    expect(games).toMatchObject([{ answer: "ebony", length: 4 }]);
  });
});

it.each([
  [
    ["review", "--games", write("IMG.png", Buffer.from("\0\0\0\x18ftypheic"))],
    /"IMG.png": it is a picture in HEIC/,
  ],
  [["review", "--games", "docs/guides"], /it is a folder with no screenshots/],
  [["solve", "--screenshot", path("words.txt")], /"words.txt": it is not a picture/],
  [["solve", "--answers", path("IMG.png")], /"IMG.png": it is a picture\. Give the words as text/],
])("%j is refused with its cause", async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
