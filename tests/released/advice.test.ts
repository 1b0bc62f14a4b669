// Small lists on which the sayings get their different verdicts, as release 0.1.0 gave them,
// but that "Watch for doubles" fails where it makes no difference.
/** @module-tag slow */
import { expect, it } from "vitest";
import { builtInList } from "../../src/index.ts";
import { readCsv, scratch, succeed } from "../support/cli.ts";

const { path, write } = scratch();

const SAYINGS = [
  "Open with common letters",
  "Open with vowels",
  "Don't reuse greys",
  "Move your yellows",
  "Split when four or more remain",
  "Watch for doubles",
];

it.each([
  ["everyday", /./, "answers", "", "holds partly holds holds holds partly"],
  ["everyday", /^i/, "answers", "", "untested holds untested untested untested fails"],
  ["everyday", /^..e/, "everyday", "agent", "partly fails partly holds holds holds"],
  ["everyday", /i.$/, "everyday", "", "fails partly holds untested fails fails"],
  ["everyday", /d.$/, "everyday", "aside", "partly partly holds fails untested untested"],
  ["everyday", /^..t/, "everyday", "", "partly partly fails untested holds fails"],
  ["common", /er$/, "common", "fuzzy", "fails partly partly partly holds holds"],
])("%s words like %s, guessing %s from %j: %s", async (list, like, guesses, opener, verdicts) => {
  const answers = builtInList(list).filter((word) => like.test(word));
  await succeed([
    ...["--answers", write("answers.txt", answers), "--guesses", guesses],
    ...(opener ? ["--opener", opener] : []),
    ...["--exact", "none", "--out", path("out")],
  ]);
  const rows = readCsv(path("out"), "advice");
  for (const { evidence } of rows.filter(({ verdict }) => verdict === "partly"))
    expect(evidence).not.toContain("no difference");
  expect(rows.map((row) => [row.advice, row.verdict])).toEqual(
    verdicts.split(" ").map((verdict, i) => [SAYINGS[i], verdict]),
  );
});
