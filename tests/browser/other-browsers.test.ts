// A short pass over every part. The list is in Khmer, which browsers split into different tiles.
/** @module-tag slow */
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { charactersOf } from "../../src/game/spelling.ts";
import { json, scratch, succeed } from "../support/cli.ts";
import { KHMER } from "../support/lists.ts";
import { FIREFOX, launchFirefox, launchWebKit, WEBKIT } from "../support/other-browsers.ts";
import { serve } from "../support/site.ts";

const { path, write } = scratch();
const lists = ["--answers", write("khmer.txt", KHMER), "--max-guesses", "12"];
const [word, answer] = KHMER;

/** Runs in the page, and gives the means of using it. */
function hands() {
  const errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? type)));
  const $ = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  const shown = async (selector, pattern) => {
    const text = () => $(selector)?.textContent ?? "";
    for (let i = 0; i < 200 && !pattern.test(text()); i++) await pause();
    return text();
  };
  const type = async (selector, text) => {
    $(selector).value = text;
    $(selector).dispatchEvent(new Event("input"));
    await pause();
    $(selector).form?.requestSubmit();
    await pause();
  };
  const click = async (selector) => ($(selector).click(), pause());
  return { errors, $, pause, shown, type, click };
}

/** Gives what each part of the report came to show. */
async function useEveryPart({ errors, $, pause, shown, type, click }, word, answer) {
  await shown("#play [data-part]", /Your guess|couldn't/);
  if ($("[role=alert]")) return { errors: [$("[role=alert]").textContent] };
  await type("#play input[type=text]", word);
  const tiles = [...$("#play .grid .tiles").children].map((tile) => tile.textContent);
  await type("#opener-table input[type=text]", word);
  await type("#opener input[type=text]", word);
  await type("#walk input[type=text]", answer);
  await type("#review textarea", `${word} ${answer}`);
  $("#review .primary").click();
  await type("#position input[type=text]", word);
  for (let step = 0; step < 4; step++) await click("#position .panel button");

  const blobs = [];
  const keep = URL.createObjectURL;
  URL.createObjectURL = (blob) => (blob.type.startsWith("image") && blobs.push(blob), keep(blob));
  HTMLAnchorElement.prototype.click = () => {};
  for (const button of $(".save").children) button.click();
  for (let i = 0; i < 200 && blobs.length < 2; i++) await pause();

  return {
    tiles,
    corrects: [...document.querySelectorAll("input[type=text], textarea")].some(
      (field) => field.getAttribute("autocorrect") !== "off" || field.autocorrect === true,
    ),
    table: await shown("#opener-table [role=status]", /Showing 1 of/),
    opener: await shown("#opener .card", /proved/),
    position: await shown("#position .pair", /^(?![^]*Working)[^]*proved/),
    walk: await shown("#walk .boards", /won in/),
    review: await shown("#review", /Your review is below/),
    pictures: blobs.map(({ type }) => type).sort(),
    errors,
  };
}

/** Plays a game on today.html's own keys, with a hint. */
async function playToday({ errors, $, pause, shown, click }, keys) {
  const press = async (labels) => {
    for (const label of labels) {
      [...document.querySelectorAll("button")].find((key) => key.textContent === label).click();
      await pause();
    }
  };
  await shown(".panel", /Hint/);
  await press([...keys[0], "Enter"]);
  for (let step = 0; step < 4; step++) await click(".panel button");
  const hint = await shown(".panel", /^(?![^]*hinking)[^]*(average|only word)/);
  const fits = document.documentElement.scrollWidth <= innerWidth;
  await press([...keys[1], "I got it"]);
  if ($(".panel")) await press(["Colour them for me"]);
  const review = await shown(".result[aria-busy=false]", /Won/);
  await navigator.serviceWorker.ready;
  return { hint, fits, review, errors };
}

/** Draws a won game, drops the picture on the page, and gives what was read. */
async function dropScreenshot({ errors, $, shown, click }, rows) {
  await shown(".panel", /Hint/);
  const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 160 });
  const pen = canvas.getContext("2d");
  pen.fillRect(0, 0, 400, 160);
  Object.assign(pen, { font: "bold 32px Liberation Sans, Arial", textAlign: "center" });
  for (const [row, { guess, pattern }] of rows.entries()) {
    for (const [i, letter] of [...guess.toUpperCase()].entries()) {
      pen.fillStyle = { B: "#3a3a3c", Y: "#b59f3b", G: "#538d4e" }[pattern[i]];
      pen.fillRect(30 + 67 * i, 15 + 67 * row, 62, 62);
      pen.fillStyle = "#fff";
      pen.fillText(letter, 61 + 67 * i, 57 + 67 * row);
    }
  }
  const files = [new File([await new Promise((done) => canvas.toBlob(done))], "game.png")];
  document.body.dispatchEvent(
    Object.assign(new Event("drop", { bubbles: true }), { dataTransfer: { files } }),
  );
  const read = await shown(".shots section", /./);
  if (!$(".shots canvas")) return { read };
  const { width } = $(".shots canvas");
  await click(".shots .primary");
  return { read, width, review: await shown(".result", /Won/), errors };
}

async function readHistory({ shown }) {
  return shown(".games", /\d/);
}

const inPage = (browser, work, ...args) =>
  browser.run(`(${work})((${hands})(), ...${JSON.stringify(args)})`);

beforeAll(async () => {
  await succeed([...lists, "--out", path("report")]);
  const english = write("english.txt", "crane giant plant stand thank");
  await succeed(["--answers", english, "--exact", "none", "--out", path("english")]);
});

for (const [name, found, launch] of [
  ["Firefox", FIREFOX, launchFirefox],
  ["WebKit", WEBKIT, launchWebKit],
]) {
  // With CI=true, a missing browser is a failure.
  describe.skipIf(!found && process.env.CI !== "true")(`in ${name}, where it is installed`, () => {
    let browser;
    beforeAll(async () => void (browser = await launch()));
    afterAll(() => browser?.close());

    it("every part works, on the report's own tiles and with the command line's figures", async () => {
      await browser.visit(pathToFileURL(path("report", "index.html")).href);
      const seen = await inPage(browser, useEveryPart, word, answer);
      const expected = async (...args) =>
        expect.stringContaining(
          `${(await json("solve", ...args, ...lists)).mean.toFixed(3)} guesses`,
        );
      const [{ par }] = (await json("review", word, answer, ...lists)).games;
      expect(seen).toEqual({
        tiles: charactersOf(word),
        corrects: false,
        table: "Showing 1 of 1 opener.",
        opener: await expected(word),
        position: await expected(`${word}=BBB`),
        walk: expect.stringContaining("Perfect play: won in"),
        review: expect.stringMatching(new RegExp(`Won in 2[^]*par ${par.toFixed(2)}`)),
        pictures: ["image/png", "image/svg+xml"],
        errors: [],
      });
    });

    it("reads a screenshot with its own decoder", async () => {
      await browser.visit(pathToFileURL(path("english", "today.html")).href);
      const rows = [
        { guess: "crane", pattern: "BBGGB" },
        { guess: "plant", pattern: "GGGGG" },
      ];
      expect(await inPage(browser, dropScreenshot, rows)).toEqual({
        read: expect.stringMatching(/^CRANEPLANTCorrect/),
        width: 320,
        review: expect.stringContaining("Won in 2"),
        errors: [],
      });
    });

    it("today.html gives a hint and a review, and has the game with its server stopped", async () => {
      const site = await serve(path("report"));
      onTestFinished(site.stop);
      await browser.visit(`${site.url}today.html`);
      const { familiar, candidates } = await json("solve", `${word}=BBB`, ...lists);
      expect(await inPage(browser, playToday, [word, answer].map(charactersOf))).toEqual({
        hint: expect.stringContaining(`${familiar.guess} ${candidates} words left`),
        fits: true,
        review: expect.stringContaining("Won in 2"),
        errors: [],
      });
      site.stop();
      await browser.visit(`${site.url}today.html?offline#history`);
      expect(await inPage(browser, readHistory)).toContain(`${answer} 2/12`);
    });
  });
}
