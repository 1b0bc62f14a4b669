/** @module-tag slow */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { askHints, expectText, inBrowser, PHONE, reportInBrowser } from "../support/browser.ts";
import { readCsv } from "../support/cli.ts";

const keysOf = (page) => page.locator(".keyboard b").allInnerTexts();
const rowOf = (page, row) => page.locator(".grid .tiles").nth(row).locator("b").allInnerTexts();

async function tap(page, keys) {
  for (const key of keys)
    await page.locator(".keyboard button").getByText(key, { exact: true }).click();
}

/** All that a page shows or speaks, but for the names of files. */
const proseOf = (page) =>
  page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    for (const each of copy.querySelectorAll("script, style, a.file")) each.remove();
    const spoken = [...copy.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
    const texts = [...copy.querySelectorAll("*")].flatMap((each) =>
      [...each.childNodes].map((node) => node.nodeValue ?? ""),
    );
    return [...texts, ...spoken].join("\n");
  });
const OF_WORDS = /.*\b(?:words?|letters?|vowels?|dictionary)\b.*/gi;

inBrowser("a game of equations", () => {
  const { open, out } = reportInBrowser(() => ["--answers", "mini-nerdle"], "today.html");

  it("has a keyboard, an address and hints of its own", async () => {
    const page = await open({ ...PHONE, fragment: "#clues=5+5=10:BBBYYB" });
    expect((await keysOf(page)).join(" ")).toBe("1 2 3 4 5 6 7 8 9 0 Enter + - * / = Delete");
    expect((await rowOf(page, 0)).join("")).toBe("5+5=10");
    await askHints(page, 2);
    await expectText(page.locator(".panel")).toMatch(/equations left.*equation/s);
    await page.keyboard.type("x4*");
    await tap(page, "7=");
    expect((await rowOf(page, 1)).join("")).toBe("4*7=");
    expect((await proseOf(page)).match(OF_WORDS)).toBeNull();
  });

  it("has a report with nothing about words, and no English list", async () => {
    const page = await (await open()).context().newPage();
    await page.goto(`file://${out}/index.html`);
    await page.locator("body.started").waitFor();
    expect((await proseOf(page)).match(OF_WORDS)).toBeNull();
    expect(readFileSync(`${out}/index.html`, "utf8")).not.toContain("WordNet");
    expect(readCsv(out, "openers")[0].guess).toBe("4*7=28");
  });
});

inBrowser("a game with named tiles", () => {
  const { open } = reportInBrowser(
    ({ write }) => [
      ...["--answers", write("cy.txt", ["llaeth", "gardd", "bardd", "mellt", "braf"])],
      ...["--tiles", "ll,dd,th", "--exact", "none"],
    ],
    "today.html",
  );

  it("has a key for each, which typing joins and Delete takes back whole", async () => {
    const page = await open({ fragment: "#clues=llaeth:BGBB" });
    expect(await rowOf(page, 0)).toEqual(["LL", "A", "E", "TH"]);
    await page.keyboard.type("gardd");
    expect(await rowOf(page, 1)).toEqual(["G", "A", "R", "DD"]);
    await tap(page, ["Delete", "LL"]);
    expect(await rowOf(page, 1)).toEqual(["G", "A", "R", "LL"]);
    await page.reload();
    await expect.poll(() => rowOf(page, 1)).toEqual(["G", "A", "R", "LL"]);
  });
});
