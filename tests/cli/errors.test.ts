import { describe, expect, it } from "vitest";
import { execute, run, scratch, succeed } from "../support/cli.ts";

const { folder, write } = scratch();
write("empty.txt", "");
write("binary.dat", Buffer.from(Array.from({ length: 999 }, (_, i) => (i * 37) % 256)));
write("deep.json", "[".repeat(100_000));
write("seven.txt", ["example", "letters"]);

it.each([
  ["--bogus", /unknown option '--bogus'/],
  ["reprot", /'reprot'.*report, solve, compare, openings, difficulty, review and check/],
  ["--answers missing.txt", /"missing.txt": there is no such file/],
  ["--answers .", /it is a folder/],
  ["--answers empty.txt", /empty\.txt/],
  ["--answers binary.dat", /binary\.dat/],
  ["--answers deep.json", /deep\.json/],
  ["--answers \u001b[31m.txt", /\\u001b\[31m/],
  ["--answers seven.txt --guesses all", /"all" has words of 5 letters, not 7/],
  ["--length 13", /'13'.*from 3 to 12/],
  ["--fold ab=c", /"ab=c"/],
  ["--exact some", /'some'.*"all" or "none"/],
  ["--time-limit -1", /number of seconds/],
  ["--threads 0", /from 1 to 64/],
  ["--words crane,zzzzz", /"zzzzz" is not in the dictionary/],
  ["--opener cranes", /"cranes" has 6 letters/],
  ["--out empty.txt", /Can't write "empty.txt"/],
  ["--games empty.txt", /empty\.txt/],
  ["solve --mode easy", /normal, hard, strict/],
  ["solve crane=GGGGY", /can't come from any word/],
  [
    "solve crane=BBGGB spilt=GGGGB",
    /No answer fits SPILT=GGGGB, of the 6 left before it, and no dictionary word/,
  ],
  ["solve zonal=GGGGB", /dictionary words still do: ZONAE/],
  ["solve crane=GGGGG", /has won the game/],
  ["solve crane spilt=BBBBB", /"crane" has no colours/],
  ["solve BBGGB", /"BBGGB" is a guess's colours.*a clue like about=GYBBB/],
  ["solve crane=BBGGB BYBYG", /"BYBYG" is a guess's colours/],
  ["solve crane xxggx", /"xxggx", which is not a pattern\. Use G/],
  ["openings crane BBGGB", /"BBGGB" is a guess's colours/],
  ["review crane BBGGB plant", /"BBGGB" is a guess's colours.*Give the guesses alone/],
  ["solve crane=BBGGB spilt --mode hard", /SPILT breaks hard mode: letter 3 must be A/],
  ["review", /no game to review/],
  ["review crane plan", /"plan" is not a word of 5 letters/],
  ["review plant crane plant", /ended at guess 1/],
  ["review crane spilt plant --mode hard", /SPILT breaks hard mode/],
  ["review crane --games empty.txt", /one or the other/],
])("guesswork %s gives a one-line error and status 2", async (line, message) => {
  const { status, stdout, stderr } = await run(line.split(" "), { cwd: folder });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^guesswork: .+\n$/);
  expect(stderr).toMatch(message);
});

it.each([[[]], [["report"]], [["solve"]], [["review"]], [["check"]]])(
  "%j --help has examples",
  async (command) => {
    expect((await succeed([...command, "--help"])).stdout).toMatch(/Examples:\n {2}guesswork/);
  },
);

describe("under npm run", () => {
  const npm = (...args) => execute("npm", ["run", "--silent", ...args]);

  it("refuses to go on without flags that npm kept, as it does in PowerShell", async () => {
    const flags = ["--answers", "daily", "--max-guesses=7"];
    expect(await npm("review", "slate", "crane", "ramen", ...flags)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(
        /npm kept --answers and --max-guesses .*npm run review "--"\n$/,
      ),
    });
  });

  it("goes on where the flag reached the command too", async () => {
    const { status, stdout } = await npm("solve", "--json", "--", "crane=BBGGB", "--json");
    expect([status, JSON.parse(stdout).candidates]).toEqual([0, 6]);
  });
});
