/** @module-tag slow */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { expectText, inBrowser, PHONE, reportInBrowser } from "../support/browser.ts";
import { readCsv } from "../support/cli.ts";

const bottomOf = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y + height;
};

inBrowser("reading the default page", () => {
  const { open, out } = reportInBrowser();

  it("reads whole without scripts", async () => {
    const page = await open({ javaScriptEnabled: false });
    expect(await page.locator("h2").count()).toBe(14);
    expect(await page.locator(".chart svg").count()).toBeGreaterThan(15);
    await expectText(page.locator("#findings")).toContain("If you never slip TRACE");
    await expectText(page.locator("#opener-table")).toMatch(/1\s+TRACE\s+5.976/);
    expect(await page.locator("#buckets").innerText()).not.toContain("Touch a box");
    expect(await page.locator("#buckets .save a").first().getAttribute("href")).toBe(
      "charts/buckets-1.svg",
    );
  });

  it("forbids every request and foreign script by policy, but allows its own icon", async () => {
    const page = await open();
    const policy = await page.locator("meta[http-equiv]").getAttribute("content");
    expect(policy).toMatch(
      /^default-src 'none'; script-src 'sha256-\S+' 'wasm-unsafe-eval'; worker-src blob:;/,
    );
    // Without one that loads, Firefox asks for /favicon.ico, and logs the refusal.
    await page.evaluate(() => {
      const icon = new Image();
      icon.src = document.querySelector("link[rel=icon]").href;
      return icon.decode();
    });
  });

  it("says which word to open with, in plain words, on a phone's first screen", async () => {
    const page = await open(PHONE);
    const answer = page.locator(".which");
    expect(await bottomOf(answer)).toBeLessThan(PHONE.viewport.height);
    expect(await answer.locator("tbody").allInnerTexts()).toEqual(
      [
        /^If you learn one word TRACE\s+3.13\s+1 in 1,200\s+Then guess any word that fits/,
        /^If you learn up to three words TRACE\s+3.09\s+1 in 44,000\s+If 0 or 1 .* play SOUND/,
        /^If you play hard mode TRACE\s+3.10\s+1 in [\d,]+\s+If just the T is yellow, play MOIST/,
        /^If you never slip TRACE\s+2.92\s+never/,
      ].map((row) => expect.stringMatching(row)),
    );
    const text = await page.locator("header, #findings").allInnerTexts();
    expect(text.join()).not.toMatch(/\bbits?\b|entropy|candidate|bucket|splitter|\d\.\d{3}/);

    await page.getByRole("link", { name: "get help with today's" }).tap();
    const daily = page.locator("#position").getByLabel("The daily puzzle");
    await expect.poll(() => daily.isChecked()).toBe(true);
    await expect.poll(() => bottomOf(daily)).toBeLessThan(PHONE.viewport.height / 2);
  });

  it("has each tool a tap away from anywhere, with a worked example", async () => {
    const page = await open(PHONE);
    await page.keyboard.press("End");
    for (const [name, id, example] of [
      ["My games", "review", /Won in \d\. .*luck/],
      ["Play", "play", /A\s+U\s+D\s+I\s+O/],
      ["Help with my game", "position", /To hope instead\s+PLANT/],
      ["My word", "opener", /AUDIO[^]*3.202 guesses expected/],
    ]) {
      const link = page.getByRole("navigation").getByRole("link", { name, exact: true });
      const { x, y } = await link.boundingBox();
      await page.touchscreen.tap(x + 10, y + 10);
      await expectText(page.locator(`#${id}`)).toMatch(example);
      await expectText(page.locator(`#${id}`)).toContain("Example");
      const title = await page.locator(`#${id}-title`).boundingBox();
      expect(title.y).toBeGreaterThan(await bottomOf(link));
      expect(title.y).toBeLessThan(150);
    }
  });

  it("has the board and the whole keyboard in sight on a phone, a tap on Play away", async () => {
    const page = await open(PHONE);
    await page.getByRole("link", { name: "Play", exact: true }).tap();
    await expect
      .poll(() => bottomOf(page.locator("#play .keyboard")))
      .toBeLessThan(PHONE.viewport.height);
    expect((await page.locator("#play .grid").boundingBox()).y).toBeGreaterThan(50);
  });

  it("shows a bucket's words when its tiles are touched, and prints no tooltip", async () => {
    const page = await open(PHONE);
    await page.locator("[data-chart=buckets-1] [role=graphics-symbol]").first().tap();
    const [{ count, words }] = readCsv(out, "buckets");
    const tip = page.locator(".tooltip");
    await expectText(tip).toContain(`🟨⬛⬛⬛⬛ ${count} words`);
    expect((await tip.innerText()).match(/[A-Z]{5}/g).join(" ")).toBe(words.toUpperCase());
    await page.emulateMedia({ media: "print" });
    expect(await tip.evaluate((it) => ((it.hidden = false), it.checkVisibility()))).toBe(false);
  });

  it("offers a chart from the lone file as SVG and PNG, with its title and list", async () => {
    const page = await open(PHONE);
    const saved = async (format) => {
      const button = page.getByRole("button", { name: `${format} of the chart: Hoping wins` });
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      expect(download.suggestedFilename()).toBe(`hope-or-split.${format.toLowerCase()}`);
      return readFileSync(await download.path());
    };
    const read = (svg) =>
      page.evaluate((text) => {
        const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
        return { text: root.textContent, width: Number(root.getAttribute("width")) };
      }, String(svg));
    const svg = await read(await saved("SVG"));
    expect(svg).toEqual(await read(readFileSync(`${out}/charts/hope-or-split.svg`)));
    expect(svg.text).toMatch(/^Hoping wins 114 games.*“everyday”, 560 answers/);
    const png = await saved("PNG");
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 3 * svg.width]);
    // A blank picture would deflate to next to nothing.
    expect(png.length).toBeGreaterThan(80_000);
  });

  it("prints the definitions, and each count of a crib sheet by its own word", async () => {
    const page = await open();
    await page.emulateMedia({ media: "print" });
    expect(await page.getByText("is said only of a claim about every opener").isVisible()).toBe(
      true,
    );
    expect(await page.locator(".licence").first().isVisible()).toBe(false);
    const gaps = await page.locator(".crib li").evaluateAll((entries) =>
      entries.map(({ children: [, word, count] }) => {
        const [a, b] = [word, count].map((each) => each.getBoundingClientRect());
        return b.left - a.right;
      }),
    );
    expect(gaps.length).toBeGreaterThan(200);
    expect(gaps.filter((gap) => gap <= 0 || gap > 8)).toEqual([]);
  });

  it("names the same two words in the worked position as the prose above it", async () => {
    const page = await open();
    await expectText(page.locator("#strategies")).toMatch(/PLANT hopes.* SPILT splits/);
    const cards = page.locator("#position .card");
    await expectText(cards.first()).toMatch(/SPILT\s+2\.000 guesses expected, 2 guesses at worst/);
    await expectText(cards.last()).toMatch(/PLANT\s+2\.000 guesses expected, 3 guesses at worst/);
  });

  it("has the whole of the lesson's sum in sight at 360 pixels", async () => {
    const page = await open({ viewport: { width: 360, height: 640 } });
    const hidden = (box) => box.scrollWidth - box.clientWidth;
    expect(await page.locator("#bits .scroll").evaluate(hidden)).toBe(0);
  });

  it("underlines on the crib sheet just the words that its plan has you learn", async () => {
    const page = await open();
    const marked = await page.locator(".crib").first().locator("strong").allTextContents();
    const plan = readCsv(out, "plans").find((row) => row.plan === "crib-sheet");
    expect(marked.map((word) => word.slice(0, 5).toLowerCase()).sort()).toEqual(
      readCsv(out, "familiar-crib")
        .map(({ guess }) => guess)
        .sort(),
    );
    expect(await page.locator(".crib .note").first().textContent()).toContain(
      `${marked.length} underlined words, ${plan.words_to_remember} in all`,
    );
  });

  it("says in each part why it couldn't start", async () => {
    const prepare = (page) => page.addInitScript(() => delete window.DecompressionStream);
    const page = await open({ prepare, starts: false });
    await expect.poll(() => page.getByRole("alert").count()).toBe(6);
    await expectText(page.locator("#play")).toContain("DecompressionStream is not defined");
    await expectText(page.locator("#opener-table")).toContain("TRACE");
  });
});
