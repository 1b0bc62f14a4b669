/** @module-tag slow */
import { expect, it } from "vitest";
import { builtInList } from "../../src/node/built-in.ts";
import {
  axeViolations,
  blockStorage,
  doubleTap,
  expectText,
  inBrowser,
  overflows,
  PHONE,
  reportInBrowser,
  unfold,
} from "../support/browser.ts";
import { json } from "../support/cli.ts";

/** Makes the page's dice fall on this share of the list. */
const dealing = (share) => (page) =>
  page.addInitScript((value) => (Math.random = () => value), share);

async function guess(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

const said = (page) => expectText(page.locator("#play .message"));
const statistics = async (page) => (await page.locator(".statistics dd").allInnerTexts()).join(" ");

inBrowser("playing in the page", () => {
  const { open, generate } = reportInBrowser(() => ["--exact", "none"]);
  const answers = builtInList("everyday");
  const plant = dealing((answers.indexOf("plant") + 0.5) / answers.length);
  const start = async (options = {}) => {
    const page = await open({
      ...options,
      prepare: async (each) => (await plant(each), options.prepare?.(each)),
    });
    await page.locator("#play .grid").click();
    return page;
  };

  it("wins by the physical keyboard, reviews the round, and copies it", async () => {
    const page = await start({ permissions: ["clipboard-read", "clipboard-write"] });
    await guess(page, "crane", "spilt", "plant");
    await said(page).toBe("You won in 3 guesses.");
    expect(
      await page.locator("#play .grid").getByRole("img").first().getAttribute("aria-label"),
    ).toBe("C grey, R grey, A green, N green, E grey");
    const [{ turns }] = (await json("review", "crane", "spilt", "plant")).games;
    await expect
      .poll(() => page.locator("#play .review dl > :nth-child(2) dd").allTextContents(), {
        timeout: 60_000,
      })
      .toEqual(turns.map(({ cost }) => cost.toFixed(3)));

    await page.getByRole("button", { name: "Copy result" }).press("Enter");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe("Guesswork 3/6\n\n⬛⬛🟩🟩⬛ 6 left\n⬛🟨⬛🟨🟩 1 left\n🟩🟩🟩🟩🟩");
    expect(await axeViolations(page)).toEqual([]);
  });

  it("keeps a streak over a reload and a new report, and loses it at the sixth miss", async () => {
    const page = await start();
    await guess(page, "plant");
    await page.getByRole("button", { name: "New round" }).press("Enter");
    await said(page).toBe("Guess 1 of 6.");
    await guess(page, "crane", "plant");
    await generate("--seed", "2");
    await page.reload();
    await expect.poll(() => statistics(page)).toBe("2 2 2 2 1");

    await page.getByRole("button", { name: "New round" }).click();
    await page.getByLabel("Your guess").focus();
    await guess(page, "crane", "audio", "fuzzy", "three", "sheep", "watch");
    await said(page).toBe("The answer was PLANT.");
    expect(await statistics(page)).toBe("3 2 0 2 1");
    await page.locator("#play").getByRole("checkbox", { name: "Hard mode" }).check();
    expect(await statistics(page)).toBe("0 0 0 0 –");
  });

  it("keeps the result through a held Enter and a tick of hard mode, and names the tally's mode", async () => {
    const page = await start();
    await page.keyboard.type("plant");
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await said(page).toBe("You won in 1 guess.");
    await page.keyboard.press("Enter");
    await expectText(page.locator(".tally")).toContain("Your record in normal mode");
    await page.locator("#play").getByRole("checkbox", { name: "Hard mode" }).check();
    await expectText(page.locator(".tally")).toContain("Your record in hard mode");
    await said(page).toBe("You won in 1 guess.");

    await page.getByRole("button", { name: "New round" }).click();
    await guess(page, "crane", "spilt");
    await said(page).toContain("breaks hard mode");
  });

  it("keeps the round and the mode over a reload and in another tab, so neither saves a streak", async () => {
    const page = await start();
    await page.locator("#play").getByRole("checkbox", { name: "Hard mode" }).check();
    await guess(page, "fuzzy", "fuzzy", "fuzzy", "fuzzy");
    await dealing(0)(page);
    await page.reload();
    await said(page).toContain("Guess 5 of 6.");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Your guess").focus();
    await guess(other, "fuzzy");
    await said(page).toContain("Guess 6 of 6.");

    await page.getByLabel("Your guess").focus();
    await guess(page, "fuzzy");
    await said(page).toBe("The answer was PLANT.");
    await page.reload();
    for (const tab of [page, other]) {
      await said(tab).toBe("The answer was PLANT.");
      await expectText(tab.locator(".tally")).toMatch(/in hard mode\s+Played\s+1\s+Won\s+0/);
    }
  });

  it("takes Enter after a hint, and raises no keyboard for a new round on a phone", async () => {
    const page = await start(PHONE);
    await page.getByRole("checkbox", { name: "Coach" }).check();
    await page.keyboard.type("plant");
    await page.locator("#play").getByRole("button", { name: "Hint" }).click();
    await page.keyboard.press("Enter");
    await said(page).toBe("You won in 1 guess.");
    await page.getByRole("button", { name: "New round" }).tap();
    await said(page).toBe("Guess 1 of 6.");
    expect(await page.evaluate(() => document.activeElement.className)).toBe("round");
  });

  it("moves nothing for a refusal or a double tap, and keeps the coach over a reload", async () => {
    const page = await start(PHONE);
    const play = page.locator("#play");
    const place = () =>
      play.getByRole("button", { name: "Delete" }).evaluate((key) => key.offsetTop);
    await play.getByLabel("Coach").check();
    const first = await place();
    await guess(page, "zzzzz");
    await said(page).toContain("not in the dictionary");
    expect(await place()).toBe(first);
    await play.getByLabel("Your guess").fill("plant");
    await page.keyboard.press("Enter");
    await said(page).toBe("You won in 1 guess.");
    expect(await place()).toBe(first);
    await doubleTap(play.getByRole("button", { name: "New round" }));
    await said(page).toBe("Guess 1 of 6.");
    expect(await play.getByLabel("Your guess").inputValue()).toBe("");
    await page.reload();
    await expectText(page.locator(".coach")).toContain("560 words left");
  });

  it.each([
    ["no-preference", "shake"],
    ["reduce", "none"],
  ])(
    "refuses nonsense at no cost; with motion set to %s the animation is %s",
    async (reducedMotion, animation) => {
      const page = await start({ reducedMotion });
      await guess(page, "zzzzz");
      await said(page).toBe("ZZZZZ is not in the dictionary.");
      expect(
        await page.locator(".shake").evaluate((row) => getComputedStyle(row).animationName),
      ).toBe(animation);
      await page.keyboard.press("Backspace");
      await said(page).toBe("Guess 1 of 6.");
    },
  );

  it("names the broken rule in hard mode, which can't be switched in a round", async () => {
    const page = await start();
    const hard = page.locator("#play").getByRole("checkbox", { name: "Hard mode" });
    await hard.check();
    await guess(page, "crane", "spilt");
    await said(page).toBe("SPILT breaks hard mode: letter 3 must be A.");
    expect([
      await hard.isDisabled(),
      await page.locator("#play .grid").getByRole("img").count(),
    ]).toEqual([true, 1]);
  });

  it("plays by the on-screen keyboard on a phone, with a coach", async () => {
    const page = await start({ viewport: { width: 375, height: 700 } });
    await page.getByRole("checkbox", { name: "Coach" }).check();
    const keyboard = page.locator("#play").getByRole("group", { name: "Keyboard" });
    for (const name of [..."CRANX", "Delete", "E", "Enter"])
      await keyboard.getByRole("button", { name, exact: true }).click();
    await keyboard.getByRole("button", { name: "A, green" }).waitFor();
    await page.locator("#play").getByRole("button", { name: "Hint" }).click();
    await expectText(page.locator(".coach")).toContain("6 words left");
    await expectText(page.locator(".coach")).toContain(
      (await json("solve", "crane=BBGGB")).familiar.guess.toUpperCase(),
    );
  });

  it("plays on where storage is blocked", async () => {
    const page = await start({ prepare: blockStorage });
    await guess(page, "plant");
    await expect.poll(() => statistics(page)).toBe("1 1 1 1 1");
  });
});

inBrowser("streaks", () => {
  const { open, generate, write } = reportInBrowser(({ write }) => [
    ...["--answers", write("counts.txt", ["crane 1", "plant 98", "slate 1"]), "--exact", "none"],
    ...["--guesses", "answers"],
  ]);

  it("outlast a change of weights or exclusions, which the dice go by", async () => {
    const page = await open({ prepare: dealing(0.1) });
    const rounds = [
      [[], "crane"],
      [["--weights", "auto"], "plant"],
      [["--exclude", write("past.txt", "crane plant")], "slate"],
    ];
    for (const [flags, answer] of rounds) {
      await generate(...flags);
      await page.reload();
      await page.getByLabel("Your guess").focus();
      await guess(page, answer);
      await said(page).toBe("You won in 1 guess.");
      await page.getByRole("button", { name: "New round" }).click();
    }
    expect(await statistics(page)).toBe("3 3 3 3 1");
  });

  it("saved for the words that `all` had in release 0.1.0 carry over", async () => {
    const key =
      "guesswork:records:e3fbe802f21a63ac8c4431012afd350c6556c3a2edcae367b7bfd8e9f7da0e62:normal";
    const saved = '{"version":1,"played":9,"won":8,"streak":4,"bestStreak":5,"bestGuesses":3}';
    // Leaving out most of them only makes the report quick.
    await generate(
      "--answers",
      "all",
      "--exclude",
      write("most.txt", builtInList("all").slice(50)),
    );
    const page = await open({
      prepare: (each) => each.addInitScript((pair) => localStorage.setItem(...pair), [key, saved]),
    });
    await expect.poll(() => statistics(page)).toBe("9 8 4 5 3");
  });

  it("carry over from the first `daily`, with a round and past answers whose words have left it", async () => {
    // The released page stored these very texts, so never update them.
    const id = "c106e6b760d6aa988aeb4859589bf3e6ab980d19c4b11cf14054a2dacf60e405";
    const saved = {
      "guesswork:past-answers": '{"version":1,"text":"farad\\nraven","repeats":0.1}',
      [`guesswork:round:${id}`]:
        '{"version":1,"mode":"normal","answer":"louis","guesses":["farad"]}',
      [`guesswork:records:${id}:normal`]:
        '{"version":1,"played":1,"won":1,"streak":1,"bestStreak":1,"bestGuesses":2}',
    };
    const daily = builtInList("daily");
    expect(daily.filter((word) => ["louis", "farad"].includes(word))).toEqual([]);
    const most = write("most.txt", daily.slice(50));
    await generate("--answers", "daily", "--guesses", "all", "--exclude", most);
    const page = await open({
      prepare: (each) => each.addInitScript((items) => Object.assign(localStorage, items), saved),
    });
    await said(page).toContain("Guess 2 of 6.");
    expect(await statistics(page)).toBe("1 1 1 1 2");
    const past = page.locator("#position .switch");
    expect(await past.locator("textarea").inputValue()).toBe("farad\nraven");
    await expect
      .poll(() => past.textContent())
      .toContain("FARAD is not on the list of answers anyway.");

    await page.getByLabel("Coach").check();
    await page.locator("#play").getByRole("button", { name: "Hint" }).click();
    await expectText(page.locator(".coach")).toMatch(/1 word left: LOUIS[^]*Hint.*LOUIS/);
    await page.getByLabel("Your guess").focus();
    await guess(page, "louis");
    await said(page).toBe("You won in 2 guesses.");
    expect(await statistics(page)).toBe("2 2 2 2 2");
    await expectText(page.locator("#play .review")).toContain("Hint");
  });
});

inBrowser("a Hebrew list", () => {
  const { open } = reportInBrowser(({ write }) => [
    "--answers",
    write("hebrew.txt", ["לבנים", "מוגדר", "שולחן", "ילדים", "מחברת"]),
    "--fold",
    "ם=מ,ן=נ",
  ]);

  it("plays from right to left, on its own keyboard", async () => {
    const page = await open({ prepare: dealing(0.5), viewport: { width: 375, height: 700 } });
    const keyboard = page.locator("#play").getByRole("group", { name: "Keyboard" });
    for (const name of [..."לבנימ", "Enter"])
      await keyboard.getByRole("button", { name, exact: true }).click();
    const tiles = page.locator("#play .grid [role=img] b");
    expect(
      await tiles.evaluateAll((all) =>
        all.map((tile) => tile.textContent + tile.className).join(" "),
      ),
    ).toBe("לB בB נB יB םY");
    expect((await tiles.first().boundingBox()).x).toBeGreaterThan(
      (await tiles.last().boundingBox()).x,
    );
    expect([await overflows(page), await axeViolations(page)]).toEqual([[], []]);
  });
});

inBrowser("a teacher's list", () => {
  const { open } = reportInBrowser(({ write }) => [
    ...["--answers", write("clase.txt", "melón limón salón perro gatos casas")],
  ]);

  it("says why a real word is refused, and offers the word with its accent", async () => {
    const page = await open({ prepare: dealing(0.6) });
    await page.getByLabel("Your guess").focus();
    await guess(page, "playa");
    await said(page).toBe(
      "PLAYA may be a real word, but this game takes only the 6 words on its own list.",
    );
    await page.getByLabel("Your guess").fill("MELON");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Play MELÓN" }).click();
    await said(page).toBe("You won in 1 guess.");
  });

  it("finds the word with its accent in the walk and the table of openers too", async () => {
    const page = await open();
    await page.getByLabel("Or type an answer").fill("mel");
    await expectText(page.locator("#walk")).toContain("A word needs 5 letters.");
    await page.getByLabel("Or type an answer").fill("melon");
    await expectText(page.locator("#walk")).toContain("Did you mean MELÓN?");
    await page.getByLabel("Search", { exact: true }).fill("melon");
    await expectText(page.locator("#opener-table")).toContain("Showing 1 of 1 opener.");
  });

  it("leaves the field alone while an input method composes more letters than it will keep", async () => {
    const page = await open({ prepare: dealing(0.6) });
    const field = page.getByLabel("Your guess");
    await field.focus();
    const session = await page.context().newCDPSession(page);
    for (const text of ["melo", "melo'", "melo' n"]) {
      const at = text.length;
      await session.send("Input.imeSetComposition", { text, selectionStart: at, selectionEnd: at });
      await expectText(page.locator("#play .grid")).toMatch(/^M\s+E\s+L\s+O/);
      expect(await field.inputValue()).toBe(text);
    }
    await session.send("Input.insertText", { text: "melón" });
    await page.keyboard.press("Enter");
    await said(page).toBe("You won in 1 guess.");
  });
});

inBrowser("a long list", () => {
  const { open } = reportInBrowser(() => ["--answers", "common", "--exact", "none"]);

  it("has charts whose counts of thousands don't run together on a phone", async () => {
    const page = await open(PHONE);
    await unfold(page);
    expect(await overflows(page)).toEqual([]);
  });

  it("shows a search's best so far, marked, and drops it when the input changes", async () => {
    const page = await open();
    await page.getByLabel("Your opener").fill("fuzzy");
    const card = page.locator("#opener .card");
    await expectText(card).toContain("best so far, still searching");
    const dropped = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
    await page.getByLabel("Your opener").fill("salet");
    await dropped;
    const { mean } = await json("solve", "salet", "--answers", "common");
    await expectText(card).toMatch(new RegExp(`${mean.toFixed(3)} guesses expected.*\\(proved\\)`));
  });
});
