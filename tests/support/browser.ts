import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { CHROMIUM, launchChromium } from "../../scripts/chromium.ts";
import { scratch, succeed } from "./cli.ts";

/** With CI=true, a missing Chromium is a failure. */
export const inBrowser = describe.skipIf(!CHROMIUM && process.env.CI !== "true");

/**
 * Writes a report, and opens one of its pages from disk, alone in a folder. After each test, checks that
 * no page made a request or logged an error.
 */
export function reportInBrowser(flags = () => [], name = "index.html") {
  const files = scratch();
  const out = files.path("report");
  const url = pathToFileURL(files.path("alone", name)).href;
  let browser;
  const faults = [];

  const generate = async (...more) => {
    await succeed([...flags(files), ...more, "--out", out]);
    mkdirSync(files.path("alone"), { recursive: true });
    copyFileSync(`${out}/${name}`, files.path("alone", name));
  };
  beforeAll(async () => {
    browser = await launchChromium();
    await generate();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** `prepare` runs before the page loads. */
  async function open({ fragment = "", prepare, starts = true, ...options } = {}) {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        request.url().startsWith(url) ||
        request.url().startsWith("blob:") ||
        faults.push(request.url()),
    );
    await prepare?.(page);
    await page.goto(url + fragment);
    if (starts && options.javaScriptEnabled !== false)
      await page.locator("#app header, #play .desk").waitFor();
    return page;
  }
  return { ...files, out, url, open, generate, browser: () => browser };
}

export const expectText = (locator) => expect.poll(() => locator.innerText());

export async function axeViolations(page) {
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  // Describing every element that passes would take most of the time.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Text that pokes out of its chart or runs into other text or a dot, and anything that widens the page. */
export const overflows = (page) =>
  page.evaluate(() => {
    const boxesOf = (svg, selector) =>
      [...svg.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ opacityProperty: true }))
        .map((each) => ({ ...each.getBoundingClientRect().toJSON(), text: each.textContent }))
        .filter(({ width }) => width > 0);
    // A line's box is taller than its letters, and a capital has room at its sides.
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > (a.text.length > 1 ? 0 : 2) &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const faults = [...document.querySelectorAll(".chart svg")].flatMap((svg) => {
      const outer = svg.getBoundingClientRect();
      const texts = boxesOf(svg, "text");
      const dots = boxesOf(svg, ".mark-symbol [role=graphics-symbol]");
      return texts
        .filter(
          (inner, i) =>
            inner.left < outer.left - 1 ||
            inner.right > outer.right + 1 ||
            inner.top < outer.top - 1 ||
            inner.bottom > outer.bottom + 1 ||
            [...texts.slice(i + 1), ...dots].some((other) => meet(inner, other)),
        )
        .map(({ text }) => `${svg.parentNode.dataset.chart}: ${text}`);
    });
    const wide = document.documentElement.scrollWidth > window.innerWidth;
    return [...faults, ...(wide ? ["the page"] : [])];
  });

/** Opens every fold but the bulky ones, and waits until each chart is drawn to its room. */
export async function unfold(page) {
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details:not(.bulky)")) fold.open = true;
  });
  for (const chart of await page.locator(".chart").all()) {
    await chart.evaluate((holder) => holder.scrollIntoView());
    const shrinkage = () =>
      chart.evaluate((holder) => holder.firstChild?.getAttribute("width") / holder.clientWidth);
    await expect.poll(shrinkage).toBeLessThan(1.12);
  }
}

/** Two taps in one place, as fast as a thumb makes them. */
export async function doubleTap(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await locator.page().context().newCDPSession(locator.page());
  const now = Date.now() / 1000;
  // The times are given, so that a busy machine can't pull the taps apart.
  for (const [i, type] of [
    "mousePressed",
    "mouseReleased",
    "mousePressed",
    "mouseReleased",
  ].entries()) {
    const place = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
    await session.send("Input.dispatchMouseEvent", { type, ...place, timestamp: now + 0.04 * i });
  }
}

/** Presses "Hint" so many times, by the keyboard, as quick taps would count as one. */
export async function askHints(part, times) {
  for (let i = 0; i < times; i++)
    await part.getByRole("button", { name: /^(Next hint|Hint)/ }).press("Enter");
}

export const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
  });

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
