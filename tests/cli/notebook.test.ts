/** @module-tag slow */
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { readCsv, run, scratch, snapshot, succeed } from "../support/cli.ts";
import { SMALL_FLAGS } from "../support/lists.ts";

const { folder, path, write } = scratch();
const TINY = ["--answers", write("tiny.txt", ["bat", "cat", "hat", "dog"]), "--exact", "none"];
const LAST =
  '{ id: "last", description: "guesses the last", choose: ({ candidates }) => candidates.at(-1) }';

describe("a notebook with a strategy and a section", () => {
  const [out, plain] = [path("out"), path("plain")];
  let stdout, page;
  beforeAll(async () => {
    write("letters.ts", "export const LETTERS: readonly string[] = [...'eh'];");
    write(
      "mine.ts",
      `import { type Notebook, patternOf } from "guesswork";
      import { LETTERS } from "./letters.js";
      export default {
        strategies: [${LAST}],
        sections: [{
          id: "endings",
          title: "How do answers end?",
          async compute({ lexicon, tables, solve, simulate }) {
            // None of this may reach the report's own figures.
            (lexicon.answers as string[]).reverse();
            tables.openers.reverse()[0].guess = "spoilt";
            await simulate(({ lexicon, candidates }) => ((lexicon.guesses as string[]).sort((a, b) => (a < b ? 1 : -1)), candidates[0]));
            solve({ top: 50 });
            const rows = LETTERS.map((letter) => ({ letter, endingWords: lexicon.answers.filter((word) => word.endsWith(letter)).length }));
            const { total } = await solve({ opening: [tables.strategies[0].opener] });
            const chart = { description: "Ends.", data: { values: rows }, mark: "bar", encoding: { x: { field: "letter" }, y: { field: "endingWords", type: "quantitative" } } };
            return { text: patternOf("eerie", "three") + "\\n\\nTotal " + total, tables: { endings: rows }, charts: [chart], findings: [{ headline: "E ends most", text: "By far." }] };
          },
        }],
      } satisfies Notebook;`,
    );
    [{ stdout }] = await Promise.all([
      succeed([...SMALL_FLAGS, "--notebook", "mine.ts", "--out", out], { cwd: folder }),
      succeed([...SMALL_FLAGS, "--out", plain]),
    ]);
    page = readFileSync(`${out}/index.html`, "utf8");
  });

  it("adds the strategy's rows, and changes no other", () => {
    const own = (name) => readCsv(out, name).filter((row) => row.strategy === "last");
    expect(own("strategies").map((row) => row.mode)).toEqual(["normal", "hard"]);
    const games = own("games").filter((row) => row.mode === "normal");
    expect(games.flatMap((row) => row.path.split(" "))).toHaveLength(
      Number(own("strategies")[0].total_guesses),
    );
    for (const file of Object.keys(snapshot(`${plain}/csv`))) {
      const name = file.slice(0, -4);
      expect(
        readCsv(out, name).filter((row) => row.strategy !== "last"),
        name,
      ).toEqual(readCsv(plain, name));
    }
  });

  it("compares the strategy wherever the built-in ones are", () => {
    expect(stdout).toMatch(
      /Your strategy “last” takes \d\.\d{3} guesses a game\.\n.*Perfect play takes 2\.481/,
    );
    expect(page).toMatch(/<b>last<\/b><small[^>]*>guesses the last</);
    const beforeMethod = page.slice(0, page.indexOf('id="method"'));
    expect(beforeMethod.split(">last<").length).toBe(beforeMethod.split(">Play safe<").length);
    for (const [file, text] of Object.entries(snapshot(`${out}/charts`))) {
      if (file.endsWith(".svg"))
        expect(text.includes(">last<"), file).toBe(text.includes(">Play safe<"));
    }
  });

  it("shows the section, and writes its table and chart", () => {
    expect(page).toMatch(
      /<a href="#endings">E ends most<[^]*<a href="#endings">How do answers end\?</,
    );
    expect(page).toMatch(
      /id="endings".*<p class="lead">YBGBG<\/p><p>Total 201<\/p><figure><figcaption>Ends\..*Ending words.*id="method"/,
    );
    expect(readCsv(out, "endings")[1]).toEqual({ letter: "h", ending_words: "10" });
    expect(readFileSync(`${out}/charts/endings-1.svg`, "utf8")).toContain('fill="#2e7349"');
    const { files, options } = JSON.parse(readFileSync(`${out}/manifest.json`, "utf8"));
    expect([files, options.notebook]).toEqual([Object.keys(snapshot(out)).sort(), "mine.ts"]);
  });

  it("has its files removed by the next report without it", async () => {
    await succeed([...SMALL_FLAGS, "--out", out]);
    expect(snapshot(out)).toEqual(snapshot(plain));
  });
});

it.each([
  ["a.js", `export default { strategies: [${LAST}] };`],
  [
    "b.mjs",
    `import { Lexicon } from "guesswork"; await Lexicon; export const strategies = [${LAST}];`,
  ],
  [
    "c.cjs",
    `require("guesswork").patternOf("a", "b"); module.exports = { strategies: [${LAST}] };`,
  ],
  ["d e#.mts", `\ufeffenum Kind { A }\r\nexport default { strategies: [${LAST}].slice(Kind.A) };`],
])("%s is a notebook", async (name, source) => {
  const { stdout, stderr } = await succeed([
    ...TINY,
    "--notebook",
    write(name, source),
    "--out",
    path("forms"),
  ]);
  expect(stdout).toContain("Your strategy “last”");
  expect(stderr).not.toContain("Warning");
});

it("keeps a notebook's text as text", async () => {
  const notebook = write(
    "text.js",
    `const t = "=<img src=x><!--gap-->\\"&";
    const chart = { title: t, description: t, data: { values: [{ a: t }] }, mark: { type: "bar", color: t }, encoding: { y: { field: "a", title: t } } };
    export default {
      strategies: [{ id: t, description: t, choose: ({ candidates }) => candidates[0] }],
      sections: [{ id: "x", title: t, compute: () => ({ text: t, charts: [chart], tables: { x: { about: t, rows: [{ [t]: t }] } }, findings: [{ headline: t, text: "\\u001b[2J" }] }) }],
    };`,
  );
  const { stdout } = await succeed([...TINY, "--notebook", notebook, "--out", path("text")]);
  const files = snapshot(path("text"));
  for (const [file, text] of Object.entries(files)) {
    if (/\.(html|svg)$/.test(file)) expect(text, file).not.toMatch(/<img src=x|<!--gap/);
  }
  expect(files["index.html"]).toContain(
    '<p class="lead">=&lt;img src=x>&lt;!--gap-->&quot;&amp;</p>',
  );
  expect(files["csv/x.csv"]).toMatch(/^"'=<img.*\r\n"'=<img/);
  expect(stdout).not.toContain("\u001b");
});

describe("a notebook that goes wrong", () => {
  const out = path("last");
  let before;
  beforeAll(async () => {
    await succeed([...TINY, "--out", out]);
    before = snapshot(out);
  });

  const strategy = (choose, id = "mine") =>
    `export default { strategies: [{ id: "${id}", description: "", choose: ${choose} }] };`;
  const section = (result, id = "mine") =>
    `export default { sections: [{ id: "${id}", title: "Mine?", compute: () => (${result}) }] };`;
  const chart = (spec) =>
    section(`{ charts: [{ data: { values: [{ a: 1 }] }, mark: "bar", ${spec} }] }`);

  it.each([
    [
      `\n${strategy("({ clues }) => clues[9].guess")}`,
      /wrong\.ts, line 2: After BAT=BGG in normal mode, with CAT and HAT left, the strategy "mine" threw an error: Cannot read/,
    ],
    [strategy('() => "cow"'), /BAT=BGG.*"mine" played "cow", which is not in the dictionary/],
    [
      strategy('(at) => at.mode === "hard" ? "dog" : at.candidates[0]'),
      /BAT=BGG in hard mode.*"mine" played "dog", which breaks hard mode: letter 2 must be A/,
    ],
    [strategy("() => {}"), /BAT=BGG.*"mine" chose no word/],
    [strategy('() => "bat"'), /BAT=BGG in normal mode.*"mine" never wins: its next 30 guesses/],
    [strategy("() => {}", "splitter"), /already has a strategy "splitter"/],
    [strategy('"last"'), /"last" can't be the choose of the strategy "mine"/],
    [section('Promise.reject("no luck")'), /The section "mine" threw an error: "no luck"/],
    [
      section("(setTimeout(() => null.length), {})"),
      /wrong\.ts, line 1: The notebook threw an error that nothing awaits/,
    ],
    [strategy("() => {}", "threshold-3"), /already has a strategy "threshold-3"/],
    [section("{ tables: { t: [{ aB: 1, a_b: 2 }] } }"), /"mine".*would be the column "a_b"/],
    [chart('transform: [{ filter: "true" }], encoding: { x: { field: "b" } }'), /no field "b"/],
    [chart('facet: { field: "b" }, spec: { mark: "bar" }'), /no field "b"/],
    [chart('data: { name: "t" }, encoding: { x: { field: "a" } }'), /It has no data/],
    [chart("encodings: {}"), /no property "encodings"/],
    [section("undefined"), /"mine" can't be shown\. undefined can't be what compute returns/],
    [section("{ table: [] }"), /"mine".*returned "table".*text, tables, charts and findings/],
    [section("{ tables: { Openers: [] } }"), /"mine".*already has a table "Openers"/],
    [section('{ tables: { "../up": [] } }'), /"mine".*"\.\.\/up" can't be the name of a table/],
    [
      section("{ tables: { t: [{ a: 1 }, { a: 0 / 0 }] } }"),
      /"mine".*NaN can't be "a" in row 2 of the table "t"/,
    ],
    [section("{}", "walk"), /already has a part "walk"/],
    [chart('mark: "bars"'), /"mine".*Chart 1 .*"bars" is not a mark/],
    [chart('encoding: { x: { field: "b" } }'), /"mine".*Chart 1 .*no field "b"/],
    [
      chart('transform: [{ calculate: "1 +", as: "b" }]'),
      /"mine".*Chart 1 is not a Vega-Lite spec/,
    ],
    [
      chart('data: { url: "rows.csv" }'),
      /"mine".*Chart 1 .*"rows.csv", but the page makes no requests/,
    ],
    ["export default {", /"wrong\.ts" failed to load/],
    ["export default { strategy: [] };", /exports no strategies or sections/],
  ])("%s", async (source, message) => {
    write("wrong.ts", source);
    const { status, stdout, stderr } = await run(
      [...TINY, "--notebook", "wrong.ts", "--out", out],
      { cwd: folder },
    );
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr.trimEnd().split("\n").at(-1)).toMatch(message);
    expect(snapshot(out)).toEqual(before);
  });

  it("can be stopped with Ctrl-C in a loop that never ends", async () => {
    const notebook = write("loop.ts", strategy('() => { console.log("stuck"); for (;;); }'));
    const onStart = (child) => child.stdout.once("data", () => child.kill("SIGINT"));
    const { signal } = await run([...TINY, "--notebook", notebook, "--out", out], { onStart });
    expect([signal, snapshot(out)]).toEqual(["SIGINT", before]);
  });
});

describe("--open", () => {
  const opened = (BROWSER) =>
    succeed([...TINY, "--open", "--out", path("open")], { env: { ...process.env, BROWSER } });

  it("hands the finished page to the browser", async () => {
    chmodSync(write("browser", `#!/bin/sh\ncp "$1" "${path("seen.html")}"\n`), 0o755);
    await opened(path("browser"));
    await expect.poll(() => existsSync(path("seen.html"))).toBe(true);
    expect(readFileSync(path("seen.html"), "utf8")).toContain("How to guess one word in 4");
  });

  it("says so if it can't, and the report still stands", async () => {
    expect((await opened("false")).stderr).toContain('"false" ended with status 1');
    expect((await opened(path("absent"))).stderr).toMatch(/Can't open the page.*\$BROWSER/);
  });
});
