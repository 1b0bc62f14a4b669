/** @module-tag slow */
import { expect, it } from "vitest";
import { colour } from "../../src/game/pattern.ts";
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

const WORDS = "batch catch hatch latch match plant blank giant sound round mummy chimp".split(" ");

const panel = (page) => expectText(page.locator(".panel").first());
const stored = (page, part) =>
  page.evaluate(
    (text) =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes(text))
        .map(([, value]) => JSON.parse(value)),
    part,
  );

async function guess(page, ...words) {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

/** Copies a guess onto every open board, with the colours that it gets there. */
async function copy(page, answers, word) {
  await page.keyboard.type(word);
  for (const [board, answer] of answers.entries()) {
    const row = page.locator(".several .last").nth(board);
    if (answer === word) await doubleTap(row.getByRole("button").last());
    for (const [i, wanted] of [...(answer ? colour(word, answer) : "")].entries()) {
      const tile = row.getByRole("button").nth(i);
      while ((await tile.locator("b").getAttribute("class")) !== wanted) await tile.tap();
    }
  }
  await page.keyboard.press("Enter");
}

const flags = ({ write }) => [
  "--answers",
  write("list.txt", WORDS),
  "--guesses",
  "answers",
  "--exact",
  "none",
];

inBrowser("several boards in today.html", () => {
  const { open, url } = reportInBrowser(flags, "today.html");

  it("copies a game, hints in steps, mends a row, and keeps it out of the history", async () => {
    const page = await open({ ...PHONE, fragment: "#boards=2" });
    await copy(page, ["sound", "latch"], "round");
    await askHints(page, 1);
    await panel(page).toContain("1 on board 1 and 6 on board 2");
    await askHints(page, 1);
    await panel(page).toContain("Cash in board 1");
    await askHints(page, 2);
    await panel(page).toMatch(/^SOUND\s+It is sure to solve a board/);

    // A row that is made green and then grey again hides no later guess for good.
    await copy(page, ["sound", "latch"], "sound");
    await page.getByRole("button", { name: "ROUND", exact: true }).tap();
    await page.getByRole("button", { name: "This solved board 1" }).tap();
    await page
      .getByRole("button", { name: /^Letter 1, R/ })
      .first()
      .tap();
    await page.reload();
    const other = await page.context().newPage();
    await other.goto(`${url}#boards`);
    await copy(page, [null, "latch"], "latch");
    await panel(other).toContain("You won in 3 guesses.");
    await page.getByRole("button", { name: "Review" }).tap();
    await expectText(page.locator(".review-turns")).toMatch(/SOUND\s+Known word/);
    expect(await stored(page, "guesswork:game")).toEqual([]);

    await doubleTap(page.getByRole("button", { name: "New game" }));
    await panel(page).toContain("Type each guess");
  });

  it("has all eight boards under the thumb, and names colours that no deal gives", async () => {
    const page = await open({
      ...PHONE,
      viewport: { width: 360, height: 640 },
      fragment: "#boards=8",
    });
    await guess(page, "chimp");
    const boxes = await page
      .locator(".several .last button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(8 * 6);
    expect(
      boxes.filter(({ width, height, bottom }) => Math.min(width, height) < 24 || bottom > 640),
    ).toEqual([]);
    expect([await overflows(page), await axeViolations(page)]).toEqual([[], []]);
    await askHints(page, 1);
    await panel(page).toContain("could only be BLANK, ROUND and SOUND");
  });
});

inBrowser("variants in the report's game", () => {
  const { open } = reportInBrowser(flags);
  const record = (page) => expectText(page.locator(".statistics"));

  it("plays four boards through a reload, with a record of their own", async () => {
    const page = await open();
    await page.getByLabel("Kind of round").selectOption("Four boards");
    await page.locator("#play .grid").click();
    await guess(page, "chimp");
    const [{ answers }] = await stored(page, ":boards-4");
    expect(new Set(answers).size).toBe(4);
    await page.reload();
    await page.locator("#play .several").click();
    const rest = answers.filter((word) => word !== "chimp");
    await guess(page, ...rest);
    await panel(page).toContain(`You won in ${rest.length + 1} guesses.`);
    await expectText(page.locator("#play .review")).toContain("Good play takes");
    await record(page).toMatch(/^Played\s+1\s+Won\s+1/);
    await page.getByLabel("Kind of round").selectOption("One board");
    await record(page).toMatch(/^Played\s+0/);
  });

  it("leads from the buckets to the adversary, whose coach wins as soon as it says", async () => {
    const page = await open();
    await page.getByRole("link", { name: "play a host that cheats" }).click();
    await page.getByLabel("Coach").check();
    await page.locator("#play .grid").click();
    await guess(page, "round");
    await panel(page).toContain("The host kept the largest, which has 6.");
    const hint = async () => {
      await page.locator(".coach button").click();
      return page.locator(".coach p:has(b)").innerText();
    };
    const [, length] = /can win in (\d) guesses in all\. No word wins sooner/.exec(await hint());
    for (let turn = 1; turn < length; turn++) await guess(page, /[A-Z]{5}/.exec(await hint())[0]);
    await panel(page).toContain(`You won in ${length} guesses.`);
  });
});
