import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { sectionsWith } from "../src/report/sections/index.ts";

const eslint = new ESLint();

it.each([
  ["src/index.ts", "./cli/main.ts", false],
  ["src/index.ts", "./api/rules.ts", true],
  ["src/game/a.ts", "../input/clue.ts", false],
  ["src/game/a.ts", "../index.ts", false],
  ["src/engine/host/a.ts", "../pool/pool.ts", false],
  ["src/engine/search/a.ts", "../pool/pool.ts", true],
  ["src/report/sections/a.ts", "../../app/solve.ts", false],
  ["src/report/sections/a.ts", "./letters.tsx", false],
  ["src/report/sections/a.ts", "./perfect/charts.ts", false],
  ["src/report/sections/a/b.ts", "../perfect/charts.ts", false],
  ["src/report/sections/a/b.ts", "./charts.ts", true],
  ["src/report/sections/a/b.ts", "../../findings/perfect.ts", true],
  ["src/report/sections/index.ts", "./letters.tsx", true],
  ["src/report/a.ts", "../engine/pool/pool.ts", false],
  ["src/study/a.ts", "../report/table.ts", false],
  ["src/app/a.ts", "node:fs", false],
  ["src/api/a.ts", "../cli/lists.ts", false],
  ["src/cli/a.ts", "../engine/search/solver.ts", false],
  ["src/cli/a.ts", "../app/solve.ts", true],
  ["src/browser/a.ts", "../node/files.ts", false],
])("may %s import %s? %s", async (filePath, from, allowed) => {
  const [{ messages }] = await eslint.lintText(`export { a } from "${from}";\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ["no-restricted-imports"]);
});

it("leaves the sections out of the page's script, and every flag", () => {
  const script = readFileSync("dist/page.js", "utf8");
  expect(sectionsWith([]).filter(({ title }) => script.includes(title))).toEqual([]);
  expect(script.match(/ --(answers|guesses|max-guesses|time-limit|memo|column)/)).toBeNull();
});
