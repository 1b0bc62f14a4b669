import { expect, it } from "vitest";
import { execute, readCsv, scratch, succeed } from "./support/cli.ts";
import { SMALL_FLAGS } from "./support/lists.ts";

const { path, write } = scratch();
const NOTEBOOK = ["--notebook", "examples/notebook.ts", "--out", path("out")];

it("the script compares two lists", async () => {
  const { status, stdout } = await execute(process.execPath, [
    "examples/compare-lists.js",
    "everyday",
    SMALL_FLAGS[1],
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^everyday, 560 answers\n {2}trace: rank 1, 5\.976 bits, [\d.]+ guesses \(proved\)[^]*answers\.txt, 81 answers\n {2}trace: /,
  );
});
