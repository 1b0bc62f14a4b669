/** @module-tag slow */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { cameraOn } from "../../scripts/screenshots/draw.ts";
import { plainScene } from "../../scripts/screenshots/scenes.ts";
import {
  askHints,
  axeViolations,
  doubleTap,
  expectText,
  inBrowser,
  overflows,
  PHONE,
  reportInBrowser,
} from "../support/browser.ts";

const SCENES = {
  won: plainScene("crane giant plant"),
  begun: plainScene("crane", "plant", { typed: "gia", theme: "light, high contrast" }),
  hidden: plainScene("skirt plant", undefined, { style: "b:nth-child(2) { font-size: 0 }" }),
};

inBrowser("screenshots in the pages", () => {
  const { open, out, browser } = reportInBrowser(() => ["--exact", "none"], "today.html");
  const pictures = {};
  beforeAll(async () => {
    const shoot = cameraOn(browser());
    for (const [name, scene] of Object.entries(SCENES)) pictures[name] = await shoot(scene);
  });
  const file = (buffer, name = "game.png") => ({ name, mimeType: "image/png", buffer });
  const choose = (part, ...files) => part.getByLabel("Read screenshots").setInputFiles(files);
  const button = (page, name) =>
    page.getByRole("dialog").getByRole("button", { name, exact: true });
  const dialog = (page) => expectText(page.getByRole("dialog"));
  const words = (page) => page.getByLabel("Correct the words");
  const kept = (page) =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("guesswork:game:"))
        .map((key) => JSON.parse(localStorage[key]))
        .map(({ date, guesses, hard }) => `${date} ${guesses}${hard ? " hard" : ""}`)
        .sort(),
    );
  /** Gives whether the page left the event to the browser. */
  const send = (target, type, buffer, text = "") =>
    target.evaluate(
      (element, [type, bytes, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
        if (text) data.setData("text/plain", text);
        const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        return element.dispatchEvent(
          new (type === "paste" ? ClipboardEvent : DragEvent)(type, init),
        );
      },
      [type, [...buffer], text],
    );

  it("help with a game under way, and then keep it once, with the hint that was played", async () => {
    const page = await open({
      ...PHONE,
      prepare: (each) => each.clock.setFixedTime("2026-03-15T12:00"),
    });
    await send(page.locator("body"), "paste", pictures.begun);
    await dialog(page).toContain("Is this your game?");
    await page.keyboard.type("xy");
    await button(page, "Get help").tap();
    await askHints(page, 4);
    await expectText(page.locator(".panel")).toMatch(/^[A-Z]{5} 34 words left\.(?! Still)/);
    const hint = (await page.locator(".panel .word").innerText()).toLowerCase();
    expect(await page.locator(".grid").innerText()).not.toContain("X");

    const done = await cameraOn(browser())(plainScene(`crane ${hint} plant`));
    for (let times = 0; times < 2; times++) {
      await send(page.locator("body"), "drop", done);
      await doubleTap(button(page, "Review"));
      await expectText(page.locator("main")).toMatch(/Won in 3[^]*Hint/);
      expect(await kept(page)).toEqual([`2026-03-15 crane,${hint},plant`]);
    }
    await page.getByRole("link", { name: "Today" }).press("Enter");
    await expectText(page.locator(".panel")).toContain("Type each guess");
  });

  it("are checked and corrected together, and dated by their names", async () => {
    const page = await open({ ...PHONE, colorScheme: "dark", fragment: "#clues=tulip:YBYBY" });
    await choose(
      page,
      file(pictures.won, "Screenshot_20260301-081233.png"),
      file(pictures.hidden, "<b>.png"),
      file(Buffer.from("\0\0\0\x18ftypheic"), "IMG_1.png"),
    );
    await dialog(page).toMatch(
      /<b>\.png[^]*letter 2 is hidden[^]*"IMG_1.png": it is a picture in HEIC/,
    );
    expect([await overflows(page), await axeViolations(page), await kept(page)]).toEqual([
      [],
      [],
      [],
    ]);
    await button(page, "Row 1 is SKIRT").tap();

    await page.getByRole("dialog").getByRole("button", { name: "Letter 1, C" }).tap();
    await dialog(page).toContain("The colours of CRANE don't fit the answer PLANT.");
    expect(await button(page, "Use 2 games").isDisabled()).toBe(true);
    await button(page, "Colour them for me").tap();
    await words(page).first().fill("audio crane giant plan");
    await dialog(page).toContain("A word needs 5 letters.");
    await words(page).first().fill("tulip crane giant plant");
    await page.getByRole("dialog").getByLabel("Hard mode").check();
    await button(page, "Use 2 games").tap();
    await expect
      .poll(() => kept(page))
      .toEqual(["2026-03-01 tulip,crane,giant,plant", "null skirt,plant hard"]);
    expect(page.url()).toMatch(/#history$/);
    // The old game with the same first row has left today's alone.
    await page.getByRole("link", { name: "Today", exact: true }).press("Enter");
    await expectText(page.locator(".grid")).toMatch(/^T\s*U\s*L\s*I\s*P/);
  });

  it("change nothing if they are cancelled, and leave pasted cells alone", async () => {
    const page = await open({ fragment: "#add" });
    expect(await send(page.getByLabel("Your games"), "paste", pictures.won, "crane\tplant")).toBe(
      true,
    );
    await page.getByLabel("Import a file").setInputFiles(file(pictures.won));
    await expect.poll(() => words(page).inputValue()).toBe("CRANE GIANT PLANT");
    await page.keyboard.press("Escape");
    await expect.poll(() => words(page).count()).toBe(0);
    expect(await kept(page)).toEqual([]);
  });

  it("may be of the page's own board", async () => {
    const page = await open({ ...PHONE, fragment: "#clues=tromp:YBBBB,waltz:BGYYB" });
    await choose(page, file(await page.screenshot()));
    await expect.poll(() => words(page).inputValue()).toBe("TROMP WALTZ");
    expect(await page.locator(".doubt").count()).toBe(0);
  });

  it("go to the report's review or its help", async () => {
    const page = await browser().newPage();
    await page.goto(pathToFileURL(`${out}/index.html`).href);
    const [review, help] = [page.locator("#review"), page.locator("#position")];
    await review
      .getByLabel("Your games", { exact: true })
      .fill("14/03/2026, 08:12 - Nadia: Wordle 1,729 3/6");
    await choose(review, file(pictures.won), file(pictures.begun));
    await button(page, "Use 2 games").click();
    await expectText(help.locator(".panel")).toContain("6 words left");
    expect(page.url()).toContain("#clues=crane:BBGGB&");
    await expectText(review).toContain("2 games reviewed, 2 won");
    expect(readFileSync(`${out}/index.html`, "utf8")).toContain("SIL OPEN FONT LICENSE");
  });
});
