import { ensureBuilt } from "../../scripts/build/stale.js";
import { CHROMIUM } from "../../scripts/chromium.ts";
import { hasShared } from "../shared.ts";
import { FIREFOX, WEBKIT } from "./other-browsers.ts";

export function setup() {
  ensureBuilt();
  if (!hasShared) console.log("Skipping the tests that need ../shared, which is absent.");
  if (process.env.CI === "true") return;
  if (!CHROMIUM)
    console.log("Skipping the browser tests: Chromium was not found. Name it in $CHROMIUM.");
  if (!FIREFOX) console.log("Skipping the pass in Firefox: firefox-esr was not found.");
  if (!WEBKIT) console.log("Skipping the pass in WebKit: it needs WebKitWebDriver and xvfb-run.");
}
