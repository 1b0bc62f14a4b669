import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Loading a file takes half a second, even if its tags then rule out every test in it. */
const HAS_NOTHING_FOR: Record<string, (text: string) => boolean> = {
  quick: (text) => text.includes("@module-tag slow"),
  slow: (text) => !text.includes("slow"),
};

export default defineConfig(({ mode }) => ({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: readdirSync("tests", { recursive: true, encoding: "utf8" })
      .map((name) => `tests/${name.replaceAll("\\", "/")}`)
      .filter(
        (file) => file.endsWith(".test.ts") && HAS_NOTHING_FOR[mode]?.(readFileSync(file, "utf8")),
      ),
    tags: [{ name: "slow", description: "Left to `npm run test:slow`" }],
    globalSetup: "tests/support/build.ts",
    // One more than CI has cores, as many tests wait for a browser or a command.
    maxWorkers: 3,
    // A poll waits for a page or its worker. The default of a second would test their speed.
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
