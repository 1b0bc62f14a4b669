import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hasShared, SHARED } from "../shared.ts";
import { json, run, scratch, succeed } from "../support/cli.ts";

const { write } = scratch();
const SMALL = ["--guesses", "answers"];

it("gives a verdict and a line for each turn, and the figures only on request", async () => {
  const game = ["review", "crane", "moist", "hable", "patch", "watch"];
  const [plain, full] = await Promise.all([succeed(game), succeed([...game, "--details"])]);
  expect(plain.stdout).toMatch(/^Won in 5\. HABLE was the main slip, and the luck was bad\./);
  expect(plain.stdout).toMatch(/🟨⬛🟨⬛⬛ CRANE +6 left +Good +Average luck/);
  expect(plain.stdout).toContain("It reused the grey E. PATCH was better.");
  const typical = /A typical person takes about 4\.\d guesses on WATCH, and loses 1\d% of the time/;
  expect(plain.stdout).toMatch(typical);
  expect(plain.stdout.replace(typical, "")).not.toMatch(/\d\.\d/);
  expect(full.stdout).toMatch(/CRANE +560 → 6 +0\.032 +−0\.043 +5\.82 +6\.54 +TRACE +proved/);
  expect(full.stdout).toMatch(/Won in 5: par 2\.9\d \+ cost 1\.20 \+ bad luck 0\.88/);
});

it("advises one player of a league, and not the league", async () => {
  const args = ["review", "--games", "examples/chat.txt", ...SMALL];
  const [all, one] = await Promise.all([succeed(args), succeed([...args, "--player", "Oscar"])]);
  expect(all.stdout).not.toContain("One change");
  expect(one.stdout).toMatch(/One change would help most\. .* save you /);
  expect(all.stderr).toMatch(/numbered like the daily puzzle's.*--answers daily/);
});

it("adds an answer that is not on the list, and points to a longer one", async () => {
  const { stdout, stderr } = await succeed(["review", "trace", "zonal", "--json", ...SMALL]);
  expect(JSON.parse(stdout).games[0]).toMatchObject({
    answer: "zonal",
    solved: true,
    added: ["zonal"],
    turns: [{ before: 561 }, {}],
  });
  expect(stderr).toMatch(/ZONAL .*--answers daily/);
});

it.each(["normal", "hard", "strict"])("reviews an unfinished game in %s mode", async (mode) => {
  const { games } = await json(
    "review",
    "thank",
    "giant",
    "--answer",
    "plant",
    "--mode",
    mode,
    ...SMALL,
  );
  expect(games[0]).toMatchObject({
    answer: "plant",
    mode,
    solved: false,
    turns: [{ pattern: "YBGGB" }, { pattern: "BBGGG" }],
  });
});

it("names a game that is left out by its line, and reviews the rest", async () => {
  const file = write("games.txt", [
    "Wordle 1 2/6*",
    "🟩🟩🟩🟩⬛ THANK",
    "🟩🟩🟩🟩🟩 PLANT",
    "",
    "Wordle 2 2/6*",
    "🟨⬛🟩🟩⬛ THANK",
    "🟩🟩🟩🟩🟩 PLANT",
  ]);
  const { stdout, stderr } = await succeed(["review", "--games", file, ...SMALL]);
  expect(stderr).toMatch(/Left out, line [12]: /);
  expect(stdout).toContain("in hard mode");
  expect(stdout).toContain("1 game reviewed, 1 won. 1 game left out.");
});

describe.skipIf(!hasShared)("the sample games", () => {
  const folder = join(SHARED, "inputs", "games");
  it.each(hasShared ? readdirSync(folder) : [])("%s gives the one game", async (name) => {
    const [game] = (await json("review", "--games", join(folder, name), ...SMALL)).games;
    expect(game.turns.map(({ pattern }) => pattern).join(" ")).toBe(
      "YBYBB BBBBY YGBBB BGGGG GGGGG",
    );
    const bare = name.startsWith("grid-");
    expect(game).toMatchObject({ solved: true, answer: bare ? null : "watch" });
    expect(game.turns.map(({ cost }) => cost === null)).toEqual(Array(5).fill(bare));
  });
});

it("reads and shows Turkish capitals as Turkish does", async () => {
  const list = write("turkish.txt", ["BALIK", "KIRIK", "KİTAP", "İNSAN"]);
  const { stdout } = await succeed(["review", "KİTAP", "KIRIK", "SINIR", "--answers", list]);
  expect(stdout).toMatch(/⬛⬛⬛⬛⬛ KİTAP[^]*⬛🟩🟨🟩⬛ KIRIK/);
});

it("says how to fold a final sigma, and shows it as a capital", async () => {
  const args = ["review", "ΣΚΑΛΑ", "ΛΟΓΟΣ", "--answers", write("greek.txt", ["ΛΟΓΟΣ", "ΣΚΑΛΑ"])];
  expect((await succeed(args)).stderr).toContain("add --fold ς=σ");
  const { stdout, stderr } = await succeed([...args, "--fold", "ς=σ"]);
  expect(stdout).toMatch(/🟨⬛⬛🟨⬛ ΣΚΑΛΑ[^]*ΛΟΓΟΣ/);
  expect(stderr).not.toContain("--fold");
});

it("chooses a game and a range of dates, and tells --game from --games", async () => {
  const share = (day: number, name: string) => `${day}/03/2026, 08:12 - Ana: ${name} ${day} 3/6`;
  const file = write("chat.txt", [share(13, "Wordle"), share(14, "Sanuli"), share(15, "Sanuli")]);
  const flags = ["--game", "sanuli", "--from", "2026-03", "--to", "2026-03-14", ...SMALL];
  const { games } = await json("review", "--games", file, ...flags);
  expect(games).toMatchObject([{ puzzle: 14, date: "2026-03-14" }]);
  const { status, stderr } = await run(["review", "--game", file, ...SMALL]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("goes with --games")]);
});
