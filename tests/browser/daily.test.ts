/** @module-tag slow */
import { statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  askHints,
  axeViolations,
  blockStorage,
  expectText,
  inBrowser,
  overflows,
  PHONE,
  reportInBrowser,
} from "../support/browser.ts";
import { json } from "../support/cli.ts";

const DAILY = ["--answers", "daily"];
const RAMEN = "#clues=crane:BYYYY,raked:GGBGB";

inBrowser("the default page, for the daily puzzle", () => {
  const { open, out, write } = reportInBrowser();

  it("is under 3 MB", () => {
    expect(statSync(`${out}/index.html`).size).toBeLessThan(3e6);
  });

  it("offers the switch when a position runs off the list, and keeps it in the address", async () => {
    const page = await open({ fragment: RAMEN, viewport: { width: 375, height: 700 } });
    const part = page.locator("#position");
    await expectText(part).toContain("not on our list of answers");
    await part.getByRole("button", { name: "Switch to its list" }).click();
    await askHints(part, 1);
    await expectText(part.locator(".words")).toMatch(/^RAVEN \(9\d%\).* RAMEN \(\d/);
    expect(await page.locator("#review").getByLabel("The daily puzzle").isChecked()).toBe(true);
    await part.getByText("Past answers", { exact: true }).click();
    expect([await axeViolations(page), await overflows(page)]).toEqual([[], []]);

    await page.getByRole("navigation").getByRole("link").first().click();
    await page.reload();
    await expect.poll(() => part.getByLabel("The daily puzzle").isChecked()).toBe(true);
    await part.getByLabel("This report's list").check();
    expect(page.url()).not.toContain("list=");
  });

  it("keeps a clue through the link to it, and stays on it when Back undoes the clue", async () => {
    const page = await open();
    const part = page.locator("#position");
    await part.getByLabel("A guess you played").fill("crane");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "get help with today's" }).click();
    await askHints(part, 1);
    await expectText(part).toContain("503 words left");
    for (let step = 0; step < 2; step++) await page.goBack();
    await expectText(part).toContain("Example");
    expect(await part.getByLabel("The daily puzzle").isChecked()).toBe(true);
    expect(page.url()).toMatch(/\?list=daily$/);
  });

  it("values a position and an opener as the command line does", async () => {
    const page = await open({ fragment: "?list=daily#clues=slatw:BBYYB" });
    const { familiar } = await json("solve", "slatw=BBYYB", ...DAILY);
    await expectText(page.locator("#position")).toContain("Did you mean SLATE?");
    await expectText(page.locator("#position .pair")).toContain(familiar.guess.toUpperCase());
    const part = page.locator("#opener");
    await part.getByLabel("Your opener").fill("salet");
    const { mean } = await json("solve", "salet", ...DAILY);
    await expectText(part.locator(".card")).toContain(`${mean.toFixed(3)} guesses expected`);
    await part.getByLabel("This report's list").check();
    await expectText(part.locator(".card")).toContain(
      `${(await json("solve", "salet")).mean.toFixed(3)} guesses`,
    );
  });

  it("rules out pasted past answers, and remembers them", async () => {
    const page = await open({ fragment: `?list=daily${RAMEN}` });
    const part = page.locator("#position");
    const paste = async (text) => {
      await part.getByLabel("Past answers, as a list").fill(text);
      await part.getByRole("button", { name: "Rule them out" }).click();
    };
    await part.getByText("Past answers", { exact: true }).click();
    await paste("cat dog");
    await expectText(part).toContain("it has no words of 5 letters");
    await paste("RAVEN, CIGAR");
    await expectText(part).toContain("RAVEN fits too, but is excluded.");
    await page.evaluate((clues) => (location.hash = clues), `${RAMEN},ramen:GGBGG`);
    await expectText(part).toContain("Only past answers fit");
    await page.goBack();
    await part.getByLabel("Chance of a repeat").fill("10");
    await paste("RAVEN, CIGAR");
    await expectText(part).toContain("lowered from 10%");
    await page.reload();
    await expectText(part).toContain("Past answers (2)");
    await askHints(part, 5);
    const flags = ["--exclude", write("past.txt", "raven cigar"), "--repeats", "0.1"];
    const { likeliest } = await json("solve", "crane=BYYYY", "raked=GGBGB", ...DAILY, ...flags);
    await expectText(part.locator(".words")).toContain(
      `RAVEN (${Math.round(100 * likeliest[0].probability)}%)`,
    );
    expect(await part.locator("form .note").textContent()).toContain("lowered from 10%");
    expect(await page.evaluate(() => localStorage["guesswork:past-answers"])).toBe(
      '{"version":1,"text":"RAVEN, CIGAR","repeats":0.1}',
    );
  });

  it("leads with the best try of all, in sight on a phone, and says what hoping costs", async () => {
    const clues = "crane:BBBBB,moist:BGBBB,folly:BGGGG,holly:BGGGG";
    const page = await open({ fragment: `?list=daily#clues=${clues}`, ...PHONE });
    const cards = page.locator("#position .card");
    await expectText(cards.nth(1)).toMatch(
      /^To hope instead\s+JOLLY\s+It wins 61% of the time\. JUDGE wins 91%/,
    );
    await expectText(cards.first()).toMatch(
      /^The best try\s+JUDGE\s+It wins 91% of the time \(proved/,
    );
    const { y, height } = await page.locator("#position .panel .word").boundingBox();
    await expectText(page.locator("#position .panel")).toMatch(/^JUDGE[^]*wins 91% of the time/);
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });

  describe("past answers", () => {
    const formIn = async (page) => {
      const part = page.locator("#position");
      await part.getByText(/^Past answers( \(\d+\))?$/).click();
      const box = part.getByLabel("Past answers, as a list");
      const save = () => part.getByRole("button", { name: "Rule them out" }).click();
      return { part, box, save, text: () => expect.poll(() => box.inputValue()) };
    };

    it("follow another tab, and keep what it saved during an edit", async () => {
      const page = await open({ fragment: `?list=daily${RAMEN}` });
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      const [first, second] = [await formIn(page), await formIn(tab)];
      await first.box.fill("2026-03-14,raven");
      await first.save();
      await second.text().toBe("2026-03-14,raven");
      await expectText(second.part).toContain("RAVEN fits too, but is excluded.");

      await second.box.fill("2026-03-14,raven\nrebut");
      await first.box.fill("2026-03-14,raven\ncigar");
      await first.save();
      await second.save();
      await expectText(second.part).toContain("Kept CIGAR");
      await first.text().toBe("2026-03-14,raven\nrebut\ncigar");

      await first.box.fill("rebut");
      await first.save();
      await second.text().toBe("rebut");
    });

    it("still work where storage is blocked, and are not said to stay", async () => {
      const { part, box, save } = await formIn(
        await open({ fragment: `?list=daily${RAMEN}`, prepare: blockStorage }),
      );
      expect(await part.innerText()).toContain("This browser can't save them");
      await box.fill("raven");
      await save();
      await expectText(part).toContain("RAVEN fits too, but is excluded.");
      expect(await part.innerText()).not.toContain("They stay in this browser");
    });
  });

  it("offers the switch for a pasted answer that is off the list", async () => {
    const part = (await open()).locator("#review");
    await part.getByLabel("Your games", { exact: true }).fill("crane raked raven ramen");
    await part.getByRole("button", { name: "Review" }).click();
    await expectText(part).toContain("RAMEN is not on the list");
    await part.getByRole("button", { name: "Switch to its list" }).click();
    await expectText(part).toContain("The rating of CRANE is an estimate");
    expect(await part.innerText()).not.toContain("not on the list");
  });
});
