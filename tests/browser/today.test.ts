/** @module-tag slow */
import { readFileSync, statSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, it, onTestFinished } from "vitest";
import { colour } from "../../src/game/pattern.ts";
import {
  askHints,
  axeViolations,
  blockStorage,
  doubleTap,
  expectText,
  inBrowser,
  overflows,
  PHONE,
  reportInBrowser,
} from "../support/browser.ts";
import { json, succeed } from "../support/cli.ts";
import { serve } from "../support/site.ts";

const panel = (page) => expectText(page.locator(".panel"));
const screen = (page) => expectText(page.locator("main"));
const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const visit = (page, name) => page.getByRole("link", { name, exact: true }).press("Enter");
const listed = async (page) => {
  await visit(page, "History");
  await page.getByRole("heading", { name: /history|No games/ }).waitFor({ state: "attached" });
  return (await page.locator(".games a").allInnerTexts()).map((text) =>
    text.split("\n").slice(1).join(" "),
  );
};

/** Copies guesses onto the board, with the colours that they get against the answer. */
async function copy(page, answer, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    const tiles = page.getByRole("group", { name: "The colours of" }).last().getByRole("button");
    for (const [i, wanted] of [...colour(word, answer)].entries()) {
      const tile = tiles.nth(i);
      while ((await tile.locator("b").getAttribute("class")) !== wanted) await tile.click();
    }
    await page.keyboard.press("Enter");
  }
}

async function paste(page, text) {
  await visit(page, "Add games");
  await page.getByLabel("Your games").fill(text);
  await press(page, "Review");
}

async function expectSound(page) {
  expect([await overflows(page), await axeViolations(page)]).toEqual([[], []]);
}

inBrowser("today.html, beside the default report", () => {
  const { open, out } = reportInBrowser(() => ["--exact", "none"], "today.html");

  it("is small, and carries the notices of its words", () => {
    expect(statSync(`${out}/today.html`).size).toBeLessThan(700_000);
    expect(readFileSync(`${out}/today.html`, "utf8")).toContain("WordNet");
  });

  it("gives hints in steps on one screen, as solve would, and doesn't blame its own word", async () => {
    const page = await open({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    const { familiar, candidates } = await json("solve", "crane=BBGGB", "--answers", "daily");
    const word = familiar.guess.toUpperCase();
    await copy(page, "flank", "crane");
    expect([await page.locator("main").innerText(), page.workers()]).toEqual([
      expect.not.stringMatching(/\d/),
      [],
    ]);
    await doubleTap(page.getByRole("button", { name: "Hint" }));
    await panel(page).toMatch(
      new RegExp(`^${candidates} words left\\.\\s+\\d+ of them are rare\\.\\s+Next hint`),
    );
    for (const said of [
      /Split: /,
      /Try L\. It is 47% likely/,
      `${word} 34 words`,
      /BLANK, GIANT/,
    ]) {
      await askHints(page, 1);
      await panel(page).toMatch(said);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);
    }
    await expectSound(page);
    await expect.poll(() => page.workers().length).toBe(0);

    await page.reload();
    await panel(page).toContain(word);
    await copy(page, "flank", familiar.guess, "blank", "flank");
    await screen(page).toMatch(/Won in 4\.[^]*Hint[^]*1 left/);
    await screen(page).toMatch(/A typical person takes about \d\.\d guesses on [A-Z]{5}/);
    await press(page, "Copy result");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(
        "Guesswork 4/6\n\n⬛⬛🟩🟩⬛ 34 left\n⬛⬛🟨⬛⬛ 6 left 💡\n⬛🟩🟩🟩🟩 1 left\n🟩🟩🟩🟩🟩",
      );

    await press(page, "New game");
    await panel(page).toContain("Type each guess");
    await copy(page, "flank", "crane");
    await askHints(page, 1);
    await panel(page).toContain(`${candidates - 1} words left`);
  });

  it("dates a pasted grid by its number, and counts it once with its words", async () => {
    const page = await open({ prepare: (each) => each.clock.setFixedTime("2026-03-15T12:00") });
    await paste(page, "Wordle 1,729 2/6\n\n🟨⬛🟨⬛⬛\n🟩🟩🟩🟩🟩");
    await screen(page).toContain("Sat 14 Mar");
    await paste(page, "2026-03-14 crane watch");
    await screen(page).toContain("Won in 2");
    expect(await listed(page)).toEqual(["WATCH 2/6"]);
    await screen(page).toMatch(/Streak\s+1\b/);
  });

  it("has a word for a hard position, and holds it once it is shown", async () => {
    const page = await open({ fragment: "#clues=fuzzy:BBBBB&mode=hard" });
    await askHints(page, 4);
    await panel(page).toMatch(/^[A-Z]{5} 2,929 words left\.(?! Still)/);
    await expect.poll(() => page.workers().length).toBe(0);
  });
});

const WORDS = "batch catch hatch latch match patch watch plant giant stand blank thank crane moist";

inBrowser("today.html, on a list of one's own", () => {
  const flags = ({ write }) => ["--answers", write("words.txt", WORDS), "--guesses", "all"];
  const { open, out, path, write, browser } = reportInBrowser(
    (files) => [...flags(files), "--exact", "none", "--title", "Our <club>"],
    "today.html",
  );
  const lists = () => flags({ write });

  it("ends a lost game, remembers hard mode, and passes the game on by a link that warns", async () => {
    const page = await open({
      ...PHONE,
      colorScheme: "dark",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.getByLabel("Hard mode").check();
    await copy(page, "watch", "crane", "moist");
    await panel(page).toContain("MOIST breaks hard mode");
    for (let i = 0; i < 5; i++) await page.keyboard.press("Backspace");
    await copy(page, "watch", "batch", "hatch", "latch", "match", "patch");
    await panel(page).toContain("type the answer");
    await page.keyboard.type("watch");
    await press(page, "Review");
    await screen(page).toMatch(/in hard mode[^]*Lost after 6/);
    await expectSound(page);

    await press(page, "Copy link");
    await screen(page).toContain("Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).not.toMatch(/atch/i);
    const friend = await open({ fragment: new URL(link).hash });
    await screen(friend).toContain("This will spoil the puzzle");
    expect(await friend.locator("main").innerText()).not.toMatch(/A\s*T\s*C\s*H/);
    await press(friend, "Show the game");
    await screen(friend).toContain("Lost after 6");
    expect(await listed(friend)).toEqual([]);
    await friend.goto(link.slice(0, -9));
    await friend.goto(link.slice(0, -60));
    await screen(friend).toContain("This link is cut short");

    await press(page, "New game");
    await page.reload();
    expect(await page.getByLabel("Hard mode").isChecked()).toBe(true);
    expect(await listed(page)).toEqual(["WATCH X/6*"]);
  });

  it("keeps no game that was only passing green, and colours one from its answer", async () => {
    const page = await open();
    await copy(page, "match", "batch");
    const first = page.getByRole("button", { name: "Letter 1" });
    for (const said of ["Tap a tile", "You won in 1 guess", "Tap a tile"]) {
      await first.press("Enter");
      await panel(page).toContain(said);
    }
    expect(await listed(page)).toEqual([]);
    await visit(page, "Today");
    await panel(page).toContain("Tap a tile");
    await press(page, "New game");
    await press(page, "Undo");
    await press(page, "New game");
    await copy(page, "watch", "crane");
    await page.keyboard.type("plant");
    await press(page, "I got it");
    await panel(page).toContain("The colours of CRANE don't fit the answer PLANT");
    await press(page, "Colour them for me");
    await screen(page).toContain("Won in 2");
    expect(await listed(page)).toEqual(["PLANT 2/6"]);
  });

  it("asks before it takes a doubtful answer, and lets no stray key change a kept game", async () => {
    const page = await open();
    await page.keyboard.type("crane\n");
    await press(page, "I got it");
    await panel(page).toContain("Was the answer CRANE?");
    await page.keyboard.type("plnat");
    await press(page, "I got it");
    await panel(page).toContain("lacks PLNAT, but it has PLANT");
    for (let i = 0; i < 3; i++) await page.keyboard.press("Backspace");
    await page.keyboard.type("ant");
    await press(page, "I got it");
    await screen(page).toMatch(/Won in 2[^]*5 left/);
    await visit(page, "Today");
    await panel(page).toContain("You won");
    await page.keyboard.press("Backspace");
    await page.getByLabel("Hard mode").check();
    expect(await page.locator(".grid button").count()).toBe(0);
    expect(await listed(page)).toEqual(["PLANT 2/6"]);
  });

  it("starts the next morning with a clear board, and goes on if the answer is a past one", async () => {
    const page = await open({ prepare: (each) => each.clock.setFixedTime("2026-03-14T12:00") });
    await copy(page, "plant", "plant");
    await screen(page).toContain("Sat 14 Mar");
    await page.clock.setFixedTime("2026-03-15T08:00");
    await page.reload();
    await panel(page).toContain("Type each guess");
    await copy(page, "plant", "giant");
    await askHints(page, 4);
    await panel(page).toMatch(/^PLANT[^]*Only past answers fit/);
    await askHints(page, 1);
    await page.getByRole("button", { name: "Hide" }).press("Enter");
    await page.clock.setFixedTime("2026-03-16T08:00");
    await page.reload();
    await panel(page).toContain("This game is from Sun 15 Mar");
  });

  it("corrects and deletes games, and loses none between two tabs", async () => {
    const page = await open();
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await copy(page, "plant", "crane");
    await copy(tab, "watch", "moist", "watch");
    await copy(page, "plant", "plant");
    for (const each of [page, tab])
      await expect.poll(() => listed(each)).toEqual(["PLANT 2/6", "WATCH 2/6"]);

    await page.getByRole("link", { name: "PLANT" }).click();
    await page.getByText("Correct or delete").press("Enter");
    await page.getByLabel("Your guesses").fill("crane gian plant");
    await press(page, "Save");
    await screen(page).toContain('"gian" is not a word of 5 letters');
    await page.getByLabel("Your guesses").fill("crane giant plant");
    await press(page, "Save");
    await screen(page).toContain("Won in 3");
    await expectSound(page);
    await expect.poll(() => listed(tab)).toEqual(["PLANT 3/6", "WATCH 2/6"]);
    await press(page, "Delete this game");
    await expect.poll(() => listed(tab)).toEqual(["WATCH 2/6"]);
    await press(page, "Undo");
    await expect.poll(() => listed(tab)).toHaveLength(2);
  });

  it("gives the advice that review gives for its export, which imports only once", async () => {
    const page = await open(PHONE);
    const answers = "hatch latch match patch watch catch".split(" ");
    const lines = [...answers, ...answers].map(
      (answer, i) => `2026-03-${10 + i} fuzzy batch ${answer === "hatch" ? "" : "hatch"} ${answer}`,
    );
    await paste(page, `${lines.join("\n")}\ncrane pach watch`);
    await screen(page).toMatch(/Added 12 games[^]*Left out line 13: "pach"/);
    await expectSound(page);
    await paste(page, "Wordle 29 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n\nWordle 30 X/6");
    await screen(page).toContain("Added 2 games");
    const games = await listed(page);
    await page.locator("[aria-busy=false] .trend").waitFor();
    await expectSound(page);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Export my games"),
    ]);
    await download.saveAs(path("export.json"));
    const { stdout, stderr } = await succeed([
      "review",
      "--games",
      path("export.json"),
      ...lists(),
    ]);
    expect(stderr).toBe("");
    const advice = await page.locator(".card.best p").innerText();
    expect(advice).toContain("hope too early");
    expect(stdout.replace(/\s+/g, " ")).toContain(advice);

    const other = await open();
    await visit(other, "Add games");
    for (const said of ["Added 14 games.", "Added 0 games. You had 14 games already."]) {
      await other.getByLabel("Import a file").setInputFiles(path("export.json"));
      await screen(other).toContain(said);
    }
    expect(await listed(other)).toEqual(games);
  });

  it("asks whose games a chat has, and takes the words of a grid afterwards", async () => {
    const page = await open();
    const post = (name, rows) =>
      `14/03/2026, 08:12 - ${name}: Wordle 1,729 2/6\n\n${rows}\n🟩🟩🟩🟩🟩\n`;
    await paste(page, post("Nadia", "⬛🟩🟩🟩🟩") + post("Oscar", "🟨⬛🟨⬛⬛"));
    await page.getByLabel("Player").selectOption("Oscar");
    await press(page, "Review");
    await visit(page, "See its review.");
    await page.getByText("Add your words").press("Enter");
    await page.getByLabel("Your guesses").fill("batch watch");
    await press(page, "Save");
    await screen(page).toContain("don't give the colours that you pasted");
    await page.getByLabel("Your guesses").fill("crane watch");
    await press(page, "Save");
    expect(await listed(page)).toEqual(["WATCH 2/6"]);
  });

  const fillStorage = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
  it.each([
    ["blocked", blockStorage],
    ["full", fillStorage],
  ])("says so where storage is %s, and still reviews and exports", async (_, prepare) => {
    const page = await open({ prepare });
    await copy(page, "plant", "crane", "plant");
    await expectText(page.getByRole("alert")).toContain("couldn't save 1 game");
    await screen(page).toContain("5 left");
    expect(await listed(page)).toEqual(["PLANT 2/6"]);
  });

  it("has a high contrast that lasts, and settings that pass axe", async () => {
    const page = await open({ ...PHONE, fragment: "#settings" });
    await page.getByLabel("High contrast").check();
    await expectSound(page);
    await visit(page, "Today");
    await page.reload();
    await panel(page).toContain("Type each guess");
    await copy(page, "watch", "thank", "blank");
    const fill = (tile) => getComputedStyle(tile).backgroundColor;
    expect(await page.locator(".grid .Y").first().evaluate(fill)).toBe("rgb(133, 192, 249)");
    await expectSound(page);
  });

  it.each([false, true])(
    "installs from a site, works with the server stopped, and takes up a new version (redirects: %s)",
    async (redirects) => {
      const folder = path(`site-${redirects}`);
      const publish = (title) =>
        succeed([...lists(), "--exact", "none", "--title", title, "--out", folder]);
      await publish("First");
      const site = await serve(folder, { redirects });
      onTestFinished(site.stop);
      const page = await (await browser().newContext()).newPage();
      await page.addInitScript(
        () => (navigator.storage.persist = async () => (window.asked = true)),
      );
      await page.goto(`${site.url}today.html`);
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

      const session = await page.context().newCDPSession(page);
      const { url, errors, data } = await session.send("Page.getAppManifest");
      const { name, start_url, display, icons } = JSON.parse(data);
      expect([errors, name, display]).toEqual([[], "First", "standalone"]);
      for (const { src, sizes } of icons) {
        const { width, height } = PNG.sync.read(readFileSync(`${folder}/${src}`));
        expect(`${width}x${height}`).toBe(sizes);
      }
      await copy(page, "plant", "crane", "plant");
      await screen(page).toContain("Won in 2");
      expect(await page.evaluate(() => window.asked)).toBe(true);

      await publish("Second");
      await page.reload();
      await expect.poll(async () => (await page.reload(), page.title())).toMatch(/^Second/);
      site.stop();
      await session.send("Network.clearBrowserCache");
      await page.goto("about:blank");
      await page.goto(new URL(start_url, url).href);
      expect(await page.title()).toMatch(/^Second/);
      expect(await listed(page)).toEqual(["PLANT 2/6"]);
      await visit(page, "Today");
      await press(page, "New game");
      await askHints(page, 4);
      await panel(page).toMatch(/^[A-Z]{5} 13 words left/);
    },
  );

  it("names both pages, as text, for the preview of a link", async () => {
    for (const name of ["index.html", "today.html"]) {
      const head = readFileSync(`${out}/${name}`, "utf8").split("<style>")[0];
      expect(head).toMatch(/<title>Our &lt;club>/);
      expect(head).toMatch(/property="og:title" content="Our &lt;club>/);
      expect(head).toMatch(/name="description" content="[^"]{40,}"/);
    }
    await expectText((await open()).getByRole("heading", { level: 1 })).toBe("Our <club>");
  });
});
