import { ensureBuilt } from "../../scripts/build/stale.js";
import { CHROMIUM } from "../../scripts/chromium.ts";
import { hasShared } from "../shared.ts";

export function setup() {
  ensureBuilt();
  if (!hasShared) console.log("Skipping the tests that need ../shared, which is absent.");
  if (!CHROMIUM && process.env.CI !== "true") {
    console.log("Skipping the browser tests: Chromium was not found. Name it in $CHROMIUM.");
  }
}
