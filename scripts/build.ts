// Builds dist/. The kernel is the slow part, so it is compiled only if its source has changed.
import { rm, writeFile } from "node:fs/promises";
import { buildBundles } from "./build/bundles.ts";
import { buildIcons } from "./build/icons.ts";
import { buildKernel } from "./build/kernel.ts";
import { isStale, STAMP } from "./build/stale.js";
import { buildTypes } from "./build/types.ts";

if (isStale("build/kernel-binaries.js", ["src/engine/kernel", "scripts/build/kernel.ts"])) {
  await buildKernel();
}
await rm("dist", { recursive: true, force: true });
await buildBundles();
await buildIcons();
buildTypes();
await writeFile(STAMP, "");
