// A short pass over every part. The list is in Khmer, which browsers split into different tiles.
/** @module-tag slow */
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { tilesOf } from "../../src/game/spelling.ts";
import { json, scratch, succeed } from "../support/cli.ts";
import { KHMER } from "../support/lists.ts";
import { FIREFOX, launchFirefox, launchWebKit, WEBKIT } from "../support/other-browsers.ts";

const { path, write } = scratch();
const lists = ["--answers", write("khmer.txt", KHMER), "--max-guesses", "12"];
const [word, answer] = KHMER;

/** Runs in the page, and gives what each part came to show. */
async function useEveryPart(word, answer) {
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

beforeAll(() => succeed([...lists, "--out", path("report")]));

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
      const seen = await browser.run(`(${useEveryPart})(...${JSON.stringify([word, answer])})`);
      const expected = async (...args) =>
        expect.stringContaining(
          `${(await json("solve", ...args, ...lists)).mean.toFixed(3)} guesses`,
        );
      const [{ par }] = (await json("review", word, answer, ...lists)).games;
      expect(seen).toEqual({
        tiles: tilesOf(word),
        corrects: false,
        table: "Showing 1 of 1 opener.",
        opener: await expected(word),
        position: await expected(`${word}=BBB`),
        walk: expect.stringContaining("Perfect play: won in"),
        review: expect.stringContaining(`Won in 2: par ${par.toFixed(2)}`),
        pictures: ["image/png", "image/svg+xml"],
        errors: [],
      });
    });
  });
}
