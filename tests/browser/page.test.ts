/** @module-tag slow */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { NAMES } from "../../src/report/strategy-names.ts";
import {
  askHints,
  axeViolations,
  doubleTap,
  expectText,
  inBrowser,
  overflows,
  reportInBrowser,
  unfold,
} from "../support/browser.ts";
import { json, readCsv } from "../support/cli.ts";

const HISTORY =
  "1. crane moist hable patch watch\n2. audio stare three\nWordle 9 2/6\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩";
const CHAT = [
  "[14/03/2026, 08:02:11] <b>Ana</b>: Wordle 1,729 3/6\n\n🟨⬛🟨⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩",
  "[14/03/2026, 08:15:40] Ben: great start today",
  "[14/03/2026, 09:30:02] Ben: Wordle 1,729 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩",
  "[15/03/2026, 07:55:19] <b>Ana</b>: Wordle 1,730 2/6\n\n⬛⬛🟩🟩⬛\n🟩🟩🟩🟩🟩",
].join("\n");
const expected = ({ mean, worst }) =>
  `${mean.toFixed(3)} guesses expected, ${worst} guesses at worst (proved)`;

inBrowser("the default page", () => {
  const { open, out, write } = reportInBrowser();

  it("downloads every CSV from the lone file", async () => {
    const page = await open();
    await page.getByText("Every table, for your spreadsheet").click();
    const links = await page.locator("#method a[download]").all();
    expect(links.length).toBeGreaterThan(10);
    for (const link of links) {
      const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
      expect(readFileSync(await download.path(), "utf8")).toBe(
        readFileSync(`${out}/csv/${download.suggestedFilename()}`, "utf8"),
      );
      // Chromium drops downloads that come faster than ten a second.
      await page.waitForTimeout(150);
    }
  });

  it("searches, narrows and sorts the openers", async () => {
    const part = (await open()).locator("#opener-table");
    const rows = readCsv(out, "openers").filter(
      (row) => row.guess.includes("atch") && row.is_answer === "true",
    );
    await part.getByLabel("Search", { exact: true }).fill("ATCH");
    await part.getByLabel("Possible answers only").check();
    const shown = () =>
      expect.poll(() => part.locator("td:nth-child(2):visible").allInnerTexts(), {
        timeout: 30_000,
      });
    await shown().toEqual(rows.map((row) => row.guess.toUpperCase()));
    await part.getByRole("button", { name: "Opener" }).press("Enter");
    await shown().toEqual(rows.map((row) => row.guess.toUpperCase()).sort());
  });

  it("compares two openers as the command line values them, and opens a bucket by keyboard", async () => {
    const page = await open();
    const part = page.locator("#opener");
    await part.getByLabel("Your opener").fill("zzzzz");
    await expectText(part).toContain("ZZZZZ is not in the dictionary, but is taken as a guess.");
    await part.getByLabel("Your opener").fill("cr4ne");
    await expectText(part.getByRole("status")).toBe(
      '"cr4ne" has "4", which is in no word of the dictionary.',
    );
    await part.getByLabel("Your opener").fill("Adieu");
    await part.getByLabel("Compare with").fill("crane");
    for (const [i, word] of ["adieu", "crane"].entries()) {
      const row = readCsv(out, "openers").find(({ guess }) => guess === word);
      const card = part.locator(".card").nth(i);
      await expectText(card).toContain(expected(await json("solve", word)));
      await expectText(card).toContain(`${Number(row.rank).toLocaleString("en")} of 12,521`);
      await expectText(card).toContain(`${Number(row.entropy_bits).toFixed(3)} bits`);
    }
    await expectText(part.getByRole("status")).toContain("TRACE, 2.925");

    for (const key of ["Tab", "Tab", "Tab", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    const bucket = readCsv(out, "buckets").filter(({ guess }) => guess === "crane")[1];
    const next = await json("solve", `crane=${bucket.pattern}`);
    await expectText(part.locator(".words")).toContain(bucket.words.slice(0, 5).toUpperCase());
    await expectText(part).toContain(
      `${next.familiar.guess.toUpperCase()}, ${expected(next.familiar)}`,
    );
  });

  it("suggests partners for a word, prices the pair as the command line does, and prints the card", async () => {
    const page = await open();
    const part = page.locator("#opener");
    await part.getByLabel("Your opener").fill("sla crony");
    await expectText(part.getByRole("status")).toBe("A word needs 5 letters.");
    await part.getByLabel("Your opener").fill("slate");
    const [best] = (await json("openings", "slate", "--top", "1")).ranking;
    const partner = best.words[1].toUpperCase();
    await part.getByRole("button", { name: `${partner} ${best.mean.toFixed(3)}` }).click();
    const card = part.locator(".card").nth(1);
    await expectText(card).toContain(expected(best));
    await expectText(card).toContain(`${best.entropy_bits.toFixed(3)} bits, in ${best.buckets}`);
    await expectText(card).toContain(`takes ${best.random_mean.toFixed(3)} guesses`);
    await expectText(card).toMatch(new RegExp(`${partner} is illegal in \\d+% of games`));

    // As on Android, where the pages are laid out only after this event.
    await page.evaluate(
      () => void (window.print = () => window.dispatchEvent(new Event("afterprint"))),
    );
    await page.locator("#memorising").getByRole("button", { name: "Print this card" }).click();
    await page.emulateMedia({ media: "print" });
    await expectText(page.locator("body")).toMatch(
      /^Your pocket card\s+Open with TRACE[^]{0,400}$/,
    );
    await page.keyboard.press("Control");
    await expectText(page.locator("body")).toContain("Hope or split?");
  });

  it("rates a word in hard mode as compare does, and leaves the address alone", async () => {
    const page = await open({ fragment: "#opener" });
    const part = page.locator("#opener");
    await part.getByLabel("Your opener").fill("night");
    const [normal, hard] = (await json("compare", "night")).rows;
    await expectText(part.locator(".card")).toContain(`${normal.mean.toFixed(3)} guesses a game`);
    await part.getByLabel("Hard mode").check();
    await expectText(part.locator(".card")).toContain(
      `${hard.mean.toFixed(3)} guesses a game, if every game is played to its end (proved)`,
    );
    await expectText(part.locator(".card")).toContain(
      `loses one game in ${Math.round(1 / (1 - hard.win_chance))} (proved)`,
    );
    expect(page.url()).toMatch(/#opener$/);
  });

  it("takes an opening as the page itself writes it, and no colours for a word", async () => {
    const part = (await open()).locator("#opener");
    await part.getByLabel("Your opener").fill("ADIEU + STORY");
    await expectText(part.locator(".card")).toContain(
      expected(await json("solve", "adieu", "story")),
    );
    await part.getByLabel("Your opener").fill("crane BBGGB");
    await expectText(part.getByRole("status")).toContain('"BBGGB" is a row of colours');
    expect(await part.locator(".card").count()).toBe(0);
  });

  it("has a notice for each package in it, those that the CSV packages need among them", () => {
    const html = readFileSync(`${out}/index.html`, "utf8");
    const notices = html.slice(html.indexOf("/*! This build includes")).split("*/", 1)[0];
    for (const name of ["csv-parse", "buffer", "base64-js", "ieee754", "jsonc-parser"])
      expect(notices).toMatch(new RegExp(`(^|, )${name}(,|$)`, "m"));
  });

  it("solves a position from tapped tiles, and keeps it in the address", async () => {
    const page = await open();
    const part = page.locator("#position");
    await part.getByLabel("A guess you played").fill("crane");
    await page.keyboard.press("Enter");
    for (const letter of [3, 3, 4, 4])
      await part.getByRole("button", { name: `Letter ${letter}` }).click();
    expect(await part.innerText()).not.toMatch(/SPILT|PLANT|words left\./);
    await askHints(part, 5);
    await expectText(part).toContain("BLANK, GIANT, PIANO, PLANT, STAND and THANK");
    // This is the report's worked position, so its word leads those that are as good.
    await expectText(part.locator(".card").nth(0)).toMatch(/^The best guess\s+SPILT/);
    await expectText(part.locator(".card").nth(0)).toContain(
      expected(await json("solve", "crane=BBGGB")),
    );
    await expectText(part.locator(".card").nth(1)).toMatch(
      /^To hope instead\s+PLANT[^]*as good as/,
    );
    await expectText(part.locator(".card").nth(1)).toContain(
      expected(await json("solve", "crane=BBGGB", "plant")),
    );

    await part.getByLabel("Hard mode").check();
    expect(page.url()).toMatch(/#clues=crane:BBGGB&mode=hard$/);
    await page.reload();
    await askHints(part, 4);
    await expectText(part).toContain(
      expected(await json("solve", "crane=BBGGB", "--mode", "hard")),
    );
    expect(await part.getByLabel("Hard mode").isChecked()).toBe(true);
  });

  it("keeps the position through the contents, and undoes a clue with Back", async () => {
    const page = await open();
    const part = page.locator("#position");
    const rows = () =>
      expect.poll(() => part.getByRole("group", { name: "The colours of" }).count(), {
        timeout: 10_000,
      });
    for (const word of ["crane", "moist"]) {
      await part.getByLabel("A guess you played").fill(word);
      await page.keyboard.press("Enter");
    }
    await part.getByRole("button", { name: "Letter 2, O" }).click();
    await page.getByRole("link", { name: "Which letters are common" }).click();
    await expect.poll(() => page.url()).toMatch(/#clues=crane:BBBBB,moist:BYBBB&.*&at=letters$/);
    const address = page.url().slice(page.url().indexOf("#"));
    for (const each of [page, await open({ fragment: address })]) {
      await expect
        .poll(async () => Math.abs((await each.locator("#letters").boundingBox()).y))
        .toBeLessThan(100);
      expect(await each.getByRole("group", { name: "The colours of" }).count()).toBe(2);
    }

    for (const left of [2, 1]) {
      await page.goBack();
      await rows().toBe(left);
    }
    await page.goBack();
    await expectText(part).toContain("Example");
    await page.goForward();
    await page.goForward();
    await part.getByRole("button", { name: "Letter 2, O: yellow" }).waitFor();
  });

  it("holds still under a double tap on Add, and keeps hard mode through a link", async () => {
    const page = await open();
    const part = page.locator("#position");
    await part.getByLabel("Hard mode").check();
    await page.getByRole("link", { name: "Which letters are common" }).click();
    await part.getByLabel("A guess you played").fill("fuzzy");
    await doubleTap(part.getByRole("button", { name: "Add" }));
    expect(page.url()).toMatch(/#clues=fuzzy:BBBBB&mode=hard$/);
    await expectText(part.locator(".panel")).toContain("Tap a tile");
  });

  it("keeps pasted games and their review over a reload, and then ends its workers", async () => {
    const page = await open();
    const part = page.locator("#review");
    await part.getByLabel("Your games").fill(HISTORY);
    await part.getByRole("button", { name: "Review" }).click();
    await page.reload();
    await expectText(part).toContain("Your review is below");
    expect(await part.getByLabel("Your games").inputValue()).toBe(HISTORY);
    await expect.poll(() => page.workers().length).toBe(0);
  });

  it("numbers the lines of the box, as its messages do", async () => {
    const part = (await open()).locator("#review");
    const box = part.getByLabel("Your games");
    await box.fill(`${"crane spilt plant ".repeat(30)}\n${"giant plant\n".repeat(11)}the end`);
    await box.evaluate((area) => (area.scrollTop = area.scrollHeight));
    // The last number is level with the last line, though the first is too long for the box.
    const numbers = part.locator(".numbered pre");
    expect((await numbers.textContent()).split("\n").at(-1)).toBe("13");
    const foot = (locator) =>
      locator.evaluate((it) => it.getBoundingClientRect().top + it.clientHeight);
    await expect
      .poll(async () => Math.abs((await foot(numbers)) - (await foot(box))))
      .toBeLessThan(2);
  });

  it("gives the best try and the trap where no win is certain", async () => {
    const page = await open({ fragment: "#clues=adieu:BBYBB,sight:BGGGG&mode=hard" });
    const part = page.locator("#position");
    await expectText(part.locator(".card").first()).toMatch(
      /^The best try\s+FIGHT\s+It wins 67% of the time \(proved\)/,
    );
    await expectText(part).toContain("The trap is FIGHT, LIGHT, MIGHT, NIGHT and RIGHT");
  });

  it.each([
    [[..."sflmnr"].map((letter) => `${letter}ight:BGGGG`).join(), "That was your last guess"],
    ["crane:GGGGY", "No word could give CRANE those colours"],
    ["zonal:GGGGB", "Only words that are not on our list of answers fit"],
    ["%3Cb%3E:%", "which this list can't use"],
  ])("explains the position %s", async (clues, message) => {
    const page = await open({ fragment: `#clues=${clues}` });
    await expectText(page.locator("#position")).toContain(message);
  });

  it("walks a strategy, and shows every strategy's game for an answer", async () => {
    const part = (await open()).locator("#walk");
    const games = readCsv(out, "games").filter(
      ({ answer, mode }) => answer === "watch" && mode === "hard",
    );
    await part.getByLabel("Hard mode").check();
    await part.getByLabel("Strategy").selectOption("minimax");
    await part.getByRole("button", { name: "T yellow, R grey, A yellow, C green, E grey" }).click();
    const second = games.find(({ strategy }) => strategy === "minimax").path.split(" ")[1];
    await expectText(part.getByRole("status").first()).toContain(
      `it plays ${second.toUpperCase()}`,
    );
    await part.getByLabel("Or type an answer").fill("watch");
    const boards = await part.locator(".boards figure").allTextContents();
    expect(boards).toEqual(
      games.map(
        (game) =>
          `${NAMES.get(game.strategy)}: won in ${game.guesses}${game.path.replaceAll(" ", "").toUpperCase()}`,
      ),
    );
  });

  it("reviews a pasted history as the command line does, with charts and a CSV", async () => {
    const page = await open();
    const part = page.locator("#review");
    await part.getByLabel("Your games").fill("no game here, at all!");
    await part.getByRole("button", { name: "Review" }).click();
    await expectText(part.getByRole("status")).toContain("no readable game");
    await part.getByLabel("Your games").fill(HISTORY);
    await part.getByRole("button", { name: "Review" }).click();
    await expectText(part).toContain("3 games reviewed, 3 won. 1 grid has no words");
    await expect.poll(() => part.locator(".chart svg").count()).toBe(3);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      part.getByRole("button", { name: "reviews.csv" }).click(),
    ]);
    await download.saveAs(`${out}/csv/reviews.csv`);
    const { games } = await json("review", "--games", write("history.txt", HISTORY));
    const figure = (cell) => (cell === "" ? null : Number(cell));
    expect(readCsv(out, "reviews").map(({ cost, luck }) => [figure(cost), figure(luck)])).toEqual(
      games.flatMap(({ turns }) => turns.map(({ cost, luck }) => [cost, luck])),
    );
  });

  it("names the slip in a mixed history, and makes a league of a group chat", async () => {
    const part = (await open()).locator("#review");
    await part.getByLabel("Your games").fill(`giant plant\ncrane pach watch\n\n${CHAT}`);
    await part.getByRole("button", { name: "Review" }).click();
    await expectText(part).toContain("4 games reviewed, 4 won");
    await expectText(part).toContain("Took line 9 as talk");
    await part.getByText("Why 1 game was left out").click();
    await expectText(part.getByRole("listitem").first()).toMatch(/^Line 2: .*"pach"/);

    const cells = (name) => part.getByRole("table", { name }).getByRole("cell").allInnerTexts();
    expect(await cells("The league")).toEqual(expect.arrayContaining(["<b>Ana</b>", "Ben"]));
    expect(await cells("Head to head")).toEqual(["Ben", "<b>Ana</b>", "1", "0", "0"]);
    await part.getByRole("combobox", { name: "Player" }).selectOption("<b>Ana</b>");
    await expectText(part).toContain("2 games reviewed, 2 won");
  });

  it.each([
    [1280, "light"],
    [375, "dark"],
  ])("with every part in use at %i px in %s, fits and passes axe", async (width, colorScheme) => {
    const page = await open({
      viewport: { width, height: 800 },
      colorScheme,
      fragment: "#clues=crane:BYGGB",
    });
    await page.getByRole("checkbox", { name: "Coach" }).check();
    await page.getByLabel("Your guess").fill("eerie");
    await page.keyboard.press("Enter");
    await page.getByLabel("Your opener").fill("audio");
    await page.getByLabel("Compare with").fill("blind shame crypt");
    await page.locator("#opener .picker button").first().click();
    await page.getByLabel("Or type an answer").fill("watch");
    await page.getByRole("textbox", { name: "Your games" }).fill(`${HISTORY}\n\n${CHAT}`);
    await page.getByRole("button", { name: "Review", exact: true }).click();
    await page.locator("#review .chart svg").first().waitFor();
    await unfold(page);
    await page.getByText("games, turn by turn").click();
    expect(await overflows(page)).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });
});

inBrowser("the walk, where hard mode can't always be won", () => {
  const { open } = reportInBrowser(({ write }) => [
    ...[
      "--answers",
      write(
        "family.txt",
        [..."bchlmpw"].map((letter) => `${letter}atch`),
      ),
    ],
    ...["--guesses", write("splitters.txt", "blimp crowd"), "--opener", "batch"],
  ]);

  it("stays on perfect play and says why there is none, and calls a seventh guess lost", async () => {
    const part = (await open()).locator("#walk");
    const [strategy, said] = [part.getByLabel("Strategy"), part.getByRole("status").first()];
    await strategy.selectOption("optimal");
    await part.getByLabel("Hard mode").check();
    await expectText(said).toBe(
      "There is no strategy that opens with BATCH and always wins in hard mode.",
    );
    expect(await strategy.inputValue()).toBe("optimal");

    await strategy.selectOption("hopeful");
    for (let turn = 1; turn <= 7; turn++)
      await part.locator(".picker button").first().press("Enter");
    await expectText(said).toBe("Lost, as it needs 7 guesses.");
    await part.getByLabel("Or type an answer").fill("watch");
    await expectText(part.locator(".boards")).toContain("Always hope: lost, as it needs 7 guesses");
  });
});
