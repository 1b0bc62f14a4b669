/** @module-tag slow */
import { expect, it } from "vitest";
import {
  axeViolations,
  expectText,
  inBrowser,
  overflows,
  reportInBrowser,
} from "../support/browser.ts";
import { SMALL_FLAGS } from "../support/lists.ts";

const NOTEBOOK = `
const shaded = (rows) => ({
  data: { values: rows.slice(0, 8) },
  mark: "rect",
  encoding: { y: { field: "guess" }, color: { field: "entropyBits", type: "quantitative" } },
});
export default {
  strategies: [{ id: "<b>last", description: "guesses the last", choose: (at) => at.candidates.at(-1) }],
  sections: [{
    id: "mine",
    title: "Mine?",
    compute: ({ tables: { openers } }) => ({
      text: "Two gradients.",
      charts: [shaded(openers), shaded(openers.toReversed())],
      tables: { few: openers.slice(0, 3), many: openers },
    }),
  }],
};`;

inBrowser("a page with a notebook", () => {
  const { open } = reportInBrowser(({ write }) => [
    ...SMALL_FLAGS,
    "--notebook",
    write("mine.js", NOTEBOOK),
  ]);

  it("walks the user's strategy", async () => {
    const part = (await open()).locator("#walk");
    await part.getByLabel("Strategy").selectOption("<b>last");
    await part.getByRole("button", { name: "T yellow, R grey, A yellow, C green, E grey" }).click();
    await expectText(part.getByRole("status").first()).toContain("it plays WATCH");
  });

  it("fits the user's charts to a phone, each with its own gradient, and passes axe", async () => {
    const page = await open({ viewport: { width: 375, height: 800 }, colorScheme: "dark" });
    for (const chart of await page.locator("#mine .chart").all()) {
      await chart.scrollIntoViewIfNeeded();
      await expect
        .poll(() => chart.locator("svg").getAttribute("width").then(Number))
        .toBeLessThan(375);
    }
    const ids = await page.locator("linearGradient").evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).toEqual(["mine-1.0", "mine-2.0"]);
    expect(await overflows(page)).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });

  it("tells no one to pass a flag", async () => {
    const page = await open({ fragment: "#clues=blimp:GGGGB" });
    await page
      .getByRole("textbox", { name: "Your games" })
      .fill(`1. moist zonal\n2. ${"crane ".repeat(7)}plant`);
    await page.getByRole("button", { name: "Review", exact: true }).click();
    await expectText(page.locator("#review")).toContain("such as “daily”, may fit better");
    const text = await page.locator("main").textContent();
    expect(text).toContain("It needs a report with a higher guess limit.");
    expect(text).not.toMatch(/--[a-z]|\boption\b/);
  });
});
