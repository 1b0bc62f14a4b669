// Builds dist/. The kernel and the letter shapes are slow to make, so they are kept in build/.
import { copyFile, rm, writeFile } from "node:fs/promises";
import { buildBundles } from "./build/bundles.ts";
import { buildIcons } from "./build/icons.ts";
import { buildKernel } from "./build/kernel.ts";
import { buildLetterShapes } from "./build/letter-shapes.ts";
import { isStale, STAMP } from "./build/stale.js";
import { buildTypes } from "./build/types.ts";

const SHAPES = "build/letter-shapes.json";

if (isStale("build/kernel-binaries.js", ["src/engine/kernel", "scripts/build/kernel.ts"])) {
  await buildKernel();
}
if (isStale(SHAPES, ["scripts/build/letter-shapes.ts", "src/input/screenshot/letters.ts"])) {
  await buildLetterShapes(SHAPES);
}
await rm("dist", { recursive: true, force: true });
await buildBundles();
await buildIcons();
await copyFile(SHAPES, "dist/letter-shapes.json");
buildTypes();
await writeFile(STAMP, "");
