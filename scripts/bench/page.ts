import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { quantile, range } from "d3-array";
import type { Browser, Page } from "playwright-core";
import { drawFrom } from "../../src/game/chance.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { dailyLists } from "../../src/node/built-in.ts";
import { CHROMIUM, launchChromium } from "../chromium.ts";
import { available, flagsOf, lexiconOf, ORIGINAL, picker } from "./lists.ts";
import { guesswork, row, SCRATCH } from "./measure.ts";

const OPENERS = ["adieu", "crane", "slate", "audio", "house", "stare", "raise", "mount", "fuzzy"];
const POSITIONS = 40;
const SHARES = range(0, 1, 1e-4);

export function summary(times: readonly number[]): string {
  const at = (share: number): string => `${quantile(times, share)!.toFixed(0)} ms`;
  return `median ${at(0.5)}, nine in ten within ${at(0.9)}, slowest ${at(1)}`;
}

async function openReport(browser: Browser, args: readonly string[]): Promise<Page> {
  guesswork(["report", ...args]);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(SCRATCH, "reports/index.html")).href);
  await page.getByText(/^Showing 5 of/).waitFor();
  return page;
}

/** Runs `action` in the page, and times the first frame in which each condition holds. */
export function clock(
  page: Page,
  action: string,
  conditions: readonly string[],
): Promise<number[]> {
  return page.evaluate(`(() => {
    const start = performance.now();
    ${action};
    return Promise.all([${conditions.map((condition) => `() => ${condition}`)}].map(async (holds) => {
      do await new Promise(requestAnimationFrame); while (!holds());
      return performance.now() - start;
    }));
  })()`);
}

const textOf = (selector: string): string =>
  `(document.querySelector("${selector}")?.textContent ?? "")`;

async function benchOpeners(page: Page): Promise<void> {
  const times: number[][] = [];
  for (const word of OPENERS) {
    const type = `const field = document.querySelector("#opener input[type=text]"); field.value = "${word}"; field.dispatchEvent(new Event("input"))`;
    const shown = `${textOf("#opener .picker")}.startsWith("${word.toUpperCase()}")`;
    times.push(
      await clock(page, type, [
        shown,
        `${shown} && ${textOf("#opener .card dl")}.includes("(proved)")`,
      ]),
    );
  }
  row("An opener's buckets, default list", summary(times.map(([buckets]) => buckets)));
  row("An opener's exact value, default list", summary(times.map(([, exact]) => exact)));
}

/** Positions as games bring them: an opener against a random answer. */
async function benchPositions(page: Page, lexicon: Lexicon, name: string): Promise<void> {
  const pick = picker(3);
  const times: number[] = [];
  for (let i = 0; i < POSITIONS; i++) {
    const opener = pick(OPENERS.slice(0, -1));
    // The example is searched too, and a search that is cut short costs its worker.
    await clock(page, 'document.querySelector("#position .restart").click()', [
      `document.querySelector("#position .panel .tag") && document.querySelector("#position .pair[aria-busy=false]") && !/hinking/.test(${textOf("#position .panel")})`,
    ]);
    const go = `location.hash = "clues=${opener}:${lexicon.pattern(opener, drawFrom(lexicon, lexicon.answers, pick(SHARES)))}"`;
    const solved = `!document.querySelector("#position .panel .tag") && document.querySelector("#position .pair[aria-busy=false]")`;
    times.push(...(await clock(page, go, [solved])));
  }
  row(`A position after one clue, ${name}`, summary(times));
}

export async function benchPage(): Promise<void> {
  if (!CHROMIUM) return console.log("  Skipped: Chromium was not found.");
  const browser = await launchChromium();
  try {
    const page = await openReport(browser, []);
    await benchOpeners(page);
    await page.getByLabel("Your opener").fill("");
    await page.locator("#position").getByLabel("The daily puzzle").check();
    await benchPositions(page, new Lexicon(dailyLists()), "daily");
    if (!available(ORIGINAL)) return;
    const original = await openReport(browser, [...flagsOf(ORIGINAL), "--exact", "none"]);
    await benchPositions(original, lexiconOf(ORIGINAL), "2,315 list");
  } finally {
    await browser.close();
  }
}
