// today.html on a slow phone.
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { range } from "d3-array";
import type { Browser, Page } from "playwright-core";
import { dailyLists } from "../../src/node/built-in.ts";
import { CHROMIUM, launchChromium } from "../chromium.ts";
import { guesswork, row, SCRATCH } from "./measure.ts";
import { clock, summary } from "./page.ts";

const SLOWDOWN = 4;
const TURN_MILLISECONDS = 4;
const LOADS = 7;
const PHONE = { width: 375, height: 667 };

/** The opening, the largest positions, a guess that the dictionary lacks, and some usual ones. */
const POSITIONS = [
  "",
  "fuzzy:BBBBB",
  "qajaq:BBBBB",
  "xxxxx:BBBBB",
  "adieu:BBBYB",
  "crane:BBBBB",
  "slate:BBYBB",
  "audio:YBBBB,stare:BBYYB",
];

/** Presses a key if there is one, and notes when its letter is on the board. */
const TYPED = `(document.querySelector(".keyboard button")?.click(), document.querySelector(".grid button") && (window.shownAt = performance.now()))`;

/** Chromium's own throttle spares workers. So the page's processes are paused for most of the time. */
async function slowed<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pids = processInfo.flatMap(({ type, id }) => (type === "renderer" ? id : []));
  const signal = (name: string): void => {
    for (const pid of pids) {
      try {
        process.kill(pid, name);
      } catch {
        // That process has ended.
      }
    }
  };
  let isDone = false;
  const result = work().finally(() => (isDone = true));
  while (!isDone) {
    const start = performance.now();
    await setTimeout(TURN_MILLISECONDS);
    signal("SIGSTOP");
    await setTimeout((SLOWDOWN - 1) * (performance.now() - start));
    signal("SIGCONT");
  }
  return result;
}

/** Gives the page a year of games and 1,700 past answers, as a keen player has. */
async function addHistory(page: Page): Promise<void> {
  const { answers } = dailyLists();
  const past = answers.filter((_, i) => i % 3 === 0);
  const games = range(365).map((day) => `#${day + 1} crane slate ${answers[3 * day + 1]}`);
  await page.getByRole("link", { name: "Add games" }).press("Enter");
  await page.getByLabel("Your games").fill(games.join("\n"));
  await page.getByRole("button", { name: "Review" }).press("Enter");
  await page.getByText("Added 365 games").waitFor();
  await page.getByRole("link", { name: "Settings" }).press("Enter");
  await page.getByText(/^Past answers \(/).press("Enter");
  await page.getByLabel("Past answers, as a list").fill(past.join("\n"));
  await page.getByRole("button", { name: "Rule them out" }).press("Enter");
  await page.getByText(/^ ?Excluded/).waitFor();
}

async function benchPlayer(browser: Browser, page: Page, url: string, who: string): Promise<void> {
  const open = async (clues: string, mode: string): Promise<void> => {
    await page.goto(`${url}#clues=${clues}&mode=${mode}`);
    await page.waitForURL(/#today$/);
  };
  const loads: number[] = [];
  for (let i = 0; i < LOADS; i++) {
    await open("", "normal");
    const load = async (): Promise<number> => {
      await page.reload({ waitUntil: "commit" });
      await clock(page, "", [TYPED]);
      return page.evaluate("shownAt");
    };
    loads.push(await slowed(browser, load));
  }
  row(`First letter shown, ${who}`, summary(loads));

  const hints: number[] = [];
  for (const mode of ["normal", "hard"]) {
    for (const clues of POSITIONS) {
      await open(clues, mode);
      await page.reload();
      await page.locator(".panel button").waitFor();
      const ask = `for (let step = 0; step < 4; step++) document.querySelector(".panel button").click()`;
      const shown = `document.querySelector(".panel .word")`;
      hints.push(...(await slowed(browser, () => clock(page, ask, [shown]))));
    }
  }
  row(`A word to play, ${who}`, summary(hints));
}

/** With nothing compiled yet. No worker runs, so Chromium's own throttle will do. */
async function benchFirstVisit(browser: Browser, url: string): Promise<void> {
  const loads: number[] = [];
  for (let i = 0; i < LOADS; i++) {
    const page = await browser.newPage({ viewport: PHONE });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(url, { waitUntil: "commit" });
    await clock(page, "", [TYPED]);
    loads.push(await page.evaluate("shownAt"));
    await page.close();
  }
  row("First letter shown, a first visit", summary(loads));
}

export async function benchToday(): Promise<void> {
  if (!CHROMIUM) return console.log("  Skipped: Chromium was not found.");
  guesswork(["report", "--exact", "none"]);
  const path = join(SCRATCH, "reports/today.html");
  row("Size", `${Math.round(statSync(path).size / 1000)} kB`);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: PHONE });
    const url = pathToFileURL(path).href;
    await benchFirstVisit(browser, url);
    await benchPlayer(browser, page, url, "a new player");
    await addHistory(page);
    await benchPlayer(browser, page, url, "a keen player");
  } finally {
    await browser.close();
  }
}
