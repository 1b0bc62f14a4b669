/** @module-tag slow */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Lexicon, builtInList, review } from "../../src/index.ts";
import { json, readCsv, run, scratch, snapshot, succeed } from "../support/cli.ts";

const { path, write } = scratch();
const SMALL = ["--guesses", "answers"];
const SCORES = "day,tries,who\n410,4,oscar\n410,3,nadia\n411,X,oscar\n411,2,Zoë\n412,5,nadia";

it("gives a game that is known by its score a length, and no turns", async () => {
  const { games, league } = await json("review", "--games", write("scores.csv", SCORES), ...SMALL);
  expect(games.slice(1, 3)).toMatchObject([
    { player: "nadia", date: null, puzzle: 410, length: 3, solved: true, answer: null, turns: [] },
    { player: "oscar", date: null, puzzle: 411, length: 6, solved: false, answer: null, turns: [] },
  ]);
  expect(league.players.map(({ player, mean }) => [player, mean])).toEqual([
    ["Zoë", 2],
    ["nadia", 4],
    ["oscar", 5.5],
  ]);
});

it("prints the league, and the head to head", async () => {
  const { stdout } = await succeed(["review", "--games", write("scores.csv", SCORES), ...SMALL]);
  expect(stdout).toMatch(/^oscar +5\.50 +2 +1 +0 +1$/m);
  expect(stdout).toMatch(/^nadia +oscar +1 +0 +0$/m);
});

it("keeps one player's games, in the encoding that is named, as the library does", async () => {
  const bytes = Buffer.from(SCORES.replace("ë", "\x91"), "latin1");
  const flags = ["review", "--games", write("mac.csv", bytes), "--encoding", "macintosh", ...SMALL];
  const { games, league } = await json(...flags, "--player", "ZOË");
  expect([games, league]).toMatchObject([[{ player: "Zoë", length: 2 }], null]);

  const lexicon = new Lexicon({ answers: builtInList("everyday") });
  const reviewed = await review(lexicon, bytes, { encoding: "macintosh", player: "Zoë" });
  const [{ human_mean: humanMean, human_loss: humanLoss, ...rest }] = games;
  expect(reviewed.games).toEqual([{ ...rest, humanMean, humanLoss }]);

  const { status, stderr } = await run([...flags, "--player", "zed"]);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(
    /no games by "zed"\. Give --player one of "oscar", "nadia" (and|or) "Zoë"/,
  );
});

it("reports a league over dates, in which names stay text", async () => {
  const names = ["constructor", "<i>Ana</i>", "=1+1"];
  const plays = ["giant,plant,", "crane,giant,plant"];
  const rows = names.flatMap((name, i) =>
    [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-03-0${day},${name},${plays[(day % (i + 2)) % 2]}`),
  );
  const games = write("league.csv", ["date,player,g1,g2,g3", ...rows]);
  const out = path("report");
  await succeed(["--games", games, "--out", out, "--exact", "none", ...SMALL], {
    env: { ...process.env, TZ: "Pacific/Auckland" },
  });
  expect(readCsv(out, "reviews")[0]).toMatchObject({ player: names[0], date: "2026-03-01" });
  expect(readCsv(out, "league").map(({ player }) => player)).toContain("'=1+1");
  expect(readCsv(out, "head-to-head").map(({ puzzles }) => puzzles)).toEqual(["7", "7", "7"]);

  expect(readCsv(out, "league")[0]).toMatchObject({ current_streak: "7", longest_streak: "7" });
  expect(readCsv(out, "league-months")[0]).toMatchObject({ month: "2026-03", games: "7" });

  const read = (...file) => readFileSync(path("report", ...file), "utf8");
  expect(read("index.html")).not.toContain("<i>Ana");
  expect(read("charts", "your-form.svg")).toMatch(/>5 Mar 2026<.*>7 Mar 2026<.*>constructor/);
  expect(read("charts", "league.svg")).toContain("&lt;i&gt;Ana");
});

it("lets no control character in a name into a chart, a CSV file or the terminal", async () => {
  const names = ["A\x1b[31mna", "B\x01ob\uffff", "C\x9bat"];
  const rows = names.flatMap((name, i) =>
    [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-03-0${day},${name},${2 + i + (day % 2)}`),
  );
  const games = write("odd.csv", ["date,player,score", ...rows]);
  const answers = write("list\x07\uffff.txt", builtInList("everyday").slice(0, 30));
  const flags = ["--games", games, "--answers", answers, ...SMALL];
  const out = path("odd");
  const runs = [["--out", out], ["review"], ["review", "--json"]];
  const outputs = await Promise.all(runs.map((args) => succeed([...args, ...flags])));
  const texts = [
    ...Object.entries(snapshot(out)).filter(([file]) => /\.(svg|csv)$/.test(file)),
    ...outputs.map(({ stdout, stderr }, i) => [String(runs[i]), stdout + stderr]),
  ];
  const faulty = texts.filter(([, text]) => /(?![\r\n])[\p{Cc}\uffff]/u.test(text));
  expect(faulty.map(([name]) => name)).toEqual([]);
  expect(readCsv(out, "league")[0].player).toBe("A\\u001b[31mna");
  expect(readFileSync(path("odd", "charts", "league.svg"), "utf8")).toContain("ob\\uffff");
  expect(JSON.parse(outputs[2].stdout).league.players.map(({ player }) => player)).toEqual(names);
});
